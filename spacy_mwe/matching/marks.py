"""What a word or mark may mean for the reading of its sentence, as bits."""

import re
import unicodedata

from ..english.capitals import MINOR_WORDS
from ..english.gaps import is_adverb
from ..english.insertions import INTENSIFIERS
from ..english.speech import HEDGES, NEVER_DOUBLED, is_filler
from ..english.spelling import is_title, normalize
from ..english.word_classes import FUNCTION_WORDS, PARTICLES

#: The end of a Doc or of a paragraph.
BOUNDARY = 1 << 0
#: Spaces, emphasis marks and emoji, which are no words.
SILENT = 1 << 1
#: A line break or an emoji, which ends a sentence if an opener follows. So does an abbreviation.
SOFT_END = 1 << 2
LINE_BREAK = 1 << 3
STOP = 1 << 4
ABBREVIATION = 1 << 5
OPENER = 1 << 6
#: What may stand anywhere in an expression.
PASSED_OVER = 1 << 7
HYPHEN = 1 << 8
DASH = 1 << 9
BULLET = 1 << 10
APOSTROPHE = 1 << 11
COMMA = 1 << 12
ELLIPSIS = 1 << 13
FILLER = 1 << 14
HEDGE = 1 << 15
SINGLE = 1 << 16
WORD = 1 << 17
#: Lower case where a title would have a capital.
LOWER = 1 << 18
CAPITAL = 1 << 19
UPPER = 1 << 20
PARTICLE = 1 << 21
#: An adverb or an intensifier, which may stand inside an expression.
MODIFIER = 1 << 22
#: Of a token: it is not one word, and it may be part of longer markup.
CUT = 1 << 23
REACHES = 1 << 24
#: Of a word in its place: a soft end came before it.
AFTER_SOFT_END = 1 << 25

_MARKS = {
    "'": PASSED_OVER | APOSTROPHE,
    "''": PASSED_OVER,
    '"': PASSED_OVER,
    "-": PASSED_OVER | HYPHEN | BULLET,
    "—": DASH | BULLET,
    "–": DASH | BULLET,
    "―": DASH | BULLET,
    "*": SILENT | BULLET,
    ",": COMMA,
    **dict.fromkeys("•◦▪‣●■►", BOUNDARY),
}
_LISTED = dict.fromkeys(NEVER_DOUBLED, SINGLE) | dict.fromkeys(HEDGES, HEDGE)
_EMPHASIS = re.compile(r"[*_~`\[\]#>]+|==")
_ELLIPSIS = re.compile(r"\.{2,}")
_PICTURES = ("So", "Sk", "Mn", "Me", "Cf", "Cn", "Co")


def _of_a_space(text: str) -> int:
    breaks = len(f"{text}.".splitlines()) - 1
    if breaks > 1 or "\u2029" in text:
        return BOUNDARY
    return SILENT | SOFT_END | LINE_BREAK if breaks else SILENT


def _of_a_mark(text: str, word: str) -> int:
    if _EMPHASIS.fullmatch(text):
        return _MARKS.get(text, SILENT)
    if word in _MARKS:
        return _MARKS[word]
    if _ELLIPSIS.fullmatch(word):
        return ELLIPSIS | STOP
    if word[0] in ".!?。":
        return STOP
    is_picture = text[0] > "\u2000" and unicodedata.category(text[0]) in _PICTURES
    return SILENT | SOFT_END if is_picture else 0


def _of_a_word(text: str, word: str) -> int:
    flags = WORD | _LISTED.get(word, 0)
    if word in PARTICLES:
        flags |= PARTICLE
    if word in INTENSIFIERS or is_adverb(word):
        flags |= MODIFIER
    if text[0].islower():
        flags |= LOWER if word not in MINOR_WORDS and text.isalpha() else 0
    elif text.isupper() and len(text) > 1:
        flags |= CAPITAL | UPPER
    elif text[0].isupper() and word != "i":
        flags |= CAPITAL
        flags |= OPENER if text.istitle() and word in FUNCTION_WORDS else 0
    if text[-1] == "." and not is_title(text):
        flags |= ABBREVIATION
    return flags | FILLER if is_filler(text) else flags


def describe(text: str) -> tuple[str, int]:
    """The normalized word, and its bits."""
    word = normalize(text)
    if text.isspace():
        return word, _of_a_space(text)
    is_word = text[0].isalnum() or any(map(str.isalnum, text))
    return word, _of_a_word(text, word) if is_word else _of_a_mark(text, word)
