"""`spacy-mwe annotate`."""

import sys
from dataclasses import dataclass
from typing import Annotated, Literal

import typer

from ..corpora.passages import Options
from . import options as o
from .documents import process
from .jobs import Workers
from .pipelines import BLANK, Recipe
from .running import Run, Shard
from .views import VIEWS, Settings


@dataclass(frozen=True)
class Annotation:
    recipe: Recipe
    view: str
    settings: Settings

    def __call__(self, shard: Shard) -> bytes:
        show = VIEWS[self.view](self.settings).show
        return "".join(map(show, process(self.recipe, shard))).encode("utf8", "replace")


def annotate(
    files: o.Files = None,
    text: Annotated[str | None, typer.Option(help="Text to annotate in place of files.")] = None,
    view: Annotated[
        Literal["text", "jsonl", "csv", "html", "cupt"], typer.Option("--format")
    ] = "text",
    literal: Annotated[bool, typer.Option(help="Also list literal uses of idioms.")] = True,
    output: o.Output = None,
    input_format: o.InputFormat = None,
    encoding: o.Encoding = "utf-8-sig",
    column: o.Column = None,
    model: o.Model = BLANK,
    methods: o.Methods = None,
    threshold: o.Threshold = None,
    kinds: o.Kinds = None,
    lexicon: o.LexiconFile = None,
    jobs: o.Jobs = 1,
    scheduler: o.Scheduler = None,
) -> None:
    """Print each paragraph with its idioms and phrasal verbs."""
    if text is not None and files:
        raise typer.BadParameter("Give either --text or files, not both.")
    recipe = o.make_recipe(model, methods, threshold, kinds, lexicon)
    run = Run(
        files, Options(input_format, encoding, column), output, text=text, also_reads=[lexicon]
    )
    has_several = len(run.inputs) > 1 or any(i.path.suffix == ".zip" for i in run.inputs)
    settings = Settings(literal, has_several, output is None and sys.stdout.isatty())
    results = run.job(Annotation(recipe, view, settings), Workers(jobs, scheduler), prints=True)
    with run.writing_bytes() as file:
        # The first result shows that the settings work, before anything is printed.
        file.write(VIEWS[view].start.encode() + next(results, b""))
        file.writelines(results)
        file.write(VIEWS[view].end.encode())
