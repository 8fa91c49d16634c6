"""What all models train on: one candidate with the words around it and its two answers."""

import json
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from spacy.tokens import Doc
from spacy.vocab import Vocab

from spacy_mwe.matching.candidates import Candidate
from spacy_mwe.matching.words import Words
from spacy_mwe.models.windows import window_bounds
from spacy_mwe.storage.whole_files import write_whole

from .raw import sentence_key

CONTEXT = 18


class Sample(NamedTuple):
    words: list[str]
    members: list[int]
    lemma: str
    traits: list[str]
    #: The probability that it is the expression, and that it then is idiomatic. NaN is unknown.
    answers: list[float]
    kind: str

    def is_among(self, keys: set[str]) -> bool:
        """A short sentence inside a longer passage may also stand alone in another corpus."""
        return sentence_key("".join(self.words)) in keys


def cut_samples(
    words: Words, candidates: Sequence[Candidate], answers: np.ndarray
) -> Iterator[Sample]:
    bounds = np.stack(window_bounds(words, candidates, CONTEXT), 1).tolist()
    for (kind, lemma, members, traits), (start, end), row in zip(
        candidates, bounds, answers, strict=True
    ):
        texts = [words.texts[i] for i in words.type_of[start:end].tolist()]
        yield Sample(
            texts, [member - start for member in members], lemma, list(traits), row.tolist(), kind
        )


def as_batch(samples: Sequence[Sample]) -> tuple[Words, list[Candidate], np.ndarray]:
    vocab = Vocab()
    words = Words([Doc(vocab, sample.words) for sample in samples], verbatim=True)
    starts = words.doc_of.searchsorted(np.arange(len(samples))).tolist()
    candidates = [
        Candidate(
            sample.kind,
            sample.lemma,
            tuple(start + i for i in sample.members),
            tuple(sample.traits),
        )
        for sample, start in zip(samples, starts, strict=True)
    ]
    return words, candidates, np.array([sample.answers for sample in samples], np.float32)


def write_samples(path: Path, samples: Iterable[Sample]) -> None:
    write_whole(path, "".join(json.dumps(sample) + "\n" for sample in samples).encode())


def read_samples(path: Path) -> list[Sample]:
    with path.open(encoding="utf8") as lines:
        return [Sample(*json.loads(line)) for line in lines]
