"""Whether the members are the whole of the lemma that the wording was written for."""

from ...lexicon.entries import ParticleEntry
from ..word_classes import ARTICLES, COORDINATORS, PREPOSITIONS, REFLEXIVES, word_set
from .site import OBJECT, Site, require

_NEGATIVES = word_set("not no never nothing nobody none neither nor")
_PLACEHOLDERS = word_set("someone somebody something one oneself 's ,")
_EMPTY = ARTICLES | PREPOSITIONS | word_set("got it that this and")
_MINOR = ARTICLES | COORDINATORS | _PLACEHOLDERS


def covered_end(site: Site) -> int:
    """The last word that the wording replaces."""
    lemma, said, wording = site.lemma, site.said, site.wording
    is_negative = not _NEGATIVES.isdisjoint(lemma)
    require(is_negative != _NEGATIVES.isdisjoint(said), "the negation differs")
    if isinstance(site.entry, ParticleEntry):
        require(len(said) == len(lemma), "a part of the expression")
        return site.last
    places = [lemma.index(word) for word in said if lemma.count(word) == said.count(word) == 1]
    # "a score to settle"; a verb that comes first may still have its particle on either side.
    require(site.verb or places == sorted(places), "another order")
    if said[-1] in PREPOSITIONS and lemma[-1] not in PREPOSITIONS and said[-1] not in lemma:
        require(wording[-1] in (said[-1], OBJECT), "a preposition would be lost")
    if lemma[-1] in PREPOSITIONS:
        require(said[-1] in PREPOSITIONS, "a part of the expression")
    needed = [word for word in lemma if word not in _MINOR]
    missing = len(needed) - sum(word not in ARTICLES | COORDINATORS for word in said)
    is_verb_missing = not site.verb and lemma[0] != said[0] and lemma[0] not in _MINOR
    is_like = wording[0] in ARTICLES and said[0] in ARTICLES
    require(missing <= 0 or is_like or (missing == 1 and not is_verb_missing), "only a part")
    # An optional word of the pattern may carry meaning: "carries more weight".
    extra = [word for word in said[1:] if word not in lemma and word not in _EMPTY]
    absent = [word for word in lemma[1:] if word not in said and word not in ARTICLES]
    require(len(extra) <= len(absent), "words inserted")
    if lemma[-1] == "oneself" and said[-1] not in REFLEXIVES:
        require(site.word(site.last + 1) in REFLEXIVES, "a part of the expression")
        return site.last + 1
    return site.last
