"""The steps that rebuild the shipped models. Each imports its own module, as some need torch."""

import typer

from spacy_mwe.lexicon.entries import FAMILIES
from spacy_mwe.models.shipped import ENCODER, VECTORS
from spacy_mwe.pipeline.method import PUBLISHED_DATA
from spacy_mwe.storage.arrays import dump_arrays
from spacy_mwe.storage.tables import DATA
from spacy_mwe.storage.whole_files import write_whole

from .steps import CORPUS, PUBLISHED, TRAINING, read_tagged, report, scored, sources, workers

app = typer.Typer()

_TEACHER = TRAINING / "teacher.npz"


@app.command()
def vocabulary() -> None:
    from .prepare.tagging import word_class_table
    from .prepare.vocabulary import build_vectors, count_words, find_verbs

    counts = count_words(sources().raw)
    write_whole(DATA / "verbs.txt", "".join(f"{verb}\n" for verb in find_verbs(counts)).encode())
    write_whole(DATA / "word_classes.tsv", word_class_table(read_tagged()).encode())
    write_whole(TRAINING / VECTORS, dump_arrays(build_vectors(counts).to_arrays()))


@app.command()
def samples() -> None:
    from .prepare.convert import write_sample_sets

    write_sample_sets(sources(), scored(), CORPUS)


@app.command()
def pool() -> None:
    from .prepare.pool import collect_pool

    collect_pool(sources().raw, scored(), sources().unseen_idioms(), CORPUS)


@app.command()
def teacher() -> None:
    from .train.teach import train_teacher

    train_teacher(CORPUS, _TEACHER)


@app.command()
def label(jobs: int, scheduler: str) -> None:
    from .train.label import label_pool

    label_pool(_TEACHER, CORPUS, workers(jobs, scheduler))


@app.command()
def parse() -> None:
    from .train.parse import parse_pool

    parse_pool(CORPUS)


@app.command()
def encoder() -> None:
    from .train.student import train_encoder

    train_encoder(CORPUS, TRAINING)


@app.command()
def network(kind: str) -> None:
    from .train.networks import train_network

    train_network(kind, CORPUS, TRAINING)


@app.command()
def ship() -> None:
    from .train.networks import calibrate

    for kind in FAMILIES:
        calibrate(kind, CORPUS, TRAINING)
    for name in (VECTORS, ENCODER, *(f"{kind}.npz" for kind in FAMILIES)):
        write_whole(DATA / name, (TRAINING / name).read_bytes())
    for path in PUBLISHED.glob("*.npz"):
        write_whole(PUBLISHED_DATA / path.name, path.read_bytes())


@app.command()
def new_idioms() -> None:
    from .evaluate.new_idioms import new_idiom_accuracy

    accuracy = new_idiom_accuracy(sources(), CORPUS, TRAINING / "new_idioms.pt")
    report("new_idioms", {"MAGPIE type-based accuracy": accuracy})
