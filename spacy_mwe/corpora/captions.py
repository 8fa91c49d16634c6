"""What is said in a subtitle's cue: without tags, sounds, speakers' labels and repeated lines."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from html import unescape
from itertools import pairwise
from typing import NamedTuple

from pysubs2 import SSAEvent

_TAG = re.compile(r"\{[^{}]*\}|</?[A-Za-z\d][^<>\n]*>")
_DRAWING = re.compile(r"\\p[1-9]")
_VOICE = re.compile(r"<v(?:\.[^\s<>]+)? ([^<>\n]+)>")
_SOUND = re.compile(r"\[[^\[\]]*\]:?|[♪♫♬♩]")
_BRACKETS = re.compile(r"(^[-–—> ]{0,4})?\(([^()]*)\)(:?)", re.MULTILINE)
_LABEL = re.compile(r"([-–—> ]{0,4})([A-Z][\w.'’-]{0,20}(?: [A-Z\d#][\w.'’-]{0,20}){0,2}) ?:(?!\S)")
#: A label that is not in capitals must begin this many lines, or it may be speech: "Look: no."
_USES_OF_A_NAME = 3
#: In milliseconds, between two cues that follow without a break.
_LONGEST_SEAM = 100
_MOST_ROLLING_LINES = 4


class Speech(NamedTuple):
    number: int
    event: SSAEvent
    text: str
    speakers: tuple[str, ...]
    #: Whether the cue opens with ">>", the mark of a new speaker.
    is_new_turn: bool


class _Shown(NamedTuple):
    number: int
    event: SSAEvent
    lines: list[str]


def _shown(events: Sequence[SSAEvent]) -> Iterator[_Shown]:
    """In time order. A line drawn in several layers, or frame by frame, is shown once."""
    ends: dict[str, int] = {}
    for number, event in sorted(enumerate(events, 1), key=lambda pair: pair[1].start):
        if event.is_comment or _DRAWING.search(event.text):
            continue
        text = re.sub(r"\\[Nn]", "\n", _TAG.sub("", event.text)).replace(r"\h", " ")
        lines = [" ".join(words) for line in unescape(text).split("\n") if (words := line.split())]
        key = "\n".join(lines)
        # A karaoke template makes a line for each syllable, and marks them "fx".
        if event.effect == "fx" and " " not in key:
            continue
        seam = _LONGEST_SEAM if r"\pos(" in event.text else 0
        if lines and (key not in ends or event.start >= ends[key] + seam):
            yield _Shown(number, event, lines)
        ends[key] = event.end


def _lines_kept(before: _Shown, cue: _Shown) -> int:
    """How many of a cue's first lines were the last ones of the cue before."""
    sizes = range(min(len(cue.lines), _MOST_ROLLING_LINES), 0, -1)
    return next((size for size in sizes if before.lines[-size:] == cue.lines[:size]), 0)


def _unrolled(cues: list[_Shown]) -> list[_Shown]:
    """Rolling captions show each line again above the next. Elsewhere a repeat is said twice."""
    kept = [_lines_kept(*pair) for pair in pairwise(cues)]
    rolls = sum(
        size > 0
        and before.lines != cue.lines
        and cue.event.start - before.event.end < _LONGEST_SEAM
        for size, (before, cue) in zip(kept, pairwise(cues), strict=True)
    )
    if rolls * 4 < len(cues):
        return cues
    return [cue._replace(lines=cue.lines[n:]) for cue, n in zip(cues, [0, *kept], strict=False)]


def _without_sounds(lines: list[str]) -> list[str]:
    def unless_aside(found: re.Match[str]) -> str:
        opening, inside, colon = found.groups()
        if opening is not None:
            return opening
        return f" {colon}" if colon or inside.isupper() or " " not in inside else found[0]

    text = _BRACKETS.sub(unless_aside, _SOUND.sub(" ", "\n".join(lines)))
    return [" ".join(line.split()) for line in text.split("\n")]


def _speakers_named(lines: list[str]) -> set[str]:
    labels = [found for found in map(_LABEL.match, lines) if found]
    uses = Counter(found[2] for found in labels)
    # Where all the speech is in capitals, they tell nothing.
    has_lower_case = sum(map(str.isupper, lines)) * 2 <= len(lines)
    return {
        name
        for mark, name in (found.groups() for found in labels)
        if (has_lower_case and name.isupper()) or ">>" in mark or uses[name] >= _USES_OF_A_NAME
    }


def speeches(events: Sequence[SSAEvent]) -> Iterator[Speech]:
    cues = [cue._replace(lines=_without_sounds(cue.lines)) for cue in _unrolled([*_shown(events)])]
    names = _speakers_named([line for cue in cues for line in cue.lines if line])
    for number, event, lines in cues:
        speakers, said = [event.name, *_VOICE.findall(event.text)], []
        for line in lines:
            if (label := _LABEL.match(line)) and label[2] in names:
                speakers.append(label[2])
                line = label[1] + line[label.end() :].lstrip()
            if any(map(str.isalnum, line)):
                said.append(line.lstrip("> "))
        if said:
            named = tuple(dict.fromkeys(filter(None, map(str.strip, speakers))))
            yield Speech(number, event, "\n".join(said), named, lines[0].startswith(">>"))
