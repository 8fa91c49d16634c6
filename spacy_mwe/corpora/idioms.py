"""The public idiom corpora. Each passage marks one use of one idiom."""

import csv
import gzip
import json
import re
from collections.abc import Iterator
from html import unescape
from pathlib import Path
from typing import NamedTuple

from ..annotations import Expression
from ..lexicon.entries import IDIOM
from .passages import Passage


class VncToken(NamedTuple):
    text: str
    verb: str
    noun: str
    #: I for idiomatic, L for literal, Q for unknown.
    label: str
    split: str


def read_magpie(path: Path, split: str) -> Iterator[Passage]:
    """`split` is training, development or test. MAGPIE's members leave out articles."""
    with gzip.open(path, "rt", encoding="utf8") as lines:
        for row in map(json.loads, lines):
            if row["split"] == split and row["offsets"] and row["label"] in ("i", "l"):
                members = tuple(map(tuple, row["offsets"]))
                use = Expression(IDIOM, row["idiom"], members, row["label"] == "i")
                yield Passage(row["context"][2], (use,))


def read_semeval(folder: Path) -> Iterator[Passage]:
    """SemEval-2013 task 5b, whose members stand between <b> and </b>."""
    for path in sorted(folder.glob("*_dev.txt")):
        for line in filter(None, path.read_text("utf8").split("\n")):
            _, idiom, label, marked = line.split("\t", 3)
            text, members = "", []
            for i, part in enumerate(re.split("</?b>", marked)):
                if i % 2:
                    members.append((len(text), len(text) + len(part)))
                text += part
            if members and label in ("figuratively", "literally"):
                use = Expression(IDIOM, idiom, tuple(members), label == "figuratively")
                yield Passage(text, (use,))


def read_vnc_tokens(folder: Path) -> Iterator[VncToken]:
    """VNC-Tokens names the verb and the noun but not their places."""
    with open(folder / "splits.tsv", encoding="utf8") as lines:
        splits = {row["expression"]: row["split"] for row in csv.DictReader(lines, delimiter="\t")}
    with open(folder / "cook_dataset.tok", encoding="utf8") as lines:
        for line in lines:
            label, verb, noun, text = line.rstrip("\n").split("||")
            yield VncToken(unescape(text), verb, noun, label, splits[f"{verb}_{noun}"])
