"""`spacy-mwe convert`."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import spacy
import typer
from spacy.tokens import DocBin

from ..annotations.records import REJECTED, read_expressions
from ..corpora.docs import make_references
from ..corpora.inputs import as_passages
from ..corpora.passages import Options, Passage
from ..kinds import IDIOM, get_kinds
from ..lexicon.lexicon import make_lexicon
from ..lexicon.user_files import read_changes
from ..pipeline.method import in_batches
from ..pipeline.supervision import identity, locate
from . import options as o
from .running import Run


def convert(
    files: Annotated[list[Path], typer.Argument(help="Labelled files or folders.")],
    output: Annotated[Path, typer.Option("--output", "-o", help="The .spacy file to write.")],
    split: Annotated[str | None, typer.Option(help="Only this split: train, dev or test.")] = None,
    complete: Annotated[
        bool | None,
        typer.Option(
            "--complete/--partial",
            help="Whether an unmarked expression is wrong or unknown. By default the format says.",
        ),
    ] = None,
    kind: Annotated[
        list[str] | None, typer.Option(help="The kinds that --complete speaks of, as for annotate.")
    ] = None,
    input_format: o.InputFormat = None,
    encoding: o.Encoding = "utf-8-sig",
    column: o.Column = None,
    lexicon: o.LexiconFile = None,
) -> None:
    """Turn labelled files into a DocBin for `spacy train` and `spacy evaluate`."""
    run = Run(
        files,
        Options(input_format, encoding, column, wants_labels=True),
        output,
        also_reads=[lexicon],
    )
    changes = read_changes(lexicon) if lexicon else []
    entries, kinds = make_lexicon(get_kinds(), changes), o.chosen_kinds(kind)

    def passages() -> Iterator[Passage]:
        for passage in as_passages(run.items()):
            if complete is not None:
                passage = passage._replace(complete_kinds=kinds * complete)
            if split in (None, passage.split):
                yield passage

    doc_bin, counts = DocBin(["TAG"], store_user_data=True), Counter[str]()
    references = make_references(spacy.blank("en"), passages(), make_lexicon([IDIOM], changes))
    with run.writing_bytes() as file:
        for docs, words in in_batches(run.progress(iterable=references, unit=" documents")):
            located = locate(words, entries(words))
            proposed = {(number, identity(found)) for number, found in located}
            for number, doc in enumerate(docs):
                doc_bin.add(doc)
                marked = read_expressions(doc)
                counts["marked"] += len(marked)
                counts["rejected"] += len(read_expressions(doc, store=REJECTED))
                counts["missed"] += sum((number, identity(e)) not in proposed for e in marked)
        if not counts["marked"] + counts["rejected"]:
            where = f" in the split {split!r}" if split else ""
            raise ValueError(f"The input marks no expression{where}, so nothing was written.")
        file.write(doc_bin.to_bytes())
        typer.echo(
            f"{len(doc_bin):,} documents, {counts['marked']:,} expressions and "
            f"{counts['rejected']:,} rejections."
        )
        if counts["missed"]:
            typer.echo(
                f"No entry matches {counts['missed']:,} of the expressions, so they are scored but "
                "cannot be taught. Add their entries with --lexicon."
            )
