"""What a reader could not work out from its words: "spill the beans", "right away"."""

from collections.abc import Hashable, Iterable
from itertools import combinations

from ..matching.candidates import Candidate, Decision
from . import IDIOM, IDIOM_CLASSIFIER
from .kind import Kind

# Below even odds a candidate can only come out as literal, where a wrong listing costs little.
_LEAST_PRESENCE = 0.2


class Idiom(Kind):
    def decide(
        self, candidate: Candidate, present: float, idiomatic: float, threshold: float
    ) -> Decision | None:
        if candidate.traits.is_given:
            present = 1.0
        if present < _LEAST_PRESENCE:
            return None
        return Decision(candidate, present * idiomatic >= threshold, present * idiomatic)

    def rank(self, decision: Decision) -> tuple:
        candidate = decision.candidate
        first = not candidate.traits.is_given, not decision.is_idiomatic
        return *first, -len(candidate.members), candidate.is_loose, -decision.score

    def needs(self, decision: Decision) -> Iterable[Hashable]:
        """One shared word is no conflict: "lost his head and his temper"."""
        members = decision.candidate.members
        return combinations(members, 2) if len(members) > 1 else [members]

    def takes(self, decision: Decision) -> Iterable[Hashable]:
        words = decision.candidate.members if decision.is_idiomatic else ()
        return *self.needs(decision), *words


KIND = Idiom(
    name=IDIOM,
    title="idiom",
    preset=IDIOM_CLASSIFIER,
    is_default=True,
    is_reworded=True,
    context=10,
    usage=None,
    lists_literal_uses=True,
    hidden_by=(),
    published="spacy_mwe.published.idioms.methods",
)
