"""`spacy-mwe report`."""

from contextlib import closing
from typing import Annotated, Literal

import typer

from ..corpora.passages import Options
from ..lexicon.entries import lemma_key
from . import options as o
from .dictionary import Dictionary
from .jobs import Workers
from .messages import counted, tell
from .pipelines import BLANK
from .reports.anki import deck
from .reports.groups import FILE
from .reports.html import report_page
from .reports.summary import Summary
from .reports.tables import concordance, frequency_list, table
from .reports.tally import Counting, Row
from .running import Run

_LINES = 2
_FORMATS = {"table": table, "csv": frequency_list, "html": report_page, "anki": deck}


def _without_explicit(rows: list[Row]) -> list[Row]:
    kept = [row for row in rows if not row.key.meaning.is_coarse]
    if hidden := len(rows) - len(kept):
        senses = counted(hidden, "vulgar, sexual or offensive sense")
        tell(f"Left out {senses}. --explicit keeps them.")
    return kept


def report(
    files: o.Files = None,
    format: Annotated[
        Literal["table", "csv", "html", "anki"], typer.Option(help="What to write.")
    ] = "table",
    lemmas: Annotated[
        list[str] | None, typer.Option("--lemma", help="A full concordance of this expression.")
    ] = None,
    lines: Annotated[
        int | None,
        typer.Option(min=0, help=f"Lines for each usage: {_LINES}, or all with --lemma."),
    ] = None,
    top: Annotated[int | None, typer.Option(min=1, help="Only the first rows.")] = None,
    by: Annotated[
        str | None, typer.Option(help="Break counts down by file, folder or a field's name.")
    ] = None,
    compared: Annotated[
        list[str] | None,
        typer.Option(
            "--compare", help="Keyness of this group against the rest, or against a second one."
        ),
    ] = None,
    explicit: Annotated[
        bool, typer.Option("--explicit", help="Keep vulgar, sexual and offensive senses and lines.")
    ] = False,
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
    """Count the senses of a film, book or corpus: a study list, frequencies or a concordance."""
    if len(compared or ()) > 2:
        raise ValueError("--compare takes one group or two.")
    if format == "anki" and output and output.suffix.lower() in (".apkg", ".colpkg"):
        raise ValueError("Anki imports this deck as text. End the output's name in .txt.")
    recipe = o.make_recipe(model, methods, threshold, kinds, lexicon)
    run = Run(files, Options(input_format, encoding, column), output, also_reads=[lexicon, known])
    wanted: tuple[str, ...] = ()
    if lemmas:
        dictionary = Dictionary(recipe, recipe.kinds if kinds else ())
        entries = [entry for lemma in lemmas for entry in dictionary.require(lemma)]
        wanted = tuple(lemma_key(entry.lemma) for entry in entries)
        recipe = recipe._replace(kinds=o.chosen_kinds([*recipe.kinds, *(e.kind for e in entries)]))
    # A linguist's tables and concordances leave nothing out.
    is_clean = not explicit and (format == "anki" or not (lemmas or by or compared))
    selection = o.make_selection(recipe, literal, level, known)
    most_lines = _LINES if lines is None and not lemmas else lines
    counting = Counting(recipe, selection, wanted, most_lines, by or FILE, is_clean)
    with run.writing() as write, closing(run.job(counting, Workers(jobs, scheduler))) as results:
        summary = Summary.of(counting.merge(results), by, compared or ())
        summary.rows = (_without_explicit(summary.rows) if is_clean else summary.rows)[:top]
        for part in (concordance if lemmas and format == "csv" else _FORMATS[format])(summary):
            write(part)
