"""The pattern of a verb-noun idiom, and whether it is canonical. Every method reports both."""
