"""Finds the fixed expressions of a corpus, whether or not the lexicon has them."""
