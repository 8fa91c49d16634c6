"""Reads a user's lexicon file: TSV, CSV or JSONL."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ..storage.errors import FormatError
from ..storage.user_rows import read_objects, read_sheet
from .changes import Change, parse_change

MOST_ENTRIES = 1_000_000
JSON_SUFFIXES = (".jsonl", ".ndjson", ".json")


def _json_rows(lines: Iterator[str]) -> Iterator[tuple[int, dict[str, Any]]]:
    for number, row in read_objects(enumerate(lines, 1)):
        yield number, {name.strip().lower(): value for name, value in row.items()}


def read_changes(path: Path) -> list[Change]:
    changes = []
    try:
        with path.open(encoding="utf-8-sig", newline="") as lines:
            is_json = path.suffix.lower() in JSON_SUFFIXES
            for number, row in _json_rows(lines) if is_json else read_sheet(lines, "lemma", "kind"):
                try:
                    changes.append(parse_change(row))
                except ValueError as error:
                    raise FormatError(number, str(error)) from error
                if len(changes) > MOST_ENTRIES:
                    raise FormatError(number, f"a lexicon may have up to {MOST_ENTRIES:,} entries.")
    except UnicodeError as error:
        raise ValueError(f'{path} is not UTF-8 text. Save it as "CSV UTF-8".') from error
    except FormatError as error:
        raise ValueError(f"{path}, {error}") from error
    return changes
