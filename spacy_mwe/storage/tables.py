"""Rows: of the package's own data files, and of sheets and JSONL as users save them."""

import csv
import json
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import Any

from .errors import FormatError

DATA = Path(__file__).parent.parent / "data"

_SEPARATORS = "\t,;|"
_LINES_ABOVE_A_HEADER = 50


class MissingHeaderError(FormatError):
    pass


def read_table(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf8", newline="") as lines:
        rows = csv.reader(lines, delimiter="\t", quoting=csv.QUOTE_NONE)
        names = next(rows)
        return [dict(zip(names, row, strict=True)) for row in rows]


def read_objects(lines: Iterable[tuple[int, str]]) -> Iterator[tuple[int, dict[str, Any]]]:
    """The JSON object on each line that is not blank."""
    for number, line in lines:
        if line.strip():
            try:
                row = json.loads(line)
            except (json.JSONDecodeError, RecursionError) as error:
                cause = getattr(error, "msg", "too deeply nested")
                raise FormatError(number, f"it is not JSON ({cause}).") from error
            if not isinstance(row, dict):
                raise FormatError(number, "it is not a JSON object.")
            yield number, row


def _find_header(lines: Iterator[str], wanted: list[str]) -> tuple[int, str, list[str]]:
    """The first line that names all the wanted columns. It also shows the separator."""
    for number, line in enumerate(islice(lines, _LINES_ABOVE_A_HEADER), 1):
        for separator in _SEPARATORS:
            cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
            names = [cell.strip().lower() for cell in cells]
            if all(name in names for name in wanted):
                return number, separator, names
    raise MissingHeaderError(
        1, f"no header names the column{'s' * (len(wanted) > 1)} {', '.join(wanted)}."
    )


def read_sheet(lines: Iterable[str], *columns: str) -> Iterator[tuple[int, dict[str, str]]]:
    """Each row that is not empty, with its first line's number. Column names are in lower case."""
    lines, number = iter(lines), 1
    try:
        above, separator, names = _find_header(lines, [column.lower() for column in columns])
        # In strict mode a stray quotation mark is an error, and cannot swallow the rows below it.
        rows = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
        number = above + 1
        for cells in rows:
            if any(map(str.strip, cells[len(names) :])):
                raise FormatError(
                    number, f"it has more cells than the header. Quote those with a {separator!r}."
                )
            if any(map(str.strip, cells)):
                yield number, dict(zip(names, cells, strict=False))
            number = above + rows.line_num + 1
    except csv.Error as error:
        cause = f"{error}. A cell that starts with a quotation mark must end with one."
        raise FormatError(number, cause) from error
