"""The steps that get more labels."""

import typer

from .label.choose import choose as choose_items
from .label.sheets import take_answers, write_sheets
from .steps import ASSETS, CORPUS, scored, sources

app = typer.Typer()

_SHEETS = CORPUS / "sheets"


@app.command()
def choose(how: str, count: int) -> None:
    if how not in (ways := ("coverage", "doubt", "dev", "test")):
        raise ValueError(f"There is no way {how!r} to choose. Use one of: {', '.join(ways)}.")
    if any(_SHEETS.glob(f"{how}/answers-*.txt")):
        raise ValueError(
            f"{_SHEETS / how} holds answers. Take them in, and then remove the folder."
        )
    # A held-out sentence may well have other labels.
    left_out = scored() if how in ways[:2] else set()
    items = choose_items(sources().raw, left_out, ASSETS, how, count)
    sheets = write_sheets(items, _SHEETS / how)
    typer.echo(f"Wrote {len(items):,} items on {sheets} sheets to {_SHEETS / how}.")


@app.command()
def answers(how: str) -> None:
    typer.echo(f"Took in {take_answers(_SHEETS / how, ASSETS / 'labels'):,} answers.")
