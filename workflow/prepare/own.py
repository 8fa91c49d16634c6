"""The project's model-labelled data in assets/. docs/labelling.md explains the labels."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from hashlib import blake2b
from pathlib import Path

import typer

from spacy_mwe.annotations.expression import Expression, Range
from spacy_mwe.corpora.passages import Passage
from spacy_mwe.kinds import DIRECTIONAL, PREPOSITIONAL_VERB, VPC
from spacy_mwe.storage.tables import read_table

from .raw import read_paragraphs, split_sentences

#: The labels that mean "this expression", and whether they mean an idiomatic use.
_IS_IDIOMATIC = {"i": True, "l": False, "v": True, "s": False}
#: The same words are at most one of these.
_RIVALS = VPC, PREPOSITIONAL_VERB, DIRECTIONAL
_LEAST_ATTACHED = 0.9
# A sentence this short is given with the one before it, into which the models' window may reach.
_FEW_CHARACTERS = 40


def sentence_hash(sentence: str) -> str:
    return blake2b(sentence.encode("utf8"), digest_size=6).hexdigest()


def _passage(text: str, rows: Iterable[tuple[Mapping[str, str], tuple[Range, ...]]]) -> Passage:
    marked, rejected = [], []
    for row, members in rows:
        kind, label = row["kind"], row["label"]
        use = Expression(kind, row["lemma"], members)
        if kind == VPC and label == "d":
            marked.append(use._replace(kind=DIRECTIONAL))
        if label in _IS_IDIOMATIC:
            sense = row.get("sense") or None
            marked.append(use._replace(is_idiomatic=_IS_IDIOMATIC[label], sense=sense))
        else:
            rejected += [use, use._replace(kind=DIRECTIONAL)] if kind == VPC else [use]
    taken = {(use.kind, use.members) for use in marked}
    for use in (use for use in marked if use.kind in _RIVALS):
        rejected += [Expression(kind, use.lemma, use.members) for kind in _RIVALS]
    # Of two rows for the same words, the later says more.
    latest = {(use.kind, use.lemma, use.members): use for use in marked}
    kept = (use for use in dict.fromkeys(rejected) if (use.kind, use.members) not in taken)
    return Passage(text, tuple(latest.values()), tuple(kept), split=row["split"])


def check_attached(path: Path, attached: int, total: int) -> None:
    message = f"{attached / max(total, 1):.1%} of the {total:,} labels in {path} found their text."
    if attached < _LEAST_ATTACHED * total:
        raise ValueError(f"Only {message} Extract that corpus again: see docs/workflow.md.")
    typer.echo(message, err=True)


def read_labels(path: Path, raw: Path) -> list[Passage]:
    """Each labelled sentence of the raw corpus that `path` is named after."""
    table, rows, passages = read_table(path), defaultdict(list), []
    for row in table:
        rows[row["sentence"]].append(row)
    for _, paragraph in read_paragraphs(raw / path.stem):
        previous = ""
        for sentence in split_sentences(paragraph):
            if here := rows.pop(sentence_hash(sentence), None):
                lead = f"{previous} " if previous and len(sentence) <= _FEW_CHARACTERS else ""
                uses = [(row, read_ranges(row["members"], len(lead))) for row in here]
                passages.append(_passage(lead + sentence, uses))
            previous = sentence
        if not rows:
            break
    check_attached(path, len(table) - sum(map(len, rows.values())), len(table))
    return passages


def read_ranges(cell: str, shift: int = 0) -> tuple[Range, ...]:
    return tuple((int(a) + shift, int(b) + shift) for a, b in re.findall(r"(\d+)-(\d+)", cell))


def write_ranges(members: Iterable[Range]) -> str:
    return " ".join(f"{start}-{end}" for start, end in members)


def unbracket(marked: str) -> tuple[str, tuple[Range, ...]]:
    """The plain text of "She [gave] it [up].", and where the bracketed words stand in it."""
    ranges = (
        (word.start() - 2 * before, word.end() - 2 * before - 2)
        for before, word in enumerate(re.finditer(r"\[.*?\]", marked))
    )
    return re.sub(r"[][]", "", marked), tuple(ranges)


def read_written(path: Path) -> Iterator[Passage]:
    """`path` is named after the kind."""
    for row in read_table(path):
        text, members = unbracket(row["sentence"])
        yield _passage(text, [({**row, "kind": path.stem}, members)])


def as_passage(kind: str, lemma: str, text: str, members: tuple[Range, ...], **row: str) -> Passage:
    return _passage(text, [({"kind": kind, "lemma": lemma, "split": "train", **row}, members)])
