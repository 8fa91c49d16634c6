"""`spacy-mwe report`."""

from collections.abc import Iterator
from typing import Annotated, Literal

import jinja2
import typer

from ..corpora.passages import Options
from ..lexicon.changes import lemma_key
from ..lexicon.entries import FAMILIES, IDIOM, KINDS
from . import options as o
from .jobs import Workers
from .lookup import Dictionary
from .pages import page
from .pipelines import BLANK
from .running import Run
from .sheets import printable, sheet_rows
from .tally import Counting, Line, Row

_LINES = 2
_SIDE = 40


def _concordance_line(line: Line) -> str:
    usage = "idiomatic" if line.is_idiomatic else "literal"
    return f"    {usage:9}  {line.left[-_SIDE:]:>{_SIDE}}[{line.words}]{line.right[:_SIDE]}\n"


def _table(words: int, rows: list[Row]) -> Iterator[str]:
    uses, width = sum(row.count for row in rows), max([10, *(len(row.lemma) for row in rows)])
    yield f"{uses:,} uses of {len(rows):,} expressions in {words:,} words\n\n"
    yield f"{'expression':{width}}  {'kind':18}  {'count':>7}  literal  meaning\n"
    for row in rows:
        kind = page.kind_name(row.kind)
        figures = f"{row.count:7,}  {row.literal_share:7.0%}"
        yield f"{row.lemma:{width}}  {kind:18}  {figures}  {row.gloss}\n"
        yield from map(_concordance_line, row.lines)


def _cards(rows: list[Row]) -> Iterator[list]:
    yield ["lemma", "gloss", "example", "kind", "count", "literal_share"]
    for row in rows:
        example = "".join(row.lines[0][:3]) if row.lines else ""
        yield [row.lemma, row.gloss, example, row.kind, row.count, round(row.literal_share, 2)]


def _concordance(rows: list[Row]) -> Iterator[list]:
    yield ["lemma", "kind", *Line._fields]
    yield from ([row.lemma, row.kind, *line] for row in rows for line in row.lines)


def _page(words: int, rows: list[Row]) -> Iterator[str]:
    kinds = {kind: Row(kind) for kind in KINDS}
    for row in rows:
        kinds[row.kind].add(row.count, row.literal, (), None)
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(page.TEMPLATES), autoescape=True, trim_blocks=True
    )
    yield page.page_start("Idioms and phrasal verbs")
    yield from templates.get_template("report.html").generate(
        words=words, rows=rows, kinds=list(kinds.values()), kind_name=page.kind_name
    )
    yield page.PAGE_END


def report(
    files: o.Files = None,
    view: Annotated[Literal["table", "csv", "html"], typer.Option("--format")] = "table",
    lemmas: Annotated[
        list[str] | None, typer.Option("--lemma", help="A full concordance of this expression.")
    ] = None,
    lines: Annotated[
        int | None,
        typer.Option(min=0, help=f"Lines for each usage: {_LINES}, or all with --lemma."),
    ] = None,
    top: Annotated[int | None, typer.Option(min=1, help="Only the commonest.")] = None,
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
    """Count the expressions of a book or corpus, with meanings and concordance lines."""
    recipe = o.make_recipe(model, methods, threshold, kinds, lexicon)
    if lemmas:
        dictionary = Dictionary(recipe)
        wanted = [entry for lemma in lemmas for entry in dictionary.require(lemma)]
        lemmas = [lemma_key(entry.lemma) for entry in wanted]
        # A component that has none of these need not run.
        needed = {
            kind for e in wanted for group in FAMILIES.values() if e.kind in group for kind in group
        }
        recipe = recipe._replace(kinds=tuple(kind for kind in recipe.kinds if kind in needed))
    counting = Counting(
        recipe, tuple(lemmas or ()), _LINES if lines is None and not lemmas else lines
    )
    run = Run(files, Options(input_format, encoding, column), output, also_reads=[lexicon])
    with run.writing() as write:
        words, rows = counting.merge(run.job(counting, Workers(jobs, scheduler)))
        # Words that are only ever meant literally do not use the idiom.
        rows = [r for r in rows if lemmas or r.kind != IDIOM or r.literal < r.count][:top]
        if view == "csv":
            write(sheet_rows(_concordance(rows) if lemmas else _cards(rows)))
        else:
            for part in (
                _page(words, rows) if view == "html" else map(printable, _table(words, rows))
            ):
                write(part)
