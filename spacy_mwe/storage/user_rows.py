"""The rows of sheets and JSONL files, as users save them."""

import csv
import json
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import chain, islice, repeat
from typing import Any

from .errors import FormatError

_SEPARATORS = "\t,;|"
_LINES_ABOVE_A_HEADER = 50
_LINES_ABOVE_ONE_COLUMN = 3


class MissingHeaderError(FormatError):
    pass


def find_name(names: Collection[str], wanted: str) -> str | None:
    """As it is written, or else in any letter case."""
    if wanted in names:
        return wanted
    return next((name for name in names if name.lower() == wanted.strip().lower()), None)


def distinct_names(names: Sequence[str]) -> list[str]:
    """A name's twin becomes "name (2)"."""
    taken, counts, distinct = set(names), Counter[str](), []
    for name in names:
        counts[name] += 1
        while counts[name] > 1 and f"{name} ({counts[name]})" in taken:
            counts[name] += 1
        distinct.append(f"{name} ({counts[name]})" if counts[name] > 1 else name)
    return distinct


def _with_twins(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(row := dict(pairs)) == len(pairs):
        return row
    names, values = zip(*pairs, strict=True)
    return dict(zip(distinct_names(names), values, strict=True))


def read_objects(lines: Iterable[tuple[int, str]]) -> Iterator[tuple[int, dict[str, Any]]]:
    """The JSON object on each line that is not blank."""
    decode = json.JSONDecoder(object_pairs_hook=_with_twins).decode
    for number, line in lines:
        if line.strip():
            try:
                row = decode(line)
            except (ValueError, RecursionError) as error:
                cause = getattr(error, "msg", "too deeply nested, or a number is too long")
                raise FormatError(
                    number, f"it is not JSON ({cause}). Write one object a line."
                ) from error
            if not isinstance(row, dict):
                raise FormatError(number, "it is not a JSON object.")
            yield number, row


def _cells(line: str, separator: str) -> list[str]:
    cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
    return [cell.strip() for cell in cells]


def _width(cells: list[str]) -> int:
    return max((i for i, cell in enumerate(cells, 1) if cell), default=0)


def _has_numbers(cells: list[str]) -> bool:
    return any(cell[:1].isdigit() for cell in cells)


def _is_in_table(line: str, separator: str, above: list[str]) -> bool:
    """Whether the table began earlier, so that this line is data which holds a column's name."""
    cells = _cells(line, separator)
    # A comma and a space are a title's, unless the table is written that way.
    rows = [
        (other, _cells(earlier, other))
        for earlier in above
        for other in _SEPARATORS
        if f"{other} " not in earlier or f"{other} " in line
    ]
    if any(other != separator and other in line and _width(row) > 1 for other, row in rows):
        return True
    rivals = [row for _, row in rows if _width(row) >= _width(cells)]
    if _has_numbers(cells):
        return bool(rivals)
    if len(cells) == 1 and sum(bool(text.strip()) for text in above) <= _LINES_ABOVE_ONE_COLUMN:
        rivals = [row for row in rivals if _width(row) > 1 or " " not in row[0]]
    elif len(cells) == 1:
        return True
    stands_apart = bool(above) and not any(_cells(above[-1], separator))
    return not stands_apart and not all(map(_has_numbers, rivals))


def _find_header(lines: Iterator[str], wanted: Sequence[str]) -> tuple[int, str, list[str]]:
    """The first line that names all the wanted columns. It also shows the separator."""
    missing = f"no header names the column{'s' * (len(wanted) > 1)} {', '.join(wanted)}"
    above: list[str] = []
    for number, line in enumerate(islice(lines, _LINES_ABOVE_A_HEADER), 1):
        for separator in _SEPARATORS:
            names = _cells(line, separator)
            if all(find_name(names, name) for name in wanted):
                if len(wanted) == 1 and _is_in_table(line, separator, above):
                    hint = "if that is the header, remove the lines above it"
                    raise MissingHeaderError(1, f"{missing}. Line {number} has that word; {hint}.")
                return number, separator, names
        above.append(line)
    raise MissingHeaderError(1, f"{missing}.")


def read_records(lines: Iterable[str], *columns: str) -> Iterator[tuple[int, dict[str, str]]]:
    """Each row that is not empty, with its first line's number, and a cell for every column."""
    lines, number = iter(lines), 1
    try:
        above, separator, names = _find_header(lines, columns)
        names = distinct_names([name or f"column {i}" for i, name in enumerate(names, 1)])
        # In strict mode a stray quotation mark is an error, and cannot swallow the rows below it.
        rows = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
        number = above + 1
        for cells in rows:
            if any(map(str.strip, cells[len(names) :])):
                raise FormatError(
                    number, f"it has more cells than the header. Quote those with a {separator!r}."
                )
            if any(map(str.strip, cells)):
                yield number, dict(zip(names, chain(cells, repeat("")), strict=False))
            number = above + rows.line_num + 1
    except csv.Error as error:
        cause = f"{error}. A cell that starts with a quotation mark must end with one."
        raise FormatError(number, cause) from error


def read_sheet(lines: Iterable[str], *columns: str) -> Iterator[tuple[int, dict[str, str]]]:
    """The records, with column names in lower case."""
    for number, row in read_records(lines, *columns):
        yield number, {name.lower(): cell for name, cell in row.items()}
