"""Frequency, dispersion and keyness."""

from collections.abc import Mapping
from math import log, log2


def per_million(count: int, words: int) -> float:
    return round(1e6 * count / words, 2) if words else 0.0


def deviation_of_proportions(
    uses: Mapping[str, int], words: Mapping[str, int], total: int
) -> float:
    """Gries's DP: 0 if uses follow the sizes of the parts, and near 1 if a small part has all.

    Shares sum to 1 on both sides, so half of all differences is the sum of the excesses.
    """
    count = sum(uses.values())
    return round(sum(max(n / count - words[part] / total, 0.0) for part, n in uses.items()), 3)


def log_likelihood(uses: tuple[int, int], words: tuple[int, int]) -> float:
    """G2, as Rayson and Garside apply it to two corpora."""
    rate = sum(uses) / sum(words)
    terms = (n * log(n / (rate * size)) for n, size in zip(uses, words, strict=True) if n)
    return round(abs(2 * sum(terms)), 2)


def log_ratio(uses: tuple[int, int], words: tuple[int, int]) -> float:
    """Hardie's effect size: each point doubles the first group's rate. No use counts as a half."""
    first, second = ((n or 0.5) / size for n, size in zip(uses, words, strict=True))
    return round(log2(first / second), 2)
