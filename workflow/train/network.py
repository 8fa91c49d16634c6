"""Trains the small network on the labels, and on what the heads say of the pool."""

from pathlib import Path

import numpy as np
from spacy.util import registry
from thinc.api import Model, fix_random_seed

from spacy_mwe.kinds import get_kinds
from spacy_mwe.lexicon.lexicon import shipped_lexicon
from spacy_mwe.models.answers import Answers
from spacy_mwe.models.entry_embedding import entry_rows
from spacy_mwe.models.network import reset_weights
from spacy_mwe.models.vectors import WordVectors
from spacy_mwe.pipeline.factories import MODEL
from spacy_mwe.storage.arrays import Arrays

from ..prepare.samples import SampleText
from . import mixes
from .fit import fit
from .heads import ask_heads
from .states import StateCache

_EPOCHS = 5


def _lessons(text: SampleText, taught: Answers) -> Answers:
    """The labels where there are any, and otherwise the heads' probabilities."""
    known = text.truths
    present = np.where(np.isnan(known.present), taught.present, known.present)
    is_judged = np.array([get_kinds()[c.kind].usage is None for c in text.candidates])
    guessed = np.where(is_judged & (present > 0.5), taught.idiomatic, np.nan)
    idiomatic = np.where(np.isnan(known.idiomatic), guessed, known.idiomatic)
    may_be_literal = np.array([get_kinds()[c.kind].lists_literal_uses for c in text.candidates])
    # Only what is the expression has a sense.
    meant = present * np.where(may_be_literal, np.nan_to_num(idiomatic), 1)
    senses = np.where(
        known.senses.any(1, keepdims=True), known.senses, taught.senses * meant[:, None]
    )
    return Answers(*(answer.astype(np.float32) for answer in (present, idiomatic, senses)))


def train_network(samples: Path, cache: StateCache, heads: Arrays, vectors: WordVectors) -> Model:
    fix_random_seed(0)
    text, draws = mixes.read_mix(samples, mixes.NETWORK)
    lessons = _lessons(text, ask_heads(heads, cache, text).probabilities())
    network = registry.resolve({"model": MODEL})["model"]
    reset_weights(network, vectors, shipped_lexicon())
    # Senses that the heads find alike start alike, which helps those with few uses.
    likenesses = heads["senses.table"][:, :-1].astype(np.float32)
    lengths = np.linalg.norm(likenesses, axis=1, keepdims=True)
    network.get_ref("senses").get_param("table")[:, :-1] = likenesses / (lengths + 1e-6)
    rows = entry_rows(network.get_ref("entry"), text.candidates)
    network.attrs["seen"] = np.bincount(rows[rows > 0], minlength=len(network.attrs["seen"]))
    fit(network, text, lessons, draws, epochs=_EPOCHS, rate=0.0025, dropout=0.05, decay=0.02)
    return network
