"""project.yml as a user runs it, in a copy of the project."""

import hashlib
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
import srsly

from workflow.prepare.assets import make_manifest

ROOT = Path(__file__).parents[2]


@pytest.fixture
def project(tmp_path):
    shutil.copy(ROOT / "project.yml", tmp_path)
    for folder in ("assets/demo", "configs", "workflow"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    return tmp_path


def run(project, name):
    command = [sys.executable, "-m", "spacy", "project", "run", name]
    offline = os.environ | {"PIP_NO_INDEX": "1"}
    return subprocess.run(command, cwd=project, env=offline, capture_output=True, text=True)


def test_the_demo_leaves_a_wheel_and_is_not_run_twice(project):
    result = run(project, "demo")
    assert result.returncode == 0, result.stdout + result.stderr
    assert srsly.read_json(project / "metrics/demo.json")["spans_mwe_f"] > 0.8
    [wheel] = project.glob("packages/*.whl")
    with zipfile.ZipFile(wheel) as archive:
        [name] = [name for name in archive.namelist() if name.endswith("/METADATA")]
        assert b"Requires-Dist: spacy-mwe" in archive.read(name).replace(b"_mwe", b"-mwe")
    assert run(project, "demo").stdout.count("Skipping") == 4


def test_missing_assets_stop_the_workflow_and_are_named(project):
    result = run(project, "all")
    assert result.returncode != 0
    assert "en_ewt-ud-train.conllu is missing. Run `spacy project assets`" in result.stderr


def test_a_damaged_asset_is_named(tmp_path):
    asset = {"dest": "assets/downloads/a.txt", "checksum": hashlib.md5(b"whole").hexdigest()}
    srsly.write_yaml(tmp_path / "project.yml", {"assets": [asset]})
    (tmp_path / "a.txt").write_bytes(b"who")
    with pytest.raises(FileNotFoundError, match=r"a\.txt has the wrong checksum"):
        make_manifest(tmp_path / "project.yml", tmp_path, None, None)
