"""Turns a lemma as a dictionary writes it into a pattern: "get on someone's nerves"."""

import re
from collections.abc import Callable
from functools import cache

import spacy
from spacy.tokens import Doc

from ..english.stems import verb_stems
from ..english.word_classes import ARTICLES, FUNCTION_WORDS, PARTICLES, PREPOSITIONS
from ..matching.patterns import WORD
from ..matching.words import normalize
from .entries import PatternEntry

_OBJECTS = "someone somebody something sb sth somewhere".split()
_SLOTS = {
    **dict.fromkeys(_OBJECTS, "<obj>"),
    **{f"{owner}'s": "<poss>" for owner in (*_OBJECTS, "one")},
    **dict.fromkeys(["oneself", "yourself"], "<self>"),
    "your": "<poss>",
}
_OPEN_ENDS = {"<obj>", "(<obj>)", ","}
_BRACKETED = re.compile(r"\(([^()]*)\)|([^\s()]+)")


@cache
def english_tokenizer() -> Callable[[str], Doc]:
    return spacy.blank("en").tokenizer


@cache
def _elements(chunk: str) -> tuple[str, ...]:
    """The pattern's words for what stands between two spaces, cut as the text will be."""
    choices = [normalize(choice) for choice in chunk.split("/")]
    if slot := _SLOTS.get(choices[0].rstrip(".,")):
        return (slot,)
    if len(choices) > 1 and all(choice.isalpha() for choice in choices):
        return ("|".join(choices),)
    if re.fullmatch(r"[a-z]+s'", choices[0]):
        return (choices[0],)
    words = (normalize(token.text) for token in english_tokenizer()(chunk))
    return tuple(w for w in words if w == "," or (WORD.fullmatch(w) and w.strip("-'.!?\"")))


def _is_content(element: str) -> bool:
    word = element.split("|")[0]
    return word.isalpha() and word not in FUNCTION_WORDS and word not in PARTICLES


def entry_from_lemma(
    kind: str, lemma: str, literal: str, *, is_verbal: bool | None, ends_in_object: bool
) -> PatternEntry:
    """With `is_verbal` None, the words must show whether it starts with a verb."""
    elements = [
        f"({element})" if optional else element
        for optional, plain in _BRACKETED.findall(lemma)
        for chunk in (optional or plain).split()
        for element in _elements(chunk)
    ]
    while elements and elements[0] in _OPEN_ENDS:
        del elements[0]
    while elements and elements[-1] in _OPEN_ENDS | {"<poss>"}:
        del elements[-1]
    if len(elements) > 2 and elements[0] == "to" and elements[1] in verb_stems():
        del elements[0]
    if len(elements) < 2:
        raise ValueError(f"{lemma!r} needs two words or more.")

    first, second = elements[0].split("|")[0], elements[1]
    # A verb that no list has still shows by what follows it.
    opens_object = second in ARTICLES or second in PREPOSITIONS - {"of"} or second[0] == "<"
    looks_verbal = (
        first == "be" or verb_stems().get(first) == first or (opens_object and _is_content(first))
    )
    is_verb = looks_verbal if is_verbal is None else is_verbal
    for i, element in enumerate(elements):
        before_noun = i + 1 < len(elements) and _is_content(elements[i + 1])
        if i == 0 and is_verb:
            elements[i] += ":v"
        elif ends_in_object and element in ARTICLES:
            elements[i] = ""
        elif element in ARTICLES and i == 1 and is_verb and before_noun:
            elements[i] = "[the]" if element == "the" else "[a]"
        elif element == "<obj>" and i == 1 and is_verb:
            elements[i] = "(<obj>)" if is_verbal else element
        elif i == len(elements) - 1 and _is_content(element):
            elements[i] = f"{'<det> ' * (ends_in_object)}{element}:n"
    moves = is_verb and first != "be" and (ends_in_object or elements[1][0] in "[<")
    pattern = " ".join(filter(None, elements))
    return PatternEntry(
        kind, lemma, [pattern], "passive" if moves else "-", literal, ends_in_object
    )
