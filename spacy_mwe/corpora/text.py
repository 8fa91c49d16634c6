"""Plain text, read a paragraph at a time."""

from collections.abc import Iterator
from typing import IO

#: spaCy's own limit on a Doc.
LONGEST_LINE = 1_000_000
#: Longer lines than this are paragraphs; shorter ones may have been wrapped.
_WRAPPED_LINE = 200
_LONGEST_WRAPPED_PARAGRAPH = 20_000
_SENTENCE_ENDS = tuple(end + quote for end in ".!?…" for quote in ("", '"', "'", "”", "’", ")"))


def read_paragraphs(file: IO[str]) -> Iterator[str]:
    """Short lines are joined up to a blank line, since an expression may span a line break."""
    lines: list[str] = []
    size = 0
    while line := file.readline(LONGEST_LINE + 1):
        text = line.rstrip("\n")
        if len(text) > LONGEST_LINE:
            raise ValueError(f"a line is longer than {LONGEST_LINE:,} characters. Split it.")
        if "\0" in text:
            raise UnicodeError("text holds no NUL; this is binary data or UTF-16")
        if lines and size + len(text) > LONGEST_LINE:
            yield "\n".join(lines)
            lines, size = [], 0
        if text.strip():
            lines.append(text)
            size += len(text) + 1
        is_full = len(text) > _WRAPPED_LINE or size > _LONGEST_WRAPPED_PARAGRAPH
        if lines and (not text.strip() or (is_full and text.rstrip().endswith(_SENTENCE_ENDS))):
            yield "\n".join(lines)
            lines, size = [], 0
    if lines:
        yield "\n".join(lines)
