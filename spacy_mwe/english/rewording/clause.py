"""What the words before a verb say of its form and its subject, with no tagger."""

from typing import NamedTuple

from ..conjugation import Form, forms_of
from ..gaps import is_adverb
from ..inflection import verb_forms
from ..stems import NOUN, VERB, noun_stem, verb_stems, word_classes
from ..word_classes import (
    AUXILIARIES,
    BE,
    COORDINATORS,
    DETERMINERS,
    FUNCTION_WORDS,
    OBJECT_PRONOUNS,
    PREPOSITIONS,
    SUBJECT_PRONOUNS,
    SUBORDINATORS,
    word_set,
)

DO = word_set("do does did")
_HAVE = word_set("have has had having")
_MODALS = word_set("will would shall should can could may might must")
_CAUSATIVES = verb_forms("let") | verb_forms("make") | verb_forms("help")
_MID_ADVERBS = word_set("both kind sort of maybe sometimes first later perhaps like better please")
CLAUSE_OPENERS = COORDINATORS | SUBORDINATORS | word_set("so what that which then now well")
_SINGULAR = word_set(
    """he she it this that someone somebody everyone everybody nobody anyone anybody something
    everything nothing anything one"""
)
_PLURAL = word_set("we you they these those people children men women police")
_HABITUAL = word_set("always usually often sometimes normally generally typically every")
_PAST_SIGNS = word_set("was were had did yesterday ago")
_PRESENT_SIGNS = word_set("am is are 's has have do does will can if")


class Clause(NamedTuple):
    #: The forms that the verb may have here.
    forms: set[Form]
    #: Where its auxiliary stands, if it has one.
    auxiliary: int | None = None
    #: "i", or a pronoun for the subject's number, if that is clear.
    subject: str | None = None
    is_passive: bool = False


def is_break(word: str) -> bool:
    """Punctuation, or the edge of the sentence."""
    return not word[-1:].isalnum()


def _at(words: list[str], i: int) -> str:
    return words[i] if i >= 0 else ""


def _before(words: list[str], i: int) -> int:
    """The nearest earlier word that is no adverb."""
    i -= 1
    while i >= 0 and (is_adverb(words[i]) or words[i] in _MID_ADVERBS):
        is_hedge = words[i] != "of" or _at(words, i - 1) in ("kind", "sort")
        if not is_hedge or _at(words, i - 1) in DETERMINERS - _SINGULAR:
            break
        i -= 1
    return i


def _is_noun(word: str) -> bool:
    return word.isalpha() and word not in FUNCTION_WORDS and NOUN in word_classes(word)[:2]


def _subject_start(words: list[str], end: int) -> int | None:
    """Of a pronoun or a short noun phrase that ends at this word."""
    word = _at(words, end)
    if word in SUBJECT_PRONOUNS | OBJECT_PRONOUNS | _SINGULAR | {"these", "those"}:
        return end
    if not _is_noun(word):
        return None
    start = end
    while start > 0 and words[start - 1].isalpha() and words[start - 1] not in FUNCTION_WORDS:
        if word_classes(words[start - 1])[0] == VERB:
            break
        start -= 1
    return start - (_at(words, start - 1) in DETERMINERS)


def _number(words: list[str], start: int, end: int) -> str | None:
    word, opener = words[end], _at(words, start - 1)
    if word in SUBJECT_PRONOUNS and opener not in COORDINATORS:
        return word if word == "i" else "they" if word in _PLURAL else "it"
    is_relative = word == "that" and not (
        is_break(opener) or opener in CLAUSE_OPENERS | AUXILIARIES
    )
    if is_relative or opener in PREPOSITIONS or (opener in COORDINATORS and start > 1):
        return None
    if word in _SINGULAR or word in _PLURAL:
        return "it" if word in _SINGULAR else "they"
    if word in OBJECT_PRONOUNS or not (is_break(opener) or opener in CLAUSE_OPENERS | AUXILIARIES):
        return None
    return "it" if noun_stem(word) == word else "they"


def _after_auxiliary(word: str, forms: set[Form]) -> set[Form]:
    if word in _MODALS or word in DO or word == "to":
        return forms & {Form.BASE, Form.ING}
    if word == "'d":
        return forms & {Form.BASE, Form.PARTICIPLE}
    if word in _HAVE or word in BE or word in verb_forms("get"):
        return forms & {Form.PARTICIPLE, Form.ING}
    return set()


