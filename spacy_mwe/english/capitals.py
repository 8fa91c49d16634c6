"""Which words of a shouted or title-cased sentence keep a capital in plain prose."""

from functools import lru_cache

from .stems import is_known, verb_stems
from .word_classes import ARTICLES, COORDINATORS, FUNCTION_WORDS, PARTICLES, PREPOSITIONS, word_set

#: What title case may leave in lower case.
MINOR_WORDS = ARTICLES | COORDINATORS | PREPOSITIONS | word_set("as but if than")
_ACRONYMS = word_set("us it who am aids aid act sat led ram pin")


def is_stressed(word: str) -> bool:
    """Whether capitals on this word alone are for emphasis, as in "I gave UP"."""
    is_common = word in FUNCTION_WORDS or word in PARTICLES or word in verb_stems()
    return is_common and len(word) > 1 and word not in _ACRONYMS


@lru_cache(maxsize=1 << 14)
def in_prose(text: str, word: str) -> str:
    """An unknown word is taken for a name, or for an acronym if it is short."""
    if word == "i":
        return text
    if is_known(word) or text[0] in "'’":
        return text.lower()
    return text.capitalize() if text.isupper() and len(text) > 3 else text
