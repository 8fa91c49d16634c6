"""The encoder's states for samples, computed once and kept on disk."""

import sqlite3
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import cache
from hashlib import blake2b
from pathlib import Path

import numpy as np
from spacy.util import minibatch
from tqdm import tqdm

from spacy_mwe.cli.jobs import Workers, run_job
from spacy_mwe.matching.candidates import Candidate
from spacy_mwe.models.encoder import ENCODER, PIECES, read_encoder
from spacy_mwe.models.heads import STATES, ReadStates
from spacy_mwe.models.pieces import Pieces, Window
from spacy_mwe.models.states import encoder_windows
from spacy_mwe.models.windows import Text
from spacy_mwe.storage.arrays import read_model_file

from ..prepare.samples import SampleText

_SHARD = 1000

_encoder = cache(read_encoder)


@dataclass(frozen=True)
class Encoding:
    folder: Path

    def __call__(self, windows: list[Window]) -> list[bytes]:
        return [row.tobytes() for row in _encoder(self.folder)(windows).astype(np.float16)]


def _key(window: Window) -> bytes:
    return blake2b(repr(tuple(window)).encode(), digest_size=12).digest()


class StateCache:
    """Keyed by the pieces, so that it outlasts any change to the lexicon or the labels."""

    def __init__(self, folder: Path, store: Path, workers: Workers | None = None) -> None:
        """`folder` holds the encoder, and `store` the cache."""
        self._folder, self._workers = folder.resolve(), workers or Workers()
        self._pieces = Pieces(read_model_file(folder / PIECES))
        graph = read_model_file(folder / ENCODER)["graph"]
        self._path = store / f"states-{blake2b(graph.data, digest_size=6).hexdigest()}.sqlite"

    def _open(self) -> closing[sqlite3.Connection]:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        database = sqlite3.connect(self._path, timeout=600)
        database.execute("CREATE TABLE IF NOT EXISTS states (key BLOB PRIMARY KEY, value BLOB)")
        return closing(database)

    def fill(self, text: SampleText) -> list[bytes]:
        """Gives each sample's key. What is finished is kept if the run is cut short."""
        windows = encoder_windows(self._pieces, text, text.candidates)
        keys = list(map(_key, windows))
        with self._open() as database:
            known = {key for (key,) in database.execute("SELECT key FROM states")}
            missing = {k: window for k, window in zip(keys, windows, strict=True) if k not in known}
            shards = list(minibatch(missing.values(), _SHARD))
            results = run_job(Encoding(self._folder), shards, self._workers) if shards else []
            for shard, rows in zip(tqdm(shards, "Encoding", disable=None), results, strict=True):
                with database:
                    pairs = zip(map(_key, shard), rows, strict=True)
                    database.executemany("INSERT OR IGNORE INTO states VALUES (?, ?)", pairs)
        return keys

    def read(self, text: SampleText) -> np.ndarray:
        keys = self.fill(text)
        states = np.empty((len(keys), STATES), np.float16)
        with self._open() as database:
            for row, key in enumerate(keys):
                query = database.execute("SELECT value FROM states WHERE key = ?", [key])
                states[row] = np.frombuffer(query.fetchone()[0], np.float16)
        return states


def state_reader(text: SampleText, states: np.ndarray) -> ReadStates:
    def read(_: Text, candidates: Sequence[Candidate]) -> np.ndarray:
        return states[text.rows(candidates)].astype(np.float32)

    return read
