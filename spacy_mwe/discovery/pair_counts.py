"""A corpus's verb-noun pairs, on disk: there are millions, and most are rare."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from ..verb_noun.syntax import PATTERNS
from .stretches import Stretch

_COUNTS = [f"n{pattern}" for pattern in range(1, PATTERNS + 1)]
_ADD = f"""
    INSERT INTO pairs VALUES (?{", ?" * PATTERNS}) ON CONFLICT (pair) DO UPDATE SET
    {", ".join(f"{count} = {count} + excluded.{count}" for count in _COUNTS)}
"""


class PairCounts(Mapping[str, Sequence[int]]):
    """The count of each pair's patterns."""

    def __init__(self) -> None:
        # A database with no name is a temporary file.
        self._database = sqlite3.connect("")
        columns = ", ".join(_COUNTS)
        self._database.execute(f"CREATE TABLE pairs (pair PRIMARY KEY, {columns})")
        self._select = f"SELECT {columns} FROM pairs WHERE pair = ?"

    def add(self, stretch: Stretch) -> None:
        counts: dict[str, list[int]] = defaultdict(lambda: [0] * PATTERNS)
        for pair, _, _, pattern in stretch.pairs:
            counts[pair][pattern - 1] += 1
        with self._database:
            self._database.executemany(_ADD, ((pair, *own) for pair, own in counts.items()))

    def close(self) -> None:
        self._database.close()

    def __getitem__(self, pair: str) -> Sequence[int]:
        if counts := self._database.execute(self._select, (pair,)).fetchone():
            return counts
        raise KeyError(pair)

    def __iter__(self) -> Iterator[str]:
        return (pair for (pair,) in self._database.execute("SELECT pair FROM pairs ORDER BY pair"))

    def __len__(self) -> int:
        return self._database.execute("SELECT count(*) FROM pairs").fetchone()[0]
