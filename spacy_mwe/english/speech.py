"""The words with which speakers hesitate and start again."""

import re

from .stems import is_known
from .word_classes import (
    ADVERBIAL_PARTICLES,
    ARTICLES,
    COORDINATORS,
    FUNCTION_WORDS,
    OBJECT_PRONOUNS,
    PARTICLES,
    POSSESSIVES,
    PREPOSITIONS,
    SUBJECT_PRONOUNS,
    word_set,
)

_FILLER = re.compile(r"[Uu]+(?:h+m*|m+)|[Ee]+r(?:r*m+|rr+)?|[Ee]hm|[Hh]m+|[Mm]mm+|[Aa]+h+")
#: A filler only between commas: "picked it, like, up".
HEDGES = word_set("like")
#: What a transcript notes in brackets.
NOISES = word_set(
    """applause beep bleep chuckle chuckles chuckling cough coughs coughing crosstalk gasps giggles
    groans inaudible indistinct laugh laughs laughing laughter music noise pause sic sigh sighs
    silence sniffs sobs unclear unintelligible"""
)
#: The words that good grammar does not double, unlike "had had" and "hand it in in time".
NEVER_DOUBLED = frozenset().union(
    ARTICLES,
    POSSESSIVES - {"her"},
    SUBJECT_PRONOUNS,
    OBJECT_PRONOUNS - {"her", "you"},
    PREPOSITIONS - PARTICLES,
    ADVERBIAL_PARTICLES,
    word_set("and or but this these those"),
)
_CLAUSE_OPENERS = SUBJECT_PRONOUNS | word_set(
    "and but or so because if when then well what why how who which there yes yeah no oh anyway"
)
# These make a word with a hyphen: "re-read" is no stammer.
_PREFIXES = word_set("anti bi co de dis ex in mis non pre pro re sub un")
_TWICE_BY_RIGHT = COORDINATORS | {"have"}
_SECOND_HALVES = word_set("oh huh uh")


def is_filler(text: str, following: str = "") -> bool:
    return bool(_FILLER.fullmatch(text)) and (following not in _SECOND_HALVES or following == text)


def is_false_start(fragment: str, word: str) -> bool:
    """As in "p-picked" and "the- the"."""
    if fragment == word:
        return word in NEVER_DOUBLED
    if not (fragment.isalpha() and len(fragment) <= 4 and word.startswith(fragment)):
        return False
    # "toe-to-toe" and "tom-toms" are words.
    is_word = fragment in FUNCTION_WORDS or (len(fragment) > 2 and is_known(fragment))
    return len(fragment) == 1 or not (is_word or fragment in _PREFIXES or word == f"{fragment}s")


def is_break(before: str, after: str) -> bool:
    """Whether a pause between two words more likely parts two clauses than interrupts one."""
    return after in _CLAUSE_OPENERS or (before in ADVERBIAL_PARTICLES and after not in PREPOSITIONS)


def is_restart(word: str, following: str) -> bool:
    """Whether a word that comes again after a comma is a slip, unlike "I got it, it works"."""
    if word in OBJECT_PRONOUNS:
        return following in PARTICLES
    return word not in ADVERBIAL_PARTICLES


def is_repeatable(pair: list[str]) -> bool:
    """Whether two words that come twice are a slip, unlike "on and on" and "to have to have"."""
    return FUNCTION_WORDS.issuperset(pair) and _TWICE_BY_RIGHT.isdisjoint(pair)
