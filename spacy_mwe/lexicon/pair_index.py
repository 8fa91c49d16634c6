"""Finds where two given words stand near each other, for any number of pairs at once."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Generic, TypeVar

import numpy as np

from .words import Ints

T = TypeVar("T")

#: How far apart the two words of a pair may be.
REACH = 12
_OFFSETS = np.array([offset for offset in range(-REACH, REACH + 1) if offset])
_OFFSET_BITS = (1 << (_OFFSETS + REACH)).astype(np.uint32)
_BUCKETS = 1 << 20
_SCATTER = 40_503
_ROWS_AT_ONCE = 4096


class PairIndex(Generic[T]):
    """The time of a search depends on the text and the hits, not on the number of pairs."""

    def __init__(self) -> None:
        # 0 stands for every word that is in no pair.
        self._ids: dict[str, int] = {}
        self._anchors: set[int] = set()
        self._values: dict[tuple[int, int], list[tuple[range, T]]] = defaultdict(list)
        # A filter: for each hashed pair, one bit for each offset at which it is wanted.
        self._wanted = np.zeros(_BUCKETS, np.uint32)

    def add(
        self, anchors: frozenset[str], others: frozenset[str], offsets: range, value: T
    ) -> None:
        offsets = range(max(offsets.start, -REACH), min(offsets.stop, REACH + 1))
        bits = ((1 << len(offsets)) - 1) << (offsets.start + REACH)
        other_ids = [self._ids.setdefault(other, len(self._ids) + 1) for other in others]
        for anchor in anchors:
            anchor_id = self._ids.setdefault(anchor, len(self._ids) + 1)
            self._anchors.add(anchor_id)
            for other_id in other_ids:
                self._values[anchor_id, other_id].append((offsets, value))
                self._wanted[(anchor_id * _SCATTER + other_id) % _BUCKETS] |= bits

    def search(self, types: list[str], type_of: Ints) -> Iterator[tuple[int, T]]:
        """The position of each anchor that has its other word in reach, with the pair's value."""
        type_ids = [self._ids.get(word, 0) for word in types]
        is_anchor = np.array([word in self._anchors for word in type_ids], bool)
        padded = np.zeros(len(type_of) + 2 * REACH, np.int64)
        padded[REACH:-REACH] = np.array(type_ids, np.int64)[type_of]
        anchors = np.flatnonzero(is_anchor[type_of])
        for start in range(0, len(anchors), _ROWS_AT_ONCE):
            positions = anchors[start : start + _ROWS_AT_ONCE]
            ids = padded[positions + REACH]
            others = padded[positions[:, None] + (_OFFSETS + REACH)]
            buckets = (ids[:, None] * _SCATTER + others) & (_BUCKETS - 1)
            rows, columns = np.nonzero(self._wanted[buckets] & _OFFSET_BITS)
            hits = positions[rows], ids[rows], others[rows, columns], _OFFSETS[columns]
            for position, anchor, other, offset in np.stack(hits, 1).tolist():
                for offsets, value in self._values.get((anchor, other), ()):
                    if offset in offsets:
                        yield position, value
