"""Scores for `nlp.evaluate` and `spacy evaluate`."""

from collections.abc import Callable, Iterable
from typing import Any

from spacy.scorer import PRFScore
from spacy.training import Example
from spacy.util import registry

from .annotations import read_expressions
from .supervision import identity, known_answers

Scorer = Callable[..., dict[str, Any]]


def score_expressions(examples: Iterable[Example], *, kind: str, **_: Any) -> dict[str, Any]:
    """Precision, recall and F on exact members, and the share of usages judged rightly.

    Only what the reference marks or rejects is scored. An expression that is not found counts as
    judged literal.
    """
    counts, usages = PRFScore(), []
    for example in examples:
        answers = known_answers(example.reference)
        found = {identity(e): e for e in read_expressions(example.predicted) if e.kind == kind}
        counts.fp += sum(key in answers and not answers[key][0] for key in found)
        for expected in read_expressions(example.reference):
            if expected.kind == kind:
                guess = found.get(identity(expected))
                counts.tp += guess is not None
                counts.fn += guess is None
                if expected.is_idiomatic is not None:
                    usages.append(expected.is_idiomatic == bool(guess and guess.is_idiomatic))
    is_scored = counts.tp + counts.fp + counts.fn > 0
    return {
        f"{kind}_p": counts.precision if is_scored else None,
        f"{kind}_r": counts.recall if is_scored else None,
        f"{kind}_f": counts.fscore if is_scored else None,
        f"{kind}_usage_acc": sum(usages) / len(usages) if usages else None,
    }


@registry.scorers("spacy_mwe.scorer.v1")
def make_scorer() -> Scorer:
    return score_expressions
