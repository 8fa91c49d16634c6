"""Whether a wording of its word class can stand where the expression does.

An idiom often serves as several: "in vain" is a predicate or an adverb, "unsuccessfully" is not.
"""

import re

from ..gaps import is_adverb
from ..inflection import verb_forms
from ..stems import ADJECTIVE, ADVERB, NOUN, VERB, is_known, word_classes
from ..word_classes import (
    ARTICLES,
    AUXILIARIES,
    BE,
    COORDINATORS,
    FUNCTION_WORDS,
    OBJECT_PRONOUNS,
    PREPOSITIONS,
    SUBJECT_PRONOUNS,
    word_set,
)
from .clause import CLAUSE_OPENERS, is_break
from .site import Site, require, split_words

_COPULAS = BE.union(
    *map(verb_forms, word_set("become feel get go grow look remain seem sound stay turn keep"))
)
_TAKE_A_PREDICATE = frozenset().union(*map(verb_forms, word_set("find get keep leave make")))
_ADJECTIVE_ENDING = re.compile("(?:[ai]ble|ful|less|ous|ive|ic|al|ed|ish|[ae]nt)$")
_HAVE = verb_forms("have")
_HEDGES = word_set("a bit little kind sort of")
_INTERJECTIONS = word_set("yes no wow oh please thanks goodbye hello sorry okay cheers")


def class_of(word: str) -> str:
    """Wordings hold rare words, which the lists lack and would take for nouns."""
    is_guessed = not is_known(word) and _ADJECTIVE_ENDING.search(word)
    return ADJECTIVE if is_guessed else word_classes(word)[0]


def is_noun(word: str) -> bool:
    return word.isalpha() and word not in FUNCTION_WORDS and class_of(word) == NOUN


def is_clause(words: list[str]) -> bool:
    words = split_words(" ".join(words))
    return words[0] in SUBJECT_PRONOUNS or not AUXILIARIES.isdisjoint(words)


def check_position(site: Site, wording: list[str], last: int) -> None:
    before, after = site.word(site.first - 1), site.word(last + 1)
    is_phrase = site.said[0] in PREPOSITIONS
    word_class = class_of(wording[-1]) if wording[0] not in FUNCTION_WORDS else ""
    require(before != wording[0] and after != wording[-1], "a doubled word")
    require(after != "of" or is_noun(wording[-1]), "a preposition of the old words")
    is_verb = _governor(site) in AUXILIARIES - BE - _HAVE or before == "to"
    require(
        not (is_verb and _is_hyphenated(site) and word_class == NOUN), "a verb here"
    )  # "to free-ride"
    if _governor(site) in BE and "there" in site.words[max(0, site.first - 3) : site.first]:
        require(word_class != ADJECTIVE or is_noun(after), "a noun is needed")
    if site.said[0].endswith("ing") and wording[0] in PREPOSITIONS:
        require(_governor(site) not in BE, "a verb here")  # "we are moving forward"
    if word_class == ADVERB and not is_clause(site.said):
        is_predicate = _governor(site) in BE and (is_break(after) or after in FUNCTION_WORDS)
        require(not is_predicate and before not in PREPOSITIONS - {"up"}, "no place for an adverb")
    if is_phrase and word_class in (ADJECTIVE, VERB) and not wording[-1].endswith("ly"):
        require(_is_predicate(site) or _is_before_a_noun(site, after), "no place for an adjective")
    if _is_before_a_noun(site, after):
        is_modifier = word_class != ADVERB and FUNCTION_WORDS.isdisjoint(wording)
        is_noun_phrase = len(wording) > 1 and word_class == NOUN
        require(is_modifier and not is_noun_phrase, "cannot stand before a noun")
    opens_clause = is_break(before) or before in CLAUSE_OPENERS | _INTERJECTIONS | {"yeah"}
    if is_clause(wording) and not is_clause(site.said):
        require(is_break(after) or site.said[-1] in PREPOSITIONS, "a clause within a clause")
    if wording[0].lower().partition("'")[0] in SUBJECT_PRONOUNS:
        require(opens_clause, "a clause within a clause")
    is_aside = is_clause(site.said) and not is_clause(wording) and site.said[-1] not in PREPOSITIONS
    if is_aside or (wording[0] in _INTERJECTIONS and site.said[0] != wording[0]):
        is_free = is_break(after) or after in SUBJECT_PRONOUNS
        require(opens_clause and is_free, "not an aside")


def _governor(site: Site) -> str:
    """The nearest earlier word that is no adverb."""
    earlier = reversed(site.words[: site.first])
    return next((word for word in earlier if not is_adverb(word) and word not in _HEDGES), "")


def _is_predicate(site: Site) -> bool:
    governor, near = _governor(site), site.words[max(0, site.first - 4) : site.first]
    if governor in _COPULAS or governor in COORDINATORS or is_break(governor):
        return True
    is_asked = governor in SUBJECT_PRONOUNS | OBJECT_PRONOUNS and not BE.isdisjoint(near[-2:])
    return is_asked or not _TAKE_A_PREDICATE.isdisjoint(near)


def _is_before_a_noun(site: Site, after: str) -> bool:
    """As in "a lame-duck session"."""
    return is_noun(after) and (_is_hyphenated(site) or site.word(site.first - 1) in ARTICLES)


def _is_hyphenated(site: Site) -> bool:
    return "-" in site.words[site.first : site.last]
