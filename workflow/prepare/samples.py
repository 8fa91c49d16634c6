"""What all models train on: one candidate with the words around it, and what is known of it."""

import json
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

import numpy as np

from spacy_mwe.english.spelling import normalize
from spacy_mwe.lexicon.lexicon import shipped_lexicon
from spacy_mwe.matching.candidates import Candidate, Traits
from spacy_mwe.matching.words import Words
from spacy_mwe.models.answers import Answers
from spacy_mwe.models.windows import window_bounds
from spacy_mwe.pipeline.supervision import Label, as_truths
from spacy_mwe.storage.whole_files import write_whole

from .raw import sentence_key


class Sample(NamedTuple):
    words: list[str]
    #: Its members are positions in `words`.
    candidate: Candidate
    label: Label | None = None

    def is_among(self, keys: set[str]) -> bool:
        """A short sentence inside a longer passage may also stand alone in another corpus."""
        return sentence_key("".join(self.words)) in keys


def _moved(candidate: Candidate, by: int) -> Candidate:
    return Candidate(*candidate[:2], tuple([m + by for m in candidate.members]), candidate.traits)


def cut_samples(
    words: Words, candidates: Sequence[Candidate], labels: Iterable[Label | None]
) -> Iterator[Sample]:
    bounds = np.array(window_bounds(words, candidates)).T.tolist()
    for candidate, (start, end), label in zip(candidates, bounds, labels, strict=False):
        texts = [words.texts[i] for i in words.type_of[start:end].tolist()]
        yield Sample(texts, _moved(candidate, -start), label)


class SampleText:
    """Samples end to end, each a sentence of its own, as the models read a batch of Docs."""

    def __init__(self, samples: Sequence[Sample]) -> None:
        self.samples = samples
        numbers: dict[str, int] = {}
        written = (word for sample in samples for word in sample.words)
        self.type_of = np.fromiter((numbers.setdefault(w, len(numbers)) for w in written), np.int64)
        self.texts = list(numbers)
        self.types = list(map(normalize, self.texts))
        lengths = np.array([len(sample.words) for sample in samples], np.int64)
        self.doc_of = self.sentence_of = np.arange(len(samples)).repeat(lengths)
        starts = (lengths.cumsum() - lengths).tolist()
        self.candidates = [_moved(s.candidate, n) for s, n in zip(samples, starts, strict=True)]

    def take(self, rows: Iterable[int]) -> list[Candidate]:
        return [self.candidates[row] for row in rows]

    def rows(self, candidates: Sequence[Candidate]) -> np.ndarray:
        return self.doc_of[[candidate.members[0] for candidate in candidates]]

    @cached_property
    def truths(self) -> Answers:
        labels = [sample.label or Label(False) for sample in self.samples]
        truths = as_truths(self.candidates, labels, shipped_lexicon())
        truths.present[[sample.label is None for sample in self.samples]] = np.nan
        return truths


def write_samples(path: Path, samples: Iterable[Sample]) -> None:
    write_whole(path, "".join(json.dumps(sample) + "\n" for sample in samples).encode())


def read_samples(path: Path) -> list[Sample]:
    # Equal words and traits share one object, which more than halves the memory.
    same_word, same_traits = cache(str), cache(Traits)
    with path.open(encoding="utf8") as lines:
        return [
            Sample(
                list(map(same_word, words)),
                Candidate(same_word(kind), same_word(lemma), tuple(members), same_traits(*traits)),
                label and Label(*label),
            )
            for words, (kind, lemma, members, traits), label in map(json.loads, lines)
        ]
