"""A letter for the class of each word in its sentence, so that a shape is a regular expression."""

from collections.abc import Sequence
from functools import lru_cache

from . import word_classes as w
from .stems import ADJECTIVE, ADVERB, NOUN, OTHER, VERB, verb_stems, word_classes

ARTICLE, DETERMINER, POSSESSIVE, PREPOSITION, PARTICLE = "tdopu"
AND, AS, TO, OF, SUBJECT, OBJECT, AUXILIARY, CONJUNCTION = "&=2fsmbc"
#: What no expression holds: a mark, a number or a name.
BARRIER = "."
#: A verb's object, whatever its words.
SLOT = "_"

_CLOSED = {
    **dict.fromkeys(w.SUBORDINATORS, CONJUNCTION),
    **dict.fromkeys(w.PREPOSITIONS | {"like"}, PREPOSITION),
    **dict.fromkeys(w.DETERMINERS, DETERMINER),
    **dict.fromkeys(w.AUXILIARIES | {w.POSSESSIVE_MARK}, AUXILIARY),
    **dict.fromkeys(w.OBJECT_PRONOUNS, OBJECT),
    **dict.fromkeys(w.SUBJECT_PRONOUNS, SUBJECT),
    **dict.fromkeys(w.ARTICLES, ARTICLE),
    **dict.fromkeys(w.POSSESSIVES, POSSESSIVE),
    **dict.fromkeys(w.ADVERBIAL_PARTICLES | {"ahead", "forward"}, PARTICLE),
    **dict.fromkeys(w.COORDINATORS, AND),
    **dict.fromkeys(w.word_set("not there here yeah yes oh okay ok"), OTHER),
    **dict.fromkeys(w.word_set("something anything nothing everything someone anyone"), OTHER),
    **dict.fromkeys(w.word_set("today tonight tomorrow yesterday"), ADVERB),
    **{"as": AS, "to": TO, "of": OF},
}
_BY_TAG = {"NOUN": NOUN, "VERB": VERB, "ADJ": ADJECTIVE, "ADV": ADVERB, "PROPN": BARRIER}
_OPEN = NOUN + VERB + ADJECTIVE + ADVERB
_BEFORE_A_NOUN = ARTICLE + POSSESSIVE + ADJECTIVE + OF
_AFTER_A_VERB = ARTICLE + POSSESSIVE + OBJECT
_BEFORE_A_VERB = (w.AUXILIARIES - w.BE) | w.SUBJECT_PRONOUNS | {"you", "to", "not"}
_NOUN_OPENERS = NOUN + ADJECTIVE + VERB


@lru_cache(maxsize=1 << 16)
def _choices(word: str) -> str:
    if word in _CLOSED:
        return _CLOSED[word]
    if not word.isalpha() or len(word) == 1:
        return BARRIER
    return "".join(c if c in _OPEN else OTHER for c in word_classes(word))


def _in_context(word: str, choices: str, before: str, letter_before: str, after: str) -> str:
    if letter_before in _BEFORE_A_NOUN and choices[0] in (VERB, ADVERB):
        return next((c for c in choices if c in (NOUN, ADJECTIVE)), choices[0])
    if VERB in choices and word in verb_stems() and letter_before not in _BEFORE_A_NOUN:
        is_clear = before in _BEFORE_A_VERB and choices[0] == NOUN and after[0] != BARRIER
        if is_clear or (after[0] in _AFTER_A_VERB + PARTICLE and letter_before != NOUN):
            return VERB
    return choices[0]


def letters_of(words: Sequence[str], tags: Sequence[str]) -> list[str]:
    """`tags` are universal parts of speech. Where one is empty, the word lists decide."""
    choices = [*map(_choices, words), BARRIER]
    letters, letter = [], BARRIER
    for i, word in enumerate(words):
        own, after = choices[i], choices[i + 1]
        if word == "her" and after[0] not in _NOUN_OPENERS:
            letter = OBJECT
        elif own == AUXILIARY and word in verb_stems() and after == ARTICLE:
            letter = VERB
        elif word in _CLOSED or own == BARRIER:
            letter = own
        elif tags[i]:
            letter = _BY_TAG.get(tags[i], OTHER)
        elif len(own) == 1:
            letter = own
        else:
            letter = _in_context(word, own, words[i - 1] if i else "", letter, after)
        letters.append(letter)
    return letters
