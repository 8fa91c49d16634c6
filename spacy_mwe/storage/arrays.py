"""Model files: numpy archives, which carry a checksum and run no code when loaded."""

import io
import zipfile
import zlib
from collections.abc import Iterable, Mapping
from pathlib import Path

import numpy as np

FORMAT_VERSION = 2

Arrays = Mapping[str, np.ndarray]


class ModelFileError(ValueError):
    def __init__(self, source: str, cause: object) -> None:
        super().__init__(source, str(cause))

    def __str__(self) -> str:
        source, cause = self.args
        return (
            f"The model in {source} is damaged or incomplete ({cause}). Reinstall spacy_mwe if "
            "the file came with it; otherwise save or copy the pipeline again."
        )


def dump_arrays(arrays: Arrays) -> bytes:
    file = io.BytesIO()
    np.savez(file, **{**arrays, "version": np.array(FORMAT_VERSION)})  # type: ignore[arg-type]
    return file.getvalue()


def load_arrays(data: bytes, source: str) -> Arrays:
    try:
        with np.lib.npyio.NpzFile(io.BytesIO(data), allow_pickle=False) as archive:
            arrays = dict(archive)
        version = int(arrays["version"])
    except (zipfile.BadZipFile, zlib.error, ValueError, KeyError, EOFError, RuntimeError) as error:
        raise ModelFileError(source, error) from error
    if version > FORMAT_VERSION:
        raise ValueError(
            f"The model in {source} was saved by a newer spacy_mwe. Upgrade to load it."
        )
    return arrays


def read_model_file(path: Path) -> Arrays:
    try:
        return load_arrays(path.read_bytes(), str(path))
    except FileNotFoundError as error:
        raise ModelFileError(str(path), "the file is missing") from error


def pack_strings(strings: Iterable[str]) -> np.ndarray:
    # A token from another tokenizer may hold a line break.
    lines = (string.replace("\n", " ") for string in strings)
    return np.frombuffer("\n".join(lines).encode("utf8"), np.uint8)


def unpack_strings(array: np.ndarray) -> list[str]:
    return array.tobytes().decode("utf8").split("\n") if len(array) else []
