"""The teacher labels the pool, as a job that resumes."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from hashlib import blake2b
from pathlib import Path
from typing import Any

import numpy as np
from spacy.util import minibatch
from tqdm import tqdm

from spacy_mwe.cli.jobs import Store, Workers, run_job
from spacy_mwe.lexicon.entries import FAMILIES, IDIOM
from spacy_mwe.matching.candidates import Candidate
from spacy_mwe.models.encoder import start_session
from spacy_mwe.models.loss import sigmoid
from spacy_mwe.storage.arrays import read_model_file

from ..prepare.samples import Sample, read_samples, write_samples
from .judge import Framer
from .teach import TEACHER

_SHARD = 4000
_BATCH = 12
_MOST_IF_NEVER_LITERAL = 25


@cache
def _load(path: Path) -> tuple[Any, Framer]:
    return start_session(read_model_file(path)["graph"].tobytes()), Framer(TEACHER)


@dataclass(frozen=True)
class Labelling:
    teacher: Path
    #: Keeps another teacher's finished shards from being reused.
    checksum: str

    def __call__(self, samples: list[Sample]) -> list[list[float]]:
        session, framer = _load(self.teacher)
        encoded, by_length = list(map(framer.encode, samples)), defaultdict(list)
        for row, (ids, _) in enumerate(encoded):
            by_length[len(ids)].append(row)
        logits = np.zeros((len(samples), 2))
        for rows in (batch for same in by_length.values() for batch in minibatch(same, _BATCH)):
            ids, markers = np.array([encoded[row] for row in rows], np.int64).swapaxes(0, 1).copy()
            logits[rows] = session.run(None, {"ids": ids, "markers": markers})[0]
        return sigmoid(logits).round(4).tolist()


def with_the_lexicon(taught: Iterable[Sample]) -> Iterator[Sample]:
    """The teacher does not know which idioms cannot be literal, and a few of each teach enough."""
    seen: Counter[str] = Counter()
    for sample in taught:
        candidate = Candidate(sample.kind, sample.lemma, (), tuple(sample.traits))
        if sample.kind != IDIOM or candidate.may_be_literal or candidate.is_loose:
            yield sample
        elif seen[sample.lemma] < _MOST_IF_NEVER_LITERAL:
            seen[sample.lemma] += 1
            yield sample._replace(answers=[sample.answers[0], 1.0])


def label_pool(teacher: Path, corpus: Path, workers: Workers) -> None:
    task = Labelling(teacher.resolve(), blake2b(teacher.read_bytes()).hexdigest())
    store = Store(corpus / "taught")
    for kind in FAMILIES:
        pool = read_samples(corpus / kind / "pool.jsonl")
        shards = run_job(task, minibatch(pool, _SHARD), workers, store)
        rows = tqdm((row for shard in shards for row in shard), f"Labelling {kind}s", len(pool))
        taught = [sample._replace(answers=row) for row, sample in zip(rows, pool, strict=True)]
        write_samples(corpus / kind / "taught.train.jsonl", with_the_lexicon(taught))
    store.clear()
