"""The hidden folder beside an output, where finished shards wait for the rest."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from ..storage.whole_files import PARTIAL_SUFFIX, whole_file

_LOCK = "lock"


class Store:
    """Shards hold the user's text, so only their owner can read them."""

    def __init__(self, output: Path) -> None:
        self._output, real = output, output.resolve()
        self.folder = real.with_name(f".{real.name}.shards")

    def _make(self) -> None:
        self.folder.mkdir(0o700, parents=True, exist_ok=True)

    def __contains__(self, name: str) -> bool:
        return (self.folder / name).exists()

    @property
    def has_shards(self) -> bool:
        return any(path.name != _LOCK and path.name[0] != "." for path in self.folder.glob("*"))

    def read(self, name: str) -> bytes:
        return (self.folder / name).read_bytes()

    def write(self, name: str, content: bytes) -> None:
        self._make()
        with whole_file(self.folder / name) as file:
            Path(file.name).chmod(0o600)
            file.write(content)

    def clear(self) -> None:
        shutil.rmtree(self.folder, ignore_errors=True)

    @contextmanager
    def claimed(self) -> Iterator[None]:
        """One run at a time. The shards go when it ends well, and stay when it does not."""
        self._make()
        # The system frees the lock of a run that is killed.
        lock = FileLock(self.folder / _LOCK, mode=0o600)
        try:
            lock.acquire(blocking=False)
        except Timeout:
            raise ValueError(
                f"Another run is writing {self._output}. Wait for it, or write somewhere else."
            ) from None
        is_done = False
        try:
            for left_over in self.folder.glob(f".*{PARTIAL_SUFFIX}"):
                left_over.unlink()
            yield
            is_done = True
        finally:
            if is_done or not self.has_shards:
                self.clear()
            lock.release()
            # Windows cannot remove a folder while its lock is held.
            with suppress(OSError):
                self.folder.rmdir()
