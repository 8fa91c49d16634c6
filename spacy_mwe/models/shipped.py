"""The trained models that come with the package."""

from functools import cache

from ..storage.arrays import Arrays, read_model_file
from ..storage.tables import DATA
from .encoder import Encoder, read_encoder
from .vectors import WordVectors

NETWORK, HEADS, VECTORS = "weights.npz", "heads.npz", "vectors.npz"
MODELS = DATA / "models"


@cache
def shipped_vectors() -> WordVectors:
    return WordVectors.from_arrays(read_model_file(MODELS / VECTORS))


@cache
def shipped_encoder() -> Encoder:
    return read_encoder(MODELS)


@cache
def shipped_weights(name: str) -> Arrays:
    return read_model_file(MODELS / name)
