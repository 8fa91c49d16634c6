"""Finds the files that a path stands for, and reads each with the reader for its format."""

import io
import os
import zipfile
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, nullcontext, suppress
from functools import partial
from pathlib import Path, PurePosixPath
from typing import Any, BinaryIO, NamedTuple

from ..storage.user_rows import distinct_names
from .archives import UnreadableError, open_member, open_zip
from .epub import CONTAINER, read_unpacked_book, read_zipped_book
from .folders import is_book, reasons_to_pass_over, walk
from .formats import BY_SUFFIX, FORMATS, suffix_of, unread_by_content, unread_by_name
from .mediawiki import prose_paragraphs
from .opening import STANDARD_INPUT, CorpusError, Input, decompressed, naming, open_input, open_text
from .passages import Markup, NoTextError, Options, Passage, decoded

__all__ = [
    "FORMATS", "STANDARD_INPUT", "CorpusError", "Input", "PassedOver", "as_passages",
    "find_inputs", "open_text", "read_input", "read_items", "read_passages",
]  # fmt: skip

_HEAD_SIZE = 1 << 16
_DEEPEST_ARCHIVE = 3

Items = Iterator[Passage | Markup]


class PassedOver(NamedTuple):
    """A file in a folder or an archive that is not read."""

    source: Input
    #: A short phrase that many files may share, such as "a PDF file".
    reason: str


Notify = Callable[[PassedOver], object]


def _ignore(passed: PassedOver) -> None:
    pass


def _head(opened: AbstractContextManager[BinaryIO]) -> bytes:
    # Whatever is wrong with the file is said when it is read.
    with suppress(CorpusError), naming(""), opened as file:
        return file.read(_HEAD_SIZE)
    return b""


def _chosen(source: Input, files: list[tuple[Input, str | None]], notify: Notify) -> list[Input]:
    for file, reason in files:
        if reason:
            notify(PassedOver(file, reason))
    chosen = [file for file, reason in files if not reason]
    if not chosen and source.is_named:
        counts = Counter(reason for _, reason in files).most_common()
        held = "; ".join(f"{reason}: {count}" for reason, count in counts) or "it is empty"
        raise CorpusError(f"{source} holds no file to read ({held}).")
    return chosen


def find_inputs(path: Path, options: Options, passed_over: Notify = _ignore) -> list[Input]:
    with naming(path):
        if not path.is_dir() or is_book(path):
            return [Input(path)]
        reasons = dict(walk(path))
        files = [Input(file, is_named=False) for file in reasons if not reasons[file]]
        # An unpacked book is a folder.
        files = [file for file in files if not os.path.isdir(file.path)]
    names = [file.path.relative_to(path) for file in files]
    found = reasons_to_pass_over(names, lambda i: _head(open_input(files[i])), options)
    reasons |= {file.path: reason for file, reason in zip(files, found, strict=True)}
    listed = [(Input(file, is_named=False), reasons[file]) for file in sorted(reasons)]
    return _chosen(Input(path), listed, passed_over)


def _read_file(name: str, file: BinaryIO, options: Options) -> Items:
    guess = BY_SUFFIX.get(suffix_of(name)) or ("csv" if options.column else "text")
    if (format := options.format or guess) not in FORMATS:
        raise CorpusError(f"There is no format {format!r}. Use one of: {', '.join(FORMATS)}.")
    other = None if options.format else unread_by_name(name)
    if format != "epub":
        file = io.BufferedReader(file)  # type: ignore[type-var]
        other = other or unread_by_content(file.peek())
    if other:
        raise CorpusError(f"{name} is {other.name}, which is not read. {other.remedy}.")
    read, _, is_binary = FORMATS[format]
    with file if is_binary else decoded(file, options.encoding) as stream:
        yield from read(stream, options)


class _Reading(NamedTuple):
    options: Options
    guard: Callable[[], AbstractContextManager]
    passed_over: Notify

    def source(self, source: Input, open_file: Callable, name: str, depth: int = 0) -> Items:
        with self.guard(), naming(source, self.options.encoding):
            label, is_empty = str(source), True
            try:
                for item in self._content(source, open_file, name, depth):
                    is_empty = False
                    yield item if item.source else item._replace(source=label)
            except NoTextError as error:
                if source.is_named:
                    raise CorpusError(f"{source} holds no text to read.") from error
            if is_empty and not source.is_named:
                self.passed_over(PassedOver(source, "no text"))

    def _content(self, source: Input, open_file: Callable, name: str, depth: int) -> Items:
        if not depth and source.path.is_dir() and is_book(source.path):
            yield from read_unpacked_book(source.path)
        elif suffix_of(name) != ".zip":
            with open_file() as file:
                yield from _read_file(name, file, self.options)
        elif depth == _DEEPEST_ARCHIVE:
            raise UnreadableError(f"archives are opened only {_DEEPEST_ARCHIVE} deep")
        else:
            with open_file() as file, open_zip(file) as archive:
                yield from self._members(source, archive, depth + 1)

    def _members(self, source: Input, archive: zipfile.ZipFile, depth: int) -> Items:
        if CONTAINER in archive.namelist():
            yield from read_zipped_book(archive)
            return
        members = [member for member in archive.infolist() if not member.is_dir()]
        members.sort(key=_name_of)
        names = list(map(_name_of, members))
        openers = [
            partial(decompressed, member.filename, partial(open_member, archive, member))
            for member in members
        ]
        files = [
            Input(source.path, f"{source.member}/{label}".lstrip("/"), is_named=False)
            for label in distinct_names(list(map(str, names)))
        ]
        reasons = reasons_to_pass_over(names, lambda i: _head(openers[i]()), self.options)
        _chosen(source, list(zip(files, reasons, strict=True)), self.passed_over)
        for file, open_file, name, reason in zip(files, openers, names, reasons, strict=True):
            if not reason:
                yield from self.source(file, open_file, str(name), depth)


def _name_of(member: zipfile.ZipInfo) -> PurePosixPath:
    return PurePosixPath(member.filename.replace("\\", "/"))


def read_input(
    source: Input,
    options: Options,
    guard: Callable[[], AbstractContextManager] = nullcontext,
    passed_over: Notify = _ignore,
) -> Items:
    """Each file of an archive is read inside `guard`, which may let the others go on."""
    reading = _Reading(options, guard, passed_over)
    return reading.source(source, partial(open_input, source), str(source))


def as_passages(items: Iterable[Passage | Markup]) -> Iterator[Passage]:
    for item in items:
        if isinstance(item, Markup):
            yield from (
                Passage(text, source=item.source, place=item.place)
                for text in prose_paragraphs(item.text)
            )
        else:
            yield item


def read_items(path: Path, options: Options) -> Items:
    return (item for source in find_inputs(path, options) for item in read_input(source, options))


def read_passages(path: str | Path, **options: Any) -> Iterator[Passage]:
    """Streams a file, a folder or a zip archive. The keywords are those of `Options`."""
    return as_passages(read_items(Path(path), Options(**{"wants_labels": True, **options})))
