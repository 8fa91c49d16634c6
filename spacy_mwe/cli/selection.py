"""Which results a user wants: by usage, by level, and without those that they know."""

from typing import NamedTuple

from ..annotations.expression import Expression
from ..lexicon.entries import lemma_key
from ..lexicon.senses import LEVELS
from .meanings import meaning_of


class Selection(NamedTuple):
    lists_literal: bool = True
    #: Empty for all, and then also for the results that have no level.
    levels: tuple[str, ...] = ()
    #: Lemmas' keys and senses' ids. A dict, unlike a set, has the same `repr` in every run.
    known: dict[str, None] | None = None

    def keeps(self, found: Expression) -> bool:
        if found.is_literal_idiom and not self.lists_literal:
            return False
        if not self.levels and not self.known:
            return True
        meaning = meaning_of(found)
        if self.known and (lemma_key(found.lemma) in self.known or meaning.sense in self.known):
            return False
        return not self.levels or meaning.level in self.levels


def parse_levels(text: str) -> tuple[str, ...]:
    """Takes B2, B1-B2, B2+, or several of those with commas between."""
    levels: set[str] = set()
    for part in text.upper().replace(" ", "").replace("–", "-").split(","):
        ends = part.replace("+", f"-{LEVELS[-1]}").split("-")
        if len(ends) > 2 or not set(ends) <= set(LEVELS):
            raise ValueError(f"{text!r} is no level from A1 to C2, or range such as B1-B2 or B2+.")
        levels.update(level for level in LEVELS if min(ends) <= level <= max(ends))
    return tuple(sorted(levels))
