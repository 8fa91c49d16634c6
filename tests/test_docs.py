"""Runs each Python example and each `$ spacy-mwe` line, and compares what it prints."""

import re
import shlex
from pathlib import Path

import pytest
from typer.testing import CliRunner

from spacy_mwe.cli.main import app

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md"))]
MANUAL = "\n".join(page.read_text("utf8") for page in PAGES)
PROGRAMS = re.findall(r"```python\n([^`]*)```\n\n```text\n([^`]*)```", MANUAL)
COMMANDS = re.findall(r"```console\n\$ spacy-mwe (.*)\n([^`]*)```", MANUAL)


def without_scores(text):
    """The last digit of a score varies with the processor."""
    return re.sub(r"\d\.\d\d", "", text).strip()


def test_no_example_is_passed_over():
    assert len(PROGRAMS) == MANUAL.count("```python") > 0
    assert len(COMMANDS) == MANUAL.count("```console") > 0


@pytest.mark.parametrize(("code", "output"), PROGRAMS, ids=range(len(PROGRAMS)))
def test_python(code, output, capsys, monkeypatch, needs):
    if "en_core_web_sm" in code:
        needs("en_core_web_sm")
    monkeypatch.chdir(ROOT)
    exec(code, {})
    assert capsys.readouterr().out == output


@pytest.mark.parametrize(("arguments", "output"), COMMANDS, ids=range(len(COMMANDS)))
def test_command(arguments, output):
    result = CliRunner().invoke(app, shlex.split(arguments))
    assert without_scores(result.stdout) == without_scores(output)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    targets = re.findall(r"\]\((?!http)([^)#]+)", page.read_text("utf8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
