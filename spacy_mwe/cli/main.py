"""The command line."""

import io
import sys
from collections.abc import Iterable, Iterator
from enum import Enum
from pathlib import Path
from typing import Annotated

import spacy
import typer

from ..corpora.text import read_paragraphs
from .views import as_json_line, as_text

app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)

_BATCH_SIZE = 128


class Format(str, Enum):
    text = "text"
    jsonl = "jsonl"


@app.callback()
def main() -> None:
    """Find English idioms and phrasal verbs."""


def _read_files(paths: Iterable[Path], encoding: str, problems: list[str]) -> Iterator[str]:
    """A file that cannot be read is noted, and the others are still read."""
    for path in paths:
        name = "standard input" if str(path) == "-" else str(path)
        try:
            source = sys.stdin.buffer if str(path) == "-" else path.open("rb")
            with source, io.TextIOWrapper(source, encoding) as lines:
                yield from read_paragraphs(lines)
        except UnicodeError:
            problems.append(
                f"{name} is not {encoding.removesuffix('-sig')} text. Name its encoding with "
                "--encoding, such as cp1252 or utf-16."
            )
        except OSError as error:
            problems.append(f"{name} cannot be read: {error.strerror}.")
        except ValueError as error:
            problems.append(f"{name}: {error}")


@app.command()
def annotate(
    files: Annotated[
        list[Path] | None,
        typer.Argument(help="Text files. Standard input is read if there are none, or for -."),
    ] = None,
    text: Annotated[str | None, typer.Option(help="Text to annotate in place of files.")] = None,
    output_format: Annotated[Format, typer.Option("--format")] = Format.text,
    literal: Annotated[bool, typer.Option(help="Also list literal uses of idioms.")] = True,
    method: Annotated[str, typer.Option(help="neural or fast.")] = "neural",
    threshold: Annotated[float, typer.Option(help="The least score, from 0 to 1.")] = 0.5,
    encoding: Annotated[str, typer.Option(help="The encoding of the input.")] = "utf-8-sig",
) -> None:
    """Print each paragraph with its idioms and phrasal verbs."""
    if text is not None and files:
        raise typer.BadParameter("Give either --text or files, not both.")
    nlp = spacy.blank("en")
    problems: list[str] = []
    texts = _read_files(files or [Path("-")], encoding, problems) if text is None else [text]
    # Pipes on Windows would otherwise get a code page that lacks most characters.
    sys.stdout.reconfigure(encoding="utf8")  # type: ignore[union-attr]
    try:
        for name in ("idiom_classifier", "vpc_recognizer"):
            nlp.add_pipe(name, config={"method": method, "threshold": threshold})
        for doc in nlp.pipe((one for one in texts if one.strip()), batch_size=_BATCH_SIZE):
            if output_format is Format.jsonl:
                typer.echo(as_json_line(doc, literal=literal))
            else:
                typer.echo(as_text(doc, literal=literal))
    except (ValueError, LookupError) as error:
        problems.append(str(error))
    for problem in problems:
        typer.echo(f"Error: {problem}", err=True)
    raise typer.Exit(1 if problems else 0)
