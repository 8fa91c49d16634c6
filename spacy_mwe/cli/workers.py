"""Where shards are processed: in this process, in local ones, or on a Dask cluster."""

import logging
import multiprocessing
import os
import pickle
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, ProcessPoolExecutor
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from functools import partial
from typing import Any, NamedTuple

from .digests import own_digest

_SHARDS_PER_WORKER = 3
#: In seconds: how long a cluster may be without a worker, or its scheduler silent.
_PATIENCE = 15

Work = Callable[[], bytes]


class JobError(Exception):
    pass


class Pool(NamedTuple):
    #: Starts the work, and returns a call that waits for its result.
    submit: Callable[[Work], Work]
    #: How many shards to keep under way.
    depth: int


class Workers(NamedTuple):
    jobs: int = 1
    #: The address of a Dask scheduler, which then replaces `jobs`.
    scheduler: str | None = None

    def start(self) -> AbstractContextManager[Pool]:
        if self.scheduler:
            return _cluster(self.scheduler)
        if self.jobs > 1:
            return _local_processes(self.jobs)
        return nullcontext(Pool(lambda work: work, 0))


def _serve_parent() -> None:
    """A worker leaves Ctrl-C to its parent, and does not outlive it."""

    def watch() -> None:
        multiprocessing.parent_process().join()  # type: ignore[union-attr]
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()


@contextmanager
def _local_processes(jobs: int) -> Iterator[Pool]:
    # The processes already fill the cores, and only a new interpreter reads these.
    for name in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"):
        os.environ.setdefault(name, "1")
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _serve_parent)
    try:
        yield Pool(lambda work: pool.submit(work).result, _SHARDS_PER_WORKER * jobs)
    except BrokenExecutor as error:
        raise JobError("A worker was killed.") from error
    finally:
        pool.shutdown(cancel_futures=True)


def _submit_to_cluster(client: Any, work: Work) -> Work:
    # Dask sends a nested function by value and leaves bytes alone. So the scheduler needs no
    # spacy_mwe, and a worker checks its own before it unpacks the work.
    def check_and_run(digest: str, packed: bytes) -> bytes | None:
        try:
            from spacy_mwe.cli import digests
        except ImportError:
            return None
        return pickle.loads(packed)() if digests.own_digest() == digest else None

    future = client.submit(check_and_run, own_digest(), pickle.dumps(work), pure=False)
    return partial(_wait, client, future)


def _wait(client: Any, future: Any) -> bytes:
    from distributed import TimeoutError

    while not future.done():
        with suppress(TimeoutError):
            future.exception(timeout=_PATIENCE)
        if not future.done() and not client.nthreads(callback_timeout=_PATIENCE):
            raise JobError("The cluster has no worker. Start some with `dask worker`.")
    if (result := future.result()) is None:
        raise JobError(
            "A worker lacks spacy_mwe, or has another version of it or of spaCy. Install there "
            "the ones that run here, and restart it."
        )
    return result


@contextmanager
def _cluster(address: str) -> Iterator[Pool]:
    try:
        from distributed import Client, KilledWorker, TimeoutError
        from distributed.client import ClosedClientError
        from distributed.comm import CommClosedError
    except ImportError as error:
        raise JobError('--scheduler needs Dask. In a clone: pip install ".[dask]"') from error
    # Dask logs a traceback for each fault that is named below.
    logging.getLogger("distributed").setLevel(logging.CRITICAL + 1)
    try:
        client = Client(address, timeout=10, set_as_default=False)
    except (OSError, ValueError) as error:
        raise JobError(f"No Dask scheduler answers at {address}: {error}") from error
    with client:
        try:
            threads = max(sum(client.nthreads().values()), 4)
            yield Pool(partial(_submit_to_cluster, client), _SHARDS_PER_WORKER * threads)
        except KilledWorker as error:
            raise JobError("The cluster's workers were killed.") from error
        except (CancelledError, ClosedClientError, CommClosedError, TimeoutError) as error:
            raise JobError(f"The Dask scheduler at {address} has stopped answering.") from error
