"""The project's model-labelled data in assets/. docs/labelling.md explains the labels."""

import re
from collections import defaultdict
from collections.abc import Iterator
from hashlib import blake2b
from pathlib import Path

from spacy_mwe.annotations.records import Expression, Range
from spacy_mwe.corpora.passages import Passage
from spacy_mwe.storage.tables import read_table

from .raw import read_sentences

#: The labels that mean "this expression", and whether they mean an idiomatic use.
_IS_IDIOMATIC = {"i": True, "l": False, "v": True, "s": False}


def sentence_hash(sentence: str) -> str:
    return blake2b(sentence.encode("utf8"), digest_size=6).hexdigest()


def _passage(text: str, uses: list[tuple[str, str, tuple[Range, ...], str]], split: str) -> Passage:
    judged = [Expression(*use[:3], _IS_IDIOMATIC.get(use[3])) for use in uses]
    marked = tuple(use for use in judged if use.is_idiomatic is not None)
    return Passage(
        text, marked, tuple(use for use in judged if use.is_idiomatic is None), split=split
    )


def read_labels(path: Path, raw: Path) -> Iterator[Passage]:
    """Each labelled sentence of the raw corpus that `path` is named after."""
    rows = defaultdict(list)
    for row in read_table(path):
        rows[row["sentence"]].append(row)
    for _, sentence in read_sentences(raw / path.stem):
        if here := rows.pop(sentence_hash(sentence), None):
            uses = [(r["kind"], r["lemma"], _ranges(r["members"]), r["label"]) for r in here]
            yield _passage(sentence, uses, here[0]["split"])
        if not rows:
            return


def _ranges(text: str) -> tuple[Range, ...]:
    return tuple((int(start), int(end)) for start, end in re.findall(r"(\d+)-(\d+)", text))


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
        yield _passage(text, [(path.stem, row["lemma"], members, row["label"])], row["split"])
