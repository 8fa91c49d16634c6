"""Finds where two given words stand near each other, for any number of pairs at once."""

from collections.abc import Sequence
from itertools import chain, count, repeat

import numpy as np

from .words import Ints

#: How far apart the two words of a pair may be.
REACH = 12
_BUCKETS_PER_PAIR = 16
_SCATTER = 40_503
_ROWS_AT_ONCE = 4096

#: Words for the anchor, words for the other, and the other's lowest and highest offset.
Pair = tuple[frozenset[str], frozenset[str], int, int]


def _runs(starts: Ints, lengths: Ints) -> tuple[Ints, Ints]:
    """Several ranges end to end: for each item, the number of its range and its value."""
    numbers = np.arange(len(lengths)).repeat(lengths)
    return numbers, np.arange(len(numbers)) + (starts - lengths.cumsum() + lengths)[numbers]


class PairIndex:
    """The time of a search depends on the text and the hits, not on the number of pairs."""

    def __init__(self, pairs: Sequence[Pair]) -> None:
        sets = [words for pair in pairs for words in pair[:2]]
        words = list(chain.from_iterable(sets))
        # 0 stands for every word that is in no pair.
        self._ids = dict(zip(dict.fromkeys(words), count(1)))
        ids = np.array(list(map(self._ids.get, words)), np.int64)
        sizes = np.array(list(map(len, sets)), np.int64)
        firsts = sizes.cumsum() - sizes
        # One row for each form of the anchor with each form of the other.
        numbers, anchors = _runs(firsts[::2], sizes[::2])
        rows, others = _runs(firsts[1::2][numbers], sizes[1::2][numbers])
        numbers, anchors, others = numbers[rows], ids[anchors[rows]], ids[others]
        offsets = np.array([pair[2:] for pair in pairs], np.int64).reshape(-1, 2) + REACH
        low, end = offsets[:, 0].clip(0, 2 * REACH + 1), (offsets[:, 1] + 1).clip(0, 2 * REACH + 1)
        bits = (((1 << end) - (1 << low)) & ~(1 << REACH))[numbers]

        keys = anchors * (len(self._ids) + 1) + others
        order = keys.argsort(kind="stable")
        self._keys, self._numbers, self._wanted = keys[order], numbers[order], bits[order]
        # Filters with one bit for each offset that is wanted: by anchor, and by hashed pair.
        self._by_anchor = np.zeros(len(self._ids) + 1, np.int32)
        self._by_pair = np.zeros(1 << (_BUCKETS_PER_PAIR * len(keys)).bit_length(), np.int32)
        np.bitwise_or.at(self._by_anchor, anchors, bits.astype(np.int32))
        np.bitwise_or.at(self._by_pair, self._buckets(anchors, others), bits.astype(np.int32))
        self._shifts = np.arange(2 * REACH + 1)
        self._bits = (1 << self._shifts).astype(np.int32)

    def _buckets(self, anchors: Ints, others: Ints) -> Ints:
        return (anchors * _SCATTER + others) & (len(self._by_pair) - 1)

    def search(self, types: list[str], type_of: Ints) -> tuple[Ints, Ints, Ints]:
        """The positions of each anchor and of its other word, and the number of their pair."""
        padded = np.zeros(len(type_of) + 2 * REACH, np.int64)
        ids = padded[REACH:-REACH]
        ids[:] = np.fromiter(map(self._ids.get, types, repeat(0)), np.int64, len(types))[type_of]
        wanted = self._by_anchor[ids]
        found = []
        for start in range(0, len(ids) or 1, _ROWS_AT_ONCE):
            positions = start + wanted[start : start + _ROWS_AT_ONCE].nonzero()[0]
            buckets = self._buckets(ids[positions, None], padded[positions[:, None] + self._shifts])
            hits = np.flatnonzero(self._by_pair.take(buckets) & self._bits > 0)
            found.append((positions[hits // len(self._shifts)], hits % len(self._shifts)))
        anchors, shifts = found[0] if len(found) == 1 else np.concatenate(found, axis=1)
        keys = ids[anchors] * (len(self._ids) + 1) + padded[anchors + shifts]
        firsts = self._keys.searchsorted(keys)
        hits, rows = _runs(firsts, self._keys.searchsorted(keys, "right") - firsts)
        is_wanted = self._wanted[rows] >> shifts[hits] & 1 > 0
        hits = hits[is_wanted]
        return anchors[hits], (anchors + shifts - REACH)[hits], self._numbers[rows[is_wanted]]
