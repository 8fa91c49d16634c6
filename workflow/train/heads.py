"""Trains the heads on the labelled samples' cached states."""

from collections import Counter
from collections.abc import Collection
from pathlib import Path

import numpy as np
from thinc.api import Model, fix_random_seed

from spacy_mwe.lexicon.lexicon import shipped_lexicon
from spacy_mwe.lexicon.shipped import read_senses
from spacy_mwe.models.answers import Answers, join
from spacy_mwe.models.heads import DEVIATION, build_heads
from spacy_mwe.models.network import set_tables
from spacy_mwe.models.weights import set_weights
from spacy_mwe.storage.arrays import Arrays

from ..prepare.samples import SampleText, read_samples
from . import mixes
from .fit import fit, predict
from .meanings import fit_meanings
from .states import StateCache, state_reader

_SAMPLES_AT_ONCE = 50_000


def real_sense_counts(samples: Path) -> Counter[str]:
    labels = (sample.label for sample in read_samples(samples / "labels.train.jsonl"))
    return Counter(label.sense for label in labels if label and label.sense)


def _refine_senses(heads: Model, text: SampleText, draws: np.ndarray) -> None:
    """Discriminant analysis gives a good start, and gradient steps mend what it gets wrong."""
    unknown = np.full(len(draws), np.nan, np.float32)
    only_senses = text.truths._replace(present=unknown, idiomatic=unknown)
    has_choice = np.array([len(read_senses(c.kind, c.lemma)) > 1 for c in text.candidates])
    draws = draws * has_choice * text.truths.senses.any(1)
    fit(heads, text, only_senses, draws, epochs=3, rate=0.001, dropout=0.2, decay=0)


def train_heads(
    samples: Path,
    cache: StateCache,
    without_idioms: Collection[str] = (),
    *,
    refines_senses: bool = False,
) -> Model:
    fix_random_seed(0)
    text, draws = mixes.read_mix(samples, mixes.HEADS, without_idioms=without_idioms)
    states = cache.read(text)
    heads = build_heads(state_reader(text, states))
    set_tables(heads, shipped_lexicon())
    heads.initialize()
    some = states[:: len(states) // 20_000 + 1].astype(np.float32)
    heads.attrs.update(mean=some.mean(0), scale=DEVIATION / some.std(0))
    without_senses = text.truths._replace(senses=np.zeros_like(text.truths.senses))
    fit(heads, text, without_senses, draws, epochs=4, rate=0.005, dropout=0.2, decay=0.02)
    fit_meanings(heads, text, states, real_sense_counts(samples))
    if refines_senses:
        _refine_senses(heads, text, draws)
    return heads


def ask_heads(weights: Arrays, cache: StateCache, text: SampleText) -> Answers:
    """The logits of every sample, a part at a time, since the states are large."""
    parts = []
    for start in range(0, len(text.samples), _SAMPLES_AT_ONCE):
        part = SampleText(text.samples[start : start + _SAMPLES_AT_ONCE])
        heads = build_heads(state_reader(part, cache.read(part)))
        set_weights(heads, weights)
        parts.append(predict(heads, part))
    return join(parts)
