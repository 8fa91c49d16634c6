"""A wording that starts with a verb, in the form and with the object of the verb it replaces."""

from ...lexicon.entries import ParticleEntry
from ..conjugation import Form, conjugate, forms_of
from ..gaps import are_adverbs, is_adverb
from ..stems import ADJECTIVE, ADVERB, VERB, verb_stems, word_classes
from ..word_classes import (
    ADVERBIAL_PARTICLES,
    ARTICLES,
    BE,
    COORDINATORS,
    FUNCTION_WORDS,
    OBJECT_PRONOUNS,
    PARTICLES,
    POSSESSIVES,
    PREPOSITIONS,
    REFLEXIVES,
    word_set,
)
from .clause import DO, Clause, read_clause
from .coverage import covered_end
from .frames import Frame, frame_of, shown_frames
from .site import OBJECT, Kept, Replacement, Site, require
from .slots import check_filled, drop_final_slot, fill

# They have no progressive.
_STATIVE = word_set(
    """believe belong contain deserve dislike equal hate include involve know like mean need own
    prefer recognize remain require resemble seem suffice understand want"""
)
_NO_PASSIVE = word_set(
    """agree appear arise arrive be become collapse come die disappear fail fall get go happen have
    occur relax remain resemble rise seem sleep stay succeed suit wait"""
)
# After a verb these are mostly its own, and another verb may want another.
_GOVERNED = word_set("of to with on onto into at about for from against over upon as")
_LINKS = PREPOSITIONS - ADVERBIAL_PARTICLES | {"as", "like"}


def reword_verbal(site: Site, verb: str) -> Replacement:
    wording, last = site.wording, covered_end(site)
    head = int(len(wording) > 1 and wording[0].endswith("ly") and not _is_verb(wording[0]))
    if verb == "be" and site.lemma[0] != "be":
        wording, head = ["be", *wording], 0
    require(_is_verb(wording[head]), "the wording is no verb")
    forms = forms_of(site.said[0], verb) or {Form.THIRD_PERSON}
    clause = read_clause(site.words, site.first, forms)
    _check_is_verb(site, clause)
    wording = _with_object(site, wording, head, clause)
    check_filled(wording)
    front, new, rest = wording[:head], wording[head], wording[head + 1 :]
    if new == verb:
        return Replacement(site.first, last, [*front, site.as_written(site.first), *rest])
    auxiliary = "" if clause.auxiliary is None else site.word(clause.auxiliary)
    if verb == "be":
        is_plain = clause.subject or auxiliary
        require(is_plain and site.said[0] != "'s", "would need do-support")
    if (verb, site.said[0]) == ("get", "got"):
        require(site.lemma[0] != "have", "a present that looks like a past")
    if site.said[1:2] == ["got"]:
        require(verb != "have" or clause.subject, "would need do-support")
    is_progressive = clause.forms == {Form.ING} and auxiliary in BE
    require(not (is_progressive and new in _STATIVE), "no progressive")
    if new == "be":
        first, words = _be(site, clause, is_progressive)
        return Replacement(first, last, [*words, *front, *rest])
    spellings = {conjugate(new, form) for form in clause.forms}
    require(len(spellings) == 1, "unclear tense")
    return Replacement(site.first, last, [*front, *spellings, *rest])


def _is_verb(word: str) -> bool:
    if word in ("be", "have", "do") or verb_stems().get(word) == word:
        return True
    is_inflected = word in verb_stems() or word.endswith(("ed", "ing", "ly"))
    classes = word_classes(word)
    is_open = word.isalpha() and word.islower() and word not in FUNCTION_WORDS
    return is_open and not is_inflected and (VERB in classes or classes[0] not in "arx")


def _check_is_verb(site: Site, clause: Clause) -> None:
    before = site.word(site.first - 1)
    require(before not in (ARTICLES | POSSESSIVES) - {"her"}, "used as a noun")
    is_hyphenated = site.word(site.first + 1) == "-" and "-" not in site.entry.lemma
    require(not is_hyphenated, "used as a noun")
    is_graded = before in ("very", "so", "too", "pretty", "more", "quite") and site.first > 1
    require(not (is_graded and clause.is_passive), "used as an adjective")
    link, partner = site.word(site.last + 1), site.word(site.last + 2)
    require(link not in COORDINATORS or partner not in PARTICLES, "the verb is shared")


