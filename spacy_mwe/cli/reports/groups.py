"""The parts that `--by` cuts a corpus into: files, folders, or the values of a field."""

from collections.abc import Collection
from itertools import takewhile
from pathlib import PurePath

from ...corpora.passages import Passage
from ..places import as_text
from ..sheets import printable

FILE, FOLDER = "file", "folder"
NO_VALUE = "(none)"


def part_of(passage: Passage, by: str) -> str:
    if by in (FILE, FOLDER):
        return printable(passage.source)
    fields = (passage.place or {}) | (passage.fields or {})
    value = fields.get(by, next((v for k, v in fields.items() if k.lower() == by.lower()), None))
    return NO_VALUE if value is None else printable(as_text(value)).strip() or NO_VALUE


def group_names(parts: Collection[str], by: str) -> dict[str, str]:
    """A folder is the highest that not all files share, so corpus/news/2020/a.txt is "news"."""
    if by not in (FILE, FOLDER):
        if list(parts) == [NO_VALUE]:
            raise ValueError(f"No record has a field {by!r}. --by takes file, folder or a field.")
        return {part: part for part in parts}
    paths = {part: PurePath(part) for part in parts}
    levels = zip(*(path.parent.parts for path in paths.values()), strict=False)
    shared = len(list(takewhile(lambda names: len(set(names)) == 1, levels)))
    if by == FILE:
        return {part: PurePath(*path.parts[shared:]).as_posix() for part, path in paths.items()}
    return {
        part: next(iter(path.parent.parts[shared:]), path.parent.name or ".")
        for part, path in paths.items()
    }
