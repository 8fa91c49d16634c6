"""A pattern as it is tried from one of its words, the anchor."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise
from operator import contains

from ..english import insertions
from ..english.word_classes import ADVERBS, FUNCTION_WORDS, POSSESSIVE_MARK
from .patterns import Pattern, Step

#: The members, and how many words stand where the dictionary form has none.
Way = tuple[tuple[int, ...], int]
#: The steps before an anchor, which run outwards and so backwards, and those after it.
Sides = tuple[tuple[Step, ...], tuple[Step, ...]]

LONGEST_INSERTION = 2

_GRAMMATICAL = FUNCTION_WORDS | ADVERBS | {POSSESSIVE_MARK}
_ANY = Step(0, LONGEST_INSERTION, accepts=insertions.are_insertions)
_ADVERBIAL = Step(0, LONGEST_INSERTION, accepts=insertions.are_adverbial)
_EXPLETIVE = Step(0, 1, accepts=insertions.are_expletives)


class Rule:
    def __init__(self, pattern: Pattern, anchor: int) -> None:
        self.pattern, self._anchor = pattern, anchor
        steps = pattern.steps
        self._sides: Sides = steps[:anchor][::-1], steps[anchor + 1 :]
        self._is_rigid = all(step.least and not step.accepts for step in steps)
        # The pattern with all its words and nothing else, which no other way can better.
        has_row = not any(step.least and step.accepts for step in steps)
        self._row = [step.members for step in steps if step.members and has_row]
        self._before = sum(bool(step.members) for step in steps[:anchor])

    def match(self, text: list[str], anchor: int, start: int, end: int) -> Way | None:
        """The best way for the pattern to lie between `start` and `end`."""
        first = anchor - self._before
        last = first + len(self._row)
        is_inside = self._row and start <= first and last <= end
        if is_inside and all(map(contains, self._row, text[first:last])):
            return tuple(range(first, last)), 0
        return None if self._is_rigid else _match(self._sides, text, anchor, start, end)

    def match_widely(self, text: list[str], anchor: int, start: int, end: int) -> Way | None:
        """The same with words put in: "on exactly the same page"."""
        if self._is_rigid:
            reach = len(self._row) + LONGEST_INSERTION
            near = text[max(start, anchor - reach) : min(end, anchor + reach)]
            if any(words.isdisjoint(near) for words in self._row):
                return None
        way = _match(self._wide_sides, text, anchor, start, end)
        return way if way and way[1] <= LONGEST_INSERTION else None

    @cached_property
    def _wide_sides(self) -> Sides:
        groups = list(_widened(self.pattern.steps))
        before = [step for group in groups[: self._anchor] for step in group]
        after = [step for group in groups[self._anchor :] for step in group]
        return tuple(before[::-1]), tuple(after[1:])


def _is_grammatical(step: Step) -> bool:
    return _GRAMMATICAL.issuperset(step.members)


def _widened(steps: Sequence[Step]) -> Iterator[list[Step]]:
    """Each step with what may be put in after it.

    A compound, which has no function word, takes nothing, and a short phrase only an expletive.
    """
    words = [step for step in steps if step.least]
    grammatical = sum(map(_is_grammatical, words))
    is_short = len(words) < 3 or grammatical == len(words)
    for step, following in pairwise(steps):
        group = [step]
        if not step.accepts:
            # Speakers also repeat a word: "the last last straw".
            group.append(Step(0, 1, accepts=step.members.issuperset))
            if grammatical:
                takes_adjective = _is_grammatical(step) and not _is_grammatical(following)
                group.append(_EXPLETIVE if is_short else _ANY if takes_adjective else _ADVERBIAL)
        yield group
    yield [steps[-1]]


def _match(sides: Sides, text: list[str], anchor: int, start: int, end: int) -> Way | None:
    right = _extend(sides[1], text, anchor, end, 1)
    left = right and _extend(sides[0], text, anchor, start - 1, -1)
    return ((*sorted(left[0]), anchor, *right[0]), left[1] + right[1]) if left and right else None


def _extend(
    steps: Sequence[Step], text: list[str], anchor: int, limit: int, direction: int
) -> Way | None:
    """The best way on one side of the anchor, or None if the steps fail there.

    Only the best way to reach each position is kept, so slots do not multiply the work.
    """
    if not steps:
        return (), 0
    reached: dict[int, Way] = {anchor: ((), 0)}
    for least, most, own, accepts in steps:
        following = {} if least else dict(reached)
        for position, (members, inserted) in reached.items():
            end, length = position + direction, 1
            while length <= most and end != limit:
                way = None
                if accepts is None:
                    if text[end] in own:
                        way = (*members, end), inserted
                else:
                    start = end if direction < 0 else position + 1
                    if accepts(gap := text[start : start + length]):
                        if own.isdisjoint(gap):
                            way = members, inserted + length - least
                        else:
                            article = next(i for i, word in enumerate(gap, start) if word in own)
                            way = (*members, article), inserted + length - 1 - least
                if way and (end not in following or len(way[0]) > len(following[end][0])):
                    following[end] = way
                end, length = end + direction, length + 1
        if not following:
            return None
        reached = following
    return min(reached.values(), key=lambda way: (-len(way[0]), way[1]))
