"""`spacy-mwe import-wiktionary`."""

from pathlib import Path
from typing import Annotated

import typer

from ..corpora.passages import Options
from ..corpora.wiktionary import read_wiktionary
from .running import Run
from .sheets import lexicon_rows


def import_wiktionary(
    dump: Annotated[Path, typer.Argument(help="Wiktextract's JSONL, plain or compressed.")],
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="The file to write.")
    ] = None,
    new_only: Annotated[
        bool,
        typer.Option("--new-only/--all", help="Leave out the shipped entries, or regloss them."),
    ] = True,
) -> None:
    """Turn Wiktionary's idioms and phrasal verbs into a lexicon file."""
    run = Run([dump], Options("jsonl"), output)
    with run.writing() as write, run.progress(unit=" records") as bar:
        changes = read_wiktionary(dump, new_only=new_only, count=bar.update)
        rows = ([change.lemma, change.kind, change.gloss] for change in changes)
        write(lexicon_rows(["lemma", "kind", "gloss"], rows, output))
