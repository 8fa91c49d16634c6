"""Dictionary forms and word classes from word lists, where there is no tagger."""

from functools import cache, lru_cache
from typing import Any

from ..kinds import VPC
from ..lexicon.shipped import read_entries
from ..storage.tables import DATA, read_table
from .inflection import singulars, verb_forms

NOUN, VERB, ADJECTIVE, ADVERB, DETERMINER, OTHER = "nvardx"

_NO_PLURALS = frozenset("bias canvas chaos clothes lens means news series species".split())


@cache
def verb_stems() -> dict[str, str]:
    """The dictionary form of each form of the common verbs."""
    entries: list[Any] = read_entries(VPC)
    listed = (spelling.split()[0] for e in entries for spelling in (e.lemma, *e.variants))
    # Where verbs share a form, as with "found" and "wound", the one with particles wins.
    verbs = [*(DATA / "verbs.txt").read_text("utf8").split(), *listed]
    return {form: verb for verb in verbs if verb != "be" for form in verb_forms(verb)}


@cache
def _classes() -> dict[str, str]:
    return {row["word"]: row["classes"] for row in read_table(DATA / "word_classes.tsv")}


def is_known(word: str) -> bool:
    """Whether the lists have this lower-case word, or its singular."""
    listed = _classes()
    return word in listed or word in verb_stems() or any(map(listed.get, singulars(word)))


def is_fragment(word: str) -> bool:
    """Whether an unknown word is what is left of a verb: "ured", or "glorpin" for "glorping"."""
    return not is_known(word) and (word.endswith("in") or word in _verb_endings())


@cache
def _verb_endings() -> frozenset[str]:
    forms = (form for form in verb_stems() if form.endswith(("ed", "ing")))
    return frozenset(form[i:] for form in forms for i in range(2, len(form) - 2))


def word_classes(word: str) -> str:
    """A letter for each class that the word commonly has, the commonest first."""
    if classes := _classes().get(word):
        return classes
    if not word.isalpha():
        return OTHER
    if word in verb_stems():
        return VERB + ADJECTIVE if word.endswith(("ed", "ing")) else NOUN + VERB
    return ADVERB if word.endswith("ly") else NOUN


@lru_cache(maxsize=1 << 16)
def noun_stem(word: str) -> str:
    if word in _NO_PLURALS or word.endswith(("us", "is", "ics")):
        return word
    forms = singulars(word)
    known = [form for form in forms if NOUN in _classes().get(form, "")]
    return (known or forms or [word])[0]


@lru_cache(maxsize=1 << 16)
def stem(word: str) -> str:
    """The dictionary form in the word's commonest class."""
    commonest = word_classes(word)[0]
    if commonest == VERB:
        return "be" if word in verb_forms("be") else verb_stems().get(word, word)
    return noun_stem(word) if commonest == NOUN else word