def _tense(words: list[str], verb: int) -> set[Form]:
    """For "they put": the past, unless the rest of the sentence speaks of the present."""
    others = [
        word
        for i, word in enumerate(words)
        if i != verb and (word != "'s" or _at(words, i - 1) in FUNCTION_WORDS)
    ]
    if not _PAST_SIGNS.isdisjoint(others) or any(map(_is_past, words[:verb])):
        is_mixed = not _PRESENT_SIGNS.isdisjoint(others)
        return {Form.PAST, Form.PRESENT} if is_mixed else {Form.PAST}
    if not _HABITUAL.isdisjoint(others) or "you" in words[max(0, verb - 2) : verb]:
        return {Form.PRESENT}
    return {Form.PAST} if _PRESENT_SIGNS.isdisjoint(others) else {Form.PAST, Form.PRESENT}


def _forms(word: str) -> set[Form]:
    is_verb = word in verb_stems() and word_classes(word)[0] == VERB
    return forms_of(word, verb_stems()[word]) if is_verb else set()


def _is_past(word: str) -> bool:
    return Form.PAST in (forms := _forms(word)) and Form.BASE not in forms


def _coordinated(words: list[str], link: int, forms: set[Form]) -> Clause:
    """As in "they came and put it off", where the verb is like the one before."""
    verbs = [i for i in range(link) if _forms(words[i]) and _at(words, i - 1) not in DETERMINERS]
    readings = [read_clause(words[: i + 1], i, _forms(words[i])) for i in verbs[-1:]]
    # After "wanted to stay and", either verb may be the partner.
    if readings and len(verbs) > 1 and _at(words, verbs[-1] - 1) == "to":
        readings.append(Clause(_forms(words[verbs[-2]])))
    if shared := forms & set().union(*(reading.forms for reading in readings)):
        return readings[0]._replace(forms=shared, auxiliary=None, subject=None)
    return Clause(forms)


def read_clause(words: list[str], verb: int, forms: set[Form]) -> Clause:
    """Narrows down the forms that the spelling of the word at `verb` allows."""
    near = _before(words, verb)
    word = _at(words, near)
    if word == "'s" and _at(words, near - 1) == "let":
        return Clause(forms & {Form.BASE})
    if narrowed := _after_auxiliary(word, forms):
        end = _before(words, near)
        start = _subject_start(words, end)
        subject = None if start is None else _number(words, start, end)
        return _with_auxiliary(words, near, narrowed, subject)
    if word in _HAVE and Form.BASE in forms:
        return Clause(set())  # A slip, as in "has lead nowhere".
    if word in COORDINATORS | {"but"} and near > 0:
        return _coordinated(words, near, forms)
    if near < 0 or (near == 0 and word in CLAUSE_OPENERS - {"that"}) or word in ('"', ":", ";"):
        return Clause(forms & {Form.BASE} or forms)
    start = _subject_start(words, near)
    if start is None:
        return Clause(forms)
    subject, front = _number(words, start, near), _before(words, start)
    opener = _at(words, front - 1)
    is_question = is_break(opener) or opener in CLAUSE_OPENERS or words[-1] == "?"
    is_fronted = _at(words, front) in AUXILIARIES | {"'s"} and is_question
    if is_fronted and (narrowed := _after_auxiliary(words[front], forms)):
        return _with_auxiliary(words, front, narrowed, subject)
    if word not in SUBJECT_PRONOUNS:
        if _at(words, start - 1) in _CAUSATIVES and Form.BASE in forms:
            return Clause({Form.BASE})
        if _at(words, start - 1) in _HAVE | verb_forms("get") and Form.PARTICIPLE in forms:
            return Clause(forms - {Form.PAST, Form.PRESENT}, is_passive=True)
    if subject is None:
        return Clause(forms)
    finite = forms - {Form.BASE, Form.PARTICIPLE} - ({Form.PRESENT} if subject == "it" else set())
    if finite == {Form.PAST, Form.PRESENT}:
        finite = _tense(words, verb)
    return Clause(finite or forms, subject=subject)


def _with_auxiliary(words: list[str], i: int, forms: set[Form], subject: str | None) -> Clause:
    is_passive = forms == {Form.PARTICIPLE} and words[i] not in _HAVE | {"'d"}
    return Clause(forms, i, subject, is_passive)
