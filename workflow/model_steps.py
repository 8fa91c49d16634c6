"""The steps that rebuild the shipped models."""

import numpy as np
import typer
from thinc.api import Model

from spacy_mwe.models.encoder import PIECES
from spacy_mwe.models.network import from_weights
from spacy_mwe.models.pieces import Pieces
from spacy_mwe.models.shipped import HEADS, MODELS, NETWORK, VECTORS
from spacy_mwe.models.vectors import WordVectors
from spacy_mwe.models.weights import get_weights
from spacy_mwe.pipeline.method import PUBLISHED_DATA
from spacy_mwe.storage.arrays import Arrays, dump_arrays, read_model_file
from spacy_mwe.storage.tables import DATA
from spacy_mwe.storage.whole_files import write_whole

from .evaluate.new_idioms import new_idiom_accuracy, new_idioms_of
from .prepare.convert import write_sample_sets
from .prepare.levels import count_senses, read_word_levels, write_levels
from .prepare.pool import collect_pool
from .prepare.samples import write_samples
from .prepare.tagging import word_class_table
from .prepare.vocabulary import build_vectors, count_words, find_verbs
from .steps import (
    ASSETS,
    PUBLISHED,
    SAMPLES,
    TRAINING,
    read_tagged,
    report,
    scored,
    sources,
    workers,
)
from .train import mixes
from .train.calibrate import calibrate
from .train.heads import real_sense_counts, train_heads
from .train.network import train_network
from .train.provenance import provenance
from .train.states import StateCache

app = typer.Typer()

_TEACHER, _UNCALIBRATED = TRAINING / "teacher", TRAINING / "network.npz"


def _halved(model: Model) -> Arrays:
    """Sixteen bits are enough for a weight, though not for the scales of the states."""
    return {
        name: array.astype(np.float16) if array.dtype == np.float32 and array.ndim > 1 else array
        for name, array in get_weights(model).items()
    } | dict(provenance(ASSETS, MODELS))


def _vectors() -> WordVectors:
    return WordVectors.from_arrays(read_model_file(TRAINING / VECTORS))


def _cache() -> StateCache:
    return StateCache(MODELS, TRAINING)


def _ordinary_sentences() -> list[str]:
    return [passage.text for passage in sources().ewt("train")]


@app.command()
def teacher() -> None:
    # Only this step and the next need the train extra.
    from .encoder.making import make_teacher

    make_teacher(_ordinary_sentences(), _TEACHER)


@app.command()
def tune() -> None:
    from .encoder.making import make_encoder

    make_encoder(_TEACHER, SAMPLES, new_idioms_of(sources()), _ordinary_sentences(), MODELS)


@app.command()
def vocabulary() -> None:
    counts, pieces = count_words(sources().raw), Pieces(read_model_file(MODELS / PIECES))
    write_whole(DATA / "verbs.txt", "".join(f"{verb}\n" for verb in find_verbs(counts)).encode())
    write_whole(DATA / "word_classes.tsv", word_class_table(read_tagged()).encode())
    write_whole(TRAINING / VECTORS, dump_arrays(build_vectors(counts, pieces).to_arrays()))


@app.command()
def samples() -> None:
    write_sample_sets(sources(), scored(), SAMPLES)


@app.command()
def pool() -> None:
    found = collect_pool(sources().raw, scored(), sources().unseen_idioms())
    write_samples(SAMPLES / f"{mixes.POOL}.train.jsonl", found)


@app.command()
def states(jobs: int, scheduler: str) -> None:
    cache = StateCache(MODELS, TRAINING, workers(jobs, scheduler))
    cache.fill(mixes.read_mix(SAMPLES, mixes.NETWORK)[0])


@app.command()
def heads() -> None:
    model = train_heads(SAMPLES, _cache(), refines_senses=True)
    write_whole(TRAINING / HEADS, dump_arrays(_halved(model)))


@app.command()
def network() -> None:
    model = train_network(SAMPLES, _cache(), read_model_file(TRAINING / HEADS), _vectors())
    write_whole(_UNCALIBRATED, dump_arrays(_halved(model)))


@app.command()
def ship() -> None:
    weights, of_heads = read_model_file(_UNCALIBRATED), read_model_file(TRAINING / HEADS)
    found = calibrate(from_weights(weights, _vectors()), of_heads, SAMPLES, _cache())
    write_whole(MODELS / NETWORK, dump_arrays({**weights, **found._asdict()}))
    for name in (VECTORS, HEADS):
        write_whole(MODELS / name, (TRAINING / name).read_bytes())
    for path in PUBLISHED.glob("*.npz"):
        write_whole(PUBLISHED_DATA / path.name, path.read_bytes())


@app.command()
def levels() -> None:
    words = read_word_levels(sources().data / "lexicons/cefrj")
    write_levels(count_senses(sources().raw), words, real_sense_counts(SAMPLES))


@app.command()
def new_idioms() -> None:
    accuracy = new_idiom_accuracy(sources(), SAMPLES, _cache())
    report("new_idioms", {"MAGPIE type-based accuracy": accuracy})
