import json
import os
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st
from typer.testing import CliRunner

from spacy_mwe.cli import annotate, pipelines, running
from spacy_mwe.cli.documents import cut_pieces
from spacy_mwe.cli.jobs import JobError, Workers, run_job
from spacy_mwe.cli.main import app

SENTENCES = ["We gave it up.", "She spilled the beans about him.", "They took a long walk."]
CORPUS = "".join(f"{n}: {SENTENCES[n % 3]}\n\n" for n in range(60))
COMMANDS = [["annotate", "--format", "csv"], ["report"], ["discover"]]


def run(*arguments, **options):
    return CliRunner().invoke(app, list(map(str, arguments)), **options)


@pytest.fixture
def corpus(tmp_path, monkeypatch):
    monkeypatch.setattr(running, "SHARD_SIZE", 300)
    (tmp_path / "corpus.txt").write_text(CORPUS)
    return tmp_path / "corpus.txt"


@pytest.fixture(scope="module")
def scheduler(dask_extra, tmp_path_factory):
    """A real scheduler and two workers, on loopback."""
    folder = tmp_path_factory.mktemp("dask")
    dask, file = [sys.executable, "-m", "dask"], folder / "scheduler.json"
    shared = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    shared += ["--scheduler-file", file]
    commands = [["scheduler", "--port", "0"], *[["worker", "--nthreads", "2", "--no-nanny"]] * 2]
    processes = [subprocess.Popen([*dask, *command, *shared], cwd=folder) for command in commands]
    try:
        from distributed import Client

        with Client(scheduler_file=str(file), timeout=60) as client:
            client.wait_for_workers(2, timeout=60)
            address = client.scheduler.address
        yield address
    finally:
        for process in processes:
            process.kill()
            process.wait()


@pytest.mark.filterwarnings("ignore")  # Dask warns about its own internals.
@pytest.mark.parametrize("command", COMMANDS, ids=lambda command: command[0])
def test_a_cluster_gives_the_same(corpus, scheduler, command):
    alone = run(*command, corpus).stdout
    assert "walk" in alone
    assert run(*command, corpus, "--scheduler", scheduler).stdout == alone


@pytest.mark.parametrize("command", COMMANDS[:2], ids=lambda command: command[0])
def test_two_processes_give_the_same(corpus, command):
    assert run(*command, corpus, "--jobs", 2).stdout == run(*command, corpus).stdout != ""


def test_an_interrupted_run_leaves_no_output_and_resumes(corpus, tmp_path, monkeypatch):
    whole, output, seen = run("annotate", corpus).stdout, tmp_path / "out.txt", []
    process = annotate.process

    def interrupt_once(recipe, shard):
        seen.append(shard[0][0])
        if len(seen) == 4:
            raise KeyboardInterrupt
        return process(recipe, shard)

    monkeypatch.setattr(annotate, "process", interrupt_once)
    assert run("annotate", corpus, "-o", output).exit_code != 0
    assert not output.exists()
    assert run("annotate", corpus, "-o", output).exit_code == 0
    assert output.read_text() == whole
    assert [number for number in set(seen) if seen.count(number) > 1] == [seen[3]]
    assert sorted(os.listdir(tmp_path)) == ["corpus.txt", "out.txt"]


def test_a_killed_worker_is_reported():
    with pytest.raises(JobError, match="worker was killed"):
        list(run_job(os._exit, [1], Workers(2)))


@pytest.mark.parametrize("through", ["corpus.txt", ".", "link.txt"])
def test_the_input_is_never_written_over(corpus, tmp_path, through):
    (tmp_path / "link.txt").symlink_to(corpus)
    result = run("annotate", tmp_path / through, "-o", corpus)
    assert (result.exit_code, corpus.read_text()) == (1, CORPUS)
    assert "both input and output" in result.stderr


def test_a_mistyped_input_spares_an_earlier_output(corpus, tmp_path):
    assert run("report", tmp_path / "absent.txt", "-o", corpus).exit_code == 1
    assert corpus.read_text() == CORPUS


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
