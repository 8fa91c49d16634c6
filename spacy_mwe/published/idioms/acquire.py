"""Counts verb-noun tokens and their contexts in an unlabelled corpus."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import Any

import numpy as np

from ...english.stems import noun_stem, verb_stems
from ...kinds import IDIOM
from ...lexicon.lexicon import Lexicon
from ...matching.words import Words
from ...pipeline.method import DocSource, in_batches
from ...verb_noun.forms import CanonicalForms
from ...verb_noun.syntax import PATTERNS, find_verb_nouns
from ...verb_noun.tokens import dictionary_form
from .cooccurrence import (
    CONTENT_WORDS,
    FARTHEST_WORD,
    Bag,
    ContentWords,
    Vectors,
    as_vector,
    count_content_words,
)
from .examples import Examples, Use

_EXAMPLES_PER_PATTERN = 40

#: What one batch shows, as plain data that a job can store.
Observations = dict[str, Any]


def verb_noun_pairs(lexicon: Lexicon) -> list[str]:
    forms = (dictionary_form(entry.lemma, lexicon) for entry in lexicon.entries(IDIOM))
    return sorted({form[0] for form in forms if form})


def choose_content_words(get_docs: DocSource) -> ContentWords:
    counts: Counter[str] = Counter()
    for _, words in in_batches(get_docs()):
        counts += count_content_words(words)
    return ContentWords.from_counts(counts)


def usage_name(pair: str, *, is_canonical: bool) -> str:
    return f"{pair} {'canonical' if is_canonical else 'other'}"


class Tally:
    """Its memory depends on the number of pairs, not on the corpus."""

    def __init__(self, content: ContentWords, pairs: Iterable[str]) -> None:
        self.content = content
        self._pairs = frozenset(pairs)
        parts = sorted({word for pair in self._pairs for word in pair.split()})
        self._rows = {word: row for row, word in enumerate(parts)}
        self._word_sums = np.zeros(len(parts) * CONTENT_WORDS, np.int64)
        self._counts: dict[str, np.ndarray] = {}
        self._sums: dict[tuple[str, int], np.ndarray] = {}
        self._bags: dict[tuple[str, int], list[Bag]] = {}

    def observe(self, words: Words) -> Observations:
        found = [(f"{t.verb} {t.noun}", t) for t in find_verb_nouns(words)]
        found = [(pair, token) for pair, token in found if pair in self._pairs]
        bags = self.content.bags(words, (token.members for _, token in found))
        cells = self._cooccurrences(words)
        return {
            "tokens": [
                (p, t.pattern, bag.tolist()) for (p, t), bag in zip(found, bags, strict=True)
            ],
            "cells": np.flatnonzero(cells).astype(np.int32),
            "counts": cells[cells > 0].astype(np.int32),
        }

    def _cooccurrences(self, words: Words) -> np.ndarray:
        """How often each verb and noun of the pairs shares a sentence with each content word."""
        stems = ((verb_stems().get(word, word), noun_stem(word)) for word in words.types)
        by_type = [self._rows.get(verb, self._rows.get(noun, -1)) for verb, noun in stems]
        rows, numbers = np.array(by_type, np.int64)[words.type_of], self.content.number(words)
        targets, content = np.flatnonzero(rows >= 0), np.flatnonzero(numbers >= 0)
        sentences, own = words.sentence_of[content], words.sentence_of[targets]
        starts = np.maximum(
            sentences.searchsorted(own), content.searchsorted(targets - FARTHEST_WORD)
        )
        ends = np.minimum(
            sentences.searchsorted(own, "right"), content.searchsorted(targets + FARTHEST_WORD)
        )
        sizes = ends - starts
        target = np.repeat(targets, sizes)
        other = content[
            np.arange(sizes.sum()) + np.repeat(starts - (sizes.cumsum() - sizes), sizes)
        ]
        cells = (rows[target] * CONTENT_WORDS + numbers[other])[target != other]
        return np.bincount(cells, minlength=len(self._word_sums))

    def add(self, observations: Observations) -> None:
        self._word_sums[observations["cells"]] += observations["counts"]
        for pair, pattern, numbers in observations["tokens"]:
            bag, key = np.array(numbers, np.int64), (pair, pattern)
            self._counts.setdefault(pair, np.zeros(PATTERNS, np.int64))[pattern - 1] += 1
            self._sums[key] = self._sums.get(key, 0) + as_vector(bag)
            if len(kept := self._bags.setdefault(key, [])) < _EXAMPLES_PER_PATTERN:
                kept.append(bag)

    def parts(self) -> dict[str, Any]:
        """The parameters of the unsupervised methods."""
        forms = CanonicalForms(dict(sorted(self._counts.items())))
        sums = dict(zip(self._rows, self._word_sums.reshape(-1, CONTENT_WORDS), strict=True))
        uses: dict[str, list[Use]] = defaultdict(list)
        for (pair, pattern), vector in sorted(self._sums.items()):
            if patterns := forms.patterns(pair):
                name = usage_name(pair, is_canonical=pattern in patterns)
                sums[name] = sums.get(name, 0) + vector
                uses[pair] += [(bag, pattern in patterns) for bag in self._bags[pair, pattern]]
        return {
            "forms": forms,
            "vectors": Vectors.from_sums(self.content, sums),
            "contexts": Examples.from_uses(self.content, uses),
        }


def acquire(get_docs: DocSource, pairs: Iterable[str]) -> dict[str, Any]:
    tally = Tally(choose_content_words(get_docs), pairs)
    for _, words in in_batches(get_docs()):
        tally.add(tally.observe(words))
    return tally.parts()
