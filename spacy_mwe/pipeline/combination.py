"""The union or intersection of what several methods report."""

from collections.abc import Callable, Sequence

from thinc.api import Model

from ..lexicon.lexicon import Lexicon
from ..matching.candidates import Candidate, Decision
from ..matching.words import Words
from ..models.answers import Answers
from ..storage.arrays import Arrays
from .method import Batch, DocSource, Method


class Combination(Method):
    """Two results are the same if they have the same kind, verb and particle."""

    def __init__(self, methods: Sequence[Method]) -> None:
        self.methods = methods
        self.is_trainable = any(method.is_trainable for method in methods)

    @property
    def models(self) -> list[Model]:
        return [model for method in self.methods for model in method.models]

    def keeps(self, votes: int) -> bool:
        raise NotImplementedError

    def find(self, batch: Batch) -> list[Decision]:
        votes: dict[tuple, list[Decision]] = {}
        for method in self.methods:
            for decision in method.find(batch):
                kind, _, members, _ = decision.candidate
                votes.setdefault((kind, members[:2]), []).append(decision)
        # "put up with" wins over "put up". Otherwise the first method's result stands.
        return [
            max(decisions, key=lambda decision: len(decision.candidate.members))
            for decisions in votes.values()
            if self.keeps(len(decisions))
        ]

    def initialize(self, get_docs: DocSource, lexicon: Lexicon, *, from_scratch: bool) -> None:
        for method in self.methods:
            method.initialize(get_docs, lexicon, from_scratch=from_scratch)

    def fit(self, get_docs: DocSource, lexicon: Lexicon) -> None:
        for method in self.methods:
            if isinstance(method, Combination) or not method.is_trainable:
                method.fit(get_docs, lexicon)

    def learn(
        self, words: Words, candidates: Sequence[Candidate], lexicon: Lexicon, truths: Answers
    ) -> float:
        return sum(method.learn(words, candidates, lexicon, truths) for method in self.methods)

    def save(self) -> dict[str, Arrays]:
        return {name: file for method in self.methods for name, file in method.save().items()}

    def load(self, read: Callable[[str], Arrays]) -> None:
        for method in self.methods:
            method.load(read)


class Union(Combination):
    def finds(self, kind: str) -> bool:
        return any(method.finds(kind) for method in self.methods)

    def keeps(self, votes: int) -> bool:
        return True


class Intersection(Combination):
    def finds(self, kind: str) -> bool:
        return all(method.finds(kind) for method in self.methods)

    def keeps(self, votes: int) -> bool:
        return votes == len(self.methods)
