"""Opens zip archives and their members, and says why one cannot be opened."""

import shutil
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, BinaryIO

_ENCRYPTED = 0x1


class UnreadableError(ValueError):
    """Takes the cause. Whoever opened the file adds its name."""


@contextmanager
def open_zip(file: BinaryIO) -> Iterator[zipfile.ZipFile]:
    if getattr(file, "raw", None) and file.seekable():
        with zipfile.ZipFile(file) as archive:
            yield archive
        return
    # A pipe cannot go back, and a compressed stream starts over each time that it does.
    with tempfile.TemporaryFile() as copy:
        shutil.copyfileobj(file, copy)
        with zipfile.ZipFile(copy) as archive:
            yield archive


def open_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> Any:
    if member.flag_bits & _ENCRYPTED:
        raise UnreadableError("it is encrypted. Unpack the archive first")
    try:
        return archive.open(member)
    except NotImplementedError as error:
        method = zipfile.compressor_names.get(member.compress_type, "unknown")  # type: ignore[attr-defined]
        cause = f"its compression ({method}) is not supported. Unpack the archive first"
        raise UnreadableError(cause) from error
