"""Finds the directions of the states that tell senses apart, and each sense's place along them.

This is linear discriminant analysis within entries. What it learns from the common entries serves
those that have only a written example or two.
"""

from collections import defaultdict
from typing import Any

import numpy as np
from thinc.api import Model

from spacy_mwe.lexicon.shipped import read_senses
from spacy_mwe.models.heads import DEVIATION, STATES
from spacy_mwe.models.weights import MEANING

from ..prepare.samples import SampleText

_LITERAL = "literal"
# Added to the variance of every direction, against that of one state.
_RIDGE = 1.5
# A sense's mean counts as this many uses nearer its entry's centre.
_SHRINKAGE = 2.0
_SHARPNESS = 0.13
# How far a sense's frequency sways the choice, and as how many uses the lexicon's order counts.
_WEIGHT_OF_FREQUENCY, _USES_OF_ORDER = 0.4, 4.0
_MOST_USES_PER_CLASS = 60

#: By entry and by sense, the rows of its uses.
Classes = dict[tuple[str, str], dict[str, list[int]]]


def _classes(text: SampleText) -> Classes:
    """An idiom's literal use counts as one more sense, as it does for a user's entry."""
    classes: Classes = defaultdict(lambda: defaultdict(list))
    for row, (_, (kind, lemma, _, traits), label) in enumerate(text.samples):
        senses = read_senses(kind, lemma)
        if label and label.is_present and senses and traits.order != "loose":
            fitting = [sense.id for sense in senses if sense.fits(label.is_idiomatic)] or [_LITERAL]
            if label.sense in fitting or len(fitting) == 1:
                classes[kind, lemma][label.sense if len(fitting) > 1 else fitting[0]].append(row)  # type: ignore[index]
    return {entry: uses for entry, uses in classes.items() if len(uses) > 1}


def _covariance(rows: list[np.ndarray]) -> np.ndarray:
    total = np.zeros((STATES, STATES), np.float32)
    for start in range(0, len(rows), 2000):
        block = np.vstack(rows[start : start + 2000])
        total += block.T @ block
    return total / sum(map(len, rows))


def _directions(classes: Classes, inputs: "Inputs") -> np.ndarray:
    within, between = [], []
    for uses in classes.values():
        groups = [inputs(rows[:_MOST_USES_PER_CLASS]) for rows in uses.values()]
        means = np.stack([group.mean(0) for group in groups])
        within += [group - group.mean(0) for group in groups if len(group) > 1]
        # A mean of few uses is mostly noise, and an idiom's literal use is of less interest.
        weights = np.array([len(group) / (len(group) + 3) for group in groups], np.float32)
        between.append(
            (means - means.mean(0)) * weights[:, None] * (0.5 if _LITERAL in uses else 1)
        )
    noise = _covariance(within) + _RIDGE * DEVIATION**2 * np.eye(STATES, dtype=np.float32)
    whitening = np.linalg.inv(np.linalg.cholesky(noise)).astype(np.float32)
    _, vectors = np.linalg.eigh(whitening @ _covariance(between) @ whitening.T)
    return whitening.T @ vectors[:, : -MEANING - 1 : -1]


class Inputs:
    """The states as the heads scale them."""

    def __init__(self, heads: Model, states: np.ndarray) -> None:
        self._states, self._mean, self._scale = states, heads.attrs["mean"], heads.attrs["scale"]

    def __call__(self, rows: list[int]) -> np.ndarray:
        return (self._states[rows] - self._mean) * self._scale


def log_frequencies(kind: str, lemma: str, uses: dict[str, int]) -> np.ndarray:
    """Of each of the entry's senses, from the counts of real uses and from the lexicon's order."""
    senses = read_senses(kind, lemma)
    by_order = 1 / np.arange(1, len(senses) + 1)
    counts = _USES_OF_ORDER * by_order / by_order.sum() + [uses.get(s.id, 0) for s in senses]
    return np.log(counts / counts.max())


def fit_meanings(heads: Any, text: SampleText, states: np.ndarray, uses: dict[str, int]) -> None:
    """`uses` counts each sense in real text."""
    classes, inputs, layer = _classes(text), Inputs(heads, states), heads.get_ref("senses")
    directions = _directions(classes, inputs)
    heads.set_param("meaning", np.ascontiguousarray(directions))
    table, known = layer.get_param("table"), layer.attrs["ids"]
    for (kind, lemma), rows in classes.items():
        ids = [sense.id for sense in read_senses(kind, lemma)]
        if len(ids) > 1:
            means = {i: inputs(rows[i]).mean(0) @ directions for i in ids if i in rows}
            centre = np.mean(list(means.values()), 0)
            for name, frequency in zip(ids, log_frequencies(kind, lemma, uses), strict=True):
                count = len(rows.get(name, ()))
                offset = (means.get(name, centre) - centre) * count / (count + _SHRINKAGE)
                bias = -_SHARPNESS * offset @ (centre + offset / 2)
                table[known[name]] = *_SHARPNESS * offset, bias + _WEIGHT_OF_FREQUENCY * frequency
