"""What every corpus is read into."""

import codecs
import io
from collections.abc import Callable, Iterable, Iterator
from typing import Any, BinaryIO, NamedTuple, TextIO

from ..annotations.expression import Expression, Range
from ..storage.errors import FormatError

#: In characters, for one line of a file or one document.
LONGEST_TEXT = 100_000_000

Place = dict[str, str | int]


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
    #: Where it stands, as the format has it: line, chapter, record, title, text_id, sent_id,
    #: speaker, text_type, genre.
    place: Place | None = None
    #: Where each sentence starts, with the number that the corpus gives it.
    sentence_numbers: tuple[tuple[int, int], ...] = ()
    cues: tuple[Cue, ...] = ()
    conll: Conll | None = None
    is_heading: bool = False
    #: Whether the text's line breaks are those of the file.
    keeps_lines: bool = False


class Markup(NamedTuple):
    """Wikitext. It is costly to clean, so a job leaves that to its workers."""

    text: str
    source: str = ""
    place: Place | None = None


class Options(NamedTuple):
    #: Overrides what the file's name says.
    format: str | None = None
    encoding: str = "utf-8-sig"
    #: The column of a table, or the key of a JSON object, that holds the text.
    column: str | None = None
    #: Whether our own labelled output in a folder is wanted, as training data is.
    wants_labels: bool = False


class NoTextError(ValueError):
    """The file is well formed, but has nothing to read."""


class BadByteError(UnicodeError):
    """Takes the line's number."""


# Text holds no NUL, so one can stand for a bad byte until its line's turn comes.
codecs.register_error("spacy_mwe.nul", lambda error: ("\0", error.end))


def decoded(file: BinaryIO, encoding: str) -> TextIO:
    """For `numbered_lines`, which gives every line before a bad byte."""
    return io.TextIOWrapper(file, encoding, "spacy_mwe.nul")


def numbered_lines(read_line: Callable[[int], str]) -> Iterator[tuple[int, str]]:
    """Each line without its end."""
    for number, line in enumerate(iter(lambda: read_line(LONGEST_TEXT + 1), ""), 1):
        if len(line := line.rstrip("\n")) > LONGEST_TEXT:
            raise FormatError(number, f"it is longer than {LONGEST_TEXT:,} characters. Split it.")
        if "\0" in line:
            raise BadByteError(number)
        yield number, line


def read_whole(file: TextIO, parse: Callable[[str], Iterable[Passage]]) -> Iterator[Passage]:
    """For a format that cannot be streamed. What stands before a bad byte is still read."""
    lines, size, damage = [], 0, None
    try:
        for number, line in numbered_lines(file.readline):
            if (size := size + len(line) + 1) > LONGEST_TEXT:
                raise FormatError(number, f"the file passes {LONGEST_TEXT:,} characters. Split it.")
            lines.append(line)
    except BadByteError as error:
        damage = error
    try:
        yield from parse("\n".join(lines))
    except (FormatError, NoTextError):
        if not damage:
            raise
    if damage:
        raise damage


def known_place(**parts: str | int | None) -> Place:
    return {name: value for name, value in parts.items() if value}
