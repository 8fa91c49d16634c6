"""Proposes candidates by pattern: an index finds two of its words, then its steps are tried."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from ..english.word_classes import FUNCTION_WORDS, POSSESSIVES, REFLEXIVES
from ..lexicon.entries import PatternEntry
from .candidates import Candidate
from .pair_index import REACH, Pair, PairIndex
from .patterns import Pattern, Step, compile_entry
from .words import Words, sentence_bounds

_SLOT_WORDS = POSSESSIVES | REFLEXIVES | {"'s"}


class _Rule(NamedTuple):
    """A pattern as seen from its anchor: the steps before it run outwards, so backwards."""

    entry: PatternEntry
    order: str
    before: tuple[Step, ...]
    after: tuple[Step, ...]
    #: Whether the index's other word is at the pattern's edge, so that no step reaches past it.
    ends_at_other: bool


class _Match(NamedTuple):
    rule: _Rule
    members: tuple[int, ...]
    #: How many words stand where the dictionary form has none.
    inserted: int

    def rank(self) -> tuple[bool, int, bool, int]:
        extent = self.members[-1] - self.members[0]
        return self.rule.order == "loose", -len(self.members), self.rule.order != "usual", extent


class PatternMatcher:
    def __init__(self, entries: Iterable[PatternEntry]) -> None:
        entries = list(entries)
        self.verbal_lemmas = [e.lemma for e in entries if e.patterns[0].split()[0].endswith(":v")]
        patterns = [(entry, pattern) for entry in entries for pattern in compile_entry(entry)]
        uses = Counter(step.members for _, pattern in patterns for step in pattern.steps)
        # A word that few patterns use tends to be rare in text too.
        commonness = {
            words: count + (0 if FUNCTION_WORDS.isdisjoint(words) else 1000) + len(words)
            for words, count in uses.items()
        }
        self._rules: list[_Rule] = []
        self._index = PairIndex(self._add(*pattern, commonness) for pattern in patterns)

    def _add(
        self, entry: PatternEntry, pattern: Pattern, commonness: dict[frozenset[str], int]
    ) -> Pair[int]:
        steps = pattern.steps
        required = [i for i, step in enumerate(steps) if step.least and not step.accepts]
        required.sort(key=lambda i: commonness[steps[i].members])
        anchor, ends_at_other = required[0], False
        for other in required[1:]:
            low, high = sorted((anchor, other))
            most = 1 + sum(step.most for step in steps[low + 1 : high])
            if most <= REACH or other == required[-1]:
                least = 1 + sum(step.least for step in steps[low + 1 : high])
                others, ends_at_other = steps[other].members, other in (0, len(steps) - 1)
                offsets = range(least, most + 1) if other == high else range(-most, 1 - least)
                break
        else:
            others, offsets = _SLOT_WORDS, range(-REACH, REACH + 1)
        before, after = steps[:anchor][::-1], steps[anchor + 1 :]
        self._rules.append(_Rule(entry, pattern.order, before, after, ends_at_other))
        return steps[anchor].members, others, offsets, len(self._rules) - 1

    def __call__(self, words: Words) -> list[Candidate]:
        positions, text = words.significant
        farthest: dict[tuple[int, int], int] = {}
        for anchor, other, number in self._index.search(words.types, words.type_of[positions]):
            if other > anchor or (anchor, number) not in farthest:
                farthest[anchor, number] = other
        if not farthest:
            return []
        anchors = np.array([anchor for anchor, _ in farthest], np.int64)
        bounds = np.array(sentence_bounds(words.sentence_of[positions], anchors)).T.tolist()
        matches = []
        for ((anchor, number), other), (start, end) in zip(farthest.items(), bounds, strict=True):
            rule = self._rules[number]
            if rule.ends_at_other and other < anchor:
                start = max(start, other)
            elif rule.ends_at_other:
                end = min(end, other + 1)
            left = _extend(rule.before, text, anchor, start - 1, -1)
            right = left and _extend(rule.after, text, anchor, end, 1)
            if left and right:
                members = (*sorted(left[0]), anchor, *right[0])
                matches.append(_Match(rule, members, left[1] + right[1]))
        return [
            Candidate(
                rule.entry.kind,
                rule.entry.lemma,
                tuple(map(positions.item, members)),
                (
                    f"literal={rule.entry.literal}",
                    f"order={rule.order}",
                    f"inserted={min(inserted, 4)}",
                    f"members={min(len(members), 5)}",
                ),
            )
            for rule, members, inserted in _best_of_each_use(matches)
        ]


def _extend(
    steps: Sequence[Step], text: list[str], anchor: int, limit: int, direction: int
) -> tuple[tuple[int, ...], int] | None:
    """The members and inserted words on one side of the anchor, or None if the steps fail there.

    Only the best way to reach each position is kept, so slots do not multiply the work.
    """
    if not steps:
        return (), 0
    reached: dict[int, tuple[tuple[int, ...], int]] = {anchor: ((), 0)}
    for least, most, own, accepts in steps:
        following = {} if least else dict(reached)
        for position, (members, inserted) in reached.items():
            for length in range(1, min(most, (limit - position) * direction - 1) + 1):
                end = position + length * direction
                if accepts is None:
                    if text[end] not in own:
                        continue
                    way = (*members, end), inserted
                else:
                    start = min(position + direction, end)
                    if not accepts(text[start : start + length]):
                        continue
                    article = (
                        own and [i for i in range(start, start + length) if text[i] in own][:1]
                    )
                    way = (*members, *article), inserted + length - len(article) - least
                if end not in following or len(way[0]) > len(following[end][0]):
                    following[end] = way
        if not following:
            return None
        reached = following
    return min(reached.values(), key=lambda way: (-len(way[0]), way[1]))


def _best_of_each_use(matches: list[_Match]) -> list[_Match]:
    """Several patterns of an entry may fit the same words."""
    taken: set[tuple[str, str, int]] = set()
    best = []
    for match in sorted(matches, key=_Match.rank):
        claims = [(*match.rule.entry[:2], member) for member in match.members]
        if taken.isdisjoint(claims):
            taken.update(claims)
            best.append(match)
    return sorted(best, key=lambda match: (match.members, match.rule.entry.lemma))
