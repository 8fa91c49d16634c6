"""Counts a corpus's strings of words, and measures how firmly their parts hold together."""

from collections import Counter
from collections.abc import Iterable
from itertools import compress
from math import log
from operator import itemgetter

from ..english.letters import SLOT
from .stretches import Gram, Stretch

#: Of each length. Past it the rarest strings are forgotten, so memory is bounded.
MOST_STRINGS = 1_000_000


def _commonest(counts: Counter[Gram], least: int, most: int) -> Counter[Gram]:
    if len(counts) > most:
        least = max(least, sorted(counts.values(), reverse=True)[most] + 1)
    return Counter({gram: count for gram, count in counts.items() if count >= least})


class GramCounts:
    """The strings that occur at least `least` times. It reads the corpus once for each length."""

    def __init__(self, corpus: Iterable[Stretch], least: int, longest: int) -> None:
        self.counts: dict[Gram, int] = {}
        self.total = 0
        known = self.counts
        for length in range(1, longest + 1):
            counts = Counter[Gram]()
            for stretch in corpus:
                if length == 1:
                    words = list(filter(None, stretch.keys[: len(stretch.text_of)]))
                    self.total += len(words)
                    counts.update(zip(words))
                else:
                    # A string is no commoner than its beginning.
                    begins_well = map(known.__contains__, stretch.grams(length - 1))
                    counts.update(
                        filter(itemgetter(-1), compress(stretch.grams(length), begins_well))
                    )
                if len(counts) > MOST_STRINGS:
                    counts = _commonest(counts, 1, MOST_STRINGS // 2)
            known.update(_commonest(counts, least, MOST_STRINGS // 4))

    def cohesion(self, gram: Gram) -> float:
        """The normalized PMI of its two parts, at the cut where that is lowest."""
        count = self.counts[gram]
        cuts = [(gram[:i], gram[i:]) for i in range(1, len(gram)) if gram[i] != SLOT]
        if not cuts:
            return 0.0
        chance = max(self.counts.get(a, count) * self.counts.get(b, count) for a, b in cuts)
        return log(count * self.total / chance) / log(self.total / count)

    def share(self, gram: Gram) -> float:
        """How many of the uses of its rarest word it accounts for."""
        count = self.counts[gram]
        return count / min(max(count, self.counts.get((k,), 0)) for k in gram if k != SLOT)
