"""Fits the last scaling of the logits on development samples, so that scores are probabilities."""

import numpy as np

from spacy_mwe.models.loss import sigmoid

_NEWTON_STEPS = 30


def _regression(features: np.ndarray, truth: np.ndarray) -> np.ndarray:
    weights = np.zeros(features.shape[1])
    for _ in range(_NEWTON_STEPS):
        chance = sigmoid(features @ weights)
        curvature = (features.T * chance * (1 - chance)) @ features + np.eye(len(weights))
        weights -= np.linalg.solve(curvature, features.T @ (chance - truth) + weights)
    return weights.astype(np.float32)


def fit_scales(inputs: list[np.ndarray], answers: np.ndarray) -> np.ndarray:
    """A logistic regression for each answer: one row of weights for each input, then the biases."""
    columns = []
    for column in range(answers.shape[1]):
        known = ~np.isnan(answers[:, column])
        truth = answers[known, column]
        features = np.stack([*(logits[known, column] for logits in inputs), np.ones(len(truth))], 1)
        columns.append(_regression(features, truth))
    return np.stack(columns, 1)


def fit_slopes(logits: np.ndarray, truth: np.ndarray) -> np.ndarray:
    """A factor for the logits below zero, and one for those above."""
    return _regression(np.stack([np.minimum(logits, 0), np.maximum(logits, 0)], 1), truth)


def calibration_error(scores: np.ndarray, truths: np.ndarray, bins: int = 10) -> float:
    """The expected calibration error over bins of equal width."""
    bin_of = np.minimum(scores * bins, bins - 1).astype(int)
    return float(np.abs(np.bincount(bin_of, scores - truths)).sum() / len(scores))
