"""Canonical forms, acquired without labels from how often each pattern occurs."""

from collections.abc import Mapping

import numpy as np

from ..storage.arrays import Arrays, pack_strings, unpack_strings
from .syntax import PATTERNS

#: Below this many tokens a pair counts as never seen.
LEAST_TOKENS = 3


def canonical_patterns(counts: np.ndarray) -> list[int]:
    """Those more than one sample standard deviation above the mean of the 11."""
    return (np.flatnonzero(counts > counts.mean() + counts.std(ddof=1)) + 1).tolist()


class CanonicalForms:
    """Pairs are named by the dictionary forms of verb and noun: "pull weight"."""

    def __init__(self, counts: Mapping[str, np.ndarray]) -> None:
        self.counts = counts
        self._patterns: dict[str, list[int]] = {}

    def patterns(self, pair: str) -> list[int]:
        """Empty for a pair that was never seen."""
        if pair not in self._patterns:
            counts = self.counts.get(pair)
            is_seen = counts is not None and counts.sum() >= LEAST_TOKENS
            self._patterns[pair] = canonical_patterns(self.counts[pair]) if is_seen else []
        return self._patterns[pair]

    def to_arrays(self) -> Arrays:
        counts = np.array(list(self.counts.values()), np.int32).reshape(-1, PATTERNS)
        return {"pairs": pack_strings(self.counts), "counts": counts}

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> "CanonicalForms":
        return cls(dict(zip(unpack_strings(arrays["pairs"]), arrays["counts"], strict=True)))
