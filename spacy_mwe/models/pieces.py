"""The encoder's input: roberta-base's own pieces of the words around a candidate."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from ..english.spacing import as_printed
from ..storage.arrays import Arrays

MOST_PIECES = 128
_MOST_PIECES_IN_A_WORD = 5


class Window(NamedTuple):
    #: Between the symbols for start and end.
    ids: tuple[int, ...]
    #: For each member, where its pieces stand among the ids.
    members: tuple[tuple[int, ...], ...]


class Pieces:
    def __init__(self, arrays: Arrays) -> None:
        from tokenizers import Tokenizer

        tokenizer: Any = Tokenizer.from_str(arrays["tokenizer"].tobytes().decode("utf8"))
        # From version 1 of the library on, only a compiled tokenizer encodes.
        self._tokenizer = tokenizer.compile() if hasattr(tokenizer, "compile") else tokenizer
        self._start, self._end = arrays["ends"].tolist()
        self._table, self._step = arrays["table"], arrays["step"]
        self.split = lru_cache(maxsize=1 << 15)(self._split)

    def _split(self, text: str) -> list[int]:
        return self._tokenizer.encode(text).ids[:_MOST_PIECES_IN_A_WORD]

    def embed(self, ids: Sequence[int]) -> np.ndarray:
        return self._table[ids] * self._step

    def window(self, words: Sequence[str], members: Sequence[int]) -> Window:
        ids = [self._start]
        places: list[tuple[int, ...]] = []
        for i, text in enumerate(as_printed(words)):
            pieces = self.split(text)
            if len(ids) + len(pieces) >= MOST_PIECES and places:
                break
            if i in members:
                places.append(tuple(range(len(ids), len(ids) + len(pieces))))
            ids += pieces
        return Window((*ids, self._end), tuple(places))
