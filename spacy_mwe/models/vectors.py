"""The fixed word vectors that the network reads."""

from collections.abc import Sequence

import numpy as np

from ..storage.arrays import Arrays, pack_strings, unpack_strings


class WordVectors:
    """Unit vectors in 8 bits, commonest word first. Row 0 is for unknown words, and is zero."""

    def __init__(self, words: Sequence[str], table: np.ndarray) -> None:
        self.rows = {word: row for row, word in enumerate(words, 1)}
        self.table = table

    def take(self, rows: np.ndarray) -> np.ndarray:
        vectors = self.table[rows].astype(np.float32)
        return vectors / np.sqrt(np.einsum("ij,ij->i", vectors, vectors) + 1e-6)[:, None]

    def to_arrays(self) -> Arrays:
        return {"words": pack_strings(self.rows), "vectors": self.table}

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> "WordVectors":
        return cls(unpack_strings(arrays["words"]), arrays["vectors"])
