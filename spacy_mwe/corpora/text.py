"""Plain text, and a column of a table."""

import csv
from collections.abc import Iterable, Iterator
from typing import TextIO

from ..english.headings import is_chapter_heading
from ..storage.errors import FormatError
from ..storage.user_rows import MissingHeaderError, find_name, read_records
from .passages import LONGEST_TEXT, BadByteError, Options, Passage, known_place, numbered_lines

#: Longer lines than this are paragraphs; shorter ones may have been wrapped.
_WRAPPED_LINE = 200
_LONGEST_WRAPPED_PARAGRAPH = 20_000
_LONGEST_PARAGRAPH = 1_000_000
SENTENCE_ENDS = tuple(end + quote for end in ".!?…" for quote in ("", '"', "'", "”", "’", ")"))


def join_paragraphs(lines: Iterable[tuple[int, str]]) -> Iterator[tuple[int, str]]:
    kept: list[str] = []
    size = first = 0
    damage = None
    try:
        for number, line in lines:
            if stripped := line.strip():
                first = first if kept else number
                kept.append(line)
                size += len(line) + 1
            is_full = len(line) > _WRAPPED_LINE or size > _LONGEST_WRAPPED_PARAGRAPH
            ends = (is_full and stripped.endswith(SENTENCE_ENDS)) or size > _LONGEST_PARAGRAPH
            if kept and (ends or not stripped):
                yield first, "\n".join(kept)
                kept, size = [], 0
    except (BadByteError, FormatError) as error:
        damage = error
    if kept:
        yield first, "\n".join(kept)
    if damage:
        raise damage


def read_text(file: TextIO, options: Options) -> Iterator[Passage]:
    chapter = None
    for line, text in join_paragraphs(numbered_lines(file.readline)):
        if is_heading := is_chapter_heading(text):
            chapter = " ".join(text.split())
        place = known_place(line=line, chapter=chapter)
        yield Passage(text, place=place, is_heading=is_heading, keeps_lines=True)


def read_column(file: TextIO, options: Options) -> Iterator[Passage]:
    column = options.column or "text"
    csv.field_size_limit(LONGEST_TEXT)
    lines = (f"{line}\n" for _, line in numbered_lines(file.readline))
    try:
        for record, (line, row) in enumerate(read_records(lines, column), 1):
            column = find_name(row, column) or column
            place = known_place(line=line, record=record)
            yield Passage(row[column], fields=row, text_key=column, place=place)
    except MissingHeaderError as error:
        raise FormatError(1, f"{error.args[1]} Name the text's column with --column.") from error
