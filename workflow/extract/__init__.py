"""Turns the downloads in upstream/ into the raw corpora in raw/."""
