"""Runs a task over shards, in this process, in local ones, or on a Dask cluster."""

import multiprocessing
import os
import shutil
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor
from contextlib import contextmanager
from functools import partial
from hashlib import blake2b
from importlib.metadata import version
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import srsly

from ..storage.whole_files import write_whole

T = TypeVar("T")

#: In characters: long enough to outweigh sending it, short enough to share the work evenly.
SHARD_SIZE = 250_000
_SHARDS_PER_WORKER = 3


class JobError(Exception):
    pass


class Workers(NamedTuple):
    jobs: int = 1
    #: The address of a Dask scheduler, which then replaces `jobs`.
    scheduler: str | None = None


def cut_shards(items: Iterable[T], size_of: Callable[[T], int], size: int) -> Iterator[list[T]]:
    shard: list[T] = []
    filled = 0
    for item in items:
        shard.append(item)
        # Many tiny items cost more than their characters.
        filled += size_of(item) + 20
        if filled >= size:
            yield shard
            shard, filled = [], 0
    if shard:
        yield shard


def _serve_parent() -> None:
    """A worker leaves Ctrl-C to its parent, and does not outlive it."""

    def watch() -> None:
        multiprocessing.parent_process().join()  # type: ignore[union-attr]
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()


@contextmanager
def _local_processes(jobs: int) -> Iterator[tuple[Executor, int]]:
    # The processes already fill the cores, and only a new interpreter reads these.
    for name in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"):
        os.environ.setdefault(name, "1")
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _serve_parent)
    try:
        yield pool, jobs
    except BrokenExecutor as error:
        raise JobError("A worker was killed.") from error
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def _cluster(address: str) -> Iterator[tuple[Executor, int]]:
    try:
        from distributed import Client, KilledWorker
    except ImportError as error:
        raise JobError('--scheduler needs Dask. In a clone: pip install ".[dask]"') from error
    try:
        client = Client(address, timeout=10, set_as_default=False)
    except (OSError, ValueError) as error:
        raise JobError(f"No Dask scheduler answers at {address}: {error}") from error
    with client:
        try:
            yield client.get_executor(pure=False), max(sum(client.nthreads().values()), 4)
        except KilledWorker as error:
            raise JobError("The cluster's workers were killed.") from error


def _run_and_pack(task: Callable[[T], Any], shard: T) -> bytes:
    return srsly.msgpack_dumps(task(shard))


class Store:
    """Keeps finished shards, each under a hash of the task and of its input."""

    def __init__(self, output: Path) -> None:
        self.folder = output.with_name(f".{output.name}.shards")

    def clear(self) -> None:
        shutil.rmtree(self.folder, ignore_errors=True)


def _digest(text: str) -> str:
    return blake2b(text.encode("utf8", "backslashreplace"), digest_size=16).hexdigest()


def run_job(
    task: Callable[[T], Any], shards: Iterable[T], workers: Workers, store: Store | None = None
) -> Iterator[Any]:
    """Each shard's result, in order. Only a few shards are in memory at a time.

    Results are plain data. The `repr` of the task and of a shard must show all that they hold.
    """
    name = _digest(version("spacy-mwe") + repr(task)) if store else ""

    def path_of(shard: T) -> Path | None:
        return store.folder / _digest(name + repr(shard)) if store else None

    def finish(path: Path | None, compute: Callable[[], bytes]) -> Any:
        if path and path.exists():
            return srsly.msgpack_loads(path.read_bytes())
        packed = compute()
        if path:
            write_whole(path, packed)
        return srsly.msgpack_loads(packed)

    if workers == Workers():
        for shard in shards:
            yield finish(path_of(shard), partial(_run_and_pack, task, shard))
        return
    start = _cluster(workers.scheduler) if workers.scheduler else _local_processes(workers.jobs)
    with start as (executor, count):
        pending: deque[tuple[Path | None, Callable[[], bytes]]] = deque()
        for shard in shards:
            if (path := path_of(shard)) and path.exists():
                pending.append((path, path.read_bytes))
            else:
                pending.append((path, executor.submit(_run_and_pack, task, shard).result))
            if len(pending) > _SHARDS_PER_WORKER * count:
                yield finish(*pending.popleft())
        while pending:
            yield finish(*pending.popleft())
