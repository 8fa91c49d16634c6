"""What may stand between an expression's members, judged from the words alone.

The tests are generous: they only propose, and the network decides.
"""

from collections.abc import Sequence
from itertools import pairwise

from .inflection import verb_forms
from .word_classes import (
    ADVERBIAL_PARTICLES,
    ADVERBS,
    ARTICLES,
    AUXILIARIES,
    BE,
    COORDINATORS,
    DETERMINERS,
    FUNCTION_WORDS,
    OBJECT_PRONOUNS,
    POSSESSIVES,
    PREDETERMINERS,
    PREPOSITIONS,
    REFLEXIVES,
    SUBJECT_PRONOUNS,
    SUBORDINATORS,
)

Gap = Sequence[str]

_SIGNS = frozenset("'s $ £ € % & -".split())
_CLAUSE_WORDS = (AUXILIARIES - {"can", "will"}) | SUBJECT_PRONOUNS | SUBORDINATORS
_NOUN_LINKS = COORDINATORS | PREPOSITIONS
_PHRASE_OPENERS = (DETERMINERS | OBJECT_PRONOUNS) - {"that", "which"}
_BEFORE_AN_OPENER = _NOUN_LINKS | PREDETERMINERS | {"-", "even", "only", "just"}
_UNFINISHED = (ARTICLES | POSSESSIVES | _NOUN_LINKS | {"every", "no", "not"}) - {"her", "his"}
_QUANTITIES = frozenset(
    "bit couple deal heaps loads lot lots number plenty series ton tons".split()
)
_AFTER_A_PRONOUN = COORDINATORS | ADVERBS | {"both", "each", "guys", "two", "back"}


def is_word(word: str) -> bool:
    return word[0].isalnum() or word in _SIGNS


def is_adverb(word: str) -> bool:
    return word in ADVERBS or word.endswith("ly")


def are_adverbs(gap: Gap) -> bool:
    return all(map(is_adverb, gap))


def are_modifiers(gap: Gap) -> bool:
    """As in "make a [really silly] face", or nothing."""
    if len(gap) == 3 and (gap[1] in COORDINATORS or gap[1] == ","):
        gap = gap[::2]
    return len(gap) <= 2 and all(word[0].isalnum() and word not in FUNCTION_WORDS for word in gap)


def is_determiner_phrase(gap: Gap) -> bool:
    """As in "pull [all the right] strings"."""
    if len(gap) > 1 and gap[0] in PREDETERMINERS:
        gap = gap[1:]
    elif len(gap) > 1 and "of" in gap[1:3] and gap[0] not in FUNCTION_WORDS - {"a", "some"}:
        gap = gap[gap.index("of") + 1 :]  # "a lot of", "some of the"
    return are_modifiers(gap[1:] if gap[0] in DETERMINERS else gap) if gap else True


def is_own(gap: Gap) -> bool:
    """As in "pull [their own] weight"."""
    if gap[0] == "all":
        gap = gap[1:]
    if len(gap) > 1 and gap[0] in ("one", "someone", "somebody") and gap[1] == "'s":
        return are_modifiers(gap[2:])
    return bool(gap) and gap[0] in POSSESSIVES and are_modifiers(gap[1:])


def is_possessive(gap: Gap) -> bool:
    """As in "pull [your little sister's] leg"."""
    if "'s" not in gap[1:]:
        return is_own(gap)
    mark = gap.index("'s", 1)
    return is_noun_phrase(gap[:mark]) and are_modifiers(gap[mark + 1 :])


def opens_noun_phrase(gap: Gap) -> bool:
    """All that may come before a noun: "on [your neighbour's big, old] house"."""
    is_quantity = len(gap) > 1 and gap[-1] == "of" and gap[-2] in _QUANTITIES
    return (is_quantity or gap[-1] not in _NOUN_LINKS) and (
        is_determiner_phrase(gap)
        or is_possessive(gap)
        or (is_determiner_phrase(gap[:-2]) and are_modifiers([w for w in gap[-2:] if w != ","]))
    )


def is_comma(gap: Gap) -> bool:
    return gap[0] == ","


def is_particle_or_pronoun(gap: Gap) -> bool:
    return gap[0] in ADVERBIAL_PARTICLES or gap[0] in OBJECT_PRONOUNS or gap[0] == "over"


def is_reflexive(gap: Gap) -> bool:
    return gap[0] in REFLEXIVES


def is_noun_phrase(gap: Gap) -> bool:
    """As in "hand [all of the remaining tickets] out"."""
    if gap[0] in _NOUN_LINKS or gap[0] == "'s" or gap[-1] in _UNFINISHED:
        return False
    if not _CLAUSE_WORDS.isdisjoint(gap) or not all(map(is_word, gap)):
        return False
    for word, following in pairwise(gap):
        if following in _PHRASE_OPENERS and word not in _BEFORE_AN_OPENER:
            return False
        ends_phrase = word in OBJECT_PRONOUNS and word != "her"
        if ends_phrase and following not in _AFTER_A_PRONOUN and not is_adverb(following):
            return False
    return True


def is_passive_link(gap: Gap) -> bool:
    """As in "the hatchet [was finally] buried", or nothing: "with the hatchet buried"."""
    has_auxiliary = not BE.isdisjoint(gap) or not verb_forms("get").isdisjoint(gap)
    return all(map(is_word, gap)) and (has_auxiliary or are_adverbs(gap))


def is_fronting_link(gap: Gap) -> bool:
    """As in "which strings [did he have to] pull"."""
    if gap[0] in COORDINATORS or gap[0] in SUBORDINATORS or gap[-1] in ARTICLES:
        return False
    return all(map(is_word, gap[1:])) and (is_word(gap[0]) or gap[:2] == [",", "which"])
