"""Writes each corpus whose downloads are there, in the format of prepare/raw.py."""

import lzma
from collections.abc import Callable, Iterable
from pathlib import Path
from zipfile import BadZipFile

import typer

from spacy_mwe.storage.whole_files import whole_file

from ..prepare.assets import find_problem, listed_assets
from . import modern, older
from .text import Document

EXTRACTORS: dict[str, Callable[[Path], Iterable[Document]]] = {
    extractor.__name__: extractor
    for extractor in (
        *(modern.briefings, modern.chat, modern.cooking, modern.meetings, modern.podcasts),
        *(modern.webfiction, older.cabnc, older.gutenberg, older.oanc, older.standardebooks),
        older.wikipedia,
    )
}


def _write(documents: Iterable[Document], path: Path) -> int:
    count = 0
    # The default preset would take longer than the extraction.
    with whole_file(path) as file, lzma.open(file, "wb", preset=1) as packed:
        for document in filter(None, documents):
            packed.write("\n".join([*document, "\n"]).encode())
            count += 1
        if not count:
            raise ValueError("they hold none of its documents")
    return count


def _extract(name: str, assets: dict[Path, dict], data: Path) -> str:
    folder, raw = data / "upstream" / name, data / "raw" / name
    if any(raw.glob("*.txt.xz")):
        return "already extracted"
    if not any(path.exists() for path in assets):
        return f"skipped, since {folder} holds none of the files that project.yml lists"
    # With a file missing, the later documents would move to another split.
    found = (find_problem(path, asset, is_needed=True) for path, asset in assets.items())
    if problems := list(filter(None, found)):
        raise ValueError("\n".join(problems))
    try:
        return f"{_write(EXTRACTORS[name](folder), raw / f'{name}-00.txt.xz'):,} documents"
    except (BadZipFile, ValueError) as error:
        raise ValueError(
            f"The files in {folder} cannot be read ({error}). Delete them and fetch them again."
        ) from error


def extract_corpora(project: Path, data: Path) -> None:
    """A corpus that fails does not stop the others."""
    assets, problems = listed_assets(project, data), []
    for name in EXTRACTORS:
        own = {path: a for path, a in assets.items() if path.parent == data / "upstream" / name}
        try:
            typer.echo(f"{name}: {_extract(name, own, data)}")
        except ValueError as error:
            problems.append(str(error))
    if problems:
        raise ValueError("\n".join(problems))
