"""Where an expression stands in the original: its line, chapter, sentence or cue."""

import json
import re
from bisect import bisect_right
from collections.abc import Mapping
from functools import cached_property
from operator import itemgetter
from typing import Any

from ..annotations.expression import Range
from ..corpora.passages import Cue, Passage
from .sheets import printable

Place = dict[str, Any]


class Places:
    def __init__(self, passage: Passage) -> None:
        self._passage = passage

    @cached_property
    def _line_starts(self) -> list[int]:
        return [match.end() for match in re.finditer("\n", self._passage.text)]

    def cue_at(self, position: int) -> Cue:
        cues = self._passage.cues
        return cues[max(bisect_right(cues, position, key=itemgetter(0)) - 1, 0)]

    def within(self, extent: Range) -> Place:
        """What is finer than the passage's own place."""
        (start, end), place = extent, {}
        numbers = self._passage.sentence_numbers
        if index := bisect_right(numbers, start, key=itemgetter(0)):
            place["sentence_number"] = numbers[index - 1][1]
        if not self._passage.cues:
            return place
        first, last = self.cue_at(start), self.cue_at(end - 1)
        return {"cue": first.number, "start_time": first.start_time, "end_time": last.end_time}

    def of(self, extent: Range) -> Place:
        place: Place = dict(self._passage.place or {})
        if self._passage.keeps_lines:
            place["line"] += bisect_right(self._line_starts, extent[0])
        return place | self.within(extent)


def as_text(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def other_fields(passage: Passage) -> dict[str, str]:
    """A record's fields beside its text, as the cells of a sheet."""
    return {
        name: "" if value is None else as_text(value)
        for name, value in (passage.fields or {}).items()
        if name != passage.text_key
    }


def clock(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{second:02}"


def cite(place: Mapping[str, Any], source: str = "") -> str:
    """For a reader: "film.srt, cue 12, 0:01:02"."""
    parts = [source]
    for name, value in place.items():
        if name == "line" and "record" in place:
            continue
        if name == "start_time":
            parts.append(clock(value))
        elif isinstance(value, str):
            parts.append(value)
        elif name != "end_time":
            parts.append(f"{name.removesuffix('_number')} {value}")
    return " ".join(printable(", ".join(filter(None, parts))).split())
