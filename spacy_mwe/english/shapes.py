"""The shapes that English expressions take, in the letters of `letters`."""

import re
from functools import cache
from typing import NamedTuple

from ..kinds import DIRECTIONAL, IDIOM, LIGHT_VERB, PREPOSITIONAL_VERB, VPC
from .stems import verb_stems
from .word_classes import DETERMINERS, REFLEXIVES, word_set

SOMETHING = "something"
#: The words of a lemma that an entry may match by a slot.
OPEN_WORDS = DETERMINERS - {"no"} | REFLEXIVES | {SOMETHING}
#: With the verb in a slot of its own: "pick something up".
OBJECT_BEFORE_LINK = re.compile(r"v(m|[tdo]?a?n{1,2}|d)(?=[pu2])")

_PHRASE, _COMPOUND = "phrase", "compound"
_LIGHT_VERBS = word_set("make take have give do pay put get keep hold")
_MOTION = word_set("come go walk run move bring fly drive climb step send head rush return")


class Shape(NamedTuple):
    letters: str
    kind: str
    #: How likely a cohesive string of this shape is to be an expression, as against the others.
    weight: float
    #: The letters that must not usually come next, since the phrase would then go on.
    goes_on: str = ""


# The first that fits counts.
_SHAPES = [
    Shape("v_?u", VPC, 1.2, "f"),
    # "figure it out" is counted with its slot.
    Shape("vmu", VPC, 0.0),
    Shape("vu[pf2]", VPC, 1.1),
    Shape("v[p2]", PREPOSITIONAL_VERB, 0.85),
    Shape("v_[pu2]+[to]?[na]", IDIOM, 0.95, "n"),
    Shape("v[tdo]?a?n[pf2]", IDIOM, 1.1),
    Shape("v[mu]?[pu2f][tdo]?a?n[pf2]?", IDIOM, 0.9, "n"),
    Shape("v[tdo]?an|vm[ar]|va[pf2]?", IDIOM, 0.85, "n"),
    Shape("nn|an", _COMPOUND, 0.85, "n"),
    Shape("[na]nn|nf[t]?n", _COMPOUND, 0.7, "n"),
    Shape("[p2f][tdo]?a?n[pf2]", _PHRASE, 1.2),
    # Many of these only name a place or a time: "in the fridge".
    Shape("ptn", _PHRASE, 1.05, "na"),
    Shape("[p2f][tdo]?[nar]", _PHRASE, 1.15, "na"),
    Shape("[p2f][tdo][axd]n|pt?nftn", IDIOM, 1.1, "n"),
    Shape("=[arx]=|ta?nf", _PHRASE, 1.05),
    Shape("n&n|a&a|v&v|[rupx]&[rupx]|n[p2]n", IDIOM, 0.95, "n"),
    Shape("[ar][pf2]|[rx][rx=c]", _PHRASE, 0.75),
    # Any other string that starts and ends as a phrase can.
    Shape("[^&bfm_].+[narvum]", IDIOM, 0.65, "na"),
]


@cache
def shape_of(letters: str) -> Shape | None:
    return next((shape for shape in _SHAPES if re.fullmatch(shape.letters, letters)), None)


def refined_kind(kind: str, first_word: str) -> str:
    return DIRECTIONAL if kind == VPC and first_word in _MOTION else kind


def is_gerund(verb: str) -> bool:
    return verb.endswith("ing") and verb_stems().get(verb) != verb


def kind_of_pair(verb: str) -> str:
    return LIGHT_VERB if verb in _LIGHT_VERBS else IDIOM
