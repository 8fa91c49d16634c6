"""What the words around a verb and a particle say of them."""

from . import gaps
from .inflection import guess_verb
from .stems import is_fragment, verb_stems
from .word_classes import (
    ARTICLES,
    COORDINATORS,
    DETERMINERS,
    FUNCTION_WORDS,
    OBJECT_PRONOUNS,
    POSSESSIVES,
    PREPOSITIONS,
    SUBORDINATORS,
    word_set,
)

PRODUCTIVE = word_set("up out off down away")
# These make new verbs too, but are prepositions far more often.
PRODUCTIVE_WITHOUT_NOUN = word_set("in on over around through")
# Right after an unlisted verb these are stranded prepositions: "the chair she sat on".
STRANDED = word_set("in on")
_BEFORE_A_NOUN = (ARTICLES | POSSESSIVES) - {"her", "his"}
_BEFORE_AN_INFINITIVE = word_set("to will would can could should must please not")
_BEFORE_A_VERB = _BEFORE_AN_INFINITIVE - {"not"} | word_set("i we they")
_NOT_A_NOUN = PREPOSITIONS | COORDINATORS | SUBORDINATORS | {"again", "already", "now", "yet"}
# "better off" is an adjective.
_NEVER_COINED = FUNCTION_WORDS | {"better", "best", "well", "further"}
_EXPLETIVES = word_set("hell heck fuck")
#: After a particle, these are its own object or that of the nearest verb.
OBJECT_OPENERS = _BEFORE_A_NOUN | OBJECT_PRONOUNS | {"his", "of"}


def is_noun(before: str, form: str) -> bool:
    """As in "the set up", while "my taking over" and "a stepped up pace" hold verbs."""
    return before in _BEFORE_A_NOUN and not form.endswith(("ing", "ed", "en", "wn", "rn"))


def is_bare_verb(before: str) -> bool:
    """Whether a form such as "saw" is a verb of its own after this word, and not a past tense."""
    return before in _BEFORE_AN_INFINITIVE or not before[:1].isalpha()


def unlisted_verb(before: str, form: str, gap: list[str]) -> str | None:
    """The dictionary form of a word that may be a verb here."""
    if form in _NEVER_COINED:
        return None
    if verb := verb_stems().get(form):
        return verb
    # A word that no list has needs another sign of being a verb.
    if not form.isalpha() or gaps.is_adverb(form) or form.endswith("thing"):
        return None
    inflected = form.endswith(("ed", "ing")) and (not gap or gap[0] in DETERMINERS)
    before_pronoun = len(gap) == 1 and gap[0] in OBJECT_PRONOUNS
    follows_subject = not gap and before in _BEFORE_A_VERB
    is_verb = (inflected or before_pronoun or follows_subject) and not is_fragment(form)
    return guess_verb(form) if is_verb else None


def may_start_noun_phrase(word: str) -> bool:
    return gaps.is_word(word) and word not in _NOT_A_NOUN


def filler(gap: list[str]) -> str | None:
    """What stands between verb and particle, or None if nothing like it can."""
    if not gap:
        return "none"
    if gap[0] in OBJECT_PRONOUNS and len(gap) == 1:
        return "pronoun"
    if len(gap) <= 2 and (gaps.are_adverbs(gap) or (gap[0] == "the" and gap[-1] in _EXPLETIVES)):
        return "adverb"
    return "object" if gaps.is_noun_phrase(gap) else None
