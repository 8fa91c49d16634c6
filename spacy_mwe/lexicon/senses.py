"""One meaning of an entry."""

import re
from typing import NamedTuple

LEVELS = ("A1", "A2", "B1", "B2", "C1", "C2")
LABELS = ("informal", "slang", "formal", "dated", "vulgar", "sexual", "offensive", "UK", "US")
COARSE_LABELS = frozenset({"vulgar", "sexual", "offensive"})
#: Between the examples in one cell.
BETWEEN_EXAMPLES = " // "


class Sense(NamedTuple):
    #: It stays the same in later releases.
    id: str
    gloss: str | None = None
    #: A wording that can replace the expression in a sentence.
    plain: str | None = None
    level: str | None = None
    labels: tuple[str, ...] = ()
    polarity: int | None = None
    #: Whether `is_idiomatic` is True for its uses. None where it may be either.
    is_idiomatic: bool | None = None
    examples: tuple[str, ...] = ()

    @property
    def is_coarse(self) -> bool:
        return not COARSE_LABELS.isdisjoint(self.labels)

    def fits(self, is_idiomatic: bool | None) -> bool:
        return self.is_idiomatic in (None, is_idiomatic) or is_idiomatic is None


def sense_id(kind: str, lemma: str, number: int | str) -> str:
    words = re.findall(r"\w+", re.sub("['’]", "", lemma.lower()))
    return f"{kind}.{'_'.join(words)}.{number}"


def split_examples(cell: str) -> tuple[str, ...]:
    return tuple(cell.split(BETWEEN_EXAMPLES)) if cell else ()
