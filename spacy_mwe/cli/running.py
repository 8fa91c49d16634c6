"""What the commands share: reading many files, running a job over them, and writing once."""

import codecs
import os
import stat
import sys
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import contextmanager, nullcontext, suppress
from functools import wraps
from pathlib import Path
from typing import Any, BinaryIO

import typer
from tqdm import tqdm

from ..corpora.inputs import STANDARD_INPUT, CorpusError, Input, find_inputs, read_input
from ..corpora.passages import Markup, Options, Passage
from ..storage.whole_files import is_special, whole_file
from .jobs import SHARD_SIZE, JobError, Store, Workers, cut_shards, run_job
from .messages import PassedOverFiles, some_of, tell

#: Items with their numbers, counted from 1 over all files.
Shard = list[tuple[int, Passage | Markup]]


def reporting_errors(command: Callable[..., None]) -> Callable[..., None]:
    @wraps(command)
    def run(*arguments: Any, **options: Any) -> None:
        try:
            command(*arguments, **options)
        except BrokenPipeError:
            raise  # Typer ends quietly.
        except (ValueError, OSError, JobError) as error:
            is_of_file = isinstance(error, OSError) and error.filename
            cause = f"{error.filename}: {error.strerror}." if is_of_file else error  # type: ignore[union-attr]
            tell(f"Error: {cause}")
            raise typer.Exit(1) from error

    return run


class Run:
    """A file that cannot be read is named, the others are still read, and the status is 1."""

    def __init__(
        self,
        files: Sequence[Path] | None,
        options: Options,
        output: Path | None,
        *,
        text: str | None = None,
        also_reads: Iterable[Path | None] = (),
    ) -> None:
        try:
            codecs.lookup(options.encoding)
        except LookupError as error:
            raise ValueError(f"There is no encoding {options.encoding!r}.") from error
        self.options, self.output, self._text = options, output, text
        self._store = Store(output) if output and not is_special(output) else None
        self._failed = self._has_read = False
        self._files, self._passed_over = files or (), PassedOverFiles()
        self.inputs: list[Input] = []
        for path in files or ([STANDARD_INPUT] if text is None else []):
            with self.noting_errors():
                self.inputs += find_inputs(path, options, self._passed_over.add)
        self._spare({*(source.path for source in self.inputs), *filter(None, also_reads)})

    def _spare(self, paths: Iterable[Path]) -> None:
        for path in paths:
            is_same = False
            # A stream may have no file behind it.
            with suppress(OSError):
                read = os.fstat(sys.stdin.fileno()) if path == STANDARD_INPUT else path.stat()
                written = self.output.stat() if self.output else os.fstat(sys.stdout.fileno())
                is_same = stat.S_ISREG(read.st_mode) and os.path.samestat(read, written)
            if is_same:
                raise ValueError(f"{Input(path)} is both input and output. Write somewhere else.")

    @contextmanager
    def noting_errors(self) -> Iterator[None]:
        try:
            yield
        except CorpusError as error:
            tell(f"Error: {error}")
            self._failed = True

    @property
    def has_several_files(self) -> bool:
        return len(self.inputs) > 1 or any(i.path.suffix.lower() == ".zip" for i in self.inputs)

    def items(self) -> Iterator[Passage | Markup]:
        if self._text is not None and self._text.strip():
            yield Passage(self._text)
        for source in self.inputs:
            for item in read_input(source, self.options, self.noting_errors, self._passed_over.add):
                self._has_read = True
                yield item
        self._passed_over.tell()
        # A blank pipe is no fault, as for any filter.
        named = [str(path) for path in self._files if path != STANDARD_INPUT]
        if named and not self._has_read and not self._failed:
            raise ValueError(f"No text was found in {some_of(named, len(named))}.")

    def progress(self, *, prints: bool = False, **settings: Any) -> tqdm:
        """No bar when output is piped, or when it would run into what is printed."""
        is_shown = sys.stderr.isatty() and (self.output or (sys.stdout.isatty() and not prints))
        return tqdm(unit_scale=True, delay=1, leave=False, disable=not is_shown, **settings)

    def job(
        self, task: Callable[[Shard], Any], workers: Workers, *, prints: bool = False
    ) -> Generator:
        def shards() -> Iterator[Shard]:
            for shard in cut_shards(enumerate(self.items(), 1), _size, SHARD_SIZE):
                bar.update(sum(map(_size, shard)))
                yield shard

        with self.progress(prints=prints, unit=" characters") as bar:
            try:
                yield from run_job(task, shards(), workers, self._store)
            except JobError as error:
                is_resumable = self._store and self._store.has_shards
                hint = " Run the same command again to resume." if is_resumable else ""
                raise JobError(f"{error}{hint}") from error

    @contextmanager
    def writing_bytes(self) -> Iterator[BinaryIO]:
        store = self._store
        with store.claimed() if store else nullcontext():
            if self.output is None:
                yield sys.stdout.buffer
                sys.stdout.buffer.flush()
            else:
                with whole_file(self.output, scratch=store.folder if store else None) as file:
                    yield file
                    # An earlier result must not give way to one that lacks everything.
                    if self._failed and not self._has_read:
                        raise typer.Exit(1)
        if self._failed:
            raise typer.Exit(1)

    @contextmanager
    def writing(self) -> Iterator[Callable[[str], object]]:
        """Output is UTF-8 on every system."""
        with self.writing_bytes() as file:
            yield lambda text: file.write(text.encode("utf8", "replace"))


def _size(item: tuple[int, Passage | Markup]) -> int:
    """What travels with a text takes memory too."""
    passage = item[1]
    if isinstance(passage, Markup):
        return len(passage.text)
    if passage.fields:
        return max(len(passage.text), len(repr(passage.fields)))
    return sum(map(len, passage.conll.lines)) if passage.conll else len(passage.text)
