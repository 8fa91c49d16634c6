"""Finds where two given words stand near each other, for any number of pairs at once."""

from collections.abc import Iterable, Iterator
from itertools import repeat
from typing import Generic, TypeVar

import numpy as np

from .words import Ints

T = TypeVar("T")

#: How far apart the two words of a pair may be.
REACH = 12
_BUCKETS_PER_PAIR = 16
_SCATTER = 40_503
_ROWS_AT_ONCE = 4096

#: Words for the anchor, words for the other, the other's offsets from the anchor, and a value.
Pair = tuple[frozenset[str], frozenset[str], range, T]


class PairIndex(Generic[T]):
    """The time of a search depends on the text and the hits, not on the number of pairs."""

    def __init__(self, pairs: Iterable[Pair[T]]) -> None:
        # 0 stands for every word that is in no pair.
        self._ids: dict[str, int] = {}
        # Tuples of numbers cost the garbage collector nothing, where lists would slow every run.
        self._values: dict[tuple[int, int], tuple[tuple[range, T], ...]] = {}
        rows = []
        for anchors, others, offsets, value in pairs:
            low, high = max(offsets.start, -REACH), min(offsets.stop, REACH + 1)
            bits = ((1 << max(high - low, 0)) - 1) << (low + REACH) & ~(1 << REACH)
            other_ids = [self._ids.setdefault(other, len(self._ids) + 1) for other in others]
            for anchor in anchors:
                anchor_id = self._ids.setdefault(anchor, len(self._ids) + 1)
                for other_id in other_ids:
                    key = anchor_id, other_id
                    self._values[key] = (*self._values.get(key, ()), (offsets, value))
                    rows.append((anchor_id, other_id, bits))
        anchor_ids, other_column, bit_column = np.array(rows, np.int64).reshape(-1, 3).T
        # Filters with one bit for each offset that is wanted: by anchor, and by hashed pair.
        self._by_anchor = np.zeros(len(self._ids) + 1, np.int32)
        self._by_pair = np.zeros(1 << (_BUCKETS_PER_PAIR * len(rows)).bit_length(), np.int32)
        np.bitwise_or.at(self._by_anchor, anchor_ids, bit_column)
        np.bitwise_or.at(self._by_pair, self._buckets(anchor_ids, other_column), bit_column)
        self._shifts = np.flatnonzero(np.bitwise_or.reduce(self._by_anchor) >> np.arange(31) & 1)
        self._bits = (1 << self._shifts).astype(np.int32)

    def _buckets(self, anchors: Ints, others: Ints) -> Ints:
        return (anchors * _SCATTER + others) & (len(self._by_pair) - 1)

    def search(self, types: list[str], type_of: Ints) -> Iterator[tuple[int, int, T]]:
        """The positions of each anchor and of its other word, with the pair's value."""
        ids = np.fromiter(map(self._ids.get, types, repeat(0)), np.int64, len(types))[type_of]
        anchors = self._by_anchor[ids].nonzero()[0]
        padded = np.zeros(len(ids) + 2 * REACH, np.int64)
        padded[REACH:-REACH] = ids
        for start in range(0, len(anchors), _ROWS_AT_ONCE):
            positions = anchors[start : start + _ROWS_AT_ONCE]
            own, others = ids[positions], padded[positions[:, None] + self._shifts]
            rows, columns = (
                self._by_pair[self._buckets(own[:, None], others)] & self._bits
            ).nonzero()
            hits = positions[rows], own[rows], others[rows, columns], self._shifts[columns] - REACH
            for position, anchor, other, offset in np.array(hits).T.tolist():
                for offsets, value in self._values.get((anchor, other), ()):
                    if offset in offsets:
                        yield position, position + offset, value
