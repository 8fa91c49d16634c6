"""Sheets for a reader to answer, and the answers as rows of labels. See docs/labelling.md."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path

from spacy_mwe.kinds import VPC, get_kinds
from spacy_mwe.lexicon.senses import Sense
from spacy_mwe.lexicon.shipped import read_senses
from spacy_mwe.storage.whole_files import write_whole

from .choose import Entry, Item

COLUMNS = ("sentence", "kind", "lemma", "members", "label", "split", "sense")

_ITEMS = "items.jsonl"
_SHEET_SIZE = 28_000
_UNKNOWN = ("p", "?")


def _options(entries: Sequence[Entry]) -> list[tuple[Entry, Sense]]:
    """A pair that the lexicon lacks has one option."""
    unlisted = [Sense("", "any phrasal verb", is_idiomatic=True)]
    return [(entry, sense) for entry in entries for sense in read_senses(*entry) or unlisted]


def _heading(entries: Sequence[Entry]) -> str:
    lines = [
        f"  ={number} {lemma} ({get_kinds()[kind].title}): {sense.gloss}\n"
        for number, ((kind, lemma), sense) in enumerate(_options(entries), 1)
    ]
    return "##\n" + "".join(lines)


def write_sheets(items: Sequence[Item], folder: Path) -> int:
    """Gives the number of sheets. Each item's number is its line in the folder's list."""
    ordered, sheets = sorted(items, key=lambda item: item.entries[0][::-1] + item.entries), [""]
    for entries, group in groupby(enumerate(ordered), lambda pair: pair[1].entries):
        block = _heading(entries) + "".join(f"{number} {item.shown}\n" for number, item in group)
        if len((sheets[-1] + block).encode()) > _SHEET_SIZE:
            sheets.append("")
        sheets[-1] += block
    rows = ([*item, [sense.id for _, sense in _options(item.entries)]] for item in ordered)
    write_whole(folder / _ITEMS, "".join(json.dumps(row) + "\n" for row in rows).encode())
    for number, sheet in enumerate(sheets, 1):
        write_whole(folder / f"sheet-{number:03}.txt", sheet.encode())
    return len(sheets)


def _labels(item: Item, ids: list[str], answer: str) -> Iterator[tuple[Entry, str, str]]:
    """Each entry on the item's words with its label and its sense."""
    chosen = ids[int(answer) - 1] if answer.isdigit() else None
    chosen_kinds = [kind for (kind, _), sense in _options(item.entries) if sense.id == chosen]
    for entry in item.entries:
        kind = get_kinds()[entry[0]]
        # A verb that makes up an idiom may well be a phrasal verb too.
        if any(other in kind.hidden_by for other in chosen_kinds):
            continue
        senses = [sense for _, sense in _options([entry]) if sense.id == chosen]
        if senses or (answer == "x" and entry == item.entries[0]):
            is_spatial = senses and kind.usage is None and not senses[0].is_idiomatic
            label = "i" if kind.lists_literal_uses else "s" if is_spatial else "v"
            yield entry, label, senses[0].id if senses else ""
        elif kind.lists_literal_uses and answer == "l":
            yield entry, "l", ""
        else:
            yield entry, "d" if (kind.name, answer) == (VPC, "d") else "n", ""


def take_answers(folder: Path, labels: Path) -> int:
    """Adds the folder's answers-*.txt to the labels. Gives the number of items answered."""
    stored = [json.loads(line) for line in (folder / _ITEMS).read_text("utf8").splitlines()]
    texts = (path.read_text("utf8") for path in sorted(folder.glob("answers-*.txt")))
    answers = {int(n): a for text in texts for n, a in re.findall(r"(\d+):(\d+|[lndxp?])", text)}
    rows = defaultdict(list)
    for number, answer in sorted(answers.items()):
        *fields, ids = stored[number]
        item = Item(*fields)._replace(entries=tuple(map(tuple, fields[-2])))
        if answer.isdigit() and not 0 < int(answer) <= len(ids):
            raise ValueError(f"Item {number} in {folder} has no option {answer}.")
        for (kind, lemma), label, sense in () if answer in _UNKNOWN else _labels(item, ids, answer):
            cells = item.sentence, kind, lemma, item.members, label, item.split, sense
            rows[item.corpus].append("\t".join(cells))
    for corpus, new in rows.items():
        path = labels / f"{corpus}.tsv"
        old = path.read_text("utf8").splitlines() if path.exists() else ["\t".join(COLUMNS)]
        write_whole(path, "".join(f"{row}\n" for row in dict.fromkeys(old + new)).encode())
    return len(answers)
