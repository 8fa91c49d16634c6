"""What a matcher proposes and a method judges."""

from typing import NamedTuple, Protocol

from .words import Words


class Candidate(NamedTuple):
    lemma: str
    #: Positions in the batch's Words, in text order.
    members: tuple[int, ...]
    #: What the lexicon and the matcher know, such as "literal=often" or "order=passive".
    traits: tuple[str, ...]

    @property
    def is_loose(self) -> bool:
        return "order=loose" in self.traits

    @property
    def may_be_literal(self) -> bool:
        return "literal=never" not in self.traits


class Matcher(Protocol):
    def __call__(self, words: Words) -> list[Candidate]: ...
