"""A corpus in a temporary file, to be read several times though it may come from a pipe."""

import pickle
import zlib
from collections.abc import Iterator
from sys import intern
from typing import IO

from .stretches import Stretch


class Corpus:
    def __init__(self, file: IO[bytes]) -> None:
        self._file, self._stretches = file, 0

    def add(self, stretch: Stretch) -> None:
        # Pickle writes a shared string once, which makes each later pass faster.
        words, keys = list(map(intern, stretch.words)), list(map(intern, stretch.keys))
        stretch = stretch._replace(words=words, keys=keys)
        pickle.dump(zlib.compress(pickle.dumps(stretch), 1), self._file)
        self._stretches += 1

    def __iter__(self) -> Iterator[Stretch]:
        self._file.seek(0)
        for _ in range(self._stretches):
            yield pickle.loads(zlib.decompress(pickle.load(self._file)))
