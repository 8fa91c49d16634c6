"""Rows for a spreadsheet, and text for a terminal. What came from the input stays text."""

import csv
import io
import json
import re
from collections.abc import Iterable
from pathlib import Path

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


def sheet_rows(rows: Iterable[Iterable[object]], separator: str = ",") -> str:
    file = io.StringIO()
    csv.writer(file, delimiter=separator).writerows(map(_cell, row) for row in rows)
    return file.getvalue()


def lexicon_rows(names: list[str], rows: Iterable[list], output: Path | None) -> str:
    """A lexicon file in the format that its name calls for, and TSV by default."""
    suffix = output.suffix.lower() if output else ""
    if suffix in JSON_SUFFIXES:
        return "".join(json.dumps(dict(zip(names, row, strict=True))) + "\n" for row in rows)
    return sheet_rows([names, *rows], "," if suffix == ".csv" else "\t")
