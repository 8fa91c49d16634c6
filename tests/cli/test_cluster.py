"""Real schedulers and workers, on loopback."""

import os
import subprocess
import sys
from contextlib import contextmanager

import pytest

from spacy_mwe.cli import workers
from spacy_mwe.cli.jobs import JobError, Workers, run_job

# Dask warns about its own internals.
pytestmark = pytest.mark.filterwarnings("ignore")

SENTENCES = ["We gave it up.", "She spilled the beans about him.", "They took a long walk."]
CORPUS = "".join(f"{n}: {SENTENCES[n % 3]}\n\n" for n in range(60))
LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


@contextmanager
def dask(folder, *arguments, digests=None):
    """With `digests`, its spacy_mwe is one that holds nothing else."""
    environment = dict(os.environ)
    if digests is not None:
        (folder / "spacy_mwe/cli").mkdir(parents=True)
        (folder / "spacy_mwe/__init__.py").touch()
        (folder / "spacy_mwe/cli/digests.py").write_text(digests)
        environment["PYTHONPATH"] = str(folder)
    program = [sys.executable, "-m", "dask", *arguments, *LOOPBACK]
    with subprocess.Popen(program, cwd=folder, env=environment) as process:
        try:
            yield process
        finally:
            process.kill()


@contextmanager
def scheduler(folder):
    """It has no spacy_mwe."""
    from distributed import Client

    file = str(folder / "scheduler.json")
    arguments = "scheduler", "--port", "0", "--scheduler-file", file
    with (
        dask(folder, *arguments, digests="raise ImportError") as process,
        Client(scheduler_file=file, timeout=60, set_as_default=False) as client,
    ):
        yield process, client


@pytest.fixture(scope="module")
def client(dask_extra, tmp_path_factory):
    with scheduler(tmp_path_factory.mktemp("scheduler")) as (_, client):
        yield client


@contextmanager
def worker(client, folder, **options):
    address = client.scheduler.address
    with dask(folder, "worker", address, "--nthreads", "2", "--no-nanny", **options):
        client.wait_for_workers(1, timeout=60)
        yield address
        client.retire_workers(list(client.nthreads()))


def test_no_worker(client, monkeypatch):
    monkeypatch.setattr(workers, "_PATIENCE", 1)
    with pytest.raises(JobError, match="has no worker"):
        list(run_job(abs, [1], Workers(scheduler=client.scheduler.address)))


def test_a_cluster_gives_the_same(client, command, write, tmp_path, small_shards):
    corpus = write("corpus.txt", CORPUS)
    with worker(client, tmp_path) as address:
        for arguments in (["annotate", "--format", "csv"], ["report"], ["discover"]):
            alone = command.output(*arguments, corpus)
            assert "walk" in alone
            assert command.output(*arguments, corpus, "--scheduler", address) == alone


@pytest.mark.parametrize("digests", ["raise ImportError", "own_digest = lambda: 'older'"])
def test_a_worker_with_another_version(client, command, tmp_path, digests):
    with worker(client, tmp_path, digests=digests) as address:
        message = command.error("annotate", "--scheduler", address, input=CORPUS)
    assert message.startswith("Error: A worker lacks spacy_mwe, or has another version")


def test_a_scheduler_that_dies(dask_extra, tmp_path):
    with scheduler(tmp_path) as (process, client):
        address = client.scheduler.address
        client.close()

        def shards():
            yield 1
            process.kill()
            process.wait()
            yield 2

        with pytest.raises(JobError, match=f"scheduler at {address} has stopped answering"):
            list(run_job(abs, shards(), Workers(scheduler=address)))
