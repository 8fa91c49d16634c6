"""What a model says about a batch of candidates, and how wrong that is."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

#: The logit of a sense that an entry does not have.
ABSENT = -1e4


class Answers(NamedTuple):
    """Logits from a model. From a teacher or a reference, probabilities, with NaN for unknown."""

    #: That the words are this expression.
    present: np.ndarray
    #: That they then are meant idiomatically.
    idiomatic: np.ndarray
    #: A column for each of the entry's senses, in the lexicon's order, and padding.
    senses: np.ndarray

    def take(self, rows: Any) -> "Answers":
        return Answers(*(answer[rows] for answer in self))

    def probabilities(self) -> "Answers":
        return Answers(sigmoid(self.present), sigmoid(self.idiomatic), softmax(self.senses))


def join(parts: Sequence[Answers]) -> Answers:
    """The logits of several batches as one."""
    if len(parts) == 1:
        return parts[0]
    present, idiomatic = (np.concatenate([part[i] for part in parts]) for i in range(2))
    senses = np.full((len(present), max(part.senses.shape[1] for part in parts)), ABSENT, "f")
    start = 0
    for part in parts:
        rows, columns = part.senses.shape
        senses[start : start + rows, :columns] = part.senses
        start += rows
    return Answers(present, idiomatic, senses)


def sigmoid(logits: Any) -> np.ndarray:
    return 0.5 + 0.5 * np.tanh(0.5 * logits)


def softmax(logits: np.ndarray) -> np.ndarray:
    weights = np.exp(logits - logits.max(1, keepdims=True))
    return weights / weights.sum(1, keepdims=True)


def cross_entropy(logits: Answers, truths: Answers, weights: Any = 1.0) -> tuple[float, Answers]:
    """The mean loss and its gradient. What is unknown teaches nothing."""
    shares = np.broadcast_to(np.float32(weights) / len(logits.present), logits.present.shape)
    loss, gradients = 0.0, []
    for own, truth in ((logits.present, truths.present), (logits.idiomatic, truths.idiomatic)):
        known, target = ~np.isnan(truth) * shares, np.nan_to_num(truth)
        loss += float((np.logaddexp(0, own) - target * own) @ known)
        gradients.append((sigmoid(own) - target) * known)
    chances = softmax(logits.senses)
    target = np.nan_to_num(truths.senses[:, : chances.shape[1]]) * shares[:, None]
    loss -= float((target * np.log(chances + 1e-9)).sum())
    return loss, Answers(*gradients, chances * target.sum(1, keepdims=True) - target)  # type: ignore[call-arg]
