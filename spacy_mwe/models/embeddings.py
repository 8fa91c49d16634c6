"""The network's two input layers: one for a window's words, one for the entry as a whole."""

from collections.abc import Callable
from typing import Any

import numpy as np
from thinc.api import Model

from .windows import ROLE_ROWS, SHAPE_ROWS, SUFFIX_ROWS, TRAIT_ROWS, Windows

# Only the commonest words get a learned vector beside their fixed one.
_LEARNED_WORDS = 1500
_SUFFIXES_AT = _LEARNED_WORDS
_SHAPES_AT = _SUFFIXES_AT + SUFFIX_ROWS
# Training sometimes hides these, so that new words, new entries and odd letter case work too.
_HIDE_WORD, _HIDE_SHAPE, _HIDE_LEMMA = 0.05, 0.15, 0.3


def build_word_embedding(width: int) -> Model[Windows, Any]:
    return Model(
        "words",
        _embed_words,
        init=_init_words,
        dims={"nO": width},
        params=dict.fromkeys(["projection", "types", "roles", "likeness"]),
        attrs={"vectors": None},
    )


def _init_words(model: Any, X: Any = None, Y: Any = None) -> None:
    width, size = model.get_dim("nO"), model.attrs["vectors"].table.shape[1]
    for name, rows, scale in [
        ("projection", size, 0.5),
        ("types", _SHAPES_AT + SHAPE_ROWS, 0.02),
        ("roles", ROLE_ROWS, 0.3),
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
        _inc_rows(model, "roles", [windows.roles], d_words)
        _inc_rows(model, "types", list(ids), d_types)

    return output, backprop


def build_entry_embedding(width: int) -> Model[Windows, Any]:
    """`lemmas` gives the row of each lemma known in training. Row 0 serves all others."""
    return Model(
        "entry",
        _embed_entry,
        init=_init_entry,
        dims={"nO": 2 * width},
        params=dict.fromkeys(["lemmas", "traits"]),
        attrs={"lemmas": {}},
    )


def _init_entry(model: Model, X: Any = None, Y: Any = None) -> None:
    width = model.get_dim("nO") // 2
    model.set_param("lemmas", model.ops.alloc2f(len(model.attrs["lemmas"]) + 1, width))
    model.set_param("traits", model.ops.alloc2f(TRAIT_ROWS, width))


def _embed_entry(model: Any, windows: Windows, is_train: bool) -> tuple[Any, Callable]:
    known = model.attrs["lemmas"]
    rows = np.array([known.get(lemma, 0) for lemma in windows.lemmas])
    if is_train:
        rows = rows * (np.random.random(len(rows)) > _HIDE_LEMMA)
    # Row 0 stays zero, like the row of an entry that training never met.
    parts = model.get_param("lemmas")[rows], model.get_param("traits")[windows.traits].sum(1)

    def backprop(d_output: np.ndarray) -> None:
        d_lemmas, d_traits = np.hsplit(d_output, 2)
        _inc_rows(model, "lemmas", [rows], d_lemmas * (rows > 0)[:, None])
        _inc_rows(model, "traits", list(windows.traits.T), d_traits)

    return np.concatenate(parts, 1), backprop


def _inc_rows(model: Any, name: str, columns: list[np.ndarray], d_rows: np.ndarray) -> None:
    gradient = np.zeros_like(model.get_param(name))
    for rows in columns:
        model.ops.scatter_add(gradient, rows.astype("i"), np.ascontiguousarray(d_rows))
    model.inc_grad(name, gradient)
