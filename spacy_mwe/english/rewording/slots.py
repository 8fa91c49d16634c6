"""What stands in an expression's slots, carried over into the slots of its wording."""

from ..gaps import is_adverb, is_noun_phrase
from ..word_classes import POSSESSIVE_MARK, POSSESSIVES, PREPOSITIONS, REFLEXIVES, word_set
from .site import OBJECT, POSSESSOR, Kept, Site, require

_PERSONS = [
    row.split()
    for row in (
        "i me my myself",
        "you you your yourself",
        "he him his himself",
        "she her her herself",
        "it it its itself",
        "we us our ourselves",
        "they them their themselves",
    )
]
_BY_POSSESSIVE = {row[2]: row for row in _PERSONS}
_BY_OBJECT = {row[1]: row for row in _PERSONS} | {row[3]: row for row in _PERSONS}
_OTHERS = word_set("someone somebody something")
_OWN_POSSESSIVES = word_set("one's your")
_OWN_REFLEXIVES = word_set("oneself yourself")
#: They would be taken as the object, but belong to the particle: "put it right off".
_PARTICLE_ADVERBS = word_set("right straight back way well on again hell heck fuck")


def is_object(words: list[str]) -> bool:
    return is_noun_phrase(words) and not (
        words[-1] in _PARTICLE_ADVERBS or (is_adverb(words[-1]) and words[-1] != "all")
    )


def fill(site: Site, wording: list[str]) -> tuple[list[str], Kept | None]:
    """The wording with its slots filled, and the object if the wording has no slot for it."""
    lemma, gaps = site.lemma, site.gaps
    is_own = "oneself" in lemma or "one's" in site.entry.lemma.split()
    own = [g for g in gaps if is_own and _is_own_slot(site.read(g))]
    others = [gap for gap in gaps if gap not in own]
    person = None
    if own or site.word(site.last + 1) in REFLEXIVES:
        word = site.word(own[0][0] if own else site.last + 1)
        person = _BY_POSSESSIVE.get(word) or _BY_OBJECT.get(word)
    wording = [_for_person(word, person) for word in wording]
    if others and OBJECT not in wording and not _OTHERS.isdisjoint(lemma):
        wording = [OBJECT if word in _OTHERS and word in lemma else word for word in wording]
    require(len(others) <= 1, "words inserted")
    has_slot = OBJECT in wording or POSSESSOR in wording
    if not others:
        if own and has_slot and _OTHERS.isdisjoint(lemma):
            return _put(wording, *_from_possessive(site, own[0])), None
        return wording, None
    words = site.read(others[0])
    if POSSESSIVE_MARK in lemma and not _OTHERS.isdisjoint(lemma):
        require(has_slot, "the possessor would be lost")
        return _put(wording, *_from_possessive(site, others[0])), None
    takes_object = not _OTHERS.isdisjoint(lemma) or OBJECT in wording or _has_open_slot(site)
    require(takes_object and is_object(words), "words inserted")
    written = site.written(others[0])
    if not has_slot:
        return wording, written
    row = _BY_OBJECT.get(" ".join(words))
    require(row or POSSESSOR not in wording or words[-1][-1] != "s", "an awkward possessive")
    return _put(wording, written, row[2] if row else Kept(written + POSSESSIVE_MARK)), None


def drop_final_slot(site: Site, wording: list[str]) -> list[str]:
    """The object follows the members in "pick the brain of [an expert]"."""
    if wording[-1] == OBJECT and site.said[-1] in PREPOSITIONS:
        return wording[:-1]
    return wording


def check_filled(wording: list[str]) -> None:
    require(OBJECT not in wording and POSSESSOR not in wording, "an empty slot")


def _has_open_slot(site: Site) -> bool:
    return all(OBJECT in pattern for pattern in getattr(site.entry, "patterns", ()))


def _is_own_slot(words: list[str]) -> bool:
    return words[1:] in ([], ["own"]) and (words[0] in POSSESSIVES or words[0] in REFLEXIVES)


def _for_person(word: str, person: list[str] | None) -> str:
    if person and word in _OWN_POSSESSIVES | _OWN_REFLEXIVES:
        return person[2 if word in _OWN_POSSESSIVES else 3]
    require(word not in ("one's", "oneself", "someone's"), "an unknown person")
    return word


def _from_possessive(site: Site, gap: range) -> tuple[str, str]:
    """As an object and as a possessive."""
    words = site.read(gap)
    if row := _BY_POSSESSIVE.get(" ".join(words)):
        # "I changed my mind" is not "I persuaded me".
        before = site.words[max(0, site.first - 3) : site.first]
        is_order = row[0] == "you" and site.said[0] == site.lemma[0] == site.verb
        is_order &= site.word(site.first - 1) in ("", "and", '"', ",")
        is_own = is_order or "one" in site.lemma or row[0] in before
        is_clear = row[0] not in before or row[0] in ("i", "we", "you") or "one" in site.lemma
        require(is_clear or OBJECT not in site.wording, "perhaps the subject's own")
        return row[3 if is_own else 1], row[2]
    require(len(words) > 1 and words[-1] in (POSSESSIVE_MARK, "'"), "words inserted")
    return site.written(gap[:-1]), site.written(gap)


def _put(wording: list[str], as_object: str, as_possessive: str) -> list[str]:
    return [{OBJECT: as_object, POSSESSOR: as_possessive}.get(word, word) for word in wording]
