"""The shipped entries. docs/lexicon.md describes their columns."""

from functools import cache
from typing import NamedTuple

from ..storage.tables import DATA, read_table

IDIOM = "idiom"
LIGHT_VERB = "light_verb"
VPC = "vpc"
PREPOSITIONAL_VERB = "prepositional_verb"
KINDS = (IDIOM, LIGHT_VERB, VPC, PREPOSITIONAL_VERB)
#: The kinds of each component, by its main one.
FAMILIES = {IDIOM: (IDIOM, LIGHT_VERB), VPC: (VPC, PREPOSITIONAL_VERB)}
FILES = {kind: DATA / f"{kind}s.tsv" for kind in KINDS}


class PatternEntry(NamedTuple):
    """An entry of any kind but VPC."""

    kind: str
    lemma: str
    patterns: list[str]
    #: Any of "passive", "fronted" and "loose".
    varies: str
    literal: str


class VpcEntry(NamedTuple):
    lemma: str
    variants: list[str]
    object: str
    literal: str


def read_pattern_entries(kind: str) -> list[PatternEntry]:
    return [
        PatternEntry(kind, row["lemma"], row["pattern"].split(" ; "), row["varies"], row["literal"])
        for row in read_table(FILES[kind])
    ]


def read_vpcs() -> list[VpcEntry]:
    return [
        VpcEntry(
            row["lemma"],
            [] if row["variants"] == "-" else row["variants"].split(" ; "),
            row["object"],
            row["literal"],
        )
        for row in read_table(FILES[VPC])
    ]


@cache
def read_glosses(kind: str) -> dict[str, str]:
    return {row["lemma"]: row["gloss"] for row in read_table(FILES[kind])}
