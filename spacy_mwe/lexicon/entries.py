"""What a matcher is told of an entry. docs/lexicon.md describes the fields."""

from typing import NamedTuple


class PatternEntry(NamedTuple):
    kind: str
    lemma: str
    patterns: list[str]
    #: Any of "passive", "fronted" and "loose".
    varies: str
    literal: str
    #: Its last word is a noun that must be the verb's own object, with any determiner.
    ends_in_object: bool = False


class ParticleEntry(NamedTuple):
    kind: str
    lemma: str
    variants: list[str]
    object: str
    literal: str


Entry = PatternEntry | ParticleEntry


def lemma_key(lemma: str) -> str:
    """The same for two spellings of a lemma that differ in letter case or quotation marks."""
    return lemma.lower().replace("’", "'")
