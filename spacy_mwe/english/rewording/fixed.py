"""A wording for an expression that is no verb, with its article and number made to fit."""

from ..inflection import adjective_forms, noun_forms, plural, singulars, verb_forms
from ..insertions import INTENSIFIERS
from ..stems import ADJECTIVE, NOUN, noun_stem, verb_stems, word_classes
from ..word_classes import (
    ARTICLES,
    DETERMINERS,
    FUNCTION_WORDS,
    POSSESSIVE_MARK,
    PREPOSITIONS,
    word_set,
)
from .coverage import covered_end
from .position import check_position, class_of, is_clause
from .site import POSSESSOR, Replacement, Site, require
from .slots import check_filled, drop_final_slot, fill

_DEGREES = word_set(
    """very so too pretty quite rather really more most less extremely completely totally
    absolutely fairly super how as somewhat highly entirely utterly"""
)
_OPENS_NOUN = DETERMINERS - word_set("that which what her either neither") | {POSSESSIVE_MARK}
_UNCOUNTABLE = word_set(
    """advice evidence fun help information knowledge luck money nonsense praise progress research
    trouble work pressure support criticism freedom attention"""
)


def reword_fixed(site: Site) -> Replacement:
    last, wording = covered_end(site), drop_final_slot(site, site.wording)
    if site.lemma[1:2] == [POSSESSIVE_MARK] and site.lemma[0] not in site.said:
        # The possessor of "someone's cup of tea" stands before the members.
        require(wording[0] == POSSESSOR, "the possessor has no place")
        wording = wording[1:]
    wording, stray = fill(site, wording)
    require(stray is None, "words inserted")
    check_filled(wording)
    wording = _fit_article(site, _fit_number(site, wording))
    before = site.word(site.first - 1)
    if before in _DEGREES and wording[0] in _DEGREES and len(wording) > 1:
        require(site.said[0] not in _DEGREES and wording[0] not in ("too", "as"), "two degrees")
        wording = wording[1:]
    check_position(site, wording, last)
    # In "a falling-out" the article is a member, but no part of the lemma or its wording.
    is_extra = site.said[0] in ARTICLES and site.lemma[0] not in ARTICLES
    first = site.first + 1 if is_extra and wording[0] not in DETERMINERS else site.first
    return Replacement(first, last, wording)


def _head(words: list[str]) -> int:
    """Of a noun phrase."""
    ends = (i for i, word in enumerate(words) if i and word in PREPOSITIONS | {"who", "that"})
    return next(ends, len(words)) - 1


def _is_uncountable(noun: str) -> bool:
    return noun in _UNCOUNTABLE or noun.endswith(("ness", "ing"))


def _fit_number(site: Site, wording: list[str]) -> list[str]:
    """Also refuses members that are inflected in any other way: "the penny dropped"."""
    strange = [word for word in site.said if word not in site.lemma]
    absent = [word for word in site.lemma if word not in site.said and word not in ARTICLES]
    is_plural = False
    for word in strange:
        for base in absent:
            if word in noun_forms(base) and NOUN in word_classes(base):
                is_plural = True
            else:
                stem = "be" if base in verb_forms("be") else verb_stems().get(base, base)
                others = verb_forms(stem) | adjective_forms(base) | {*singulars(base)}
                require(word not in others or word == POSSESSIVE_MARK, "inflected")
    if not is_plural:
        return wording
    wording = wording[wording[0] in ("a", "an") :]
    head = _head(wording)
    noun = wording[head]
    require(word_classes(noun)[0] == NOUN and not _is_uncountable(noun), "no plural")
    require(not is_clause(wording), "no plural")
    return [
        *wording[:head],
        noun if noun_stem(noun) != noun else plural(noun),
        *wording[head + 1 :],
    ]


def _determiner(site: Site) -> str | None:
    """The one that stands before the members, perhaps with adjectives between."""
    for i in range(site.first - 1, site.first - 4, -1):
        word = site.word(i)
        if word in _OPENS_NOUN:
            is_verb = word == POSSESSIVE_MARK and site.word(i - 1) in FUNCTION_WORDS | {"here"}
            return None if is_verb else word
        if not (word in INTENSIFIERS or word == '"' or word_classes(word or ".")[0] == ADJECTIVE):
            break
    return None


def _fit_article(site: Site, wording: list[str]) -> list[str]:
    before, after = site.word(site.first - 1), site.word(site.last + 1)
    noun = wording[_head(wording)]
    is_noun = wording[0] in ARTICLES or (
        (class_of(noun) == NOUN or word_classes(noun)[1:2] == NOUN)
        and wording[0] not in FUNCTION_WORDS
    )
    if site.said[0] in ARTICLES:
        needs_article = before in ("such", "what", "quite")
        require(wording[0] in ARTICLES or not needs_article, "the article is needed")
        return wording
    determiner = _determiner(site)
    if determiner is None or (site.said[0] in PREPOSITIONS and before not in ARTICLES):
        return wording
    wording = wording[wording[0] in ARTICLES :]
    require(wording[0] not in FUNCTION_WORDS, "cannot follow a determiner")
    modifies = after.isalpha() and after not in FUNCTION_WORDS and word_classes(after)[0] in "na"
    if modifies:
        require(FUNCTION_WORDS.isdisjoint(wording), "cannot stand before a noun")
    else:
        require(is_noun, "the wording is no noun")
        is_superlative = wording[0] in ("best", "most", "worst") or wording[0].endswith("est")
        is_counted = determiner in ("a", "an", "another", "every", "each")
        require(not is_counted or not (_is_uncountable(noun) or noun_stem(noun) != noun), "number")
        require(not is_counted or not is_superlative, "a superlative")
    return wording
