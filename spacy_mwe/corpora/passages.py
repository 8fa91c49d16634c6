"""What every corpus is read into."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from ..annotations.records import Expression, Range
from ..storage.errors import FormatError

#: In characters, for one line of a file or one document.
LONGEST_TEXT = 100_000_000


class Cue(NamedTuple):
    #: Its characters in the passage's text.
    start: int
    end: int
    #: Counted from 1: it is `load_subtitles(file)[number - 1]`.
    number: int
    #: In seconds.
    start_time: float
    end_time: float


class Conll(NamedTuple):
    #: The sentence as the file has it, with comments, without line ends.
    lines: tuple[str, ...]
    #: Each word's index in `lines` and its range in the text, empty if the text lacks the word.
    #: Rows such as 1-2 and 8.1 are no words.
    words: tuple[tuple[int, Range], ...]
    #: "conllu", "cupt" or "conllulex".
    format: str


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
    #: All of a record's own fields, in order and named as written, the text's included.
    fields: dict[str, Any] | None = None
    #: The name of the field that holds the text, if one does.
    text_key: str | None = None
    #: Where it stands, as the format has it: line, chapter, record, title, text_id, speaker,
    #: text_type.
    place: dict[str, str | int] | None = None
    #: Where each sentence starts, with the number that the corpus gives it.
    sentence_numbers: tuple[tuple[int, int], ...] = ()
    cues: tuple[Cue, ...] = ()
    conll: Conll | None = None


class Markup(NamedTuple):
    """Wikitext. It is costly to clean, so a job leaves that to its workers."""

    text: str
    source: str = ""
    place: dict[str, str | int] | None = None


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
