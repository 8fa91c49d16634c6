"""`spacy-mwe discover`."""

from dataclasses import dataclass
from itertools import islice
from typing import Annotated

import typer

from ..corpora.passages import Options
from ..discovery.findings import Finding
from ..discovery.mining import mine
from ..discovery.stretches import Stretch, read_stretch
from ..lexicon.lexicon import shipped_lexicon
from ..verb_noun.forms import canonical_patterns
from . import options as o
from .context import sentence_parts
from .digests import model_digest
from .documents import process
from .jobs import Workers
from .pipelines import BLANK, Recipe
from .running import Run, Shard
from .sheets import lexicon_rows

_COLUMNS = (
    "lemma kind fixedness syntactic lexical pmi count canonical_forms is_listed examples score"
)


@dataclass(frozen=True)
class Reading:
    recipe: Recipe

    def __call__(self, shard: Shard) -> tuple:
        docs = [doc for document in process(self.recipe, shard) for _, doc in document.docs]
        return tuple(read_stretch(docs))


def _sentence_at(text: str, start: int) -> str:
    return "".join(sentence_parts(text, start, start + 1))


def _row(finding: Finding) -> list:
    figures: list[float | None] = [None] * 4
    forms = ""
    if pair := finding.pair:
        figures = [round(f, 3) for f in (pair.overall, pair.syntactic, pair.lexical, pair.pmi)]
        forms = " ".join(map(str, canonical_patterns(pair.patterns)))
    rest = [finding.is_listed, " | ".join(finding.examples), round(finding.score, 3)]
    return [finding.lemma, finding.kind, *figures, finding.frequency, forms, *rest]


def discover(
    files: o.Files = None,
    min_count: Annotated[int, typer.Option(min=1, help="Rank what is seen this often.")] = 5,
    top: Annotated[int, typer.Option(min=1, help="How many rows to list.")] = 200,
    new: Annotated[bool, typer.Option("--new", help="Only what the lexicon lacks.")] = False,
    pairs: Annotated[
        bool, typer.Option("--pairs", help="Only verb-noun pairs, by their fixedness.")
    ] = False,
    model: o.Model = BLANK,
    output: o.Output = None,
    input_format: o.InputFormat = None,
    encoding: o.Encoding = "utf-8-sig",
    column: o.Column = None,
    jobs: o.Jobs = 1,
    scheduler: o.Scheduler = None,
) -> None:
    """Find a corpus's fixed expressions, as a lexicon file."""
    run = Run(files, Options(input_format, encoding, column), output)
    reading = Reading(Recipe(model, kinds=(), digest=model_digest(model)))
    with run.writing() as write:
        stretches = map(Stretch._make, run.job(reading, Workers(jobs, scheduler)))
        found = mine(stretches, shipped_lexicon(), _sentence_at, least=min_count, only_pairs=pairs)
        rows = [_row(f) for f in islice((f for f in found if not (new and f.is_listed)), top)]
        if not rows:
            typer.echo(f"Nothing was found {min_count} times. Lower --min-count.", err=True)
        write(lexicon_rows(_COLUMNS.split(), rows, output))
