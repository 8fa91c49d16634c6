"""The idiom classifier."""
