"""From candidates to the encoder's states."""

from collections.abc import Callable, Sequence

import numpy as np

from ..matching.candidates import Candidate
from .encoder import Encoder
from .pieces import Pieces, Window
from .windows import Text, window_bounds

#: About 8 kB each.
_MOST_REMEMBERED = 50_000


def encoder_windows(pieces: Pieces, words: Text, candidates: Sequence[Candidate]) -> list[Window]:
    bounds = np.array(window_bounds(words, candidates)).T.tolist()
    return [
        pieces.window(
            [words.texts[i] for i in words.type_of[start:end].tolist()],
            [member - start for member in candidate.members],
        )
        for candidate, (start, end) in zip(candidates, bounds, strict=True)
    ]


class StateReader:
    """The encoder is loaded when it is first needed, and reads no window twice in a batch."""

    def __init__(self, get_encoder: Callable[[], Encoder]) -> None:
        self._get_encoder = get_encoder
        self._remembered: dict[Window, np.ndarray] = {}
        #: Set for training, which meets the same windows again and again.
        self.remembers = False

    def __call__(self, words: Text, candidates: Sequence[Candidate]) -> np.ndarray:
        encoder, known = self._get_encoder(), self._remembered
        windows = encoder_windows(encoder.pieces, words, candidates)
        missing = [window for window in dict.fromkeys(windows) if window not in known]
        # The heads were trained on states of this precision.
        states = dict(zip(missing, encoder(missing).astype(np.float16), strict=True))
        if self.remembers and len(known) < _MOST_REMEMBERED:
            known.update(states)
        rows = [states[window] if window in states else known[window] for window in windows]
        return np.stack(rows).reshape(len(rows), -1).astype(np.float32)
