"""A verbal wording fitted to the object, or to the lack of one, of the verb that it replaces."""

from ...lexicon.entries import ParticleEntry
from ..conjugation import Form
from ..gaps import are_adverbs, is_adverb
from ..stems import ADJECTIVE, ADVERB, NOUN, word_classes
from ..word_classes import (
    ADVERBIAL_PARTICLES,
    OBJECT_PRONOUNS,
    PARTICLES,
    PREPOSITIONS,
    REFLEXIVES,
    word_set,
)
from .clause import Clause
from .frames import Frame, frame_of, shown_frames
from .site import OBJECT, Kept, Site, require
from .slots import drop_final_slot, fill
from .valency import NEEDS_OBJECT, NO_OBJECT, NO_PASSIVE, TAKES_GERUND

# After a verb these are mostly its own, and another verb may want another.
_GOVERNED = word_set("of to with on onto into at about for from against over upon as")
_LINKS = PREPOSITIONS - ADVERBIAL_PARTICLES | {"as", "like"}


def with_object(site: Site, wording: list[str], head: int, clause: Clause) -> list[str]:
    """`head` is the position of the wording's verb."""
    gaps = site.gaps
    if len(gaps) == 1 and site.said[-1] in _LINKS and are_adverbs(site.read(gaps[0])):
        # "depends heavily on"
        is_movable = wording[-1] in _LINKS and site.word(gaps[0][-1]).endswith("ly")
        require(is_movable and gaps[0].stop == site.last, "words inserted")
        return [*wording[:-1], site.written(gaps[0]), wording[-1]]
    wording, split_object = fill(site, drop_final_slot(site, wording))
    if split_object:
        return _with_split_object(site, wording, head, split_object)
    frame = frame_of(site.words[site.last + 1 :])
    if _ends_in_link(site) and Form.PARTICIPLE in clause.forms and clause.auxiliary is None:
        # "the facts related to it"
        require(Form.PAST not in clause.forms or len(wording) - head > 1, "perhaps an adjective")
    if _is_passive(site, wording, clause, frame):
        # "he is focused on the job"
        require(frame is Frame.NOTHING or not _ends_in_link(site), "used as an adjective")
        return _in_the_passive(site, wording, head)
    if wording[-1] == OBJECT and frame in (Frame.OBJECT, Frame.CLAUSE):
        return wording[:-1]
    _check_preposition(site, wording[head:], frame)
    if _has_particle(site):
        _check_frame(site, frame)
        require(site.word(site.last + 2) != site.said[-1], "the particle comes twice")
    if _has_particle(site) or _ends_in_link(site):
        _check_complement(site, wording[head:], frame)
    elif frame in (Frame.NOTHING, Frame.INFINITIVE):
        require(wording[head + 1 :] or wording[head] not in NEEDS_OBJECT, "no object")
    return wording


def _has_particle(site: Site) -> bool:
    return isinstance(site.entry, ParticleEntry) and len(site.lemma) == 2


def _ends_in_link(site: Site) -> bool:
    return not _has_particle(site) and site.said[-1] in PREPOSITIONS and site.lemma[-1] in _LINKS


def _is_passive(site: Site, wording: list[str], clause: Clause, frame: Frame) -> bool:
    if not clause.is_passive or clause.auxiliary is None or site.word(clause.auxiliary) != "'s":
        return clause.is_passive
    # It may stand for "has".
    if _has_particle(site):
        shown = shown_frames(site.entry.lemma, site.sense.examples)
        return frame is not Frame.OBJECT and Frame.OBJECT in shown
    return frame is Frame.NOTHING and (OBJECT in wording or _ends_in_link(site))


def _in_the_passive(site: Site, wording: list[str], head: int) -> list[str]:
    require(OBJECT in wording or _has_particle(site) or _ends_in_link(site), "no passive")
    wording = [word for word in wording if word != OBJECT]
    verb, *rest = wording[head:]
    is_simple = all(word in PREPOSITIONS or is_adverb(word) for word in rest)
    require(is_simple and verb not in NO_PASSIVE, "no passive")
    require(site.word(site.last + 1) != "of", "a preposition of the old verb")
    if _has_particle(site):
        _check_frame(site, Frame.OBJECT)
    return wording


def _check_frame(site: Site, frame: Frame) -> None:
    """A wording is written for the frames of its examples, and another hints at another sense."""
    shown = shown_frames(site.entry.lemma, site.sense.examples)
    require(not shown or frame in shown, "an unknown frame")


def _check_preposition(site: Site, wording: list[str], frame: Frame) -> None:
    following = site.word(site.last + 1)
    if following not in _GOVERNED or frame is Frame.INFINITIVE or _ends_in_link(site):
        return
    ends_in_noun = len(wording) > 1 and word_classes(wording[-1])[0] == NOUN
    is_lost = _has_particle(site) or (following == "of" and not ends_in_noun)
    is_lost |= following == "to" and len(wording) == 1
    require(not is_lost and following not in wording, "a preposition of the old verb")


def _check_complement(site: Site, wording: list[str], frame: Frame) -> None:
    verb, *rest = wording
    is_linked = wording[-1] in _LINKS
    if frame is Frame.NOTHING and _has_particle(site):
        require(not is_linked and (rest or verb not in NEEDS_OBJECT), "no object")
    elif frame is Frame.GERUND:
        require(is_linked or verb in TAKES_GERUND or rest[-1:] == ["up"], "takes no gerund")
    elif frame is Frame.INFINITIVE:
        require(wording[-1] != "to", "a doubled preposition")
    elif frame is Frame.OBJECT and rest:
        is_pronoun = site.word(site.last + 1) in OBJECT_PRONOUNS
        may_follow = is_linked or (rest[-1] in ADVERBIAL_PARTICLES and not is_pronoun)
        require(may_follow, "no place for the object")
    elif frame is Frame.OBJECT:
        require(verb not in NO_OBJECT - {"become"}, "no place for the object")


def _with_split_object(site: Site, wording: list[str], head: int, words: Kept) -> list[str]:
    verb, *rest = wording[head:]
    require(words.lower() not in REFLEXIVES, "a reflexive")
    require(site.word(site.last + 1) != "of", "a preposition of the old verb")
    if _has_particle(site):
        _check_frame(site, Frame.OBJECT)
    if _ends_in_link(site):
        require(len(rest) == 1 and rest[0] in _LINKS, "no place for two objects")
        return [*wording[:-1], words, *rest]
    if rest and rest[-1] in _LINKS:
        return [*wording, words]
    is_complement = all(word_classes(word)[0] in ADJECTIVE + ADVERB for word in rest)
    fits = is_complement or rest[0] in PREPOSITIONS | PARTICLES
    require(fits and verb not in NO_OBJECT, "no place for the object")
    return [*wording[: head + 1], words, *rest]
