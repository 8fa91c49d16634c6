"""Finds the files that a path stands for, and reads each with the reader for its format."""

import bz2
import gzip
import io
import lzma
import re
import sys
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path, PurePath
from typing import Any, BinaryIO, NamedTuple, TextIO

from ..storage.errors import FormatError
from .conll import read_conllu, read_conllulex, read_cupt
from .docs import read_doc_bin
from .idioms import read_vnc_tokens
from .jsonl import read_jsonl
from .mediawiki import prose_paragraphs
from .passages import Markup, Options, OtherFormatError, Passage
from .subtitles import read_subtitles
from .text import read_column, read_text
from .xml_files import read_xml

STANDARD_INPUT = Path("-")


class Format(NamedTuple):
    read: Callable[[Any, Options], Iterator[Passage | Markup]]
    suffixes: str
    is_binary: bool = False


FORMATS = {
    "text": Format(read_text, ".txt .text .md"),
    "subtitles": Format(read_subtitles, ".srt .vtt"),
    "csv": Format(read_column, ".csv .tsv"),
    "jsonl": Format(read_jsonl, ".jsonl .ndjson"),
    "xml": Format(read_xml, ".xml", is_binary=True),
    "docbin": Format(read_doc_bin, ".spacy", is_binary=True),
    "conllu": Format(read_conllu, ".conllu"),
    "cupt": Format(read_cupt, ".cupt"),
    "conllulex": Format(read_conllulex, ".conllulex"),
    "vnc-tokens": Format(read_vnc_tokens, ".tok"),
}
_BY_SUFFIX = {suffix: name for name in FORMATS for suffix in FORMATS[name].suffixes.split()}
_DECOMPRESSORS: dict[str, Callable] = {".gz": gzip.open, ".bz2": bz2.open, ".xz": lzma.open}
_DAMAGE = EOFError, lzma.LZMAError, zlib.error, zipfile.BadZipFile


class CorpusError(ValueError):
    """Names the file, and the line where there is one."""


class Input(NamedTuple):
    path: Path
    #: Its name inside a zip archive.
    member: str = ""
    #: Whether the user named it, or only a folder or an archive that holds it.
    is_named: bool = True

    def __str__(self) -> str:
        if self.path == STANDARD_INPUT:
            return "standard input"
        return f"{self.path}/{self.member}" if self.member else str(self.path)


class PassedOver(NamedTuple):
    """A file in a folder or an archive that is not read."""

    source: Input
    #: A short phrase that many files may share, such as "a PDF file".
    reason: str


Notify = Callable[[PassedOver], object]


def _ignore(passed: PassedOver) -> None:
    pass


def _format_of(name: str) -> str | None:
    # Wikipedia's parts are named like "articles1.xml-p1p41242.bz2".
    plain = re.sub(r"(\.gz|\.bz2|\.xz)$", "", name.lower())
    return _BY_SUFFIX.get(PurePath(re.sub(r"\.xml-[^.]*$", ".xml", plain)).suffix)


def _readable(names: list[PurePath], options: Options) -> list[PurePath]:
    """A table beside a corpus is an index unless a column is named. The BNC's texts stand apart."""
    texts = [name for name in names if "Texts" in name.parts and name.suffix == ".xml"]
    unread = (None,) if options.column else (None, "csv")
    return [
        name
        for name in sorted(texts or names)
        if not any(part.startswith((".", "__MACOSX")) for part in name.parts)
        and (options.format or _format_of(name.name) not in unread or name.suffix == ".zip")
    ]


@contextmanager
def naming(source: object, encoding: str = "utf-8") -> Iterator[None]:
    """Turns whatever goes wrong with a file into a CorpusError."""
    try:
        yield
    except CorpusError:
        raise
    except UnicodeError as error:
        raise CorpusError(
            f"{source} is not {encoding.removesuffix('-sig')} text. Name its encoding with "
            "--encoding, such as cp1252 or utf-16."
        ) from error
    except FormatError as error:
        raise CorpusError(f"{source}, {error}") from error
    except (OSError, *_DAMAGE) as error:
        cause = getattr(error, "strerror", None) or f"it is damaged ({error})"
        raise CorpusError(f"{source} cannot be read: {cause}.") from error


