"""Who is asked what: the encoder is slow, so it gets only what the small network may get wrong."""

from collections.abc import Sequence

import numpy as np
from thinc.api import Model

from ..kinds import get_kinds
from ..matching.candidates import Candidate
from .answers import Answers
from .entry_embedding import entry_rows
from .windows import Text, window_bounds

#: The encoder is asked where the network's weighted chance of a mistake is at least this.
LEAST_RISK = 0.5
# That is for a window of this many words, and it grows as this power of the length.
_USUAL_WINDOW, _COST = 16, 4
# The network is often nearly sure and wrong about a literal use, so there doubt counts manyfold.
_DOUBT_OF_LITERAL_USE = 13.0
_DOUBT_OF_SENSE, _DOUBT_OF_PARTICLE = 0.6, 0.2
# It is confidently wrong about entries of which it has seen little. This is the risk of one that
# it has never seen, by how often the entry is literal, and for having several senses.
_UNSEEN = {"never": 0.0, "rarely": 0.25, "often": 0.5, "mostly": 0.3}
_UNSEEN_SENSES = 0.25
_USES_THAT_HALVE_IT = 25


def _doubt(chances: np.ndarray) -> np.ndarray:
    return np.minimum(chances, 1 - chances)


def doubts(candidates: Sequence[Candidate], chances: Answers) -> np.ndarray:
    """How likely it is, by its own account, that the network wrongly reports or leaves out each."""
    kinds = get_kinds()
    may_be_literal = np.array([kinds[c.kind].lists_literal_uses for c in candidates])
    return _doubt(np.where(may_be_literal, chances.present * chances.idiomatic, chances.present))


def risks(candidates: Sequence[Candidate], chances: Answers, seen: np.ndarray) -> np.ndarray:
    """`seen` is the number of uses of each one's entry that the network was trained on."""
    kinds, rows = get_kinds(), []
    for name, _, _, traits in candidates:
        kind, unseen = kinds[name], _UNSEEN.get(traits.literal, 0.0)
        is_open = kind.lists_literal_uses and unseen and traits.order != "loose"
        is_particle = kind.usage is None and not kind.lists_literal_uses
        rows.append((_DOUBT_OF_LITERAL_USE, unseen, 0) if is_open else (1, 0, is_particle))
    weight, unseen_usage, has_usage = np.array(rows, np.float32).T
    novelty = _USES_THAT_HALVE_IT / (_USES_THAT_HALVE_IT + seen)
    has_senses = (chances.senses[:, 1:] > 0).any(1)
    of_meaning = (
        _DOUBT_OF_SENSE * (1 - chances.senses.max(1))
        + _DOUBT_OF_PARTICLE * has_usage * _doubt(chances.idiomatic)
        + _UNSEEN_SENSES * has_senses * novelty
    )
    reported = np.where(has_usage, chances.present, chances.present * chances.idiomatic)
    return (
        weight * doubts(candidates, chances)
        + chances.present * unseen_usage * novelty
        + reported * of_meaning
    )


def is_asked(
    network: Model, words: Text, candidates: Sequence[Candidate], chances: Answers
) -> np.ndarray:
    """The encoder's time grows with the window, so a short one is worth a smaller risk."""
    seen = network.attrs["seen"][entry_rows(network.get_ref("entry"), candidates)]
    starts, ends = window_bounds(words, candidates)
    return (
        risks(candidates, chances, seen) >= LEAST_RISK * ((ends - starts) / _USUAL_WINDOW) ** _COST
    )
