"""`spacy-mwe lookup`."""

from typing import Annotated

import typer

from . import options as o
from .dictionary import Dictionary
from .meanings import kind_name
from .pipelines import BLANK
from .sheets import printable


def lookup(
    words: Annotated[list[str], typer.Argument(help="An expression, in any inflected form.")],
    model: o.Model = BLANK,
    lexicon: o.LexiconFile = None,
) -> None:
    """Show an expression's entry, or near matches if there is none."""
    recipe = o.make_recipe(model, None, None, None, lexicon)
    for kind, lemma, gloss in Dictionary(recipe).require(" ".join(words)):
        typer.echo(printable(f"{lemma} ({kind_name(kind)}){': ' * bool(gloss)}{gloss}"))
