"""Cuts what the tokenizer left in one piece into words: "up!The", "-Calm", "outta", "New York"."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from ..english.spelling import abbreviations, is_title, parts, plain_marks, standard_spelling
from ..english.stems import is_known
from .markup import without_markup

LONGEST_WORD = 40

_LETTERS = r"(?:[^\W_]|[\u0300-\u036f])+"
_PIECE = re.compile(
    rf"""(?P<address>(?:https?://|www\.)[^\s<>"*]*[\w/] | [\w.+-]{{1,64}}@\w[\w.-]*\w | [@\#]\w+)
    | (?P<number>(?:(?<![\w.,;:!?-])[-+.])?\d+(?:[.,:/]\d+)+[^\W_]* | (?<![^\s(])[-+.]\d+)
    | (?P<initials>(?:[^\W\d_]\.){{2,}}(?![^\W\d_]{{2}}) | [A-Z]\.(?!\S) | ^[a-z]\.$)
    | (?P<word>{_LETTERS}(?:(?:[.'&]|[_*]{{1,3}}){_LETTERS})*)
    | \s+ | [.!?…]+ | (?P<mark>.)(?P=mark)*""",
    re.VERBOSE | re.DOTALL,
)
_ADDRESS_ENDS = frozenset(
    """ai au ca cfg co com css csv de doc docx edu exe fr gif gov htm html info io jpg js json md
    net org pdf php png py ru sh tv txt uk xls xml yml zip""".split()
)
_JOINT = re.compile(r"([.&])")
_NOTE_NUMBER = re.compile(r"([a-z]{2,})\d{1,2}")
# The tokenizer has already cut these off.
_WHOLE = re.compile(r"'(?:s|m|d|re|ve|ll)|n't", re.IGNORECASE)


class Piece(NamedTuple):
    start: int
    end: int
    #: In its standard spelling.
    text: str


def _unglued(text: str) -> list[str]:
    """Words with no space after their full stop or around "&", but not "example.com" or "R&D"."""
    if noted := _NOTE_NUMBER.fullmatch(text):
        return [noted[1]] if is_known(noted[1]) else [text]
    items = _JOINT.split(text)
    if len(items) == 1 or items[-1].lower() in _ADDRESS_ENDS:
        return [text]
    known = [len(item) > 1 and is_known(item.lower().partition("'")[0]) for item in items[::2]]
    return items if all(known) or ("&" not in items and any(known)) else [text]


def _scan(text: str) -> Iterator[tuple[int, int, str]]:
    plain, position = plain_marks(text), 0
    while match := _PIECE.match(plain, position):
        start, position = match.span()
        if not match["word"]:
            yield start, position, standard_spelling(text[start:position])
        elif plain.startswith(". ", position) and f"{match[0]}." in abbreviations():
            position += 1
            yield start, position, text[start:position]
        else:
            for item in _unglued(match[0]):
                for length, word in parts(text[start : start + len(item)]):
                    yield start, start + length, word
                    start += length


def _legible(text: str) -> str:
    """Without ligatures and the like, and not too long."""
    text = text[:LONGEST_WORD]
    return text if text.isascii() or not text.isalpha() else unicodedata.normalize("NFKC", text)


def cut(text: str) -> list[Piece]:
    """The words, marks and spaces of a token, or of a row of tokens."""
    if text.isalpha() and text.isascii() and len(text) <= LONGEST_WORD:
        if len(words := parts(text)) == 1:
            return [Piece(0, *words[0])]
    else:
        spelled = standard_spelling(text)
        is_abbreviation = text.endswith(".") and (is_title(text) or text in abbreviations())
        if spelled != text or is_abbreviation or _WHOLE.fullmatch(plain_marks(text)):
            return [Piece(0, len(text), _legible(spelled))]
    seen, starts, ends = without_markup(text)
    return [
        Piece(starts[start], ends[end - 1], _legible(word))
        for start, end, word in _scan(seen)
        if word != " "
    ]
