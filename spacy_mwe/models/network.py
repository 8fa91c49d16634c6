"""A small convolutional network that judges a candidate from the words around it."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from spacy.util import registry
from thinc.api import Dropout, Linear, Model, Relu
from thinc.types import Floats2d

from ..lexicon.lexicon import Lexicon
from ..matching.candidates import Candidate
from ..storage.arrays import Arrays
from .entry_embedding import build_entry_embedding, entry_name, kind_rows
from .sense_layer import build_sense_layer
from .vectors import WordVectors
from .weights import LOGITS, MEANING, init_layers, numbered, on_numpy, set_weights
from .windows import ROLES, Text, cut_windows
from .word_embedding import build_word_embedding

_ENTRY_WIDTH = 16
_SUMMARIES = 4


def _named(layer: Model, name: str) -> Model:
    layer.name = name
    return layer


@registry.architectures("spacy_mwe.WindowCNN.v1")
def build_window_cnn(width: int, depth: int, context: int | None) -> Model:
    """`context` is the number of words read on either side. With None, each kind has its own."""
    words, entry = build_word_embedding(width), build_entry_embedding(_ENTRY_WIDTH)
    convolutions = [_named(Relu(width, 3 * width), f"convolution{i}") for i in range(depth)]
    hidden = _named(Relu(2 * width, _SUMMARIES * width + 2 * _ENTRY_WIDTH), "hidden")
    output, senses = _named(Linear(LOGITS + MEANING, 2 * width), "output"), build_sense_layer()
    model: Model = Model(
        "network",
        _forward,
        init=init_layers,
        layers=[words, entry, *convolutions, Dropout(), hidden, output, senses],
        refs={"words": words, "entry": entry, "output": output, "senses": senses},
        # `seen` counts the uses of each entry that the network was trained on.
        attrs={"settings": np.array([width, depth, context or 0]), "seen": np.zeros(1, np.float32)},
    )
    return on_numpy(model)


def _with_neighbours(words: np.ndarray, ends: np.ndarray) -> np.ndarray:
    """`ops.seq2col` without its checks: each row between its neighbours in its window."""
    columns = np.empty((len(words), 3, words.shape[1]), np.float32)
    columns[1:, 0], columns[:, 1], columns[:-1, 2] = words[:-1], words, words[1:]
    columns[0, 0] = columns[ends[:-1], 0] = columns[ends - 1, 2] = 0
    return columns.reshape(len(words), -1)


def _forward(
    model: Any, batch: tuple[Text, Sequence[Candidate]], is_train: bool
) -> tuple[Floats2d, Callable]:
    embed_words, embed_entry, *convolutions, drop, hidden, output, _ = model.layers
    (width, _, context), candidates = settings(model), batch[1]
    windows = cut_windows(*batch, context)
    # Each kind has roles of its own.
    roles = windows.roles + ROLES * kind_rows(embed_entry, candidates, is_train)[windows.window_of]
    words, backprop_words = embed_words(windows._replace(roles=roles), is_train)
    entry, backprop_entry = embed_entry(candidates, is_train)
    # The layers are called directly: on one sentence, thinc's combinators would take half the time.
    lengths, callbacks = windows.lengths.astype("i"), []
    ends = lengths.cumsum()
    for convolution in convolutions:
        change, backprop_change = convolution(_with_neighbours(words, ends), is_train)
        change, backprop_drop = drop(change, is_train)
        words = words + change
        callbacks.append((backprop_change, backprop_drop))

    # The first and last members, the members' mean, and the window's maximum.
    counts = windows.member_counts.astype("i")
    lasts, firsts = windows.members[counts.cumsum() - 1], windows.members[counts.cumsum() - counts]
    peaks, which = model.ops.reduce_max(words, lengths)
    mean = model.ops.reduce_mean(words[windows.members], counts)
    summary = np.concatenate([words[firsts], words[lasts], mean, peaks, entry], 1)
    summary, backprop_summary = drop(summary, is_train)
    features, backprop_hidden = hidden(summary, is_train)
    logits, backprop_output = output(features, is_train)

    def backprop(d_logits: Floats2d) -> None:
        d_summary = backprop_summary(backprop_hidden(backprop_output(d_logits)))
        cuts = width * np.arange(1, _SUMMARIES + 1)
        parts = map(np.ascontiguousarray, np.hsplit(d_summary, cuts))
        d_firsts, d_lasts, d_mean, d_peaks, d_entry = parts
        d_words = model.ops.backprop_reduce_max(d_peaks, which, lengths)
        d_words[firsts] += d_firsts
        d_words[lasts] += d_lasts
        d_words[windows.members] += model.ops.backprop_reduce_mean(d_mean, counts)
        for backprop_change, backprop_drop in reversed(callbacks):
            d_columns = backprop_change(backprop_drop(d_words.copy()))
            d_words += model.ops.backprop_seq2col(d_columns, 1, lengths=lengths)
        backprop_words(d_words)
        backprop_entry(d_entry)

    return logits, backprop


def settings(model: Model) -> tuple[int, ...]:
    return tuple(model.attrs["settings"].tolist())


def stored_settings(weights: Arrays) -> tuple[int, ...]:
    return tuple(weights["network.settings"].tolist())


def get_vectors(model: Model) -> WordVectors:
    return model.get_ref("words").attrs["vectors"]


def from_weights(weights: Arrays, vectors: WordVectors) -> Model:
    model = build_window_cnn(*stored_settings(weights))
    set_weights(model, weights)
    model.get_ref("words").attrs["vectors"] = vectors
    return model


def set_tables(model: Model, lexicon: Lexicon) -> None:
    """Gives the network or the heads a row for each of the lexicon's kinds, entries and senses."""
    entries = [(kind, entry.lemma) for kind in lexicon.kinds for entry in lexicon.entries(kind)]
    choices = (lexicon.senses(*entry) for entry in entries)
    ids = (sense.id for senses in choices if len(senses) > 1 for sense in senses)
    model.get_ref("senses").attrs["ids"] = numbered(dict.fromkeys(ids))
    model.get_ref("entry").attrs["entries"] = numbered(entry_name(*entry) for entry in entries)
    model.get_ref("entry").attrs["kinds"] = numbered(lexicon.kinds)


def reset_weights(model: Model, vectors: WordVectors, lexicon: Lexicon) -> None:
    set_tables(model, lexicon)
    model.get_ref("words").attrs.update(vectors=vectors, role_sets=len(lexicon.kinds) + 1)
    model.attrs["seen"] = np.zeros(len(model.get_ref("entry").attrs["entries"]) + 1, np.float32)
    model.initialize()