def _files_in(path: Path, names: list[PurePath], options: Options) -> list[PurePath]:
    if readable := _readable(names, options):
        return readable
    raise CorpusError(
        f"{path} holds no file to read ({' '.join(_BY_SUFFIX)}; tables need --column)."
    )


def find_inputs(path: Path, options: Options, passed_over: Notify = _ignore) -> list[Input]:
    if not path.is_dir():
        return [Input(path)]
    with naming(path):
        names: list[PurePath] = [p.relative_to(path) for p in path.rglob("*") if not p.is_dir()]
    for name in sorted(set(names) - set(_readable(names, options))):
        passed_over(PassedOver(Input(path / name), "no format that is read"))
    return [Input(path / name, is_named=False) for name in _files_in(path, names, options)]


@contextmanager
def open_input(source: Input, archive: zipfile.ZipFile | None = None) -> Iterator[BinaryIO]:
    file: Any
    if archive:
        file = archive.open(source.member)
    else:
        file = sys.stdin.buffer if source.path == STANDARD_INPUT else source.path.open("rb")
    decompress = _DECOMPRESSORS.get(PurePath(str(source)).suffix.lower(), nullcontext)
    with file, decompress(file) as plain:
        yield plain


@contextmanager
def open_text(source: Input, options: Options) -> Iterator[TextIO]:
    """For a file outside an archive. Whatever goes wrong inside becomes a CorpusError."""
    with (
        naming(source, options.encoding),
        open_input(source) as file,
        io.TextIOWrapper(file, options.encoding) as text,
    ):
        yield text


def _read_file(
    source: Input, options: Options, archive: zipfile.ZipFile | None = None
) -> Iterator[Passage | Markup]:
    name = options.format or _format_of(str(source)) or ("csv" if options.column else "text")
    if name not in FORMATS:
        raise CorpusError(f"There is no format {name!r}. Use one of: {', '.join(FORMATS)}.")
    (read, _, is_binary), label = FORMATS[name], str(source)
    with (
        naming(source, options.encoding),
        open_input(source, archive) as file,
        file if is_binary else io.TextIOWrapper(file, options.encoding) as stream,
    ):
        try:
            yield from (item._replace(source=label) for item in read(stream, options))
        except OtherFormatError:
            if source.is_named:
                raise


def read_input(
    source: Input,
    options: Options,
    guard: Callable[[], AbstractContextManager] = nullcontext,
    passed_over: Notify = _ignore,
) -> Iterator[Passage | Markup]:
    """Each file of an archive is read inside `guard`, which may let the others go on."""
    with guard():
        if source.path.suffix.lower() != ".zip":
            yield from _read_file(source, options)
            return
        with naming(source), zipfile.ZipFile(source.path) as archive:
            names = [PurePath(name) for name in archive.namelist() if not name.endswith("/")]
            for name in _files_in(source.path, names, options):
                with guard():
                    yield from _read_file(
                        Input(source.path, name.as_posix(), False), options, archive
                    )


def as_passages(items: Iterable[Passage | Markup]) -> Iterator[Passage]:
    for item in items:
        if isinstance(item, Markup):
            yield from (
                Passage(text, source=item.source, place=item.place)
                for text in prose_paragraphs(item.text)
            )
        else:
            yield item


def read_items(path: Path, options: Options) -> Iterator[Passage | Markup]:
    return (item for source in find_inputs(path, options) for item in read_input(source, options))


def read_passages(path: str | Path, **options: Any) -> Iterator[Passage]:
    """Streams a file, a folder or a zip archive. The keywords are those of `Options`."""
    return as_passages(read_items(Path(path), Options(**options)))
