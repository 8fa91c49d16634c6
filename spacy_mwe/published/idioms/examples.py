"""Stored uses of each expression, for the methods that look for a token's neighbours."""

from collections.abc import Mapping, Sequence
from functools import cached_property

import numpy as np

from ...storage.arrays import Arrays, pack_strings, unpack_strings
from .cooccurrence import CONTENT_WORDS, Bag, ContentWords, as_vector

#: A use's context, and whether it is idiomatic.
Use = tuple[Bag, bool]


class Group:
    """The uses of one expression, as a sparse matrix."""

    def __init__(self, numbers: np.ndarray, lengths: np.ndarray, labels: np.ndarray) -> None:
        self.numbers, self.lengths, self.labels = numbers, lengths, labels

    @classmethod
    def from_uses(cls, uses: Sequence[Use]) -> "Group":
        bags, labels = zip(*uses, strict=True)
        numbers, lengths = np.concatenate(bags), np.array([len(bag) for bag in bags])
        return cls(numbers.astype(np.uint16), lengths.astype(np.uint16), np.array(labels, bool))

    @cached_property
    def _cells(self) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """The row, column and count of each cell that is not zero."""
        rows = np.repeat(np.arange(len(self.labels)), self.lengths)
        cells, counts = np.unique(rows * CONTENT_WORDS + self.numbers, return_counts=True)
        return *np.divmod(cells, CONTENT_WORDS), counts

    def _row_sums(self, values: np.ndarray) -> np.ndarray:
        return np.bincount(self._cells[0], values, len(self.labels))

    def cosines(self, bag: Bag) -> np.ndarray:
        (_, columns, counts), vector = self._cells, as_vector(bag)
        norms = np.sqrt(self._row_sums(counts**2) * (vector @ vector))
        return self._row_sums(counts * vector[columns]) / np.maximum(norms, 1)

    def jaccards(self, bag: Bag) -> np.ndarray:
        (_, columns, counts), is_in = self._cells, as_vector(bag) > 0
        shared = self._row_sums(is_in[columns])
        return shared / np.maximum(self._row_sums(counts > 0) + is_in.sum() - shared, 1)


class Examples:
    def __init__(self, content: ContentWords, groups: Mapping[str, Group]) -> None:
        self.content, self.groups = content, groups

    @classmethod
    def from_uses(cls, content: ContentWords, uses: Mapping[str, Sequence[Use]]) -> "Examples":
        return cls(content, {name: Group.from_uses(uses[name]) for name in sorted(uses)})

    def to_arrays(self) -> Arrays:
        groups = list(self.groups.values())
        return {
            "content": pack_strings(self.content.numbers),
            "names": pack_strings(self.groups),
            "sizes": np.array([(len(g.numbers), len(g.labels)) for g in groups]).reshape(-1, 2),
            "numbers": np.concatenate([np.empty(0, np.uint16), *(g.numbers for g in groups)]),
            "lengths": np.concatenate([np.empty(0, np.uint16), *(g.lengths for g in groups)]),
            "labels": np.concatenate([np.empty(0, bool), *(g.labels for g in groups)]),
        }

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> "Examples":
        by_number, by_use = arrays["sizes"].astype(int).cumsum(0).T
        groups = map(
            Group,
            np.split(arrays["numbers"], by_number),
            np.split(arrays["lengths"], by_use),
            np.split(arrays["labels"], by_use),
        )
        content = ContentWords(unpack_strings(arrays["content"]))
        return cls(content, dict(zip(unpack_strings(arrays["names"]), groups, strict=False)))
