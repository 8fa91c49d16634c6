"""The pattern notation of docs/lexicon.md, compiled to rows of steps."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from itertools import chain
from typing import NamedTuple

from ..english import gaps, insertions, questions
from ..english.inflection import (
    adjective_forms,
    either_number,
    noun_forms,
    past_participles,
    verb_forms,
)
from ..english.spelling import SAME_WORDS, normalize, standard_spelling
from ..english.word_classes import (
    ADVERBIAL_PARTICLES,
    ARTICLES,
    FUNCTION_WORDS,
    PARTICLES,
    POSSESSIVE_MARK,
    PREPOSITIONS,
)
from ..lexicon.entries import PatternEntry
from .cutting import cut


class Step(NamedTuple):
    """Takes from `least` to `most` words. Those among `members` belong to the expression."""

    least: int
    most: int
    members: frozenset[str] = frozenset()
    #: None for a step that takes one of its members and nothing else.
    accepts: Callable[[gaps.Gap], bool] | None = None


class Pattern(NamedTuple):
    steps: tuple[Step, ...]
    order: str
    #: Its article may be missing only where it opens a clause: "Dark horse, that one."
    opens_without_article: bool = False
    #: Its last word is a noun that modifies no other.
    ends_in_head: bool = False
    #: It opens with a form of "be" and the subject of a question.
    is_question: bool = False
    #: How many of its first words, and of its last, must be there but are no members.
    conditions: tuple[int, int] = (0, 0)


WORD = re.compile(r"[^\s|:;,*(){}<>\[\]]+")
_CONDITIONED = re.compile(r"(?:\{([^{}]+)\})?([^{}]+)(?:\{([^{}]+)\})?")
_ADVERBS = Step(0, 2, accepts=gaps.are_adverbs)
_ASKING = Step(1, 1, questions.FINITE_BE), Step(1, 5, accepts=questions.is_subject)
_SLOTS = {
    "[the]": Step(0, 5, frozenset({"the"}), gaps.is_determiner_phrase),
    "[a]": Step(0, 5, SAME_WORDS["a"], gaps.is_determiner_phrase),
    "[]": Step(0, 5, accepts=gaps.is_determiner_phrase),
    "<det>": Step(0, 6, accepts=gaps.opens_noun_phrase),
    "*": Step(0, 3, accepts=gaps.are_modifiers),
    ",": Step(0, 1, accepts=gaps.is_comma),
    "<poss>": Step(1, 6, accepts=gaps.is_possessive),
    "<own>": Step(1, 4, accepts=gaps.is_own),
    "<self>": Step(1, 1, accepts=gaps.is_reflexive),
    "<obj>": Step(1, 6, accepts=gaps.is_noun_phrase),
}
_INFLECTIONS: dict[str, Callable[[str], frozenset[str]]] = {
    "": lambda word: SAME_WORDS.get(word) or frozenset({word}),
    "v": verb_forms,
    "n": noun_forms,
    "a": adjective_forms,
}
_BEFORE_A_NOUN = ARTICLES | {"[the]", "[a]", "[]", "*", "<own>", "<poss>"}
_CLOSED_WORDS = FUNCTION_WORDS | PARTICLES
_OWN_SLOTS = {gaps.is_possessive, gaps.is_own, gaps.is_reflexive}
_OBJECT_ENDS = PREPOSITIONS - {"of"} | ADVERBIAL_PARTICLES


def _as_read(alternatives: str) -> list[str]:
    """Each alternative as a text would be read, or the parts of a lone one: "catch-22"."""
    if WORD.fullmatch(alternatives):
        words = [normalize(piece.text) for piece in cut(alternatives)]
        return [word for word in words if word not in ("-", "'")] or [alternatives]
    return [normalize(word and standard_spelling(word)) for word in alternatives.split("|")]


@cache
def _steps(element: str) -> tuple[Step, ...]:
    if element.startswith("(") and element.endswith(")"):
        return tuple(step._replace(least=0) for step in _steps(element[1:-1]))
    if element in _SLOTS:
        return (_SLOTS[element],)
    if element.endswith(("'s", "s'")) and POSSESSIVE_MARK not in element.split("|"):
        owners = "|".join(owner.rpartition("'")[0] for owner in element.split("|"))
        return (*_steps(owners), Step(0, 1, frozenset({"'s"})))
    alternatives, _, suffix = element.partition(":")
    words = _as_read(alternatives)
    if len(words) > 1 and "|" not in alternatives:
        return _compile([*words[:-1], f"{words[-1]}:{suffix}"])
    if suffix not in _INFLECTIONS or not all(map(WORD.fullmatch, words)):
        raise ValueError(f"{element!r} is not a pattern element: see docs/lexicon.md.")
    step = Step(1, 1, frozenset().union(*map(_INFLECTIONS[suffix], words)))
    return (step, _ADVERBS) if suffix == "v" else (step,)


def _compile(elements: list[str]) -> tuple[Step, ...]:
    return tuple(chain.from_iterable(map(_steps, elements)))


def _word_count(steps: tuple[Step, ...]) -> int:
    return sum([step.least for step in steps if not step.accepts])


def _pattern(steps: tuple[Step, ...], order: str) -> Pattern:
    """A gap that may be empty says nothing at a pattern's edge: only its article is kept."""
    while steps[-1].accepts and not steps[-1].least:
        steps = steps[:-1]
    while steps[0].accepts and not steps[0].least:
        first, steps = steps[0], steps[1:]
        if first.members:
            steps = (Step(0, 1, first.members), *steps)
    return Pattern(steps, order)


