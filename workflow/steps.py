"""What all steps of project.yml share: its folders, and the output of its first two steps."""

import json
from pathlib import Path

import typer
from spacy.tokens import Doc, DocBin
from spacy.vocab import Vocab

from spacy_mwe.cli.jobs import Workers
from spacy_mwe.storage.whole_files import write_whole

from .prepare.sources import Sources

ASSETS, CORPUS, TRAINING, METRICS = map(Path, ("assets", "corpus", "training", "metrics"))
MANIFEST, SCORED, TAGGED = (
    CORPUS / n for n in ("sources.json", "scored_sentences.txt", "tagged.spacy")
)
SAMPLES = CORPUS / "samples"
PUBLISHED, COUNTED_WITH_VNC = TRAINING / "published", TRAINING / "counted_with_vnc"


def variable(text: str) -> str:
    """On Windows the quotation marks around a variable are left in."""
    return text.strip("'")


def workers(jobs: int, scheduler: str) -> Workers:
    return Workers(jobs, variable(scheduler) or None)


def sources() -> Sources:
    return Sources.from_manifest(MANIFEST, ASSETS)


def scored() -> set[str]:
    return set(SCORED.read_text("utf8").split())


def report(name: str, scores: dict) -> None:
    text = json.dumps(scores, indent=2)
    write_whole(METRICS / f"{name}.json", text.encode())
    typer.echo(text)


def read_tagged() -> list[Doc]:
    return list(DocBin().from_disk(TAGGED).get_docs(Vocab()))
