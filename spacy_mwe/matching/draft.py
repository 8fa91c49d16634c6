"""A batch's tokens on their way to being words: joined where markup spans them, then cut."""

from collections.abc import Callable, Iterator, Sequence
from functools import reduce
from operator import or_
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .cutting import LONGEST_WORD, Piece, cut
from .marks import BOUNDARY, CUT, REACHES, describe
from .markup import MARKUP, may_reach_further

Ints = NDArray[np.int64]
Flags = NDArray[np.bool_]

#: The token that stands before and after each Doc, so that every word has two neighbours.
EDGE = "\n\n"

#: A token with its length, spelling, normalized form and bits, and any pieces other than itself.
Reading = tuple[str, int, str, str, int, Sequence[Piece]]

_MOST_REMEMBERED = 1 << 16
_remembered: dict[int, Reading] = {}


def _read(token: str) -> Reading:
    pieces = cut(token)
    reaches = REACHES if may_reach_further(token) else 0
    if len(pieces) == 1 and pieces[0][:2] == (0, len(token)):
        word, flags = describe(pieces[0].text)
        return token, len(token), pieces[0].text, word, flags | reaches, ()
    return token, len(token), " ", " ", CUT | reaches, pieces


def read(orths: list[int], text_of: Callable[[int], str]) -> list[Reading]:
    """The reading of each token, by its hash. `text_of` gives the text at an index of `orths`."""
    readings: list[Any] = list(map(_remembered.get, orths))
    if len(_remembered) > _MOST_REMEMBERED:
        _remembered.clear()
    for i in [i for i, reading in enumerate(readings) if reading is None]:
        readings[i] = _read(token := text_of(i))
        if len(token) <= LONGEST_WORD:
            _remembered[orths[i]] = readings[i]
    return readings


class Draft:
    """Places are counted in characters, through all the Docs."""

    def __init__(self, readings: list[Reading], type_of: Ints, spaces: Ints) -> None:
        tokens, sizes, texts, types, flags, pieces = zip(*readings, strict=True)
        self.texts: list[str] = list(texts)
        self.types: list[str] = list(types)
        self._type_flags: list[int] = list(flags)
        self._added: dict[str, int] = {}
        #: The bits that any word has, so that a step with nothing to do costs nothing.
        self.present: int = reduce(or_, set(flags))
        lengths = np.array(sizes, np.int64)[type_of]
        self.type_of = type_of
        self.ends: Ints = (lengths + spaces).cumsum() - spaces
        self.starts: Ints = self.ends - lengths
        self.token_starts = self.starts
        self.flags: Ints = np.array(flags, np.int64)[type_of]
        if self.present & (CUT | REACHES):
            cuts = {i: pieces[type_of.item(i)] for i in self.where(CUT)}
            for first, last, text in self._marked_up(tokens, spaces):
                cuts.update(dict.fromkeys(range(first, last + 1), ()))
                cuts[first] = cut(text)
            if cuts:
                self._replace(cuts)

    def _marked_up(self, tokens: Sequence[str], spaces: Ints) -> Iterator[tuple[int, int, str]]:
        """The first and last token and the text of each stretch that markup holds together."""
        if not self.present & REACHES:
            return
        boundaries = (self.flags & BOUNDARY).nonzero()[0]
        for after in np.unique(boundaries.searchsorted(self.where(REACHES))).tolist():
            low, high = boundaries.item(after - 1) + 1, boundaries.item(after)
            written = [tokens[i] for i in self.type_of[low:high].tolist()]
            spaced = spaces[low:high].tolist()
            text = "".join([f"{t} " if s else t for t, s in zip(written, spaced, strict=True)])
            starts = self.starts[low:high] - self.starts[low]
            for first, last in _stretches(text, starts, written, spaced):
                end = starts[last] + len(written[last])
                yield low + first, low + last, text[starts[first] : end]

    def _replace(self, cuts: dict[int, Sequence[Piece]]) -> None:
        positions = sorted(cuts)
        counts = np.ones(len(self.type_of), np.int64)
        counts[positions] = [len(cuts[i]) for i in positions]
        is_cut = np.zeros(len(counts), bool)
        is_cut[positions] = True
        new = is_cut.repeat(counts).nonzero()[0]
        self.keep(np.arange(len(counts)).repeat(counts))
        rows = [(start, end, self._type(text)) for i in positions for start, end, text in cuts[i]]
        starts, ends, types = np.array(rows, np.int64).reshape(-1, 3).T
        self.ends[new] = self.starts[new] + ends
        self.starts[new] += starts
        self.type_of[new] = types
        self.flags[new] = [self._type_flags[i] for i in types.tolist()]

    def _type(self, text: str) -> int:
        if text not in self._added:
            word, flags = describe(text)
            self._added[text] = len(self.texts)
            self.texts.append(text)
            self.types.append(word)
            self._type_flags.append(flags)
            self.present |= flags
        return self._added[text]

    def where(self, flags: int) -> list[int]:
        return (self.flags & flags).nonzero()[0].tolist() if self.present & flags else []

    def has(self, position: int, flags: int) -> bool:
        return bool(self.flags.item(position) & flags)

    def text(self, position: int) -> str:
        return self.texts[self.type_of.item(position)]

    def word(self, position: int) -> str:
        return self.types[self.type_of.item(position)]

    def touches_next(self, position: int) -> bool:
        is_adjacent = self.ends.item(position) == self.starts.item(position + 1)
        return is_adjacent and not self.has(position, BOUNDARY) | self.has(position + 1, BOUNDARY)

    def respell(self, position: int, text: str) -> None:
        number = self.type_of[position] = self._type(text)
        self.flags[position] = self._type_flags[number]

    def keep(self, positions: Ints | Flags) -> None:
        self.type_of, self.flags = self.type_of[positions], self.flags[positions]
        self.starts, self.ends = self.starts[positions], self.ends[positions]

    def drop(self, positions: list[int]) -> None:
        if positions:
            kept = np.ones(len(self.flags), bool)
            kept[positions] = False
            self.keep(kept)


def _stretches(text: str, starts: Ints, tokens: list[str], spaced: list[int]) -> list[list[int]]:
    """Each reaches from one space to another, since markup may stand inside a word."""

    def are_joined(i: int) -> bool:
        return not (spaced[i] or tokens[i].isspace() or tokens[i + 1].isspace())

    stretches: list[list[int]] = []
    done = -1
    for match in MARKUP.finditer(text):
        end = match.end() if match["hyphen"] else match.end() - 1
        first, last = (starts.searchsorted([match.start(), end], "right") - 1).tolist()
        while first > done and first and are_joined(first - 1):
            first -= 1
        last = max(last, done)
        while last + 1 < len(tokens) and are_joined(last):
            last += 1
        if first <= done:
            stretches[-1][1] = last
        else:
            stretches.append([first, last])
        done = last
    return stretches
