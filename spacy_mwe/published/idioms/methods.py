"""The methods of Cook, Fazly and Stevenson (2007, 2009)."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Any, ClassVar

import numpy as np

from ...kinds import IDIOM
from ...lexicon.lexicon import Lexicon
from ...matching.candidates import Decision
from ...matching.words import Words
from ...pipeline.method import Batch, Counted, DocSource, Judged, Method, in_batches
from ...pipeline.supervision import marked_candidates
from ...verb_noun.forms import CanonicalForms
from ...verb_noun.tokens import IdiomToken, describe
from .acquire import acquire, choose_content_words, usage_name, verb_noun_pairs
from .cooccurrence import Bag, Vectors, as_vector, unit
from .examples import Examples, Group

_CONTEXT_NEIGHBOURS = 5
# On a tie the paper's methods do not say idiomatic.
_BELOW_HALF = 0.499


class CForm(Counted):
    """A token is idiomatic when its pattern is canonical."""

    kind = IDIOM
    part_classes: ClassVar[dict[str, Any]] = {"forms": CanonicalForms}

    @property
    def forms(self) -> CanonicalForms:
        return self.part("forms")

    def scores(self, tokens: Sequence[IdiomToken], words: Words) -> list[float]:
        return [float(token.is_canonical) for token in tokens]

    def find(self, batch: Batch) -> list[Decision]:
        candidates, forms = batch.propose(), self.forms
        tokens = [describe(c, batch.words, batch.lexicon, forms) for c in candidates]
        # These methods take every match for the expression.
        scores = zip(candidates, self.scores(tokens, batch.words), strict=True)
        return batch.decide(Judged(candidate, 1.0, score) for candidate, score in scores)

    def fit(self, get_docs: DocSource, lexicon: Lexicon) -> None:
        self.own_parts = acquire(get_docs, verb_noun_pairs(lexicon))


class Baseline(CForm):
    """Every token is idiomatic."""

    def scores(self, tokens: Sequence[IdiomToken], words: Words) -> list[float]:
        return [1.0] * len(tokens)


class ByContext(CForm):
    """Judges by the words of the sentence, and by form where it has nothing to compare with."""

    context_part: ClassVar[str]

    def score(self, token: IdiomToken, bag: Bag) -> float | None:
        raise NotImplementedError

    def scores(self, tokens: Sequence[IdiomToken], words: Words) -> list[float]:
        if not tokens:
            return []
        bags = self.part(self.context_part).content.bags(words, (t.members for t in tokens))
        scores = (
            self.score(t, bag) if len(bag) else None for t, bag in zip(tokens, bags, strict=True)
        )
        return [
            float(t.is_canonical if s is None else s) for t, s in zip(tokens, scores, strict=True)
        ]


def _share(idiomatic: float, literal: float) -> float:
    return idiomatic / (idiomatic + literal) if idiomatic != literal else _BELOW_HALF


class DiffNcf(ByContext):
    """Nearer the sum of the pair's canonical uses than the sum of its other uses."""

    part_classes: ClassVar[dict[str, Any]] = {"forms": CanonicalForms, "vectors": Vectors}
    context_part = "vectors"

    def idiomatic_vector(self, pair: str) -> np.ndarray | None:
        return self.part("vectors").get(usage_name(pair, is_canonical=True), pair)

    def literal_vector(self, pair: str) -> np.ndarray | None:
        return self.part("vectors").get(usage_name(pair, is_canonical=False), pair)

    def score(self, token: IdiomToken, bag: Bag) -> float | None:
        idiomatic = self.idiomatic_vector(token.pair)
        if idiomatic is None or (literal := self.literal_vector(token.pair)) is None:
            return None
        vector = as_vector(bag)
        return _share(float(vector @ idiomatic), float(vector @ literal))


class DiffComp(DiffNcf):
    """Nearer the sum of the canonical uses than that of the verb's and the noun's own vectors."""

    def literal_vector(self, pair: str) -> np.ndarray | None:
        verb, noun = (self.part("vectors").get(word, pair) for word in pair.split())
        return None if verb is None or noun is None else unit(verb + noun)


def nearer_class(group: Group, bag: Bag) -> float | None:
    """Compares the mean Jaccard similarity to each class's five nearest uses."""
    similarities = group.jaccards(bag)
    classes = similarities[group.labels], similarities[~group.labels]
    if not all(map(len, classes)):
        return None
    return _share(*(float(np.sort(c)[-_CONTEXT_NEIGHBOURS:].mean()) for c in classes))


class Context(ByContext):
    """Its neighbours are the corpus's tokens, labelled by CForm."""

    part_classes: ClassVar[dict[str, Any]] = {"forms": CanonicalForms, "contexts": Examples}
    context_part = "contexts"

    def score(self, token: IdiomToken, bag: Bag) -> float | None:
        group = self.part("contexts").groups.get(token.pair)
        return nearer_class(group, bag) if group else None


def majority(group: Group, bag: Bag, k: int) -> float:
    """The share of the k nearest uses that are idiomatic. A tie goes the way of the nearest."""
    votes = group.labels[np.argsort(-group.cosines(bag), kind="stable")[:k]]
    return _BELOW_HALF if votes.mean() == 0.5 and not votes[0] else float(votes.mean())


class Knn(ByContext):
    """Most of the nearest labelled uses of the same idiom are idiomatic."""

    part_classes: ClassVar[dict[str, Any]] = {"forms": CanonicalForms, "examples": Examples}
    context_part = "examples"

    def __init__(self, k: int) -> None:
        super().__init__()
        if k < 1:
            raise ValueError(f"k is the number of neighbours, so at least 1. Got {k}.")
        self.k = k

    def score(self, token: IdiomToken, bag: Bag) -> float | None:
        group = self.part("examples").groups.get(token.lemma)
        return majority(group, bag, self.k) if group else None

    def fit(self, get_docs: DocSource, lexicon: Lexicon) -> None:
        content, uses = choose_content_words(get_docs), defaultdict(list)
        for docs, words in in_batches(get_docs()):
            marked = [use for use in marked_candidates(docs, words, IDIOM) if use[1] is not None]
            bags = content.bags(words, (candidate.members for candidate, _ in marked))
            for (candidate, is_idiomatic), bag in zip(marked, bags, strict=True):
                uses[candidate.lemma].append((bag, bool(is_idiomatic)))
        if not uses:
            raise ValueError("knn needs Docs in which idioms are marked as idiomatic or literal.")
        self.own_parts["examples"] = Examples.from_uses(content, uses)


PUBLISHED: dict[str, type[CForm]] = {
    "cform": CForm,
    "diff_ncf": DiffNcf,
    "diff_comp": DiffComp,
    "knn": Knn,
    "context": Context,
    "baseline": Baseline,
}


def maker(name: str) -> Callable[[int], Method]:
    return Knn if name == "knn" else lambda _: PUBLISHED[name]()
