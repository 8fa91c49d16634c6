"""The steps of project.yml. Each imports its own module, since only some need torch."""

import json
from pathlib import Path

import typer

from ..lexicon.entries import IDIOM, VPC
from ..lexicon.tables import DATA
from ..neural.arrays import dump_arrays
from ..neural.shipped import ENCODER, VECTORS
from .files import write_whole
from .sources import Sources

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)

ASSETS, CORPUS, TRAINING, METRICS = map(Path, ("assets", "corpus", "training", "metrics"))
TEACHER = TRAINING / "teacher.pt"


@app.command()
def vocabulary(data: Path) -> None:
    from .vocabulary import build_vectors, count_words, find_verbs

    counts = count_words(Sources(data).raw)
    write_whole(DATA / "verbs.txt", "".join(f"{verb}\n" for verb in find_verbs(counts)).encode())
    write_whole(TRAINING / VECTORS, dump_arrays(build_vectors(counts).to_arrays()))


@app.command()
def convert(data: Path) -> None:
    from .convert import convert

    convert(Sources(data), ASSETS, CORPUS)


@app.command()
def pool(data: Path) -> None:
    from .pool import collect_pool

    collect_pool(Sources(data).raw, ASSETS, CORPUS)


@app.command()
def teacher() -> None:
    from .teach import train_teacher

    train_teacher(CORPUS, TEACHER)


@app.command()
def label() -> None:
    from .teach import label_pool

    label_pool(TEACHER, CORPUS)


@app.command()
def parse() -> None:
    from .parse import parse_pool

    parse_pool(CORPUS)


@app.command()
def encoder() -> None:
    from .student import train_encoder

    train_encoder(CORPUS, TRAINING)


@app.command()
def network(kind: str) -> None:
    from .networks import train_network

    train_network(kind, CORPUS, TRAINING)


@app.command()
def ship() -> None:
    from .networks import calibrate

    for kind in (IDIOM, VPC):
        calibrate(kind, CORPUS, TRAINING)
    for name in (VECTORS, ENCODER, f"{IDIOM}.npz", f"{VPC}.npz"):
        write_whole(DATA / name, (TRAINING / name).read_bytes())


@app.command()
def evaluate(data: Path, method: str, split: str) -> None:
    from .evaluate import evaluate

    _report(f"{method}.{split}", evaluate(Sources(data), ASSETS, method, split))


@app.command()
def new_idioms(data: Path) -> None:
    from .new_idioms import new_idiom_accuracy

    accuracy = new_idiom_accuracy(Sources(data), CORPUS, TRAINING / "new_idioms.pt")
    _report("new_idioms", {"MAGPIE type-based accuracy": accuracy})


def _report(name: str, scores: dict[str, float]) -> None:
    report = json.dumps(scores, indent=2)
    write_whole(METRICS / f"{name}.json", report.encode())
    typer.echo(report)


if __name__ == "__main__":
    try:
        app()
    except FileNotFoundError as error:
        raise SystemExit(f"Error: {error}") from error
