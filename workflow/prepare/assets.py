"""Checks the assets that project.yml lists. `spacy project assets` exits 0 whatever goes wrong."""

import json
from pathlib import Path, PurePosixPath
from typing import Any
from zipfile import is_zipfile

import srsly
from weasel.util import get_checksum

DOWNLOADS = "assets/downloads"


def listed_assets(project: Path, data: Path) -> dict[Path, dict[str, Any]]:
    assets = srsly.read_yaml(project)["assets"]
    return {data / PurePosixPath(asset["dest"]).relative_to(DOWNLOADS): asset for asset in assets}


def _remedy(path: Path, asset: dict[str, Any]) -> str:
    if "url" not in asset:
        return "Get it as project.yml describes."
    if path.resolve() != Path(asset["dest"]).resolve():
        # The command writes to the project's own folder only.
        return f"Save {asset['url']} there."
    extra = " --extra" if asset.get("extra") else ""
    return f"Run `spacy project assets{extra}`, or save {asset['url']} there."


def _fault(path: Path, asset: dict[str, Any]) -> str | None:
    if not path.stat().st_size:
        return "is empty"
    if "checksum" in asset and get_checksum(path) != asset["checksum"]:
        return "has the wrong checksum: it is damaged or another version"
    if path.suffix == ".zip" and not is_zipfile(path):
        return "is cut short, or is no zip"
    return None


def find_problem(path: Path, asset: dict[str, Any], *, is_needed: bool) -> str | None:
    if path.is_file() and (fault := _fault(path, asset)):
        # `spacy project assets` leaves a file that exists as it is, and reports success.
        return f"{path} {fault}. Delete it first. {_remedy(path, asset)}"
    if is_needed and not (path.exists() or Path(f"{path}.gz").exists()):
        return f"{path} is missing. {_remedy(path, asset)}"
    return None


def _stamps(path: Path) -> list[tuple[str, int, int]]:
    files = sorted(path.rglob("*")) if path.is_dir() else [path]
    return [(str(f), f.stat().st_size, f.stat().st_mtime_ns) for f in files if f.is_file()]


def make_manifest(project: Path, data: Path, corpus: Path | None, labels: Path | None) -> bytes:
    """Where the later steps read from. It changes when any of those files does."""
    problems = [
        problem
        for path, asset in listed_assets(project, data).items()
        if (problem := find_problem(path, asset, is_needed=not asset.get("extra")))
    ]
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
