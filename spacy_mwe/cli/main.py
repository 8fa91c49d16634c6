"""The command line."""

import typer

from .annotate import annotate
from .convert import convert
from .discover import discover
from .lookup import lookup
from .report import report
from .running import reporting_errors
from .wiktionary import import_wiktionary

app = typer.Typer(
    help="Find English idioms and phrasal verbs.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
)
for command in (annotate, report, lookup, discover, convert, import_wiktionary):
    app.command()(reporting_errors(command))
