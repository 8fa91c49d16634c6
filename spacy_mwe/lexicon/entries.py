"""The shipped entries. docs/lexicon.md describes their columns."""

from functools import cache
from typing import NamedTuple

from .tables import DATA, read_table

IDIOM = "idiom"
VPC = "vpc"
FILES = {IDIOM: DATA / "idioms.tsv", VPC: DATA / "vpcs.tsv"}


class IdiomEntry(NamedTuple):
    lemma: str
    patterns: list[str]
    passive: bool
    fronted: bool
    loose: bool
    literal: str


class VpcEntry(NamedTuple):
    lemma: str
    variants: list[str]
    object: str
    literal: str


def read_idioms() -> list[IdiomEntry]:
    return [
        IdiomEntry(
            row["lemma"],
            row["pattern"].split(" ; "),
            "passive" in row["varies"],
            "fronted" in row["varies"],
            "loose" in row["varies"],
            row["literal"],
        )
        for row in read_table(FILES[IDIOM])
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


def read_verbs() -> list[str]:
    """The verbs that may take a particle that the lexicon does not list for them."""
    return (DATA / "verbs.txt").read_text("utf8").split()


@cache
def read_glosses(kind: str) -> dict[str, str]:
    return {row["lemma"]: row["gloss"] for row in read_table(FILES[kind])}
