"""The words around an expression, on one line."""

import re

from ..english.prose import SENTENCE_END

_REACH = 240


def _one_line(text: str) -> str:
    return text if text.isprintable() and "  " not in text else re.sub(r"\s+", " ", text)


def sentence_parts(text: str, start: int, end: int) -> tuple[str, str, str]:
    """The sentence before a range, the range, and the rest. A very long sentence is cut short."""
    left, right = text[max(0, start - _REACH) : start], text[end : end + _REACH]
    stops = [m for m in SENTENCE_END.finditer(left + text[start]) if m.end() <= len(left)]
    if stops:
        left = left[stops[-1].end() :]
    elif start > _REACH:
        left = "… " + left.partition(" ")[2]
    if stop := SENTENCE_END.search(right):
        right = right[: stop.end()]
    elif end + _REACH < len(text):
        right = right.rpartition(" ")[0] + " …"
    return _one_line(left).lstrip(), _one_line(text[start:end]), _one_line(right).rstrip()
