"""A user's own rows: each adds an entry, replaces one, or switches one off."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from ..english.word_classes import PARTICLES, PREPOSITIONS
from ..matching.patterns import compile_entry
from ..matching.words import normalize
from .entries import KINDS, PREPOSITIONAL_VERB, VPC, PatternEntry, VpcEntry
from .lemmas import entry_from_lemma

LONGEST_LEMMA = 500

_KINDS = {kind: kind for kind in KINDS} | {"phrasal_verb": VPC}
_LITERAL = ("never", "rarely", "often", "mostly")
_SWITCH = dict.fromkeys(["", "true", "yes", "y", "1", "on"], True) | dict.fromkeys(
    ["false", "no", "n", "0", "off"], False
)
_FILLERS = frozenset("someone somebody something sb sth oneself".split())


class Change(NamedTuple):
    """An empty field keeps the shipped entry's value, or takes the default."""

    kind: str
    lemma: str
    gloss: str = ""
    pattern: str = ""
    literal: str = ""
    enabled: bool = True

    def pattern_entry(self, shipped: PatternEntry | None = None) -> PatternEntry:
        literal = self.literal or (shipped.literal if shipped else "rarely")
        if self.pattern:
            varies = shipped.varies if shipped else "-"
            return PatternEntry(self.kind, self.lemma, self.pattern.split(" ; "), varies, literal)
        if shipped:
            return shipped._replace(literal=literal)
        return entry_from_lemma(self.kind, self.lemma, literal)

    def vpc_entry(self, shipped: VpcEntry | None = None) -> VpcEntry:
        entry = shipped or VpcEntry(self.lemma, [], "optional", "never")
        return entry._replace(literal=self.literal or entry.literal)


def lemma_key(lemma: str) -> str:
    """The same for two spellings of a lemma that differ in letter case or quotation marks."""
    return lemma.lower().replace("’", "'")


def _verb_lemma(lemma: str) -> str:
    """The lexicon writes "to look something up" as "look up"."""
    words = [normalize(word.strip("()")) for word in lemma.replace("/", " ").split()]
    return " ".join(word for word in words[words[0] == "to" :] if word not in _FILLERS)


def _check_vpc(lemma: str) -> None:
    _, particle, *rest = *lemma.split(), *[""] * (2 - len(lemma.split()))
    if particle not in PARTICLES or len(rest) > 1 or not PREPOSITIONS.issuperset(rest):
        raise ValueError(
            f"{lemma!r} is not a verb, a particle and at most one preposition. Give it the kind "
            f"{PREPOSITIONAL_VERB} or idiom."
        )


def parse_change(row: Mapping[str, Any]) -> Change:
    """Raises a ValueError that says what is wrong with the row."""
    cells = {
        name: " ".join(str("" if row.get(name) is None else row[name]).split())
        for name in Change._fields
    }
    lemma, literal = cells["lemma"], cells["literal"].lower()
    kind = _KINDS.get(cells["kind"].lower().replace(" ", "_").replace("-", "_"))
    if not lemma:
        raise ValueError("the lemma is missing.")
    if max(len(lemma), len(cells["pattern"])) > LONGEST_LEMMA:
        raise ValueError(f"a lemma or pattern may have up to {LONGEST_LEMMA} characters.")
    if kind is None:
        raise ValueError(f"the kind is {cells['kind']!r}. Use one of: {', '.join(KINDS)}.")
    if literal and literal not in _LITERAL:
        raise ValueError(f"literal is {literal!r}. Use one of: {', '.join(_LITERAL)}.")
    if cells["enabled"].lower() not in _SWITCH:
        raise ValueError(f"enabled is {cells['enabled']!r}. Use true or false.")
    lemma = _verb_lemma(lemma) if kind == VPC else lemma
    enabled = _SWITCH[cells["enabled"].lower()]
    change = Change(kind, lemma, cells["gloss"], cells["pattern"], literal, enabled)
    if kind == VPC:
        _check_vpc(lemma)
    elif enabled:
        list(compile_entry(change.pattern_entry()))
    return change
