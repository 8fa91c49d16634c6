"""Proposes candidates by pattern: an index finds two of its words, then its steps are tried."""

from collections import Counter
from collections.abc import Iterable, Iterator

import numpy as np

from ..english.clauses import continues_a_noun
from ..english.gaps import are_adverbs
from ..english.insertions import may_replace_article
from ..english.questions import opens_question
from ..english.word_classes import (
    FUNCTION_WORDS,
    POSSESSIVE_MARK,
    POSSESSIVES,
    REFLEXIVES,
)
from ..lexicon.entries import PatternEntry
from . import marks
from .candidates import Candidate, Traits
from .pair_index import REACH, Pair, PairIndex
from .patterns import Pattern, Step, compile_entry
from .rules import LONGEST_INSERTION, Rule
from .words import Words, sentence_bounds

# The least that a function word counts as, in uses.
_FUNCTION_WORD = 1000
_SLOT_WORDS = POSSESSIVES | REFLEXIVES | {POSSESSIVE_MARK}

#: The members, the lemma, the number of the pattern, and how many words were inserted.
_Match = tuple[tuple[int, ...], str, int, int]


class PatternMatcher:
    def __init__(self, entries: Iterable[PatternEntry]) -> None:
        entries = list(entries)
        self.verbal_lemmas = {e.lemma for e in entries if e.patterns[0].split()[0].endswith(":v")}
        self._patterns = [(entry, pattern) for entry in entries for pattern in compile_entry(entry)]
        commonness = _commonness([pattern for _, pattern in self._patterns])
        chosen = [_choose_pair(pattern, commonness) for _, pattern in self._patterns]
        self._index = PairIndex([pair for pair, _ in chosen])
        columns = np.array([facts for _, facts in chosen], np.int64).reshape(-1, 4).T
        self._anchors, self._farthest, self._ends_at_other, self._width = columns
        # Most patterns never meet their pair, so a rule is made when it is first needed.
        self._rules: dict[int, Rule] = {}

    def _rule(self, number: int) -> Rule:
        rule = self._rules[number] = Rule(self._patterns[number][1], self._anchors.item(number))
        return rule

    def _trials(self, words: Words) -> Iterator[list[int]]:
        """Each pattern to try, its anchor and bounds, and whether words may have been put in."""
        positions, _ = words.significant
        type_of, sentence_of = words.type_of[positions], words.sentence_of[positions]
        anchors, others, numbers = self._index.search(words.types, type_of)
        if not len(anchors):
            return
        is_extra = words.marked(marks.MODIFIER)[positions]
        is_extra[1:] |= type_of[1:] == type_of[:-1]
        extras = np.concatenate([[0], is_extra.cumsum()])
        low, high = np.minimum(anchors, others), np.maximum(anchors, others)
        is_near = high - low - self._farthest[numbers] <= extras[high] - extras[low + 1]
        kept = (is_near & (sentence_of[anchors] == sentence_of[others])).nonzero()[0]
        anchors, others, numbers = anchors[kept], others[kept], numbers[kept]
        starts, ends = sentence_bounds(sentence_of, anchors)
        is_bound = self._ends_at_other[numbers] > 0
        starts = np.where(is_bound & (others < anchors), others, starts)
        ends = np.where(is_bound & (others > anchors), others + 1, ends)
        width = self._width[numbers]
        has_extras = (
            extras[np.minimum(ends, anchors + width)] > extras[np.maximum(starts, anchors - width)]
        )
        yield from np.array([numbers, anchors, starts, ends, has_extras]).T.tolist()

    def __call__(self, words: Words) -> list[Candidate]:
        positions, text = words.significant
        matches: list[_Match] = []
        for number, anchor, start, end, has_extras in self._trials(words):
            rule = self._rules.get(number) or self._rule(number)
            way = rule.match(text, anchor, start, end)
            if has_extras and not way:
                way = rule.match_widely(text, anchor, start, end)
            if way:
                members = tuple(map(positions.item, way[0]))
                entry, pattern = self._patterns[number]
                if _fits_its_neighbours(pattern, members, words):
                    leading, trailing = pattern.conditions
                    members = members[leading : len(members) - trailing]
                    matches.append((members, entry.lemma, number, way[1]))
        candidates = []
        for members, lemma, number, inserted in self._best_of_each_use(matches):
            entry, pattern = self._patterns[number]
            traits = Traits(entry.literal, pattern.order, inserted)
            candidates.append(Candidate(entry.kind, lemma, members, traits))
        return candidates

    def _rank(self, match: _Match) -> tuple[bool, int, bool, int]:
        members, order = match[0], self._patterns[match[2]][1].order
        return order == "loose", -len(members), order != "usual", members[-1] - members[0]

    def _best_of_each_use(self, matches: list[_Match]) -> list[_Match]:
        """Several patterns of an entry may fit the same words."""
        by_lemma: dict[tuple[str, str], list[_Match]] = {}
        for match in matches:
            by_lemma.setdefault(self._patterns[match[2]][0][:2], []).append(match)
        best = []
        for rivals in by_lemma.values():
            taken: set[int] = set()
            for match in sorted(rivals, key=self._rank) if len(rivals) > 1 else rivals:
                if taken.isdisjoint(match[0]):
                    taken.update(match[0])
                    best.append(match)
        return sorted(best)


