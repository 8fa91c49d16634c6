"""The layer that scores an entry's senses from a candidate's vector of meaning."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from thinc.api import Model

from .answers import ABSENT
from .weights import MEANING, add_to_rows

#: The vectors of meaning, and for each the rows of the senses that are in question.
Input = tuple[np.ndarray, Sequence[Sequence[int]]]


def build_sense_layer() -> Model[Input, np.ndarray]:
    """`ids` gives each sense's row, which holds its vector and then its bias."""
    return Model("senses", _forward, init=_init, params={"table": None}, attrs={"ids": {}})


def _init(model: Model, X: Any = None, Y: Any = None) -> None:
    model.set_param("table", model.ops.alloc2f(len(model.attrs["ids"]) + 1, MEANING + 1))


def _forward(model: Any, batch: Input, is_train: bool) -> tuple[np.ndarray, Callable]:
    meanings, choices = batch
    counts = np.array(list(map(len, choices)))
    owners, columns = (np.arange(max(counts.max(), 1)) < counts[:, None]).nonzero()
    rows = np.array([row for choice in choices for row in choice], np.int64)
    senses, inputs = model.get_param("table")[rows], meanings[owners]
    logits = np.full((len(choices), max(counts.max(), 1)), ABSENT, np.float32)
    logits[:, 0] = 0
    logits[owners, columns] = np.einsum("ij,ij->i", inputs, senses[:, :-1]) + senses[:, -1]

    def backprop(d_logits: np.ndarray) -> np.ndarray:
        d_pairs, d_meanings = d_logits[owners, columns][:, None], np.zeros_like(meanings)
        if d_pairs.any():
            d_senses = np.hstack([d_pairs * inputs, d_pairs]) * (rows > 0)[:, None]
            add_to_rows(model, "table", [rows], d_senses)
            model.ops.scatter_add(d_meanings, owners.astype("i"), d_pairs * senses[:, :-1])
        return d_meanings

    return logits, backprop
