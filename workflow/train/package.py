"""Packages a trained pipeline as a wheel."""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from spacy.cli.package import package

from spacy_mwe.storage.whole_files import write_whole


def build_wheel(pipeline: Path, output: Path, name: str, version: str) -> Path:
    with TemporaryDirectory() as folder:
        package(
            pipeline,
            Path(folder),
            name=name,
            version=version,
            create_sdist=False,
            require_parent=True,
        )
        [source] = Path(folder).iterdir()
        # `spacy package --build wheel` would download setuptools into a new environment.
        command = [sys.executable, "-m", "build", "--wheel", "--no-isolation", str(source)]
        built = subprocess.run(command, capture_output=True, text=True, cwd=folder)
        if built.returncode:
            raise ValueError(
                f"The wheel was not built. It needs `pip install build`.\n{built.stderr}"
            )
        [wheel] = source.glob("dist/*.whl")
        write_whole(output / wheel.name, wheel.read_bytes())
    return output / wheel.name