def _with_object(site: Site, wording: list[str], head: int, clause: Clause) -> list[str]:
    after = site.words[site.last + 1 :]
    gaps = site.gaps
    if len(gaps) == 1 and site.said[-1] in _LINKS and are_adverbs(site.read(gaps[0])):
        # "depends heavily on"
        is_movable = wording[-1] in _LINKS and site.word(gaps[0][-1]).endswith("ly")
        require(is_movable and gaps[0].stop == site.last, "words inserted")
        return [*wording[:-1], site.written(gaps[0]), wording[-1]]
    wording, split_object = fill(site, drop_final_slot(site, wording))
    frame = Frame.OBJECT if split_object else frame_of(after)
    has_particle = isinstance(site.entry, ParticleEntry) and len(site.lemma) == 2
    ends_in_link = not has_particle and site.said[-1] in PREPOSITIONS and site.lemma[-1] in _LINKS
    is_passive = clause.is_passive and (
        frame is not Frame.OBJECT or site.word(site.first - 1) != "'s"
    )
    if is_passive and site.word(site.first - 1) == "'s" and has_particle:
        is_passive = Frame.OBJECT in shown_frames(site.entry.lemma, site.sense.examples)
    if is_passive and not split_object:
        is_transitive = OBJECT in wording or has_particle or ends_in_link
        wording = [word for word in wording if word != OBJECT]
        require(is_transitive and wording[head] not in _NO_PASSIVE, "no passive")
        require(all(w in PREPOSITIONS or is_adverb(w) for w in wording[head + 1 :]), "no passive")
    elif wording[-1] == OBJECT and frame is Frame.OBJECT and not split_object:
        wording = wording[:-1]
    rest = wording[head + 1 :]
    if has_particle:
        _check_frame(site, Frame.OBJECT if is_passive else frame)
        is_own = bool(after) and after[0] in _GOVERNED and not split_object and not is_passive
        require(not is_own or frame is Frame.INFINITIVE, "a preposition of the old verb")
        require(after[:1] != ["of"], "a preposition of the old verb")
        require(frame is not Frame.NOTHING or wording[-1] not in _LINKS, "no object")
    elif not ends_in_link and after and after[0] in _GOVERNED and frame is not Frame.INFINITIVE:
        ends_in_noun = bool(rest) and word_classes(rest[-1])[0] == "n"
        require(after[0] != "of" or ends_in_noun, "a preposition of the old verb")
        require(after[0] != wording[-1], "a doubled preposition")
    if split_object:
        require(split_object.lower() not in REFLEXIVES, "a reflexive")
        if ends_in_link:
            require(len(rest) == 1 and rest[0] in _LINKS, "no place for two objects")
            return [*wording[:-1], split_object, *rest]
        return _place(wording, head, split_object)
    if frame is not Frame.NOTHING and rest and (has_particle or ends_in_link):
        is_pronoun = after[0] in OBJECT_PRONOUNS
        may_follow = rest[-1] in _LINKS or (rest[-1] in ADVERBIAL_PARTICLES and not is_pronoun)
        require(may_follow or frame is not Frame.OBJECT, "no place for the object")
        require(rest[-1] != "to" or frame is not Frame.INFINITIVE, "a doubled preposition")
    return wording


def _check_frame(site: Site, frame: Frame) -> None:
    """A wording is written for the frames of its examples, and another hints at another sense."""
    shown = shown_frames(site.entry.lemma, site.sense.examples)
    require(not shown or frame in shown, "an unknown frame")


def _place(wording: list[str], head: int, words: Kept) -> list[str]:
    rest = wording[head + 1 :]
    if not rest or rest[-1] in _LINKS:
        return [*wording, words]
    is_complement = rest[0] in PREPOSITIONS | PARTICLES or all(
        word_classes(word)[0] in ADJECTIVE + ADVERB for word in rest
    )
    require(is_complement and wording[head] not in _NO_PASSIVE, "no place for the object")
    return [*wording[: head + 1], words, *rest]


def _be(site: Site, clause: Clause, is_progressive: bool) -> tuple[int, list[str]]:
    """The first word to replace, and what takes the place of those up to the verb."""
    if is_progressive:
        return site.first, []
    require(len(clause.forms) == 1, "unclear tense")
    [form], start = clause.forms, site.first
    kept: list[str] = []
    auxiliary = clause.auxiliary
    if auxiliary is not None and site.word(auxiliary) in DO:
        # "doesn't make sense" and "does it make sense" lose their auxiliary.
        [form], start = forms_of(site.word(auxiliary), "do") - {Form.BASE}, auxiliary
        require(start + 1 < site.first, "emphatic")
        kept = [site.written(range(start + 1, site.first))]
    elif auxiliary is None and form is not Form.BASE and is_adverb(site.word(start - 1)):
        # "really makes sense" becomes "is really".
        if start > 1 and not is_adverb(site.word(start - 2)) and site.word(start - 2).isalpha():
            start, kept = start - 1, [site.as_written(start - 1)]
    if form is Form.PRESENT:
        require(clause.subject, "unclear subject")
        word = "am" if clause.subject == "i" else "are"
    elif form is Form.PAST:
        require(clause.subject, "unclear subject")
        word = "were" if clause.subject == "they" else "was"
    else:
        word = conjugate("be", form)
    if kept and site.touches_next(start):
        require(word != "am", "a contraction")
        return start, [word + kept[0]]
    return start, [word, *kept]
