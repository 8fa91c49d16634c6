"""Entries, their inflections, and the matchers that propose candidates."""
