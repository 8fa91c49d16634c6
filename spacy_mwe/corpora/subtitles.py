"""Subtitles: SubRip, WebVTT and SubStation Alpha."""

import re
from collections.abc import Iterable, Iterator
from html import unescape
from typing import NamedTuple, TextIO

import pysubs2

from ..storage.errors import FormatError
from .passages import Cue, Options, Passage, numbered_lines
from .text import SENTENCE_ENDS

# In milliseconds. After a longer silence, a cue does not continue the one before.
_LONGEST_PAUSE = 3000


class _Speech(NamedTuple):
    number: int
    event: pysubs2.SSAEvent
    text: str


def load_subtitles(file: TextIO) -> pysubs2.SSAFile:
    """Cue n is at index n - 1, with its tags as written. `format` is srt, vtt, ass or ssa."""
    content = "\n".join(line.rstrip() for _, line in numbered_lines(file.readline)).strip()
    if is_vtt := content.startswith("WEBVTT"):
        # pysubs2 would read cue names, notes and styles as speech.
        cues = re.findall(r"^[\d:. ]+-->.*(?:\n.+)*", content, re.MULTILINE)
        content = "\n\n".join(cues)
    events = pysubs2.SSAFile.from_string(content, "vtt" if is_vtt else "srt", keep_html_tags=True)
    if content and not events:
        raise FormatError(1, "it has no subtitle timing such as 00:00:01,000 --> 00:00:02,000.")
    return events


def _passage(run: list[_Speech]) -> Passage:
    cues, start = [], 0
    for number, event, text in run:
        cues.append(Cue(start, start + len(text), number, event.start / 1000, event.end / 1000))
        start += len(text) + 1
    return Passage("\n".join(speech.text for speech in run), cues=tuple(cues))


def _runs(events: Iterable[pysubs2.SSAEvent]) -> Iterator[list[_Speech]]:
    run: list[_Speech] = []
    for number, event in enumerate(events, 1):
        if text := unescape(re.sub(r"<[^<>\n]*>", "", event.plaintext)).strip():
            if run and event.start - run[-1].event.end > _LONGEST_PAUSE:
                yield run
                run = []
            run.append(_Speech(number, event, text))
            if text.endswith(SENTENCE_ENDS) and not text.endswith(("...", "…")):
                yield run
                run = []
    if run:
        yield run


def read_subtitles(file: TextIO, options: Options) -> Iterator[Passage]:
    return map(_passage, _runs(load_subtitles(file)))
