"""How fixed each verb-noun pair of a corpus is (Fazly, Cook and Stevenson 2009)."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from math import log2
from typing import NamedTuple

import numpy as np

from ...english.inflection import plural
from ...models.shipped import shipped_vectors
from ...verb_noun.syntax import PATTERNS

_VARIANTS_PER_WORD = 25
_SYNTACTIC_WEIGHT = 0.6
# Added to a variant's count, since most variants never occur.
_SMOOTHING = 0.1
_DETERMINERS = ["", "a", "the", "this/that", "someone's", "", "the", "these/those", "someone's"]
_FIRST_PLURAL = 5


class Ranked(NamedTuple):
    pair: str
    patterns: np.ndarray
    overall: float
    syntactic: float
    lexical: float
    pmi: float


class _Thesaurus:
    """The corpus's own verbs or nouns that are most like a word, by the shipped vectors."""

    def __init__(self, counts: Counter[str]) -> None:
        self._vectors = shipped_vectors()
        self._words = sorted(counts, key=lambda word: (-counts[word], word))
        self._table = self._vectors.take(np.array([self._row(word) for word in self._words]))
        self.similar = cache(self._similar)

    def _row(self, word: str) -> int:
        return self._vectors.rows.get(word, 0)

    def _similar(self, word: str) -> list[str]:
        """A word that has no vector gets the commonest words."""
        likeness = self._table @ self._vectors.take(np.array([self._row(word)]))[0]
        nearest = np.argsort(-likeness.round(5), kind="stable")[: _VARIANTS_PER_WORD + 1].tolist()
        return [self._words[i] for i in nearest if self._words[i] != word][:_VARIANTS_PER_WORD]


def _rescaled(values: np.ndarray) -> np.ndarray:
    return (values - values.min()) / (np.ptp(values) or 1)


def rank_pairs(counts: Mapping[str, Sequence[int]], least: int) -> list[Ranked]:
    """From the count of each pair's 11 patterns, the most fixed first."""
    verbs, nouns, typical = Counter[str](), Counter[str](), np.zeros(PATTERNS)
    pairs = []
    for pair, own in counts.items():
        verb, noun = pair.split(" ", 1)
        verbs[verb] += sum(own)
        nouns[noun] += sum(own)
        typical += own
        pairs += [pair] * (sum(own) >= least)
    if not pairs:
        return []
    total, patterns = typical.sum(), np.array([counts[pair] for pair in pairs])
    shares = patterns / patterns.sum(1, keepdims=True)
    ratios = np.divide(shares, typical / total, out=np.ones(shares.shape), where=shares > 0)
    syntactic = (shares * np.log2(ratios)).sum(1)

    def pmi(verb: str, noun: str) -> float:
        count = sum(counts.get(f"{verb} {noun}", ())) + _SMOOTHING
        return log2(count * total / (verbs[verb] * nouns[noun]))

    like_verb, like_noun = _Thesaurus(verbs).similar, _Thesaurus(nouns).similar
    pmis, lexical = [], []
    for verb, noun in (pair.split(" ", 1) for pair in pairs):
        variants = [(v, noun) for v in like_verb(verb)] + [(verb, n) for n in like_noun(noun)]
        values = np.array([pmi(*words) for words in [(verb, noun), *variants]])
        pmis.append(float(values[0]))
        lexical.append(float((values[0] - values.mean()) / (values.std() or 1)))
    overall = _SYNTACTIC_WEIGHT * _rescaled(syntactic)
    overall += (1 - _SYNTACTIC_WEIGHT) * _rescaled(np.array(lexical))
    ranked = map(Ranked, pairs, patterns, overall.tolist(), syntactic.tolist(), lexical, pmis)
    return sorted(ranked, key=lambda row: (-row.overall, row.pair))


def lemma_of(pair: str, patterns: np.ndarray) -> str:
    """The pair in its commonest active pattern: "pull someone's leg"."""
    verb, noun = pair.split(" ", 1)
    active = patterns[: len(_DETERMINERS)]
    commonest = int(active.argmax()) if active.any() else _DETERMINERS.index("a")
    determiner = _DETERMINERS[commonest]
    determiner += "n" * (determiner == "a" and noun[0] in "aeio")
    return " ".join(
        filter(None, [verb, determiner, plural(noun) if commonest >= _FIRST_PLURAL else noun])
    )
