"""Plain text, subtitles, and a column of a table."""

import csv
import re
from collections.abc import Iterable, Iterator
from html import unescape
from typing import TextIO

import pysubs2

from ..storage.errors import FormatError
from ..storage.tables import MissingHeaderError, read_sheet
from .passages import LONGEST_TEXT, Options, Passage, numbered_lines

#: Longer lines than this are paragraphs; shorter ones may have been wrapped.
_WRAPPED_LINE = 200
_LONGEST_WRAPPED_PARAGRAPH = 20_000
_LONGEST_PARAGRAPH = 1_000_000
_SENTENCE_ENDS = tuple(end + quote for end in ".!?…" for quote in ("", '"', "'", "”", "’", ")"))
# In milliseconds. After a longer silence, a cue does not continue the one before.
_LONGEST_PAUSE = 3000


def join_paragraphs(lines: Iterable[str]) -> Iterator[str]:
    """Short lines are joined up to a blank line, since an expression may span a line break."""
    kept: list[str] = []
    size = 0
    for line in lines:
        if stripped := line.strip():
            kept.append(line)
            size += len(line) + 1
        is_full = len(line) > _WRAPPED_LINE or size > _LONGEST_WRAPPED_PARAGRAPH
        ends = (is_full and stripped.endswith(_SENTENCE_ENDS)) or size > _LONGEST_PARAGRAPH
        if kept and (ends or not stripped):
            yield "\n".join(kept)
            kept, size = [], 0
    if kept:
        yield "\n".join(kept)


def read_text(file: TextIO, options: Options) -> Iterator[Passage]:
    return map(Passage, join_paragraphs(line for _, line in numbered_lines(file.readline)))


def _cue_lines(cues: Iterable[pysubs2.SSAEvent]) -> Iterator[str]:
    end = 0
    for cue in cues:
        if cue.start - end > _LONGEST_PAUSE:
            yield ""
        text, end = unescape(re.sub(r"<[^<>\n]*>", "", cue.plaintext)).strip(), cue.end
        yield from filter(str.strip, text.split("\n"))
        if text.endswith(_SENTENCE_ENDS) and not text.endswith(("...", "…")):
            yield ""


def read_subtitles(file: TextIO, options: Options) -> Iterator[Passage]:
    """A passage runs over cues up to the end of a sentence."""
    content = "\n".join(line.rstrip() for _, line in numbered_lines(file.readline)).strip()
    if is_vtt := content.startswith("WEBVTT"):
        # pysubs2 would read cue names, notes and styles as speech.
        cues = re.findall(r"^[\d:. ]+-->.*(?:\n.+)*", content, re.MULTILINE)
        content = "\n\n".join(cues)
    events = pysubs2.SSAFile.from_string(content, "vtt" if is_vtt else "srt")
    if content and not events:
        raise FormatError(1, "it has no subtitle timing such as 00:00:01,000 --> 00:00:02,000.")
    return map(Passage, join_paragraphs(_cue_lines(events)))


def read_column(file: TextIO, options: Options) -> Iterator[Passage]:
    column = (options.column or "text").strip().lower()
    csv.field_size_limit(LONGEST_TEXT)
    try:
        for _, row in read_sheet(
            (f"{line}\n" for _, line in numbered_lines(file.readline)), column
        ):
            yield Passage(row.pop(column, ""), fields={name: row[name] for name in row if name})
    except MissingHeaderError as error:
        raise FormatError(1, f"{error.args[1]} Name the text's column with --column.") from error
