"""What a sample of its uses shows of a candidate: its forms, its neighbours and its spread."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from itertools import compress, takewhile
from sys import intern
from typing import NamedTuple

from ..english.letters import ARTICLE, POSSESSIVE
from .stretches import LONGEST, Gram, Stretch

_SAMPLE = 32
_EXAMPLES = 2
# In words: uses this near each other are on one topic, and uses that agree this far are copies.
_PASSAGE, _CONTEXT = 1500, 3

#: Gives the sentence around a character of a text.
SentenceAt = Callable[[str, int], str]


class Use(NamedTuple):
    words: str
    letters: str
    #: The keys on either side, which are empty at a barrier, and the letter of the later one.
    before: str
    after: str
    next_letter: str
    context: int
    passage: int
    #: Whether its possessive is the subject's, or None if it has none.
    is_own: bool | None


class Evidence:
    def __init__(self, expected: int) -> None:
        self.count = 0
        self.uses: list[Use] = []
        self.examples: list[str] = []
        self._step = -(-expected // _SAMPLE)

    def note(self) -> bool:
        """Counts a use, and tells whether the sample takes it."""
        self.count += 1
        return (self.count - 1) % self._step == 0 and len(self.uses) < _SAMPLE

    def commonest(self, field: str) -> tuple[str, float]:
        """With its share of the uses."""
        [(value, count)] = Counter(getattr(use, field) for use in self.uses).most_common(1)
        return value, count / len(self.uses)

    def variety(self, field: str) -> float:
        return len({getattr(use, field) for use in self.uses}) / len(self.uses)

    @property
    def is_own(self) -> bool:
        """Another's possessive often agrees with the subject by chance, so half is not enough."""
        votes = [use.is_own for use in self.uses if use.is_own is not None]
        return 3 * sum(votes) >= 2 * len(votes) > 0


def _side(stretch: Stretch, positions: Iterable[int]) -> Gram:
    """Copies of a sentence may stand among any others, and differ in a name or a number."""
    in_sentence = takewhile(stretch.words.__getitem__, positions)
    return tuple(filter(None, map(stretch.keys.__getitem__, in_sentence)))


def _use(stretch: Stretch, span: range, own: set[int], offset: int) -> Use:
    first, last = stretch.origins[span[0]], stretch.origins[span[-1]]
    words, keys, letters = stretch.words, stretch.keys, stretch.letters
    possessive = next((stretch.origins[i] for i in span if letters[i] == POSSESSIVE), None)
    left = reversed(range(max(0, first - _CONTEXT), first))
    context = _side(stretch, left), _side(stretch, range(last + 1, last + 1 + _CONTEXT))
    return Use(
        intern(" ".join(words[span.start : span.stop])),
        intern(letters[span.start : span.stop]),
        "" if letters[first - 1] == ARTICLE else keys[first - 1],
        "" if letters[last + 1] == ARTICLE else keys[last + 1],
        letters[last + 1],
        hash(context),
        (offset + first) // _PASSAGE,
        None if possessive is None else possessive in own,
    )


def gather(
    corpus: Iterable[Stretch], expected: Mapping[Gram | str, int], sentence_at: SentenceAt
) -> dict[Gram | str, Evidence]:
    """For each string and each "verb noun", given about how often it occurs."""
    found = {key: Evidence(count) for key, count in expected.items()}
    offset = 0
    for stretch in corpus:
        spans: list[tuple[Gram | str, int, int]] = [
            (pair, min(verb, noun), max(verb, noun) + 1)
            for pair, verb, noun, _ in stretch.pairs
            if pair in found
        ]
        starts = list(stretch.starts())
        for length in range(2, LONGEST + 1):
            for i in compress(starts, map(found.__contains__, stretch.grams(length))):
                spans.append((tuple(stretch.keys[i : i + length]), i, i + length))
        own = set(stretch.own)
        for key, start, end in spans:
            evidence = found[key]
            if evidence.note():
                evidence.uses.append(_use(stretch, range(start, end), own, offset))
                if len(evidence.examples) < _EXAMPLES:
                    i = stretch.origins[start]
                    sentence = sentence_at(stretch.texts[stretch.text_of[i]], stretch.start_of[i])
                    if sentence not in evidence.examples:
                        evidence.examples.append(sentence)
        offset += len(stretch.text_of)
    return found
