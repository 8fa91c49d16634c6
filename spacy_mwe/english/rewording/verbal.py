"""A wording that starts with a verb, in the form and with the object of the verb it replaces."""

from ..conjugation import Form, conjugate, forms_of
from ..gaps import is_adverb
from ..stems import VERB, verb_stems, word_classes
from ..word_classes import (
    ADVERBIAL_PARTICLES,
    ARTICLES,
    BE,
    COORDINATORS,
    FUNCTION_WORDS,
    PARTICLES,
    POSSESSIVES,
    PREPOSITIONS,
)
from .clause import DO, Clause, read_clause
from .coverage import covered_end
from .objects import with_object
from .site import Replacement, Site, require
from .slots import check_filled
from .valency import NO_PROGRESSIVE


def reword_verbal(site: Site, verb: str) -> Replacement:
    wording, last = site.wording, covered_end(site)
    has_adverb = wording[0] == "not" or (wording[0].endswith("ly") and not _is_verb(wording[0]))
    head = int(has_adverb and len(wording) > 1)
    if verb == "be" and site.lemma[0] != "be":
        wording, head = ["be", *wording], 0
    require(_is_verb(wording[head]), "the wording is no verb")
    forms = forms_of(site.said[0], verb) or {Form.THIRD_PERSON}
    clause = read_clause(site.words, site.first, forms)
    _check_is_verb(site, clause)
    wording = with_object(site, wording, head, clause)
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
    require(not (is_progressive and new in NO_PROGRESSIVE), "no progressive")
    if front == ["not"] and new != "be":
        front, clause = _negated(site, clause)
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
    require(site.word(site.last + 1) not in ADVERBIAL_PARTICLES, "a second particle")
    link, partner = site.word(site.last + 1), site.word(site.last + 2)
    require(link not in COORDINATORS or partner not in PARTICLES, "the verb is shared")


def _be(site: Site, clause: Clause, is_progressive: bool) -> tuple[int, list[str]]:
    """The first word to replace, and what takes the place of those up to the verb."""
    if is_progressive:
        return site.first, []
    require(len(clause.forms) == 1, "unclear tense")
    [form], start = clause.forms, site.first
    require(form is not Form.ING or site.word(start - 1) in PREPOSITIONS, "an awkward gerund")
    has_subject = any(word.isalpha() and not is_adverb(word) for word in site.words[:start][-2:])
    require(has_subject or form is Form.BASE, "no subject")
    kept: list[str] = []
    auxiliary = clause.auxiliary
    if auxiliary is not None and site.word(auxiliary) in DO:
        # "doesn't make sense" and "does it make sense" lose their auxiliary.
        [form], start = forms_of(site.word(auxiliary), "do") - {Form.BASE}, auxiliary
        require(start + 1 < site.first, "emphatic")
        kept = [site.written(range(start + 1, site.first))]
    elif auxiliary is None and form is not Form.BASE and _follows_one_adverb(site):
        # "really makes sense" becomes "is really".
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


def _negated(site: Site, clause: Clause) -> tuple[list[str], Clause]:
    """What stands before the verb of "not know", and the form that is left for the verb."""
    require(not is_adverb(site.word(site.first - 1)), "an adverb before the negation")
    if clause.auxiliary is not None:
        require(site.word(clause.auxiliary) not in DO | {"to"}, "no place for the negation")
        return ["not"], clause
    spellings = {conjugate("do", form) for form in clause.forms - {Form.PARTICIPLE}}
    require(len(spellings) == 1 and Form.ING not in clause.forms, "unclear tense")
    return [*spellings, "not"], Clause({Form.BASE})


def _follows_one_adverb(site: Site) -> bool:
    subject = site.word(site.first - 2)
    return is_adverb(site.word(site.first - 1)) and subject.isalpha() and not is_adverb(subject)
