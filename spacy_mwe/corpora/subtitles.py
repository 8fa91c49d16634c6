"""Subtitles: SubRip, WebVTT and SubStation Alpha."""

import re
import warnings
from collections.abc import Iterable, Iterator
from typing import TextIO

import pysubs2
from pysubs2.time import TIMESTAMP, timestamp_to_ms

from ..storage.errors import FormatError
from .archives import UnreadableError
from .captions import Speech, speeches
from .passages import Cue, NoTextError, Options, Passage, known_place, numbered_lines, read_whole
from .text import SENTENCE_ENDS

# In milliseconds. After a longer silence, a cue does not continue the one before.
_LONGEST_PAUSE = 3000
_TIMING = re.compile(r"\s*(\d+:[\d:.,]+)\s*--?>\s*(\S*)")
_VTT_BLOCK = re.compile(r"(NOTE|STYLE|REGION)(\s|$)")
_SUBSTATION = re.compile(r"^\s?\[(Script Info|Events)\]", re.MULTILINE | re.IGNORECASE)


def _milliseconds(number: int, time: str) -> int:
    if not (found := TIMESTAMP.fullmatch(f"0:{time}" if time.count(":") == 1 else time)):
        raise FormatError(number, "its timing is not like 00:00:01,000 --> 00:00:02,000.")
    return timestamp_to_ms(found.groups())


def timed_lines(content: str, *, is_vtt: bool) -> list[tuple[int, int, dict[int, str]]]:
    """Each cue's start, end, and lines by their numbers in the file.

    pysubs2 takes a line with two timed words for a timing, and WebVTT's notes for speech.
    """
    cues: list[tuple[int, int, dict[int, str]]] = []
    lines, in_cue = ["", *content.split("\n"), ""], False
    for number, line in enumerate(map(str.strip, lines[1:-1]), 1):
        follows_blank = not lines[number - 1].strip()
        is_name = follows_blank if is_vtt else line.isdigit()
        if found := _TIMING.match(line):
            cues.append((_milliseconds(number, found[1]), _milliseconds(number, found[2]), {}))
            in_cue = True
        elif is_vtt and follows_blank and _VTT_BLOCK.match(line):
            in_cue = False
        elif in_cue and line and not (is_name and _TIMING.match(lines[number + 1])):
            cues[-1][2][number] = line
    return cues


def _parse(content: str) -> pysubs2.SSAFile:
    if _SUBSTATION.search(content):
        format = "ssa" if re.search(r"\[V4 Styles\]", content, re.IGNORECASE) else "ass"
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")  # They are about margins and alignment.
                return pysubs2.SSAFile.from_string(content, format)
        except (ValueError, IndexError) as error:
            raise UnreadableError(f"it is malformed ({error})") from error
    is_vtt = content.lstrip().startswith("WEBVTT")
    events = pysubs2.SSAFile()
    for start, end, lines in timed_lines(content, is_vtt=is_vtt):
        events.append(pysubs2.SSAEvent(start, end, r"\N".join(lines.values())))
    if content.strip() and not events and not is_vtt:
        raise FormatError(1, "it has no subtitle timing such as 00:00:01,000 --> 00:00:02,000.")
    events.format = "vtt" if is_vtt else "srt"
    return events


def load_subtitles(file: TextIO) -> pysubs2.SSAFile:
    """Cue n is at index n - 1, with its tags as written. `format` is srt, vtt, ass or ssa."""
    return _parse("\n".join(line for _, line in numbered_lines(file.readline)))


def _passage(run: list[Speech]) -> Passage:
    cues, start = [], 0
    for number, event, text, *_ in run:
        cues.append(Cue(start, start + len(text), number, event.start / 1000, event.end / 1000))
        start += len(text) + 1
    speakers = {name for speech in run for name in speech.speakers}
    place = known_place(speaker=speakers.pop() if len(speakers) == 1 else None)
    return Passage("\n".join(speech.text for speech in run), cues=tuple(cues), place=place)


def _continues(before: Speech, speech: Speech) -> bool:
    has_ended = before.text.endswith(SENTENCE_ENDS) and not before.text.endswith(("...", "…"))
    is_other_speaker = speech.speakers and speech.speakers[0] not in before.speakers[-1:]
    has_paused = speech.event.start - before.event.end > _LONGEST_PAUSE
    return not (has_ended or has_paused or is_other_speaker or speech.is_new_turn)


def _runs(said: Iterable[Speech]) -> list[list[Speech]]:
    """A sign or a song has a style of its own, and does not cut into the dialogue."""
    runs: list[list[Speech]] = []
    by_style: dict[str, list[Speech]] = {}
    for speech in said:
        run = by_style.get(speech.event.style)
        if not run or not _continues(run[-1], speech):
            run = by_style[speech.event.style] = []
            runs.append(run)
        run.append(speech)
    return runs


def _passages(content: str) -> Iterator[Passage]:
    if not (runs := _runs(speeches(_parse(content)))):
        raise NoTextError
    return map(_passage, runs)


def read_subtitles(file: TextIO, options: Options) -> Iterator[Passage]:
    return read_whole(file, _passages)
