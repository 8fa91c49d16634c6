"""A small convolutional network that judges a candidate from the words around it."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

import numpy as np
from spacy.util import registry
from thinc.api import Dropout, Linear, Model, NumpyOps, Relu
from thinc.types import Floats2d

from ..lexicon.entries import read_glosses
from ..matching.candidates import Candidate
from ..matching.words import Words
from ..storage.arrays import Arrays, pack_strings, unpack_strings
from .embeddings import build_entry_embedding, build_word_embedding
from .vectors import WordVectors
from .windows import cut_windows, entry_name

#: Gives two logits for each candidate: that it is the expression, and that it then is idiomatic.
Network = Model[tuple[Words, Sequence[Candidate]], Floats2d]

_ENTRY_WIDTH = 16
_SUMMARIES = 4


@registry.architectures("spacy_mwe.WindowCNN.v1")
def build_window_cnn(width: int, depth: int, context: int) -> Network:
    """`context` is the number of words read on either side of a candidate."""
    words, entry = build_word_embedding(width), build_entry_embedding(_ENTRY_WIDTH)
    convolutions: list[Model] = [Relu(width, 3 * width) for _ in range(depth)]
    output = Linear(2, 2 * width)
    hidden = Relu(2 * width, _SUMMARIES * width + 2 * _ENTRY_WIDTH)
    model: Network = Model(
        "window_cnn",
        _forward,
        init=_init,
        layers=[words, entry, *convolutions, Dropout(), hidden, output],
        refs={"words": words, "entry": entry, "output": output},
        attrs={"settings": (width, depth, context)},
    )
    # numpy's matrix product is several times as fast as thinc's BLIS.
    ops = NumpyOps(use_blis=False)
    for node in model.walk():
        node.ops = ops
    return model


def _init(model: Network, X: Any = None, Y: Any = None) -> None:
    for node in model.walk():
        if node.param_names and node.init is not None:
            node.init(node, X=None, Y=None)


def _with_neighbours(words: np.ndarray, ends: np.ndarray) -> np.ndarray:
    """`ops.seq2col` without its checks: each row between its neighbours in its window."""
    columns = np.empty((len(words), 3, words.shape[1]), np.float32)
    columns[1:, 0], columns[:, 1], columns[:-1, 2] = words[:-1], words, words[1:]
    columns[0, 0] = columns[ends[:-1], 0] = columns[ends - 1, 2] = 0
    return columns.reshape(len(words), -1)


def _forward(
    model: Any, batch: tuple[Words, Sequence[Candidate]], is_train: bool
) -> tuple[Floats2d, Callable]:
    embed_words, embed_entry, *convolutions, drop, hidden, output = model.layers
    width, _, context = model.attrs["settings"]
    windows = cut_windows(*batch, context)
    words, backprop_words = embed_words(windows, is_train)
    entry, backprop_entry = embed_entry(windows, is_train)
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


def get_vectors(model: Network) -> WordVectors | None:
    """None until the network is initialized or loaded."""
    return model.get_ref("words").attrs["vectors"]


def _set_tables(model: Network, vectors: WordVectors, lemmas: Iterable[str]) -> None:
    model.get_ref("words").attrs["vectors"] = vectors
    model.get_ref("entry").attrs["lemmas"] = {lemma: row for row, lemma in enumerate(lemmas, 1)}


def reset_weights(model: Network, vectors: WordVectors, kinds: Iterable[str]) -> None:
    _set_tables(model, vectors, (entry_name(k, lemma) for k in kinds for lemma in read_glosses(k)))
    model.initialize()


def _parameters(model: Network) -> dict[str, tuple[Any, str]]:
    nodes = [node for node in model.walk(order="dfs_pre") if node.param_names]
    return {
        f"{i}.{name}": (node, name) for i, node in enumerate(nodes) for name in node.param_names
    }


def get_weights(model: Network) -> Arrays:
    return {
        "settings": np.array(model.attrs["settings"]),
        "lemmas": pack_strings(model.get_ref("entry").attrs["lemmas"]),
        **{
            key: np.asarray(node.get_param(name))
            for key, (node, name) in _parameters(model).items()
        },
    }


def weights_fit(model: Network, weights: Arrays) -> bool:
    return tuple(weights["settings"]) == model.attrs["settings"]


def set_weights(model: Network, weights: Arrays, vectors: WordVectors) -> None:
    # Everything is read before anything is set, so that a bad file changes nothing.
    values = [(node, name, weights[key].copy()) for key, (node, name) in _parameters(model).items()]
    _set_tables(model, vectors, unpack_strings(weights["lemmas"]))
    for node, name, value in values:
        node.set_param(name, value)
