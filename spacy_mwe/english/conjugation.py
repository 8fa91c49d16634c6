"""Which forms of a verb a word may be, and the one spelling in which to write a form."""

import re
from collections.abc import Collection
from enum import Enum, auto

from .inflection import (
    irregular_spellings,
    past_participles,
    present_participles,
    s_forms,
    with_e_suffix,
)
from .word_classes import word_set


class Form(Enum):
    #: The infinitive and the imperative.
    BASE = auto()
    PRESENT = auto()
    THIRD_PERSON = auto()
    PAST = auto()
    PARTICIPLE = auto()
    ING = auto()


_BE = {
    "be": {Form.BASE},
    "am": {Form.PRESENT},
    "are": {Form.PRESENT},
    "is": {Form.THIRD_PERSON},
    "was": {Form.PAST},
    "were": {Form.PAST},
    "been": {Form.PARTICIPLE},
    "being": {Form.ING},
}
_THIRD_PERSON = {"be": "is", "have": "has", "do": "does"}
_STRESSED_ENDING = re.compile(
    r"(?:[^i]mit|[^f]fer|cur|pel|trol|gret|get|set|bid|gin|run|cut|put|quip|quit|wrap|stop|fit)$"
)
_STRESSED_LAST = word_set("deter excel rebel fulfil emit abhor annul rebut outwit unplug kidnap")
_STRESSED_FIRST = word_set("benefit budget fidget profit target vomit pilfer")
_PREFIX = re.compile("fore|for|mis|off|out|over|re|under|un|up|with")
# They only look like a prefix with an irregular verb.
_REGULAR = word_set("relay")


def _irregular(verb: str) -> tuple[list[str], list[str]] | None:
    table = irregular_spellings()
    prefix = "" if verb in table or verb in _REGULAR else "".join(_PREFIX.findall(verb)[:1])
    if not verb.startswith(prefix) or (rest := verb.removeprefix(prefix)) not in table:
        return None
    past, participles = table[rest]
    return [prefix + form for form in past], [prefix + form for form in participles]


def forms_of(word: str, verb: str) -> set[Form]:
    if verb == "be":
        return set(_BE.get(word, ()))
    past, participles = _irregular(verb) or (with_e_suffix(verb, "ed"), past_participles(verb))
    spellings: dict[Form, Collection[str | None]] = {
        Form.BASE: [verb],
        Form.PRESENT: [verb],
        Form.THIRD_PERSON: [*s_forms(verb), _THIRD_PERSON.get(verb)],
        Form.PAST: past,
        Form.PARTICIPLE: participles,
        Form.ING: present_participles(verb),
    }
    return {form for form, words in spellings.items() if word in words}


def conjugate(verb: str, form: Form) -> str:
    """The present and past of "be" also depend on the subject, which this does not know."""
    if form in (Form.BASE, Form.PRESENT):
        return verb
    if form is Form.THIRD_PERSON:
        return _THIRD_PERSON.get(verb) or max(s_forms(verb), key=len)
    if form is not Form.ING and (irregular := _irregular(verb)):
        # The table has the sense of "lie down" first.
        return "lied" if verb == "lie" else irregular[form is Form.PARTICIPLE][0]
    spellings = present_participles(verb) if form is Form.ING else with_e_suffix(verb, "ed")
    is_doubled = verb in _STRESSED_LAST or _STRESSED_ENDING.search(verb)
    return (max if is_doubled and verb not in _STRESSED_FIRST else min)(spellings, key=len)
