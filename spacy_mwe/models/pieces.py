"""An encoder's input: the word pieces around a candidate, with the members marked."""

import re
from collections.abc import Callable, Iterable, Sequence

from ..lexicon.entries import IDIOM, LIGHT_VERB, PREPOSITIONAL_VERB, VPC

#: The marker on a member's pieces, and the words read on either side. Syntax needs fewer.
MARKERS = {IDIOM: 1, VPC: 2, LIGHT_VERB: 3, PREPOSITIONAL_VERB: 4}
CONTEXT = {IDIOM: 13, VPC: 7, LIGHT_VERB: 6, PREPOSITIONAL_VERB: 7}

MOST_PIECES_IN_A_WORD = 6
# Between the start and end symbols, as many as the encoder has positions for.
_MOST_PIECES = 510
_PARTS = re.compile(r"[^\W_]+|\S")


class WordPieces:
    """BERT's greedy splitting, for words that are already normalized."""

    def __init__(self, pieces: Iterable[str]) -> None:
        self.ids = {piece: i for i, piece in enumerate(pieces)}
        self.bounds = self.ids["[CLS]"], self.ids["[SEP]"]

    def __call__(self, word: str) -> list[int]:
        if word in self.ids:
            return [self.ids[word]]
        ids = [i for part in _PARTS.findall(word) for i in self._split(part)]
        return ids[:MOST_PIECES_IN_A_WORD] or [self.ids["[UNK]"]]

    def _split(self, rest: str) -> list[int]:
        ids: list[int] = []
        while rest:
            prefix = "##" if ids else ""
            end = next((i for i in range(len(rest), 0, -1) if prefix + rest[:i] in self.ids), 0)
            if not end:
                return [self.ids["[UNK]"]]
            ids.append(self.ids[prefix + rest[:end]])
            rest = rest[end:]
        return ids


def frame(
    words: Sequence[str],
    members: Sequence[int],
    kind: str,
    split: Callable[[str], list[int]],
    bounds: tuple[int, int],
) -> tuple[list[int], list[int]]:
    """The ids and markers of the pieces, between the encoder's start and end symbols."""
    start = max(0, members[0] - CONTEXT[kind])
    ids, markers = [bounds[0]], [0]
    for i, word in enumerate(words[start : members[-1] + CONTEXT[kind] + 1], start):
        pieces = split(word)
        ids += pieces
        markers += [MARKERS[kind] * (i in members)] * len(pieces)
    return [*ids[: _MOST_PIECES + 1], bounds[1]], [*markers[: _MOST_PIECES + 1], 0]
