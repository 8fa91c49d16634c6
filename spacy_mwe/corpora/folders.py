"""Which files of a folder or an archive are read, and why the others are not."""

import re
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path, PurePath

from .epub import CONTAINER
from .formats import BY_SUFFIX, suffix_of, unread_by_content, unread_by_name
from .own_output import is_annotated_copy, is_report
from .passages import Options
from .xml_files import has_corpus_root

_OWN_OUTPUT = "earlier output of spacy-mwe"
_BNC_TEXT = re.compile(r"(.*/|)Texts/(?:\w+/){1,2}[A-Z\d]{3}\.xml")
_BNC_PAPERS = re.compile(r"(doc|xml|etc|frequencies|index|usr)/|[^/]*(readme|licen[cs]e)", re.I)


def _is_hidden(name: PurePath) -> bool:
    return any(part.startswith((".", "__MACOSX")) for part in name.parts)


def is_book(folder: Path) -> bool:
    return (folder / CONTAINER).is_file()


def walk(root: Path) -> Iterator[tuple[Path, str | None]]:
    """Each file once, however it is linked, with the reason if it cannot be a text."""
    real_root = root.resolve()
    seen = {real_root, *real_root.parents}
    # Links wait until the end, so that a file goes by its own name where it has one.
    waiting = deque(sorted(root.iterdir()))
    links: deque[Path] = deque()
    while waiting or links:
        is_turn_of_links = not waiting
        path = (waiting or links).popleft()
        try:
            if _is_hidden(path.relative_to(root)):
                yield path, "hidden"
            elif path.is_symlink() and not is_turn_of_links:
                links.append(path)
            elif not path.exists():
                yield path, "a broken link"
            elif (real := path.resolve()) in seen:
                yield path, "a link to what is already read"
            else:
                seen.add(real)
                if path.is_dir() and not is_book(path):
                    waiting += sorted(path.iterdir())
                else:
                    yield path, None if path.is_file() or path.is_dir() else "no regular file"
        except OSError:
            yield path, None  # Reading it gives the cause.


def _reason_by_name(name: PurePath, options: Options) -> str | None:
    suffix = suffix_of(name.name)
    if _is_hidden(name):
        return "hidden"
    if options.format or suffix == ".zip":
        return None
    if other := unread_by_name(name.name):
        return other.name
    if suffix not in BY_SUFFIX:
        return "no known suffix"
    # A table beside a corpus is an index, unless a column is named.
    return (
        "a table, without --column" if BY_SUFFIX[suffix] == "csv" and not options.column else None
    )


def _reason_by_content(name: PurePath, head: bytes, options: Options) -> str | None:
    format, text = options.format or BY_SUFFIX.get(suffix_of(name.name)), _as_text(head)
    if not head or format == "epub" or suffix_of(name.name) in (".zip", ".epub"):
        return None
    if other := unread_by_content(head):
        return other.name
    if format == "xml" and not has_corpus_root(text):
        return "XML of neither the BNC nor MediaWiki"
    return _OWN_OUTPUT if is_report(text) else None


def _as_text(head: bytes) -> str:
    """Only the ASCII matters, also of UTF-16."""
    return head.translate(None, b"\0\r").decode("ascii", "ignore")


def reasons_to_pass_over(
    names: Sequence[PurePath], head_of: Callable[[int], bytes], options: Options
) -> list[str | None]:
    """None for each file to read. `head_of` gives the first bytes of the file at an index."""
    paths = [name.as_posix() for name in names]
    bnc_roots = {found[1] for found in map(_BNC_TEXT.fullmatch, paths) if found}
    reasons, copies = [], []
    for index, (name, path) in enumerate(zip(names, paths, strict=True)):
        if any(path.startswith(root) and _BNC_PAPERS.match(path, len(root)) for root in bnc_roots):
            reason: str | None = "the BNC's documentation"
        elif not (reason := _reason_by_name(name, options)):
            head = head_of(index)
            reason = _reason_by_content(name, head, options)
            if not reason and not options.wants_labels and is_annotated_copy(_as_text(head)):
                copies.append(index)
        reasons.append(reason)
    # Where there is nothing else, the copies are the corpus.
    if len(copies) < reasons.count(None):
        for index in copies:
            reasons[index] = _OWN_OUTPUT
    return reasons
