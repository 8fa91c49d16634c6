"""Runs a task over shards, and takes up a job where it stopped."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any, TypeVar

import srsly

from .digests import own_digest, text_digest
from .store import Store
from .workers import JobError, Work, Workers

__all__ = ["SHARD_SIZE", "JobError", "Store", "Workers", "cut_shards", "run_job"]

T = TypeVar("T")

#: In characters: long enough to outweigh sending it, short enough to share the work evenly.
SHARD_SIZE = 250_000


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


def _run_and_pack(task: Callable[[T], Any], shard: T) -> bytes:
    return srsly.msgpack_dumps(task(shard))


def run_job(
    task: Callable[[T], Any], shards: Iterable[T], workers: Workers, store: Store | None = None
) -> Iterator[Any]:
    """Each shard's result, in order. Only a few shards are in memory at a time.

    Results are plain data. They are stored under a digest of the `repr` of the task and of the
    shard, which must therefore show all that those hold.
    """
    job = text_digest(own_digest() + repr(task)) if store else ""

    def finish(name: str, wait: Work) -> Any:
        packed = wait()
        if store and name not in store:
            store.write(name, packed)
        return srsly.msgpack_loads(packed)

    with workers.start() as pool:
        pending: deque[tuple[str, Work]] = deque()
        for shard in shards:
            name = text_digest(job + repr(shard)) if store else ""
            if store and name in store:
                pending.append((name, partial(store.read, name)))
            else:
                pending.append((name, pool.submit(partial(_run_and_pack, task, shard))))
            if len(pending) > pool.depth:
                yield finish(*pending.popleft())
        while pending:
            yield finish(*pending.popleft())
