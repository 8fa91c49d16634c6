"""The two papers' tables."""
