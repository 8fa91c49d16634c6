"""The corpora of conversation, books and reference text. Each function takes its downloads."""

import re
from collections.abc import Iterator
from pathlib import Path

from spacy_mwe.corpora.inputs import as_passages, read_items
from spacy_mwe.corpora.passages import Options

from .text import Document, html_paragraphs, members, tidy, until

_NOT_THE_BOOK = re.compile(r'<(body|section)[^>]* epub:type="(front|back)matter')
#: Of each author's books, the first are taken until they hold this many thousand words.
_AUTHORS = {
    "Alger": 1000, "Barrie": 700, "Baum": 800, "Blackwood": 600, "Burnett": 900,
    "Chesterton": 1200, "Christie": 200, "Conrad": 1000, "Doyle": 2000, "Emshwiller": 700,
    "Goldfrap": 1200, "Kipling": 1000, "Lockhart": 400, "London": 2000, "Montgomery": 1200,
    "Nesbit": 1200, "Orban": 400, "Shaw": 1200, "Twain": 1500, "Wells": 2200, "Wharton": 1400,
    "Wodehouse": 2000,
}  # fmt: skip


def cabnc(folder: Path) -> Iterator[Document]:
    for content in members(folder / "cabnc.zip", r"data/cabnc_chat-v0\.1/.*\.cha").values():
        turns = re.findall(r"^\*\w+:(.*(?:\n[ \t].*)*)", content.decode(), re.M)
        spoken = tidy(re.sub(r"•\d*_\d*•|\(\(.*?\)\)", "", turn) for turn in turns)
        yield tidy(
            re.sub(r" (?=[.,?!])", "", turn).lstrip(".,?! ")
            for turn in spoken
            if re.search(r"\w", turn)
        )


def _numbers_by_value(name: str) -> str:
    return re.sub(r"\d+", lambda number: number[0].zfill(9), name)


def standardebooks(folder: Path) -> Iterator[Document]:
    for path in sorted(folder.glob("*.zip")):
        files = members(path, r"src/epub/text/.*\.xhtml")
        for name in sorted(files, key=_numbers_by_value):
            text = re.sub(r'\u2060|<a [^>]*"noteref"[^>]*>.*?</a>', "", files[name].decode())
            if not _NOT_THE_BOOK.search(text):
                yield tidy(html_paragraphs(text.replace("<br/>", " ")))


def _unwrapped(text: str) -> Document:
    return tidy(re.split(r"\n\s*\n", text))


def oanc(folder: Path) -> Iterator[Document]:
    for genre in ("slate", "non-fiction", "travel_guides"):
        for content in members(folder / "oanc.zip", rf".*/{genre}/.*\.txt").values():
            yield _unwrapped(content.decode("utf-8-sig", "replace"))


def _book(content: bytes) -> Document:
    text = content.decode("utf-8-sig", "replace").replace("\r", "")
    text = re.split(r"\*\*\* ?START OF.*", text, maxsplit=1)[-1]
    text = re.split(r"\*\*\* ?END OF|End of (?:the )?Project Gutenberg", text, maxsplit=1)[0]
    paragraphs = _unwrapped(text.replace("_", ""))
    return [
        p
        for p in paragraphs
        if p != p.upper() and not re.search(r"^\[|Gutenberg|^Produced by|^E-text", p)
    ]


def gutenberg(folder: Path) -> Iterator[Document]:
    for author, thousands in _AUTHORS.items():
        books = members(folder / "gutenberg.zip", rf"(?s){author}, [^/]*/.*\.txt").values()
        yield from until(1000 * thousands, map(_book, books))


def wikipedia(folder: Path) -> Iterator[Document]:
    pages = read_items(folder / "pages-articles.xml.bz2", Options())
    return until(20_000_000, (tidy(p.text for p in as_passages([page])) for page in pages))
