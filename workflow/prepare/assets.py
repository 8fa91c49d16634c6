"""Checks the assets that project.yml lists. `spacy project assets` exits 0 whatever goes wrong."""

import json
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import Any

import srsly
from weasel.util import get_checksum

DOWNLOADS = "assets/downloads"


def _problems(assets: list[dict[str, Any]], data: Path) -> Iterator[str]:
    for asset in assets:
        path = data / PurePosixPath(asset["dest"]).relative_to(DOWNLOADS)
        fetch = f"Run `spacy project assets`, or save {asset.get('url')} there."
        if path.is_file() and not path.stat().st_size:
            yield f"{path} is empty. {fetch}"
        elif path.is_file() and "checksum" in asset and get_checksum(path) != asset["checksum"]:
            yield f"{path} has the wrong checksum: it is damaged or another version. {fetch}"
        elif not (asset.get("extra") or path.exists() or Path(f"{path}.gz").exists()):
            yield f"{path} is missing. {fetch}"


def _stamps(path: Path) -> list[tuple[str, int, int]]:
    files = sorted(path.rglob("*")) if path.is_dir() else [path]
    return [(str(f), f.stat().st_size, f.stat().st_mtime_ns) for f in files if f.is_file()]


def make_manifest(project: Path, data: Path, corpus: Path | None, labels: Path | None) -> bytes:
    """Where the later steps read from. It changes when any of those files does."""
    problems = list(_problems(srsly.read_yaml(project)["assets"], data))
    problems += [
        f"{path} does not exist." for path in (corpus, labels) if path and not path.exists()
    ]
    if problems:
        offline = "To work offline, name a folder that holds the assets with --vars.data."
        raise FileNotFoundError("\n".join([*problems, offline]))
    paths = {"data": data, "corpus": corpus, "labels": labels}
    given = {name: path for name, path in paths.items() if path}
    files = [stamp for path in given.values() for stamp in _stamps(path)]
    return json.dumps(
        {**{name: str(path) for name, path in given.items()}, "files": files}
    ).encode()
