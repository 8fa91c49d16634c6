"""The ways to judge candidates: the small network alone, or with the encoder's help."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from ..lexicon.entries import FAMILIES, IDIOM
from ..lexicon.lexicon import Lexicon
from ..matching.candidates import Candidate
from ..matching.words import Words
from ..pipeline.method import Batch, Decision, DocSource, Method
from ..storage.arrays import Arrays
from . import network
from .encoder import Encoder
from .loss import cross_entropy, sigmoid
from .rehearsal import Rehearsal
from .shipped import ENCODER, VECTORS, WEIGHTS, shipped_encoder, shipped_vectors, shipped_weights
from .vectors import WordVectors

# Keeps the network's arrays in the processor's cache, and memory flat on a huge Doc.
_CANDIDATES_AT_ONCE = 128
# The encoder is asked when the network gives its less likely answer this much. The network is
# often nearly sure and wrong about a literal use, so there far less doubt is enough.
_DOUBT, _DOUBT_OF_USAGE = 0.28, 0.05
_CALIBRATION = "blend", "fast_slopes", "neural_slopes"


def sharpen(slopes: np.ndarray, candidates: Sequence[Candidate], logits: np.ndarray) -> np.ndarray:
    """Scales the first logit by kind and by sign, which calibrates it and changes no decision."""
    is_second_kind = [int(candidate.kind not in FAMILIES) for candidate in candidates]
    logits[:, 0] *= slopes[is_second_kind, (logits[:, 0] > 0).astype(int)]
    return logits


class Fast(Method):
    """Every candidate is judged by the small network."""

    finds_every_kind = is_trainable = True
    name = "fast"

    def __init__(self, model: network.Network, kind: str) -> None:
        self.model = model
        self.kind = kind
        self._is_pretrained = True
        self._rehearsal: Rehearsal | None = None
        weights = shipped_weights(kind)
        self.calibration = {name: weights[name] for name in _CALIBRATION}
        if network.weights_fit(model, weights):
            network.set_weights(model, weights, shipped_vectors())

    def _vectors(self) -> WordVectors:
        if vectors := network.get_vectors(self.model):
            return vectors
        raise ValueError(
            "This component is untrained: the shipped weights do not fit its model settings. "
            "Use the default settings, or call nlp.initialize() and train it."
        )

    def initialize(self, get_docs: DocSource, lexicon: Lexicon, *, from_scratch: bool) -> None:
        if from_scratch or not network.get_vectors(self.model):
            network.reset_weights(self.model, shipped_vectors(), FAMILIES[self.kind])
            self._is_pretrained = False
            self.calibration |= {name: np.ones((2, 2), "f") for name in _CALIBRATION[1:]}

    def fit(self, get_docs: DocSource, lexicon: Lexicon) -> None:
        raise ValueError("fit is for the published methods. Train this one with nlp.update.")

    def find(self, batch: Batch) -> list[Decision]:
        self._vectors()
        candidates = batch.propose()
        if not candidates:
            return []
        return list(batch.decide(candidates, self.predict(batch.words, candidates)))

    def predict(self, words: Words, candidates: Sequence[Candidate]) -> np.ndarray:
        """For each candidate: the probability that it is the expression, and then idiomatic."""
        logits = []
        for start in range(0, len(candidates), _CANDIDATES_AT_ONCE):
            batch = candidates[start : start + _CANDIDATES_AT_ONCE]
            logits.append(self._revise(words, batch, self.model.predict((words, batch))))
        slopes = self.calibration[f"{self.name}_slopes"]
        return sigmoid(sharpen(slopes, candidates, np.concatenate(logits)))

    def learn(self, words: Words, candidates: Sequence[Candidate], answers: np.ndarray) -> float:
        self._vectors()
        if self._is_pretrained:
            self._rehearsal = self._rehearsal or Rehearsal(self.model, self.kind)
            self._rehearsal.add_gradients(self.model, {c.lemma for c in candidates})
        logits, backprop = self.model.begin_update((words, candidates))
        loss, d_logits = cross_entropy(self._revise(words, candidates, logits), answers)
        backprop(d_logits)
        return loss

    def _revise(self, words: Words, candidates: Sequence[Candidate], logits: Any) -> np.ndarray:
        return logits

    def save(self) -> dict[str, Arrays]:
        vectors = self._vectors().to_arrays()
        return {VECTORS: vectors, WEIGHTS: {**network.get_weights(self.model), **self.calibration}}

    def load(self, read: Callable[[str], Arrays]) -> None:
        weights, vectors = read(WEIGHTS), WordVectors.from_arrays(read(VECTORS))
        if not network.weights_fit(self.model, weights):
            raise ValueError(
                "The saved weights were trained with other model settings than this component "
                "has. Load them with the config that they were saved with."
            )
        calibration = {name: weights[name] for name in _CALIBRATION}
        network.set_weights(self.model, weights, vectors)
        self.calibration, self._is_pretrained, self._rehearsal = calibration, True, None


def needs_encoder(candidates: Sequence[Candidate], logits: np.ndarray) -> np.ndarray:
    present, idiomatic = sigmoid(logits).T
    chance = np.where([c.kind == IDIOM for c in candidates], present * idiomatic, present)
    may_be_literal = [c.may_be_literal and not c.is_loose for c in candidates]
    return np.minimum(chance, 1 - chance) >= np.where(may_be_literal, _DOUBT_OF_USAGE, _DOUBT)


def mix(blend: np.ndarray, own: np.ndarray, encoded: np.ndarray) -> np.ndarray:
    """The rows of `blend` are the network's weight, the encoder's weight and a bias."""
    return blend[0] * own + blend[1] * encoded + blend[2]


class Neural(Fast):
    """Where context decides, the encoder's logits are mixed with the network's.

    Training changes the network alone, which learns to make up for the encoder's mistakes.
    """

    name = "neural"

    def __init__(self, model: network.Network, kind: str) -> None:
        super().__init__(model, kind)
        self.encoder = shipped_encoder()

    def _revise(self, words: Words, candidates: Sequence[Candidate], logits: Any) -> np.ndarray:
        rows = needs_encoder(candidates, logits).nonzero()[0]
        revised = logits.copy()
        if len(rows):
            encoded = self.encoder(words, [candidates[row] for row in rows.tolist()])
            revised[rows] = mix(self.calibration["blend"], logits[rows], encoded)
        return revised

    def save(self) -> dict[str, Arrays]:
        return super().save() | {ENCODER: self.encoder.arrays}

    def load(self, read: Callable[[str], Arrays]) -> None:
        encoder = Encoder(read(ENCODER))
        super().load(read)
        self.encoder = encoder


NETWORK_METHODS: dict[str, type[Fast]] = {method.name: method for method in (Neural, Fast)}
