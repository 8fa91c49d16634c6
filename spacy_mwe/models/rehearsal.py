"""Keeps a trained network from forgetting while it learns from a few new examples."""

import numpy as np
import spacy

from ..lexicon.entries import FAMILIES
from ..lexicon.lexicon import shipped_lexicon
from ..matching.words import Words
from ..storage.tables import DATA
from .loss import cross_entropy, sigmoid
from .network import Network

_CANDIDATES_PER_STEP = 64
# Against the new examples of a step, taken together.
_WEIGHT = 3


class Rehearsal:
    """Holds the network to the answers that it gives now, on sentences of every sort."""

    def __init__(self, model: Network, kind: str) -> None:
        texts = (DATA / "rehearsal.txt").read_text("utf8").splitlines()
        self._words = Words(list(spacy.blank("en").pipe(texts)))
        self._candidates = shipped_lexicon(*FAMILIES[kind])(self._words)
        self._answers = sigmoid(model.predict((self._words, self._candidates)))

    def add_gradients(self, model: Network, taught: set[str]) -> None:
        """The entries that are being taught are free to change."""
        drawn = np.random.randint(len(self._candidates), size=_CANDIDATES_PER_STEP).tolist()
        if rows := [row for row in drawn if self._candidates[row].lemma not in taught]:
            batch = [self._candidates[row] for row in rows]
            logits, backprop = model.begin_update((self._words, batch))
            backprop(_WEIGHT * cross_entropy(logits, self._answers[rows])[1])
