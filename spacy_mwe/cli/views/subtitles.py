"""The subtitles again, with members underlined and meanings under the line."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher
from html import escape
from io import StringIO
from itertools import groupby
from typing import Any, NamedTuple

from ...annotations.expression import Range
from ...corpora.inputs import STANDARD_INPUT, open_text
from ...corpora.subtitles import load_subtitles, timed_lines
from ..documents import Document
from ..meanings import meaning_of
from ..places import Places
from ..running import Run
from ..sheets import printable
from .base import View

_MARKUP = re.compile(r"<[^<>\n]*>|\{[^{}]*\}|(\\[Nnh]|&#?\w+;)")
_WORD = re.compile(r"\w+")
_JOINT = re.compile(r"[ '’-]+")
# These formats have no way to escape them.
_LOOKALIKES = str.maketrans("<>{}\\", "‹›()/")


class Tags(NamedTuple):
    member: tuple[str, str]
    note: str


_HTML = Tags(("<u>", "</u>"), "\n<i>{}</i>")
_SUBSTATION = Tags((r"{\u1}", r"{\u0}"), r"\N{{\r\i1\fscx75\fscy75}}{}")
_TAGS = {"srt": _HTML, "vtt": _HTML, "ass": _SUBSTATION, "ssa": _SUBSTATION}


class Marks(NamedTuple):
    """For one cue."""

    number: int
    #: What the reader made of the cue, and the members' ranges in that.
    text: str
    members: list[Range]
    notes: list[str]


def _visible(written: str) -> tuple[str, list[int]]:
    """A cue without its tags, and where each of those characters is written."""
    text, origins, position = "", list[int](), 0
    for match in _MARKUP.finditer(written):
        text += written[position : match.start()] + (" " if match[1] else "")
        origins += range(position, match.start() + bool(match[1]))
        position = match.end()
    return text + written[position:], [*origins, *range(position, len(written))]


def _written_places(written: str, marks: Marks) -> set[int]:
    """The reader drops labels and repeated lines, so words are aligned, and from the end."""
    visible, origins = _visible(written)
    ours, theirs = (list(_WORD.finditer(text))[::-1] for text in (marks.text, visible))
    matcher = SequenceMatcher(None, [word[0] for word in ours], [word[0] for word in theirs])
    marked = {i for start, end in marks.members for i in range(start, end)}
    return {
        origins[there.start() + i - here.start()]
        for a, b, size in matcher.get_matching_blocks()
        for here, there in zip(ours[a : a + size], theirs[b : b + size], strict=True)
        for i in marked.intersection(range(*here.span()))
    }


def _marked(written: str, marks: Marks, format: str) -> str:
    (opening, closing), note = _TAGS[format]
    places, parts = _written_places(written, marks), []
    for joint in _JOINT.finditer(written):
        if {joint.start() - 1, joint.end()} <= places:
            places.update(range(*joint.span()))
    for is_member, run in groupby(enumerate(written), lambda item: item[0] in places):
        text = "".join(character for _, character in run)
        parts.append(f"{opening}{text}{closing}" if is_member else text)
    notes = (" ".join(text.translate(_LOOKALIKES).split()) for text in dict.fromkeys(marks.notes))
    parts += (note.format(escape(text, False) if format == "vtt" else text) for text in notes)
    return "".join(parts)


def _edit_lines(content: str, marked: list[Marks], format: str) -> str:
    """In place, since pysubs2 would drop WebVTT's styles, notes and positions."""
    lines, cues = content.split("\n"), timed_lines(content, is_vtt=format == "vtt")
    for marks in marked:
        _, _, written = cues[marks.number - 1]
        edited = _marked("\n".join(written.values()), marks, format).split("\n", len(written) - 1)
        for number, line in zip(written, edited, strict=True):
            lines[number - 1] = line
    return "\n".join(lines)


class Subtitles(View):
    def _marks(self, document: Document) -> Iterator[Marks]:
        passage, places = document.passage, Places(document.passage)
        if not passage.cues:
            raise ValueError("--format subtitles takes a file of subtitles, and this is none.")
        members, notes = defaultdict(list), defaultdict(list)
        for found in self.listed(document):
            if not found.is_literal_idiom:
                for start, end in found.members:
                    cue = places.cue_at(start)
                    members[cue].append((start - cue.start, end - cue.start))
                if gloss := meaning_of(found).gloss:
                    notes[cue].append(f"{found.lemma}: {gloss}")
        for cue, ranges in members.items():
            yield Marks(cue.number, passage.text[cue.start : cue.end], ranges, notes[cue])

    def pack(self, documents: list[Document]) -> list[Marks]:
        return [marks for document in documents for marks in self._marks(document)]

    def join(self, results: Iterable[list[Any]], run: Run) -> Iterator[str]:
        if run.has_several_files or not run.inputs or run.inputs[0].path == STANDARD_INPUT:
            raise ValueError("--format subtitles takes one file of subtitles. Name it.")
        marked = [Marks(*marks) for result in results for marks in result]
        with open_text(run.inputs[0], run.options) as file:
            content = file.read()
        events = load_subtitles(StringIO(content))
        format = str(events.format)
        suffix = run.output.suffix[1:].lower() if run.output else ""
        if suffix in _TAGS and suffix != format and {suffix, format} != {"ass", "ssa"}:
            raise ValueError(
                f"The subtitles keep their format. End the output's name in .{format}."
            )
        if _TAGS[format] is _HTML:
            yield printable(_edit_lines(content, marked, format))
            return
        for marks in marked:
            event = events[marks.number - 1]
            event.text = _marked(event.text, marks, format)
        yield printable(events.to_string(format))
