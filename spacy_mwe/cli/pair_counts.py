"""A corpus's verb-noun pairs, on disk: there are millions, and most are rare."""

import sqlite3
from collections.abc import Iterator, Mapping, Sequence

from ..verb_noun.syntax import PATTERNS

_COUNTS = [f"n{pattern}" for pattern in range(1, PATTERNS + 1)]
_ADD = f"""
    INSERT INTO pairs VALUES (?, ?, ?{", ?" * PATTERNS}) ON CONFLICT (pair) DO UPDATE SET
    second = coalesce(second, nullif(excluded.first, first), excluded.second),
    {", ".join(f"{count} = {count} + excluded.{count}" for count in _COUNTS)}
"""


class PairCounts(Mapping[str, Sequence[int]]):
    """The count of each pair's patterns, and its first two sentences."""

    def __init__(self) -> None:
        # A database with no name is a temporary file.
        self._database = sqlite3.connect("")
        columns = ", ".join(_COUNTS)
        self._database.execute(f"CREATE TABLE pairs (pair PRIMARY KEY, first, second, {columns})")
        self._select = f"SELECT {columns} FROM pairs WHERE pair = ?"

    def add(self, pairs: Mapping[str, tuple[list[int], list[str]]]) -> None:
        """Takes each pair's counts, and one or two sentences."""
        rows = ((pair, *[*texts, None][:2], *counts) for pair, (counts, texts) in pairs.items())
        with self._database:
            self._database.executemany(_ADD, rows)

    def examples(self, pair: str) -> list[str]:
        query = "SELECT first, second FROM pairs WHERE pair = ?"
        return list(filter(None, self._database.execute(query, (pair,)).fetchone()))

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
