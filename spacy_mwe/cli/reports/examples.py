"""A concordance line, and how good an example it makes."""

import re
from typing import Any, NamedTuple

from ...annotations.expression import Expression, Range
from ...english.prose import is_coarse
from ..context import sentence_parts

#: In words: enough to show the meaning, and few enough for a card.
_SHORTEST, _LONGEST = 7, 14
_CUT_FROM, _KEPT = 32, 10
_WHOLE_SENTENCE = re.compile(r"[\"'“‘-]*\s*[A-Z].*[^.][.!?][\"'”’]*")
_CLUTTER = re.compile(r"[\[\]()<>{}_*=/\\|@#♪…]|\.\.|--|\b[A-Z]{3}")


class Line(NamedTuple):
    left: str
    words: str
    right: str
    is_idiomatic: bool
    #: The literal use of an idiom has none of its senses.
    is_senseless: bool
    score: float
    source: str
    #: The members' ranges in `words`.
    members: list[Range]
    place: dict[str, Any]
    fields: dict[str, str]
    #: How poor an example it is.
    cost: float = 0

    @property
    def sentence(self) -> str:
        return self.left + self.words + self.right


def make_line(text: str, found: Expression, source: str) -> Line:
    start = found.extent[0]
    members = []
    for member_start, member_end in found.members:
        end = len(" ".join(text[start:member_end].split()))
        members.append((end - len(" ".join(text[member_start:member_end].split())), end))
    parts, score = sentence_parts(text, *found.extent), found.score or 0.0
    return Line(
        *parts, bool(found.is_idiomatic), found.is_literal_idiom, score, source, members, {}, {}
    )


def cost_of(line: Line) -> float:
    """A whole, short sentence that the model is sure of costs least."""
    sentence = line.sentence
    length = sentence.count(" ") + 1
    doubt = 1 - line.score if line.is_idiomatic else line.score
    return (
        max(2 * (_SHORTEST - length), length - _LONGEST, 0)
        + (0 if _WHOLE_SENTENCE.fullmatch(sentence) else 8)
        + 3 * len(_CLUTTER.findall(sentence))
        + round(20 * doubt, 1)
    )


def shortened(line: Line) -> Line:
    """Without a speaker's dash. Speech may have no full stops, and a card no room for it all."""
    line = line._replace(left=line.left.lstrip("-–—> "))
    if line.sentence.count(" ") < _CUT_FROM:
        return line
    before, after = line.left.split(" "), line.right.split(" ")
    left = ["…", *before[-_KEPT - 1 :]] if len(before) > _KEPT + 2 else before
    right = [*after[: _KEPT + 1], "…"] if len(after) > _KEPT + 2 else after
    return line._replace(left=" ".join(left), right=" ".join(right))


def is_clean(line: Line) -> bool:
    return not is_coarse(line.sentence)
