"""Tokens put together again as print has them, however their corpus spaced them."""

import re
from collections.abc import Iterator, Sequence

_PLAIN_QUOTES = str.maketrans("’‘“”", "''\"\"")
_CLOSES = re.compile(r"[-.,;:?!%)\]…]+|'(?:s|m|d|re|ve|ll)?|n't|na|ta", re.IGNORECASE)
_OPENS = frozenset("-([$£€")


def as_printed(words: Sequence[str]) -> Iterator[str]:
    """Each word with the space that goes before it, if any."""
    for i, written in enumerate(words):
        word = written.translate(_PLAIN_QUOTES)
        is_attached = _CLOSES.fullmatch(word) or (i and words[i - 1] in _OPENS)
        yield word if is_attached else f" {word}"
