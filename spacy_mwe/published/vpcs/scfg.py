"""Extracts and weights hierarchical rules from aligned pairs, after Chiang (2007)."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import combinations, product
from math import log
from typing import Any, ClassVar

import numpy as np

from ...storage.arrays import Arrays, pack_strings, unpack_strings
from .chart import WIDEST_GAP, Parser, Rule, Source, SourceIndex, X
from .sequences import Sentence, SequenceMethod
from .symbols import Pair, read_stems, read_tags

_MOST_SYMBOLS = 5
# A rule that holds more than a verb, a gap and a particle must be seen this often.
_LEAST_COUNT_WITH_CONTEXT = 3
# Added to a source side's count, so that a rule seen once is not certain.
_SMOOTHING = 0.5


def _target(pairs: Sequence[Pair], source: Source, cuts: Sequence[int]) -> str | None:
    """What the alignment makes of these words, or None if they cut through a VPC."""
    target = ["X" if symbol == X else "0" for symbol in source]
    for verb, particle in pairs:
        if verb < cuts[-1] and particle >= cuts[0]:
            head, tail = (sum(cut <= word for cut in cuts) - 1 for word in (verb, particle))
            if head < 0 and tail == len(source):
                continue
            if head < 0 or tail == len(source) or "1" in target:
                return None
            if head != tail:
                if X in (source[head], source[tail]):
                    return None
                target[head], target[tail] = "1", "+"
    return "".join(target)


def _sources(sentence: Sentence) -> Iterator[Source]:
    """The phrases around each VPC, and each with a smaller phrase in its gap replaced by X."""
    symbols, pairs = sentence
    for (verb, particle), before, after in product(pairs, (0, 1), (0, 1)):
        start, end = verb - before, particle + 1 + after
        if start >= 0 and end <= len(symbols) and particle - verb <= WIDEST_GAP + 1:
            yield tuple(symbols[start:end])
            for left, right in combinations(range(verb + 1, particle + 1), 2):
                yield (*symbols[start:left], X, *symbols[right:end])


class Grammar:
    def __init__(self, rules: Sequence[Rule]) -> None:
        self.rules = rules
        self._parser = Parser(rules)

    @classmethod
    def from_sentences(cls, get_sentences: Callable[[], Iterable[Sentence]]) -> "Grammar":
        """A rule's weight is its share of all the places where its source side stands.

        That includes the places where no rule can be extracted, so ⟨out, 0⟩ is light.
        """
        seen: Counter[Source] = Counter()
        members = set()
        for sentence in get_sentences():
            seen.update(source for source in _sources(sentence) if len(source) <= _MOST_SYMBOLS)
            members |= {(sentence.symbols[word],) for pair in sentence.pairs for word in pair}
        index = SourceIndex(
            members.union(
                source
                for source, count in seen.items()
                if count >= _LEAST_COUNT_WITH_CONTEXT or len(source) - (X in source) == 2
            )
        )
        places: Counter[Source] = Counter()
        counts: Counter[tuple[Source, str]] = Counter({(word, "0"): 0 for word in members})
        for symbols, pairs in get_sentences():
            for start in range(len(symbols)):
                for source, cuts in index.matches(symbols, start):
                    places[source] += 1
                    if target := _target(pairs, source, cuts):
                        counts[source, target] += 1
        rules = []
        for (source, target), count in sorted(counts.items()):
            # Any word may stand outside a VPC, even one that never did.
            share = (count + _SMOOTHING * (len(source) == 1)) / (places[source] + _SMOOTHING)
            rules.append(Rule(source, target, round(log(share), 3)))
        return cls(rules)

    def pairs(self, symbols: list[str], bounds: Sequence[Pair]) -> Iterator[Pair]:
        for start, end in bounds:
            for verb, particle in self._parser.parse(symbols[start:end])[1]:
                yield start + verb, start + particle

    def to_arrays(self) -> Arrays:
        return {
            "symbols": pack_strings(symbol for rule in self.rules for symbol in rule.source),
            "targets": pack_strings(rule.target for rule in self.rules),
            "log_weights": np.array([rule.log_weight for rule in self.rules]),
        }

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> "Grammar":
        symbols = iter(unpack_strings(arrays["symbols"]))
        rows = zip(unpack_strings(arrays["targets"]), arrays["log_weights"].tolist(), strict=True)
        return cls([Rule(tuple(next(symbols) for _ in t), t, weight) for t, weight in rows])


class WordScfg(SequenceMethod):
    part_classes: ClassVar[dict[str, Any]] = {"scfg_word": Grammar}
    read_symbols = read_stems


class TagScfg(SequenceMethod):
    part_classes: ClassVar[dict[str, Any]] = {"scfg_tag": Grammar}
    read_symbols = read_tags
