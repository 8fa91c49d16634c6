"""The small network's input layer for the words of a window."""

from collections.abc import Callable
from typing import Any

import numpy as np
from thinc.api import Model

from .weights import add_to_rows
from .windows import ROLES, SHAPE_ROWS, SUFFIX_ROWS, Windows

# Only the commonest words get a learned vector beside their fixed one.
_LEARNED_WORDS = 1500
_SUFFIXES_AT = _LEARNED_WORDS
_SHAPES_AT = _SUFFIXES_AT + SUFFIX_ROWS
# Training sometimes hides these, so that new words and odd letter case work too.
_HIDE_WORD, _HIDE_SHAPE = 0.05, 0.15


def build_word_embedding(width: int) -> Model[Windows, Any]:
    return Model(
        "words",
        _embed_words,
        init=_init_words,
        dims={"nO": width},
        params=dict.fromkeys(["projection", "types", "roles", "likeness"]),
        attrs={"vectors": None, "role_sets": 1},
    )


def _init_words(model: Any, X: Any = None, Y: Any = None) -> None:
    width, size = model.get_dim("nO"), model.attrs["vectors"].table.shape[1]
    for name, rows, scale in [
        ("projection", size, 0.5),
        ("types", _SHAPES_AT + SHAPE_ROWS, 0.02),
        ("roles", ROLES * model.attrs["role_sets"], 0.3),
        ("likeness", 1, 1.0),
    ]:
        model.set_param(name, model.ops.asarray2f(np.random.normal(0, scale, (rows, width))))


def _embed_words(model: Any, windows: Windows, is_train: bool) -> tuple[Any, Callable]:
    vectors, ops = model.attrs["vectors"], model.ops
    rows = np.array([vectors.rows.get(word, 0) for word in windows.types])
    suffixes, shapes = windows.spellings.T
    if is_train:
        rows = rows * ((np.random.random(len(rows)) > _HIDE_WORD) | (rows < 100))
        shapes = shapes * (np.random.random(len(rows)) > _HIDE_SHAPE)
    ids = np.array([rows * (rows < _LEARNED_WORDS), suffixes + _SUFFIXES_AT, shapes + _SHAPES_AT])
    fixed, table = vectors.take(rows), model.get_param("types")
    by_type = fixed @ model.get_param("projection") + table[ids].sum(0)

    # Literal uses keep company with related words: "ice" with "trough" and "drink".
    own = (
        fixed[windows.type_of[windows.members]]
        * (rows[windows.type_of[windows.members]] > 60)[:, None]
    )
    topics = np.add.reduceat(own, windows.member_counts.cumsum() - windows.member_counts)
    topics /= np.sqrt((topics * topics).sum(1, keepdims=True)) + 1e-6
    likeness = np.einsum("ij,ij->i", fixed[windows.type_of], topics[windows.window_of])[:, None]

    output = by_type[windows.type_of]
    output += model.get_param("roles")[windows.roles]
    output += likeness * model.get_param("likeness")

    def backprop(d_words: np.ndarray) -> None:
        d_types = np.zeros_like(by_type)
        ops.scatter_add(d_types, windows.type_of.astype("i"), d_words)
        model.inc_grad("projection", fixed.T @ d_types)
        model.inc_grad("likeness", likeness.T @ d_words)
        add_to_rows(model, "roles", [windows.roles], d_words)
        add_to_rows(model, "types", list(ids), d_types)

    return output, backprop
