"""Digests that tell whether two results may be merged: did the same code and model make them?"""

from functools import cache
from hashlib import blake2b
from pathlib import Path

import spacy

_BLOCK = 1 << 20


def text_digest(text: str) -> str:
    return blake2b(text.encode("utf8", "backslashreplace"), digest_size=16).hexdigest()


def folder_digest(folder: Path) -> str:
    digest = blake2b(digest_size=16)
    for name in sorted(path.relative_to(folder) for path in folder.rglob("*") if path.is_file()):
        if not any(part.startswith((".", "__pycache__")) for part in name.parts):
            digest.update(bytes(name).replace(b"\\", b"/"))
            with (folder / name).open("rb") as file:
                while block := file.read(_BLOCK):
                    digest.update(block)
    return digest.hexdigest()


@cache
def own_digest() -> str:
    """Two clones may differ and still have one version number."""
    return spacy.__version__ + folder_digest(Path(__file__).parent.parent)


def model_digest(model: str) -> str:
    """Takes what `spacy.load` takes, and looks where it looks."""
    if model.startswith("blank:"):
        return ""
    folder = spacy.util.get_package_path(model) if spacy.util.is_package(model) else Path(model)
    if not (folder / "meta.json").is_file():
        raise ValueError(f"{model} is no installed spaCy pipeline, and no folder that holds one.")
    return folder_digest(folder)
