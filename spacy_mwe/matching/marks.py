"""What a word or mark may mean for the reading of its sentence, as bits."""

import re
import unicodedata
from functools import lru_cache

from ..english.capitals import MINOR_WORDS
from ..english.speech import HEDGES, NEVER_DOUBLED, is_filler
from ..english.spelling import is_title, normalize
from ..english.word_classes import FUNCTION_WORDS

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
#: Of a token: it is not one word, and it may be part of longer markup.
CUT = 1 << 21
REACHES = 1 << 22
#: Of a word in its place: a soft end came before it.
AFTER_SOFT_END = 1 << 23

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
    tests = {
        ABBREVIATION: text.endswith(".") and not is_title(text),
        OPENER: text.istitle() and word in FUNCTION_WORDS and word != "i" and text[0].isalpha(),
        FILLER: is_filler(text),
        HEDGE: text in HEDGES,
        SINGLE: word in NEVER_DOUBLED,
        LOWER: text[0].islower() and word not in MINOR_WORDS and text.isalpha(),
        CAPITAL: text[0].isupper() and word != "i",
        UPPER: text.isupper() and len(text) > 1,
    }
    return WORD | sum(flag for flag, holds in tests.items() if holds)


@lru_cache(maxsize=1 << 16)
def describe(text: str) -> tuple[str, int]:
    """The normalized word, and its bits."""
    word = normalize(text)
    if text.isspace():
        return word, _of_a_space(text)
    is_word = any(map(str.isalnum, text))
    return word, _of_a_word(text, word) if is_word else _of_a_mark(text, word)
