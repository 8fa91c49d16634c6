"""The heads: small layers that judge a candidate from the frozen encoder's states."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from thinc.api import Dropout, Model

from ..matching.candidates import Candidate
from .encoder import SUMMARIES, WIDTH
from .entry_embedding import build_entry_embedding, kind_rows
from .sense_layer import build_sense_layer
from .weights import LOGITS, MEANING, init_layers, on_numpy
from .windows import Text

STATES = SUMMARIES * WIDTH
#: The states are scaled to this deviation. With so many inputs, a larger one would let a few
#: steps at a usual learning rate undo all earlier training.
DEVIATION = 0.1

_HIDDEN, _ENTRY_WIDTH = 320, 16

ReadStates = Callable[[Text, Sequence[Candidate]], np.ndarray]


def build_heads(read_states: ReadStates, backprop_states: Callable | None = None) -> Model:
    """`backprop_states` gets the gradient of the states, for tuning the encoder."""
    entry, senses = build_entry_embedding(_ENTRY_WIDTH), build_sense_layer()
    model: Model = Model(
        "heads",
        _forward,
        init=_init,
        layers=[entry, Dropout(), senses],
        refs={"entry": entry, "senses": senses},
        params=dict.fromkeys(["of_states", "of_entry", "bias", "output", "meaning"]),
        attrs={
            "read_states": read_states,
            "backprop_states": backprop_states,
            "mean": np.zeros(STATES, np.float32),
            "scale": np.full(STATES, DEVIATION, np.float32),
        },
    )
    return on_numpy(model)


def _init(model: Any, X: Any = None, Y: Any = None) -> None:
    init_layers(model)
    kinds = len(model.get_ref("entry").attrs["kinds"]) + 1
    for name, shape, deviation in [
        ("of_states", (STATES, _HIDDEN), 0.5 / DEVIATION / STATES**0.5),
        ("of_entry", (2 * _ENTRY_WIDTH, _HIDDEN), 0.2),
        ("bias", (_HIDDEN,), 0.0),
        ("output", (kinds, LOGITS, _HIDDEN + 1), 0.01),
        ("meaning", (STATES, MEANING), 1 / DEVIATION / STATES**0.5),
    ]:
        model.set_param(name, np.random.normal(0, deviation, shape).astype(np.float32))


def _forward(
    model: Any, batch: tuple[Text, Sequence[Candidate]], is_train: bool
) -> tuple[np.ndarray, Callable]:
    (embed_entry, drop, _), candidates = model.layers, batch[1]
    states = (model.attrs["read_states"](*batch) - model.attrs["mean"]) * model.attrs["scale"]
    states, backprop_states = drop(states, is_train)
    entry, backprop_entry = embed_entry(candidates, is_train)
    hidden = states @ model.get_param("of_states") + entry @ model.get_param("of_entry")
    hidden = np.maximum(hidden + model.get_param("bias"), 0)
    features, backprop_drop = drop(hidden, is_train)
    features = np.pad(features, [(0, 0), (0, 1)], constant_values=1)
    # Each kind asks its own question of the same words, as a change to what all kinds share.
    kinds, table = kind_rows(embed_entry, candidates, is_train), model.get_param("output")
    outputs = table[0] + table[kinds] * (kinds > 0)[:, None, None]
    logits = np.einsum("nf,nlf->nl", features, outputs)

    def backprop(d_output: np.ndarray) -> None:
        d_logits, d_meanings = d_output[:, :LOGITS], d_output[:, LOGITS:]
        d_table = [(d_logits * (kinds == row)[:, None]).T @ features for row in range(len(table))]
        model.inc_grad("output", np.stack([sum(d_table), *d_table[1:]]))
        d_hidden = backprop_drop(np.einsum("nl,nlf->nf", d_logits, outputs)[:, :-1]) * (hidden > 0)
        model.inc_grad("of_states", states.T @ d_hidden)
        model.inc_grad("of_entry", entry.T @ d_hidden)
        model.inc_grad("bias", d_hidden.sum(0))
        if d_meanings.any():
            model.inc_grad("meaning", states.T @ d_meanings)
        backprop_entry(d_hidden @ model.get_param("of_entry").T)
        if pass_on := model.attrs["backprop_states"]:
            d_states = d_hidden @ model.get_param("of_states").T
            d_states += d_meanings @ model.get_param("meaning").T
            pass_on(backprop_states(d_states) * model.attrs["scale"])

    return np.concatenate([logits, states @ model.get_param("meaning")], 1), backprop
