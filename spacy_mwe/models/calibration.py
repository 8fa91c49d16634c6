"""How the two models' answers are mixed, and scaled so that scores are probabilities."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..matching.candidates import Candidate
from ..matching.words import Ints
from ..storage.arrays import Arrays
from .answers import Answers

# The network's and the heads' share in the choice of a sense.
_SENSE_SHARES = 0.2, 0.9
_SELDOM = "never", "rarely"


class Calibration(NamedTuple):
    """Each has a row for each kind, as the network numbers them."""

    #: The network's weight, the heads' weight and a bias, for each of the two logits.
    blend: np.ndarray
    #: The network's two logits stand where its doubt is less than this.
    least_doubt: np.ndarray
    #: Factors for the logit of presence below zero and above, without the heads and with them.
    fast_slopes: np.ndarray
    neural_slopes: np.ndarray
    #: Added to the logit of an idiomatic use, where the lexicon says that a literal one is rare.
    idiom_lead: np.ndarray

    @classmethod
    def plain(cls, rows: int) -> "Calibration":
        blend = np.tile(np.array([[0.4, 0.4], [0.6, 0.6], [0, 0]], np.float32), (rows, 1, 1))
        least_doubt, idiom_lead = np.zeros((2, rows), np.float32)
        fast_slopes, neural_slopes = np.ones((2, rows, 2), np.float32)
        return cls(blend, least_doubt, fast_slopes, neural_slopes, idiom_lead)

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> "Calibration":
        return cls(*(arrays[name].astype(np.float32) for name in cls._fields))

    def mix(self, kinds: Ints, own: Answers, asked: Answers, doubts: np.ndarray) -> Answers:
        """`own` are the network's logits and `asked` the heads'."""
        present, idiomatic = (
            np.where(doubts < self.least_doubt[kinds], a, blend[0] * a + blend[1] * b + blend[2])
            for a, b, blend in zip(own, asked, self.blend[kinds].T, strict=False)
        )
        senses, width = own.senses.copy(), asked.senses.shape[1]
        senses[:, :width] = _SENSE_SHARES[0] * senses[:, :width] + _SENSE_SHARES[1] * asked.senses
        return Answers(present, idiomatic, senses)

    def lead(self, kinds: Ints, candidates: Sequence[Candidate], logits: Answers) -> Answers:
        is_rare = [c.traits.literal in _SELDOM and c.traits.order == "usual" for c in candidates]
        return logits._replace(idiomatic=logits.idiomatic + self.idiom_lead[kinds] * is_rare)


def sharpen(slopes: np.ndarray, kinds: Ints, logits: Answers) -> Answers:
    """A factor by kind and sign changes no decision."""
    return logits._replace(present=logits.present * slopes[kinds, (logits.present > 0).astype(int)])
