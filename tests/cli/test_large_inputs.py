import json
import os
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st
from typer.testing import CliRunner

from spacy_mwe.cli import pipelines, running
from spacy_mwe.cli.documents import cut_pieces
from spacy_mwe.cli.jobs import JobError, Workers, run_job
from spacy_mwe.cli.main import app
from spacy_mwe.cli.tokenizing import tokenize
from spacy_mwe.corpora.passages import Options

SENTENCES = ["We gave it up.", "She spilled the beans about him.", "They took a long walk."]
CORPUS = "".join(f"{n}: {SENTENCES[n % 3]}\n\n" for n in range(60))
COMMANDS = [["annotate", "--format", "csv"], ["report"]]


def run(*arguments, **options):
    return CliRunner().invoke(app, list(map(str, arguments)), **options)


@pytest.fixture
def corpus(tmp_path, monkeypatch):
    monkeypatch.setattr(running, "SHARD_SIZE", 300)
    (tmp_path / "corpus.txt").write_text(CORPUS)
    return tmp_path / "corpus.txt"


@pytest.mark.parametrize("command", COMMANDS, ids=lambda command: command[0])
def test_two_processes_give_the_same(corpus, command):
    assert run(*command, corpus, "--jobs", 2).stdout == run(*command, corpus).stdout != ""


def test_a_killed_worker_is_reported():
    with pytest.raises(JobError, match="worker was killed"):
        list(run_job(os._exit, [1], Workers(2)))


def test_a_closed_pipe_ends_it_quietly(tmp_path):
    (tmp_path / "long.txt").write_text(CORPUS * 300)
    command = [
        sys.executable,
        "-m",
        "spacy_mwe",
        "annotate",
        tmp_path / "long.txt",
        "--method=fast",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stdout.readline().startswith(b"0: We [gave]")
        process.stdout.close()
        assert process.stderr.read() == b""


def test_a_line_longer_than_spacy_allows_keeps_true_offsets():
    text = ("Plain words stand here. " * 400 + "We gave it up. ") * 110
    document = json.loads(run("annotate", "--format", "jsonl", input=text).stdout)
    assert len(document["text"]) == len(text) > 1_000_000
    assert [[text[a:b] for a, b in m["members"]] for m in document["mwes"]] == [
        ["gave", "up"]
    ] * 110


@given(st.text("ab .\n", max_size=60), st.integers(2, 20))
def test_pieces_cover_the_text(text, longest):
    pieces = list(cut_pieces(text, longest))
    assert "".join(text[start:end] for start, end in pieces) == text
    assert all(end - start <= longest for start, end in pieces)


def test_a_worker_drops_a_vocabulary_that_has_grown(monkeypatch):
    monkeypatch.setattr(pipelines, "_MOST_STRINGS", 50)
    recipe = pipelines.Recipe(kinds=("light_verb",))
    nlp = pipelines.load_pipeline(recipe)
    assert pipelines.load_pipeline(recipe) is nlp
    nlp(" ".join(f"word{n}" for n in range(60)))
    assert "word59" not in pipelines.load_pipeline(recipe).vocab.strings


@pytest.mark.parametrize("mark", ["=", "😀", "(", "http://a"])
def test_a_long_run_of_marks_is_not_taken_apart(blank, mark):
    text = f"We gave up! {mark * 5000} We gave  up{'!' * 5000}"
    doc = tokenize(blank, text)
    assert doc.text == text
    assert len(doc) < 150
    assert [token.text for token in doc].count("up") == 2


def test_other_fields_count_towards_a_shard(write):
    record = json.dumps({"text": "Hello.", "photo": "x" * 100_000})
    job = running.Run([write("a.jsonl", f"{record}\n" * 9)], Options(), None).job(len, Workers())
    assert list(job) == [3, 3, 3]
