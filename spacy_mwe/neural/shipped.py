"""The trained models that come with the package."""

from functools import cache
from pathlib import Path

from ..lexicon.tables import DATA
from .arrays import Arrays, ModelFileError, load_arrays
from .encoder import Encoder
from .vectors import WordVectors

WEIGHTS, VECTORS, ENCODER = "weights.npz", "vectors.npz", "encoder.npz"


def read_model_file(path: Path) -> Arrays:
    try:
        return load_arrays(path.read_bytes(), str(path))
    except FileNotFoundError as error:
        raise ModelFileError(str(path), "the file is missing") from error


@cache
def shipped_vectors() -> WordVectors:
    return WordVectors.from_arrays(read_model_file(DATA / VECTORS))


@cache
def shipped_encoder() -> Encoder:
    return Encoder(read_model_file(DATA / ENCODER))


def shipped_weights(kind: str) -> Arrays:
    return read_model_file(DATA / f"{kind}.npz")
