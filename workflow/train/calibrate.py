"""Fits the last scaling of the logits on development samples, so that scores are probabilities."""

from pathlib import Path

import numpy as np
from thinc.api import Model

from spacy_mwe.kinds import get_kinds
from spacy_mwe.models import routing
from spacy_mwe.models.answers import sigmoid
from spacy_mwe.models.calibration import Calibration
from spacy_mwe.models.entry_embedding import kind_rows
from spacy_mwe.storage.arrays import Arrays

from ..prepare.samples import SampleText, read_samples
from . import mixes
from .fit import predict
from .heads import ask_heads
from .states import StateCache

_NEWTON_STEPS = 30
# Some kinds have few development samples.
_PULL_OF_THE_PLAIN_MIX, _PULL_OF_THE_PLAIN_SLOPE = 100.0, 10.0
# Half of the written sentences are literal, even for an idiom that hardly ever is.
_IDIOM_LEAD = 1.2


def regression(
    features: np.ndarray, truth: np.ndarray, start: np.ndarray, pull: float
) -> np.ndarray:
    """Logistic, with the weights drawn towards `start`."""
    weights = np.zeros(len(start))
    for _ in range(_NEWTON_STEPS):
        chance = sigmoid(features @ weights)
        curvature = (features.T * chance * (1 - chance)) @ features + pull * np.eye(len(weights))
        slope = features.T @ (chance - truth) + pull * (weights - start)
        weights -= np.linalg.solve(curvature, slope)
    return weights.astype(np.float32)


def fit_slopes(logits: np.ndarray, truth: np.ndarray) -> np.ndarray:
    """A factor for the logits below zero, and one for those above."""
    features = np.stack([np.minimum(logits, 0), np.maximum(logits, 0)], 1)
    return regression(features, truth, np.ones(2), _PULL_OF_THE_PLAIN_SLOPE)


def calibration_error(scores: np.ndarray, truths: np.ndarray, bins: int = 10) -> float:
    """The expected calibration error over bins of equal width."""
    bin_of = np.minimum(scores * bins, bins - 1).astype(int)
    return float(np.abs(np.bincount(bin_of, scores - truths)).sum() / len(scores))


def calibrate(network: Model, heads: Arrays, samples: Path, cache: StateCache) -> Calibration:
    """Finds for each kind how to mix the two models, and then how to scale the result."""
    text, draws = mixes.read_mix(samples, mixes.CALIBRATION, "dev")
    text = SampleText([s for s, n in zip(text.samples, draws, strict=True) for _ in range(int(n))])
    entry, truths = network.get_ref("entry"), text.truths
    calibration = Calibration.plain(len(entry.attrs["kinds"]) + 1)
    kinds, own, asked = (
        kind_rows(entry, text.candidates),
        predict(network, text),
        ask_heads(heads, cache, text),
    )
    is_asked = routing.is_asked(network, text, text.candidates, own.probabilities())
    for row in entry.attrs["kinds"].values():
        for column in range(2):
            known = (kinds == row) & is_asked & ~np.isnan(truths[column])
            features = np.stack([own[column], asked[column], np.ones(len(kinds))], 1)[known]
            plain = calibration.blend[row, :, column]
            plain[:] = regression(features, truths[column][known], plain, _PULL_OF_THE_PLAIN_MIX)

    # Corpora that draw the line elsewhere make the models unsure of what running text bears out.
    # An idiom's score is a product of two probabilities, which a slope would shift.
    text = SampleText(read_samples(samples / "labels.dev.jsonl"))
    kinds, own, asked = (
        kind_rows(entry, text.candidates),
        predict(network, text),
        ask_heads(heads, cache, text),
    )
    mixed = calibration.mix(kinds, own, asked, np.ones(len(kinds))).present
    mixed = np.where(
        routing.is_asked(network, text, text.candidates, own.probabilities()), mixed, own.present
    )
    for name, row in entry.attrs["kinds"].items():
        if get_kinds()[name].lists_literal_uses:
            calibration.idiom_lead[row] = _IDIOM_LEAD
        else:
            truth = text.truths.present[kinds == row]
            calibration.fast_slopes[row] = fit_slopes(own.present[kinds == row], truth)
            calibration.neural_slopes[row] = fit_slopes(mixed[kinds == row], truth)
    return calibration
