"""Hidden Markov models over stems or tags: outside a VPC, its head, inside it."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, ClassVar

import numpy as np

from ...matching.words import Ints
from ...storage.arrays import Arrays, pack_strings, unpack_strings
from .dfa import REACH
from .sequences import Sentence, SequenceMethod
from .symbols import Pair, read_stems, read_tags

OUTSIDE, HEAD, INSIDE = range(3)
_START = 3
_SMOOTHING = 0.001


def viterbi(
    start: np.ndarray, transitions: np.ndarray, emissions: np.ndarray, bounds: Sequence[Pair]
) -> Ints:
    """The best state at each position, from log probabilities. All sequences advance together."""
    path = np.zeros(len(emissions), np.int64)
    if not bounds:
        return path
    starts, ends = np.array(sorted(bounds, key=lambda bound: bound[0] - bound[1])).T
    # The longest come first, so those that reach a step are a prefix.
    running = np.searchsorted(starts - ends, -np.arange(ends[0] - starts[0])).tolist()
    best = start + emissions[starts]
    came_from = np.zeros(emissions.shape, np.int64)
    for step, count in enumerate(running[1:], 1):
        positions = starts[:count] + step
        ways = best[:count, :, None] + transitions
        came_from[positions] = ways.argmax(1)
        best[:count] = ways.max(1) + emissions[positions]
    states = best.argmax(1)
    for step, count in reversed(list(enumerate(running))):
        positions = starts[:count] + step
        path[positions] = states[:count]
        states[:count] = came_from[positions, states[:count]]
    return path


class Hmm:
    """Built from counts. The last row of `emissions` stands for every unknown symbol."""

    def __init__(self, symbols: list[str], transitions: np.ndarray, emissions: np.ndarray) -> None:
        self._arrays = {"transitions": transitions, "emissions": emissions}
        self._rows = {symbol: row for row, symbol in enumerate(symbols)}
        moves, outputs = transitions + _SMOOTHING, emissions + _SMOOTHING
        self._moves = np.log(moves / moves.sum(1, keepdims=True))
        self._outputs = np.log(outputs / outputs.sum(0))

    @classmethod
    def from_sentences(cls, get_sentences: Callable[[], Iterable[Sentence]]) -> "Hmm":
        moves: Counter[tuple[int, int]] = Counter()
        outputs: Counter[tuple[str, int]] = Counter()
        for symbols, pairs in get_sentences():
            states = [OUTSIDE] * len(symbols)
            for verb, particle in pairs:
                states[verb], states[particle] = HEAD, INSIDE
            moves.update(zip([_START, *states], states, strict=False))
            outputs.update(zip(symbols, states, strict=True))
        # Symbols seen once, and only outside a VPC, show how an unknown one behaves.
        kept = sorted({s for (s, state), count in outputs.items() if count > 1 or state != OUTSIDE})
        rows = {symbol: row for row, symbol in enumerate(kept)}
        transitions, emissions = np.zeros((4, 3), np.int32), np.zeros((len(kept) + 1, 3), np.int32)
        for move, count in moves.items():
            transitions[move] = count
        for (symbol, state), count in outputs.items():
            emissions[rows.get(symbol, -1), state] += count
        return cls(kept, transitions, emissions)

    def pairs(self, symbols: list[str], bounds: Sequence[Pair]) -> Iterator[Pair]:
        """Each word inside a VPC with the nearest head before it."""
        emissions = self._outputs[[self._rows.get(symbol, -1) for symbol in symbols]]
        states = viterbi(self._moves[_START], self._moves[:_START], emissions, bounds)
        starts = np.array([start for start, _ in bounds], np.int64)
        marked = np.flatnonzero(states)
        verbs, particles = marked[:-1], marked[1:]
        fits = (
            (states[verbs] == HEAD) & (states[particles] == INSIDE) & (particles - verbs <= REACH)
        )
        fits &= starts.searchsorted(verbs, "right") == starts.searchsorted(particles, "right")
        return zip(verbs[fits].tolist(), particles[fits].tolist(), strict=True)

    def to_arrays(self) -> Arrays:
        return {"symbols": pack_strings(self._rows), **self._arrays}

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> "Hmm":
        return cls(unpack_strings(arrays["symbols"]), arrays["transitions"], arrays["emissions"])


class WordHmm(SequenceMethod):
    part_classes: ClassVar[dict[str, Any]] = {"hmm_word": Hmm}
    read_symbols = read_stems


class TagHmm(SequenceMethod):
    part_classes: ClassVar[dict[str, Any]] = {"hmm_tag": Hmm}
    read_symbols = read_tags
