"""What a matcher proposes and a method judges."""

from typing import NamedTuple, Protocol

from ..lexicon.entries import IDIOM
from .words import Words


class Candidate(NamedTuple):
    kind: str
    lemma: str
    #: Positions in the batch's Words, in text order.
    members: tuple[int, ...]
    #: Four things that the lexicon and the matcher know, such as "literal=often".
    traits: tuple[str, ...] = ()

    @property
    def is_loose(self) -> bool:
        return "order=loose" in self.traits

    @property
    def is_reordered(self) -> bool:
        return "order=passive" in self.traits or "order=fronted" in self.traits

    @property
    def may_be_literal(self) -> bool:
        return self.kind == IDIOM and "literal=never" not in self.traits


class Matcher(Protocol):
    def __call__(self, words: Words) -> list[Candidate]: ...
