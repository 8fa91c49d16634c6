"""From a batch of Docs to words, and from words to candidates."""
