"""The public corpora that mark every verb-particle pair."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from ..annotations import Expression, Range
from ..lexicon.entries import VPC
from ..lexicon.word_classes import PARTICLES
from .passages import Passage


def _passage(text: str, pairs: Iterable[tuple[Range, ...]]) -> Passage:
    written = (pair for pair in pairs if all(start < end for start, end in pair))
    marked = tuple(Expression(VPC, "", tuple(sorted(pair))) for pair in written)
    return Passage(text, marked, has_all_particles=True)


def _read_conll(path: Path) -> Iterator[tuple[str, list[list[str]], dict[str, Range]]]:
    """Each sentence's text, its rows, and the characters of each word."""
    for block in path.read_text("utf8").strip().split("\n\n"):
        lines = block.split("\n")
        [text] = [line[len("# text = ") :] for line in lines if line.startswith("# text = ")]
        rows = [line.split("\t") for line in lines if re.match(r"\d+\t", line)]
        ranges, position = {}, 0
        for row in rows:
            # A part of a contraction may be spelled out, and so not be in the text.
            start = text.find(row[1], position)
            end = position if start < 0 else start + len(row[1])
            ranges[row[0]], position = (max(start, position), end), end
        yield text, rows, ranges


def read_conllu(path: Path) -> Iterator[Passage]:
    for text, rows, ranges in _read_conll(path):
        yield _passage(text, ((ranges[r[6]], ranges[r[0]]) for r in rows if r[7] == "compound:prt"))


def read_cupt(path: Path) -> Iterator[Passage]:
    """PARSEME marks only the pairs that are not literal."""
    for text, rows, ranges in _read_conll(path):
        members, vpcs = defaultdict(list), []
        for row in rows:
            for number, category in re.findall(r"(\d+)(?::([\w.]+))?", row[10]):
                members[number].append(ranges[row[0]])
                if category.startswith("VPC"):
                    vpcs.append(number)
        yield _passage(text, (tuple(members[number][:2]) for number in vpcs))


def read_wiki50(folder: Path) -> Iterator[Passage]:
    """One passage an article. Wiki50's prepositional verbs are left out."""
    for path in sorted(folder.glob("*.short.txt")):
        text, pairs = path.read_text("utf8"), []
        marks = Path(f"{path}.annotation").read_text("utf8")
        for start, end in re.findall(r"^MWE_VPC\t(\d+)\t(\d+)", marks, re.MULTILINE):
            words = list(re.compile(r"\w+").finditer(text, int(start), int(end)))
            if len(words) > 1 and words[-1].group().lower() in PARTICLES:
                pairs.append(((int(start), words[0].end()), words[-1].span()))
        yield _passage(text, pairs)
