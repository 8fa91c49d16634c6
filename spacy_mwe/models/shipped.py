"""The trained models that come with the package."""

from functools import cache

from ..storage.arrays import Arrays, read_model_file
from ..storage.tables import DATA
from .encoder import Encoder
from .vectors import WordVectors

WEIGHTS, VECTORS, ENCODER = "weights.npz", "vectors.npz", "encoder.npz"


@cache
def shipped_vectors() -> WordVectors:
    return WordVectors.from_arrays(read_model_file(DATA / VECTORS))


@cache
def shipped_encoder() -> Encoder:
    return Encoder(read_model_file(DATA / ENCODER))


@cache
def shipped_weights(kind: str) -> Arrays:
    return read_model_file(DATA / f"{kind}.npz")
