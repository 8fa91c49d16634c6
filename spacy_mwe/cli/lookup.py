"""`spacy-mwe lookup`."""

from collections.abc import Iterator
from typing import Annotated

import typer

from ..lexicon.shipped import read_frequency
from . import options as o
from .dictionary import Dictionary, Entry
from .meanings import kind_name
from .pipelines import BLANK
from .sheets import printable


def _lines(entry: Entry) -> Iterator[str]:
    name = f"{entry.lemma} ({kind_name(entry.kind)})"
    if not entry.senses:
        yield name
    for sense in entry.senses:
        yield f"{name}: {sense.gloss}" if sense.gloss else name
        yield "  " + ", ".join(filter(None, [sense.level, *sense.labels, sense.id]))
        yield from (f"  {example}" for example in sense.examples[:1])
    if frequency := read_frequency(entry.kind, entry.lemma):
        yield f"About {frequency:g} uses in a million words."


def lookup(
    words: Annotated[list[str], typer.Argument(help="An expression, in any inflected form.")],
    model: o.Model = BLANK,
    lexicon: o.LexiconFile = None,
) -> None:
    """Show an expression's senses, or near matches if it has no entry."""
    recipe = o.make_recipe(model, None, None, None, lexicon)
    for entry in Dictionary(recipe).require(" ".join(words)):
        typer.echo(printable("\n".join(_lines(entry))))
