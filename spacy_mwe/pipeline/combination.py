"""The union or intersection of what several methods report."""

from collections.abc import Callable, Sequence

import numpy as np

from ..lexicon.lexicon import Lexicon
from ..matching.candidates import Candidate
from ..matching.words import Words
from ..storage.arrays import Arrays
from .method import Batch, Decision, DocSource, Method


class Combination(Method):
    """Two results are the same if they have the same kind, verb and particle."""

    def __init__(self, methods: Sequence[Method]) -> None:
        self.methods = methods
        self.is_trainable = any(method.is_trainable for method in methods)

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

    def learn(self, words: Words, candidates: Sequence[Candidate], answers: np.ndarray) -> float:
        return sum(method.learn(words, candidates, answers) for method in self.methods)

    def save(self) -> dict[str, Arrays]:
        return {name: file for method in self.methods for name, file in method.save().items()}

    def load(self, read: Callable[[str], Arrays]) -> None:
        for method in self.methods:
            method.load(read)


class Union(Combination):
    def __init__(self, methods: Sequence[Method]) -> None:
        super().__init__(methods)
        self.finds_every_kind = any(method.finds_every_kind for method in methods)

    def keeps(self, votes: int) -> bool:
        return True


class Intersection(Combination):
    def __init__(self, methods: Sequence[Method]) -> None:
        super().__init__(methods)
        self.finds_every_kind = all(method.finds_every_kind for method in methods)

    def keeps(self, votes: int) -> bool:
        return votes == len(self.methods)
