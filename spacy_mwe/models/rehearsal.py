"""Keeps a trained model from forgetting while it learns from a few new examples."""

import numpy as np

from ..lexicon.lexicon import shipped_lexicon
from ..lexicon.lookup import words_of
from ..storage.tables import DATA
from .judge import Judge

_CANDIDATES_PER_STEP = 64
_MOST_CANDIDATES = 1000
# Against the new examples of a step, taken together.
_WEIGHT = 3


class Rehearsal:
    """Holds the model to the answers that it gives now, on sentences of every sort."""

    def __init__(self, judge: Judge, kinds: tuple[str, ...]) -> None:
        # A judge of its own, since the other keeps what it has worked out for the user's lexicon.
        self._judge, self._lexicon = Judge(judge.model), shipped_lexicon(*kinds)
        self._words = words_of((DATA / "rehearsal.txt").read_text("utf8").splitlines())
        found = self._lexicon(self._words)
        self._candidates = found[:: len(found) // _MOST_CANDIDATES + 1]
        if found:
            self._answers = self._judge(
                self._words, self._candidates, self._lexicon
            ).probabilities()

    def add_gradients(self, taught: set[str]) -> None:
        """The entries that are being taught are free to change."""
        drawn = np.random.permutation(len(self._candidates))[:_CANDIDATES_PER_STEP].tolist()
        if rows := [row for row in drawn if self._candidates[row].lemma not in taught]:
            batch = [self._candidates[row] for row in rows]
            self._judge.learn(self._words, batch, self._lexicon, self._answers.take(rows), _WEIGHT)