def _moved(entry: PatternEntry, verb: str, rest: list[str]) -> Iterator[Pattern]:
    """The orders in which the verb's object comes first."""
    if "<obj>" in rest[0] and not entry.ends_in_object:
        noun, rest = [], rest[1:]
    else:
        rest = rest[rest[0] == "(<obj>)" :]
        # In "throw in the towel" the particle stays with the verb.
        start = 1 if rest[0].strip("()").split("|")[0] in _OBJECT_ENDS else 0
        ends = (
            i
            for i, element in enumerate(rest[start:], start)
            if "<obj>" in element or element.strip("()").split("|")[0] in _OBJECT_ENDS
        )
        end = next(ends, len(rest))
        noun, rest = rest[start:end], rest[:start] + rest[end:]
    front, back = _compile(noun), _compile(rest)
    if noun and noun[0] in ARTICLES:
        front = _compile([f"({noun[0]})", *noun[1:]])
    if "passive" in entry.varies:
        participles = frozenset().union(*map(past_participles, verb[:-2].split("|")))
        link = (Step(0, 6, accepts=gaps.is_passive_link),) if noun else ()
        yield _pattern((*front, *link, Step(1, 1, participles), _ADVERBS, *back), "passive")
    if "fronted" in entry.varies:
        link = (Step(1, 6, accepts=gaps.is_fronting_link),) if noun else ()
        yield _pattern((*front, *link, *_steps(verb), *back), "fronted")


def _is_function_word(element: str) -> bool:
    return element.split("|")[0] in FUNCTION_WORDS


def _loosened(elements: list[str]) -> Pattern:
    """Any determiner, modifiers and number for each noun: "in a large paper bag".

    A particle or a pronoun may follow the verb: "held out his hand", "told us a tale".
    """
    steps: list[Step] = []
    article: frozenset[str] = frozenset()
    for element in elements:
        bare = element.strip("()")
        if bare in _BEFORE_A_NOUN:
            article |= _steps(bare)[0].members
        elif (
            bare.endswith(":v")
            or not bare[0].isalpha()
            or (_is_function_word(bare) and not article)
        ):
            steps += _steps(element)
            if bare.endswith(":v"):
                steps.append(Step(0, 1, accepts=gaps.is_particle_or_pronoun))
        else:
            noun, *rest = _steps(element)
            forms = noun.members.union(*(either_number(w) - FUNCTION_WORDS for w in noun.members))
            opening = Step(0, 6, article, gaps.opens_noun_phrase)
            steps += [opening, noun._replace(members=forms), *rest]
            article = frozenset()
    return _pattern(tuple(steps), "loose")


def _without_article(steps: tuple[Step, ...]) -> Pattern:
    """As in "Piece of cake!" and "total pain in the neck", where enough is left to tell."""
    article, *rest = steps
    words = [step.members for step in rest if step.least and not step.accepts]
    if sum(map(_CLOSED_WORDS.isdisjoint, words)) < 2:
        return _pattern(steps, "usual")
    opening = article._replace(least=0), Step(0, 2, accepts=insertions.are_insertions)
    pattern = _pattern((*opening, *rest), "usual")
    return pattern._replace(opens_without_article=len(words) < 3)


def _as_question(steps: tuple[Step, ...]) -> Pattern:
    """The subject takes the place of the adverbs after the verb."""
    return _pattern((*_ASKING, *steps[2:]), "usual")._replace(is_question=True)


def _without_braces(pattern: str) -> tuple[list[str], int, int]:
    """The elements, and how many words stand in braces at the start and at the end."""
    parts = _CONDITIONED.fullmatch(pattern)
    before, own, after = (part.split() for part in parts.groups("")) if parts else ([], [], [])
    if not own or any(step.members and not step.least for step in _compile(before + after)):
        raise ValueError(f"The braces in {pattern!r} are not right: see docs/lexicon.md.")
    return before + own + after, _word_count(_compile(before)), _word_count(_compile(after))


def compile_entry(entry: PatternEntry) -> Iterator[Pattern]:
    if "loose" in entry.varies:
        yield _loosened(_without_braces(entry.patterns[0])[0])
    for pattern in entry.patterns:
        elements, leading, trailing = _without_braces(pattern)
        (first, *rest), steps = elements, _compile(elements)
        size = _word_count(steps) - leading - trailing
        if size < 2 and not (size and any(s.least and s.accepts in _OWN_SLOTS for s in steps)):
            raise ValueError(f"The pattern of {entry.lemma!r} has too few words to look for.")
        if first == "be:v":
            # In "is on fire" the verb is only a condition, not a member.
            leading = leading or int(size > 2 and not entry.lemma.startswith("be "))
            yield _as_question(steps)._replace(conditions=(leading, trailing))
        has_article = first.partition("|")[0] in ARTICLES and not leading
        usual = _without_article(steps) if has_article else _pattern(steps, "usual")
        usual = usual._replace(conditions=(leading, trailing))
        if entry.ends_in_object and not _is_function_word(elements[-1].strip("()")):
            usual = usual._replace(ends_in_head=True)
        yield usual
        # A light verb's indirect object has a pattern of its own, and the noun moves in the other.
        has_own_object = entry.ends_in_object and rest[0] == "<obj>"
        can_move = first.endswith(":v") and not (has_own_object or leading or trailing)
        if entry.varies != "-" and can_move:
            # Moving the object of "pull oneself together" or "make it" leaves too little.
            for moved in _moved(entry, first, rest):
                if _word_count(moved.steps) > 1:
                    yield moved
