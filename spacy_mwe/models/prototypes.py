"""Tells an entry's senses apart by their example sentences, with no training."""

import warnings
from collections.abc import Sequence

import numpy as np
from thinc.api import Model

from ..english.placeholders import as_phrase
from ..lexicon.lexicon import Lexicon
from ..lexicon.lookup import find_uses
from .weights import LOGITS, MEANING

# Of two senses, an example's own leads by twice this logit.
_SHARPNESS = 4.0
_LEAD_OF_THE_FIRST = 0.2


def make_prototypes(
    model: Model, lexicon: Lexicon, kind: str, lemma: str, groups: Sequence[Sequence[str]]
) -> np.ndarray:
    """For each group of examples a row like the sense layer's, so that the nearest scores most."""
    # The bare lemma stands in where a sense has no example.
    texts = [(n, text) for n, group in enumerate(groups) for text in group or [as_phrase(lemma)]]
    words, uses = find_uses(lexicon, [(kind, lemma, text) for _, text in texts])
    for (number, text), use in zip(texts, uses, strict=True):
        if use is None and groups[number]:
            warnings.warn(f"{lemma!r} is not found in its example {text!r}.", stacklevel=2)
    rows = np.zeros((len(groups), MEANING + 1), np.float32)
    rows[0, -1] = _LEAD_OF_THE_FIRST
    owners = np.array([number for (number, _), use in zip(texts, uses, strict=True) if use])
    if len(shown := np.unique(owners)) > 1:
        meanings = model.predict((words, list(filter(None, uses))))[:, LOGITS:]
        means = np.stack([meanings[owners == number].mean(0) for number in shown])
        centre = means.mean(0)
        offsets = means - centre
        lengths = np.square(offsets).sum(1)
        scale = _SHARPNESS / (lengths.mean() + 1e-3)
        rows[shown, :-1] = scale * offsets
        rows[shown, -1] += _SHARPNESS / 2 - scale * (offsets @ centre + lengths / 2)
    return rows
