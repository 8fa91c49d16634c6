"""What every corpus is read into."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from ..annotations.records import Expression
from ..storage.errors import FormatError

#: In characters, for one line of a file or one document.
LONGEST_TEXT = 100_000_000


class Passage(NamedTuple):
    text: str
    #: The expressions that the corpus marks, and the words that it says are not one.
    marked: tuple[Expression, ...] = ()
    rejected: tuple[Expression, ...] = ()
    #: The kinds of which every expression is marked.
    complete_kinds: tuple[str, ...] = ()
    #: Where each of the corpus's words starts, with its Penn tag.
    tags: tuple[tuple[int, str], ...] = ()
    split: str = ""
    source: str = ""
    #: A record's other fields, such as an id.
    fields: dict[str, Any] | None = None


class Markup(NamedTuple):
    """Wikitext. It is costly to clean, so a job leaves that to its workers."""

    text: str
    source: str = ""


class Options(NamedTuple):
    #: Overrides what the file's name says.
    format: str | None = None
    encoding: str = "utf-8-sig"
    #: The column of a table, or the key of a JSON object, that holds the text.
    column: str | None = None


class OtherFormatError(FormatError):
    """The file is well formed, but no corpus."""


def numbered_lines(read_line: Callable[[int], str]) -> Iterator[tuple[int, str]]:
    """Each line without its end."""
    for number, line in enumerate(iter(lambda: read_line(LONGEST_TEXT + 1), ""), 1):
        if len(line := line.rstrip("\n")) > LONGEST_TEXT:
            raise FormatError(number, f"it is longer than {LONGEST_TEXT:,} characters. Split it.")
        if "\0" in line:
            raise UnicodeError("text holds no NUL; this is binary data or UTF-16")
        yield number, line
