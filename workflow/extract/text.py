"""What the extractors share.

Labels are keyed to the exact characters of a sentence, so these rules are apart from the
package's readers, which are free to improve.
"""

import html
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from zipfile import ZipFile

Document = list[str]


def members(path: Path, pattern: str) -> dict[str, bytes]:
    """The matching files of a repository's zip, in order of their path below its top folder."""
    with ZipFile(path) as archive:
        names = {name.partition("/")[2]: name for name in sorted(archive.namelist())}
        return {
            key: archive.read(name) for key, name in names.items() if re.fullmatch(pattern, key)
        }


def tidy(lines: Iterable[str]) -> Document:
    return [" ".join(words) for words in map(str.split, lines) if words]


def html_paragraphs(markup: str) -> Iterator[str]:
    """A <br> also ends a paragraph."""
    for paragraph in re.findall(r"<p\b[^>]*>(.*?)</p>", markup, re.S):
        for line in re.split(r"<br\b[^>]*>", paragraph):
            yield html.unescape(re.sub(r"<[^>]*>", "", line))


def count_words(document: Document) -> int:
    return sum(len(paragraph.split()) for paragraph in document)


def until(words: int, documents: Iterable[Document]) -> Iterator[Document]:
    """The last document is the one that reaches that many words."""
    for document in documents:
        yield document
        words -= count_words(document)
        if words <= 0:
            return
