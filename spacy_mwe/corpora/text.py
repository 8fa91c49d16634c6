"""Plain text, subtitles, and a column of a table."""

import csv
from collections.abc import Iterable, Iterator
from typing import TextIO

from ..storage.errors import FormatError
from ..storage.tables import MissingHeaderError, read_sheet
from .passages import LONGEST_TEXT, Options, Passage, numbered_lines

#: Longer lines than this are paragraphs; shorter ones may have been wrapped.
_WRAPPED_LINE = 200
_LONGEST_WRAPPED_PARAGRAPH = 20_000
_LONGEST_PARAGRAPH = 1_000_000
SENTENCE_ENDS = tuple(end + quote for end in ".!?…" for quote in ("", '"', "'", "”", "’", ")"))


def join_paragraphs(lines: Iterable[str]) -> Iterator[str]:
    """Short lines are joined up to a blank line, since an expression may span a line break."""
    kept: list[str] = []
    size = 0
    for line in lines:
        if stripped := line.strip():
            kept.append(line)
            size += len(line) + 1
        is_full = len(line) > _WRAPPED_LINE or size > _LONGEST_WRAPPED_PARAGRAPH
        ends = (is_full and stripped.endswith(SENTENCE_ENDS)) or size > _LONGEST_PARAGRAPH
        if kept and (ends or not stripped):
            yield "\n".join(kept)
            kept, size = [], 0
    if kept:
        yield "\n".join(kept)


def read_text(file: TextIO, options: Options) -> Iterator[Passage]:
    return map(Passage, join_paragraphs(line for _, line in numbered_lines(file.readline)))


def read_column(file: TextIO, options: Options) -> Iterator[Passage]:
    column = (options.column or "text").strip().lower()
    csv.field_size_limit(LONGEST_TEXT)
    try:
        for _, row in read_sheet(
            (f"{line}\n" for _, line in numbered_lines(file.readline)), column
        ):
            yield Passage(row.get(column, ""), fields=row, text_key=column)
    except MissingHeaderError as error:
        raise FormatError(1, f"{error.args[1]} Name the text's column with --column.") from error
