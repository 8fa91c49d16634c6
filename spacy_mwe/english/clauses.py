"""Where an object ends: after a clause of its own, or not before a further noun."""

import re
from functools import lru_cache

from .gaps import Gap, is_adverb, is_word
from .stems import NOUN, verb_stems, word_classes
from .word_classes import (
    AUXILIARIES,
    DETERMINERS,
    FUNCTION_WORDS,
    OBJECT_PRONOUNS,
    PARTICLES,
    PREPOSITIONS,
    SUBJECT_PRONOUNS,
    word_set,
)

# A letter for each word, the first that fits. V is a form of a verb, and n any other open word.
_LETTERS = (
    ("W", word_set("what whatever whoever")),
    ("R", word_set("which who whom")),
    ("T", word_set("that")),
    ("Y", word_set("you")),
    ("H", word_set("her")),
    ("t", word_set("to")),
    ("f", word_set("of")),
    ("a", word_set("no longer earlier today yesterday")),
    ("S", SUBJECT_PRONOUNS),
    ("O", OBJECT_PRONOUNS),
    ("D", DETERMINERS),
    ("A", AUXILIARIES),
    ("P", PREPOSITIONS - {"up", "out", "off", "down"}),
    ("x", FUNCTION_WORDS - {"not"} | PARTICLES),
)
_HEAD = "(?:[Dna]f|a)?[DTH]?[anV]{0,2}[nV]"
_SUBJECT = "(?:[SY]|[DH][nV]{1,2})"
_OBJECT = "(?:[OYH]|[DTH]?n|[DTH]n?[nV])"
_WITH_A_CLAUSE = re.compile(
    f"(?:(?:W|a|{_HEAD}[RT]?){_SUBJECT}[Aa]*V|{_HEAD}[RT][Aa]*(?:V|A(?=[Pt]))|{_HEAD}n[Aa]*V(?=[OH]))"
    f"(?:tV)?{_OBJECT}?(?:[Ptf]{_OBJECT}?)?a?"
)
# These follow an object without being its head.
_NOT_HEADS = word_set(
    """anybody anyone anything everybody everyone everything nobody nothing somebody someone
    something today tomorrow tonight yesterday monday tuesday wednesday thursday friday saturday
    sunday home people guys folks man sir mate dude day days weeks months years hours minutes
    everyday kind sort"""
)


@lru_cache(maxsize=1 << 14)
def _letter(word: str) -> str:
    for letter, words in _LETTERS:
        if word in words:
            return letter
    if not is_word(word):
        return "x"
    return "a" if is_adverb(word) else "V" if word in verb_stems() else "n"


def is_object_with_a_clause(gap: Gap) -> bool:
    """As in "write [everything the doctor had told him] down"."""
    return bool(_WITH_A_CLAUSE.fullmatch("".join(map(_letter, gap))))


def continues_a_noun(word: str) -> bool:
    """Whether the noun before this word only modifies it: "take the test [results]"."""
    is_open = word.isalpha() and word not in FUNCTION_WORDS and word not in _NOT_HEADS
    return is_open and word_classes(word)[0] == NOUN and not word.endswith("ing")
