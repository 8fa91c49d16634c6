"""The modern, informal corpora. Each function takes the folder of its downloads."""

import ast
import csv
import io
import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from random import Random
from zipfile import ZipFile

from .text import Document, count_words, html_paragraphs, members, tidy, until

#: The shows about life, which are taken whole, and those about software, which fill up.
_LIFE = "afk|backstage|brainscience|founderstalk|friends"
_SOFTWARE = "gotime|jsparty|podcast|practicalai|rfc|shipit|spotlight"
# Not in the corpus that was labelled. With them, later episodes would change their split.
_LEFT_OUT = ("founderstalk/founders-talk-72.md", "jsparty/js-party-150.md")


def _is_prose(line: str) -> bool:
    letters = sum(map(str.isalpha, line)) + line.count(" ")
    is_wordy = 2 <= line.count(" ") < 1500 and letters > 0.8 * len(line)
    return is_wordy and not re.search(r"https?://|www\.|[█<>|{}]", line)


def _mend(line: str) -> str:
    return re.sub(",+", ",", re.sub(r" (?=[,?!;]|\.(?![\w.]))", "", line)).lstrip(" .,;:")


def _prose(documents: Iterable[Iterable[str]]) -> Iterator[Document]:
    """Of a long paragraph that is repeated, as a show's opening is, only the first stays."""
    seen = set()
    for lines in documents:
        kept = []
        for line in filter(_is_prose, map(_mend, tidy(lines))):
            if line.count(" ") < 7 or line.lower() not in seen:
                kept.append(line)
            seen.add(line.lower())
        if count_words(kept) >= 15:
            yield kept


def _shuffled(files: dict[str, bytes]) -> list[tuple[str, bytes]]:
    pairs = list(files.items())
    Random(0).shuffle(pairs)
    return pairs


def _episode(markdown: str) -> Document:
    text = re.sub(r"^\*\*[^*\n]+:\*\*|\xad", "", markdown, flags=re.M)
    text = re.sub(r"(?<!\\)\[([^]\n]*)\]\([^)\n]*\)", r"\1", text)
    return re.sub(r"[*`\\]", "", re.sub(r"\[.*?\]", " ", text)).splitlines()


def podcasts(folder: Path) -> Iterator[Document]:
    files = _shuffled(members(folder / "transcripts.zip", rf"({_LIFE}|{_SOFTWARE})/.*\.md"))
    files.sort(key=lambda file: not re.match(_LIFE, file[0]))
    episodes = (_episode(content.decode()) for name, content in files if name not in _LEFT_OUT)
    return until(8_985_000, _prose(episodes))


def _briefing(page: bytes) -> Document:
    """A page is a title and, on the next line, its HTML as a Python literal."""
    title, _, literal = page.partition(b"\n")
    if not re.search(b"Briefing|Gaggle", title):
        return []
    body = ast.literal_eval(literal.decode()).decode()
    turns = (
        re.sub(r"^\s*(Q\s|[A-Z][A-Za-z .'’-]*[A-Z]{2}:)", "", p) for p in html_paragraphs(body)
    )
    return [re.sub(r"\([^()]*\)|\[[^][]*\]", " ", turn) for turn in turns]


def briefings(folder: Path) -> Iterator[Document]:
    files = _shuffled(members(folder / "briefings.zip", r"pressBriefings/.*\.html"))
    return until(4_000_000, _prose(_briefing(page) for _, page in files))


def cooking(folder: Path) -> Iterator[Document]:
    with ZipFile(folder / "cooking.csv.zip") as archive:
        table = archive.read("cooking.csv").decode()
    rows = csv.DictReader(io.StringIO(table, newline=""))
    return _prose([row["title"], *html_paragraphs(row["content"])] for row in rows)


def _turn(text: str) -> str:
    text = re.sub(r"(?<=\w) - (?=\w)", "-", re.sub(r"\{\w+\}|(?<=[A-Z])_|@", "", text))
    text = re.sub(r"(?<![\w-])(mm-hmm|um|uh|mm|hmm)(?![\w-])( [,.])?", "", text, flags=re.I)
    return re.sub(r" (?='(s|m|re|ve|ll|d|t)\b|n't)", "", text)


def meetings(folder: Path) -> Iterator[Document]:
    return _prose(
        [_turn(turn["content"]) for turn in json.loads(content)["meeting_transcripts"]]
        for domain in ("Product", "Academic")
        for content in members(folder / "qmsum.zip", rf"data/{domain}/all/.*\.json").values()
    )


def _records(folder: Path) -> Iterator[dict]:
    for path in sorted(folder.glob("*.json")):
        yield from json.loads(path.read_bytes()).values()


def webfiction(folder: Path) -> Iterator[Document]:
    pages = (tale["raw_content"].split('<div class="licensebox')[0] for tale in _records(folder))
    return _prose(map(html_paragraphs, pages))


def chat(folder: Path) -> Iterator[Document]:
    return _prose([turn["message"] for turn in talk["content"]] for talk in _records(folder))
