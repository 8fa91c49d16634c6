import csv
import io
import json

import pytest
from typer.testing import CliRunner

from spacy_mwe.cli import running
from spacy_mwe.cli.main import app


class Command:
    def __call__(self, *arguments, **options):
        return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False, **options)

    def output(self, *arguments, **options):
        result = self(*arguments, **options)
        assert result.exit_code == 0, result.stderr
        return result.stdout

    def error(self, *arguments, **options):
        result = self(*arguments, **options)
        assert result.exit_code == 1, result.stdout
        return result.stderr

    def rows(self, *arguments, **options):
        sheet = self.output(*arguments, "--format=csv", **options)
        return list(csv.DictReader(io.StringIO(sheet)))

    def records(self, *arguments, **options):
        lines = self.output("annotate", *arguments, "--format=jsonl", **options).splitlines()
        return list(map(json.loads, lines))


@pytest.fixture(scope="session")
def command():
    return Command()


@pytest.fixture
def write(tmp_path):
    def write_file(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(content, "utf8")
        return path

    return write_file


@pytest.fixture
def small_shards(monkeypatch):
    monkeypatch.setattr(running, "SHARD_SIZE", 300)
