"""Opens one input, and names it in whatever goes wrong."""

import lzma
import sys
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path, PurePath
from typing import Any, BinaryIO, NamedTuple, TextIO

from ..storage.errors import FormatError
from .archives import UnreadableError
from .formats import DECOMPRESSORS
from .passages import BadByteError, Options, decoded

STANDARD_INPUT = Path("-")

_DAMAGE = EOFError, lzma.LZMAError, zlib.error, zipfile.BadZipFile, NotImplementedError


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


@contextmanager
def naming(source: object, encoding: str = "utf-8") -> Iterator[None]:
    """Turns whatever goes wrong with a file into a CorpusError."""
    try:
        yield
    except UnicodeError as error:
        line = (
            f" The first bad byte or NUL is in line {error}."
            if isinstance(error, BadByteError)
            else ""
        )
        raise CorpusError(
            f"{source} is not {encoding.removesuffix('-sig')} text. Name its encoding with "
            f"--encoding, such as cp1252 or utf-16.{line}"
        ) from error
    except FormatError as error:
        raise CorpusError(f"{source}, {error}") from error
    except UnreadableError as error:
        raise CorpusError(f"{source} cannot be read: {error}.") from error
    except (OSError, *_DAMAGE) as error:
        cause = getattr(error, "strerror", None) or f"it is damaged ({error})"
        raise CorpusError(f"{source} cannot be read: {cause}.") from error


@contextmanager
def decompressed(name: str, open_raw: Callable[[], Any]) -> Iterator[BinaryIO]:
    decompress = DECOMPRESSORS.get(PurePath(name).suffix.lower(), nullcontext)
    with open_raw() as file, decompress(file) as plain:
        yield plain


def open_input(source: Input) -> AbstractContextManager[BinaryIO]:
    """For a file outside an archive."""
    is_piped = source.path == STANDARD_INPUT
    return decompressed(
        str(source), lambda: sys.stdin.buffer if is_piped else source.path.open("rb")
    )


@contextmanager
def open_text(source: Input, options: Options) -> Iterator[TextIO]:
    """For a file outside an archive. Whatever goes wrong inside becomes a CorpusError."""
    with (
        naming(source, options.encoding),
        open_input(source) as file,
        decoded(file, options.encoding) as text,
    ):
        yield text
