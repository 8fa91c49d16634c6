"""Output files that exist whole or not at all."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from secrets import token_hex
from typing import BinaryIO

PARTIAL_SUFFIX = ".partial"


def is_special(path: Path) -> bool:
    """A device or a pipe, which must not be replaced."""
    return path.exists() and not path.is_file()


@contextmanager
def whole_file(path: Path, *, scratch: Path | None = None) -> Iterator[BinaryIO]:
    """What is written appears at `path` only if the block ends well.

    Until then it lies beside `path`, or in the folder `scratch` on the same disk.
    """
    if is_special(path):
        with path.open("wb") as file:
            yield file
        return
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    # Under a name of its own, so that two writers never mix their bytes.
    partial = (scratch or path.parent) / f".{token_hex(8)}{PARTIAL_SUFFIX}"
    try:
        with partial.open("xb") as file:
            if path.exists():
                shutil.copymode(path, partial)
            yield file
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def write_whole(path: Path, content: bytes) -> None:
    with whole_file(path) as file:
        file.write(content)