def _commonness(patterns: list[Pattern]) -> dict[frozenset[str], int]:
    """A word that few patterns use tends to be rare in text too, unless it is a function word."""
    uses = Counter([step.members for pattern in patterns for step in pattern.steps])
    grammatical = {words: words & FUNCTION_WORDS for words in uses}
    by_word: Counter[str] = Counter()
    for words, count in uses.items():
        for word in grammatical[words]:
            by_word[word] += count
    return {
        words: count + len(words) + sum([_FUNCTION_WORD + by_word[w] for w in grammatical[words]])
        for words, count in uses.items()
    }


def _choose_pair(
    pattern: Pattern, commonness: dict[frozenset[str], int]
) -> tuple[Pair, tuple[int, int, bool, int]]:
    """The two rarest words, and four facts.

    They are the anchor's step, how far the other word is at most not counting modifiers, whether
    that word is at the pattern's edge, and how far from the anchor words may be put in.
    """
    steps: tuple[Step, ...] = pattern.steps
    ranked = sorted(
        [(commonness[s.members], i) for i, s in enumerate(steps) if s.least and not s.accepts]
    )
    anchor = ranked[0][1]
    width = len(steps) if len(steps) > 1 and pattern.order == "usual" else 0
    for _, other in ranked[1:]:
        least = most = tight = 1
        for step in steps[min(anchor, other) + 1 : max(anchor, other)]:
            least, most = least + step.least, most + step.most
            tight += 0 if step.accepts is are_adverbs else step.most
        if most <= REACH or other == ranked[-1][1]:
            widest = most + LONGEST_INSERTION if width else most
            low, high = (least, widest) if other > anchor else (-widest, -least)
            facts = anchor, tight, other in (0, len(steps) - 1), width
            return (steps[anchor].members, steps[other].members, low, high), facts
    return (steps[anchor].members, _SLOT_WORDS, -REACH, REACH), (anchor, REACH, False, width)


def _fits_its_neighbours(pattern: Pattern, members: tuple[int, ...], words: Words) -> bool:
    if pattern.is_question:
        verb = members[0]
        return opens_question(words.text[max(verb - 1, words.sentence_start(verb)) : verb])
    if pattern.opens_without_article and words.text[members[0]] not in pattern.steps[0].members:
        first = members[0]
        return first == words.sentence_start(first) or may_replace_article(words.text[first - 1])
    if pattern.ends_in_head and members[-1] + 1 < words.sentence_end(members[-1]):
        following = words.type_of.item(members[-1] + 1)
        is_name = words.texts[following].istitle()
        return is_name or not continues_a_noun(words.types[following])
    return True
