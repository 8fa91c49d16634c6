"""Rows for a spreadsheet, and text for a terminal. What came from the input stays text."""

import csv
import io
import json
import pickle
import re
from collections.abc import Container, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, Any, NamedTuple

from ..lexicon.user_files import JSON_SUFFIXES

_FORMULA = re.compile(r"(?!-\d+(\.\d+)?\Z)(\s*[=+\-@]|[\t\r])")
# Escape codes must not steer a terminal. Half characters come from JSON and from file names.
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff](?<!\r(?=\n))")


def printable(text: str) -> str:
    """Of the same length, so that offsets hold."""
    return _CONTROL.sub(" ", text)


def _cell(value: object) -> object:
    if not isinstance(value, str):
        return value
    text = printable(value)
    return f"'{text}" if _FORMULA.match(text) else text


def _csv(rows: Iterable[Iterable[object]], separator: str = ",") -> str:
    file = io.StringIO()
    csv.writer(file, delimiter=separator).writerows(rows)
    return file.getvalue()


def sheet_rows(rows: Iterable[Iterable[object]], separator: str = ",") -> str:
    return _csv((map(_cell, row) for row in rows), separator)


def lexicon_rows(names: list[str], rows: Iterable[list], output: Path | None) -> str:
    """A lexicon file in the format that its name calls for, and TSV by default."""
    suffix = output.suffix.lower() if output else ""
    if suffix in JSON_SUFFIXES:
        return "".join(json.dumps(dict(zip(names, row, strict=True))) + "\n" for row in rows)
    return sheet_rows([names, *rows], "," if suffix == ".csv" else "\t")


def free_name(name: str, taken: Container[str]) -> str:
    """For a field of ours, beside the fields of a user's record."""
    while name in taken:
        name = f"mwe_{name}"
    return name


class Record(NamedTuple):
    """Rows of ours that share the fields of a user's record, all made safe for a sheet."""

    rows: list[dict[str, Any]]
    fields: dict[str, Any]

    @classmethod
    def of(cls, rows: Iterable[dict[str, Any]], fields: dict[str, str]) -> "Record":
        safe = [{name: _cell(value) for name, value in row.items()} for row in rows]
        return cls(safe, {str(_cell(name)): _cell(value) for name, value in fields.items()})


class Sheet:
    """A CSV whose last record may still bring a column, so the rows wait on disk."""

    def __init__(self, columns: list[str], spool: IO[bytes]) -> None:
        self._ours, self._theirs = dict.fromkeys(columns), dict[str, None]()
        self._spool, self._batches = spool, 0

    def add(self, records: Sequence[Record]) -> None:
        for rows, fields in records:
            self._theirs.update(dict.fromkeys(fields))
            for row in rows:
                self._ours.update(dict.fromkeys(row))
        pickle.dump([record for record in records if record[0]], self._spool)
        self._batches += 1

    def __iter__(self) -> Iterator[str]:
        yield _csv([[*(free_name(name, self._theirs) for name in self._ours), *self._theirs]])
        self._spool.seek(0)
        for _ in range(self._batches):
            for rows, fields in pickle.load(self._spool):
                theirs = list(map(fields.get, self._theirs))
                for row in rows:
                    yield _csv([[*map(row.get, self._ours), *theirs]])


@contextmanager
def open_sheet(columns: list[str]) -> Iterator[Sheet]:
    with TemporaryFile() as spool:
        yield Sheet(columns, spool)
