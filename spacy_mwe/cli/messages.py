"""What the commands say on standard error."""

import sys
from collections import Counter, defaultdict
from collections.abc import Sequence

from tqdm import tqdm

from ..corpora.inputs import PassedOver
from .sheets import printable

_NAMED = 10


def tell(message: str) -> None:
    """Above the progress bar. A message may quote a file's name or contents."""
    tqdm.write(printable(message), sys.stderr)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" if count == 1 else f"{count:,} {noun}s"


def some_of(names: Sequence[str], count: int) -> str:
    first = ", ".join(names[:_NAMED])
    return first if count <= _NAMED else f"{first} and {count - _NAMED:,} more"


class PassedOverFiles:
    """One line for each reason, however many files there are."""

    def __init__(self) -> None:
        self._counts = Counter[str]()
        self._names: dict[str, list[str]] = defaultdict(list)

    def add(self, passed: PassedOver) -> None:
        self._counts[passed.reason] += 1
        if self._counts[passed.reason] <= _NAMED:
            self._names[passed.reason].append(str(passed.source))

    def tell(self) -> None:
        for reason, count in self._counts.items():
            names = some_of(self._names[reason], count)
            tell(f"Passed over {counted(count, 'file')} ({reason}): {names}")
