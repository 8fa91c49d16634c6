"""`spacy-mwe annotate`."""

import sys
from contextlib import closing
from dataclasses import dataclass
from typing import Annotated, Any, Literal

import typer

from ..corpora.passages import Options
from . import options as o
from .documents import process
from .jobs import Workers
from .pipelines import BLANK, Recipe
from .running import Run, Shard
from .views import VIEWS, Settings, View

Format = Literal["text", "jsonl", "csv", "html", "subtitles", "plain", "conllu", "cupt"]


@dataclass(frozen=True)
class Annotation:
    recipe: Recipe
    view: View

    def __call__(self, shard: Shard) -> Any:
        return self.view.pack(process(self.recipe, shard))


def annotate(
    files: o.Files = None,
    text: Annotated[str | None, typer.Option(help="Text to annotate in place of files.")] = None,
    format: Annotated[Format, typer.Option(help="What to write.")] = "text",
    literal: o.Literal = True,
    level: o.Level = None,
    known: o.Known = None,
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
    options = Options(input_format, encoding, column)
    run = Run(files, options, output, text=text, also_reads=[lexicon, known])
    selection = o.make_selection(recipe, literal, level, known)
    has_color = output is None and sys.stdout.isatty()
    view = VIEWS[format](Settings(selection, run.has_several_files, has_color))
    results = run.job(Annotation(recipe, view), Workers(jobs, scheduler), prints=True)
    with run.writing() as write, closing(results):
        for part in view.join(results, run):
            write(part)
