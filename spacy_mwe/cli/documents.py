"""Runs a pipeline over a shard. A long text goes through in pieces, and keeps its own offsets."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from spacy.tokens import Doc

from ..annotations.expression import Expression
from ..annotations.records import listed
from ..corpora.docs import with_tags
from ..corpora.inputs import as_passages
from ..corpora.passages import Passage
from .jobs import cut_shards
from .pipelines import Recipe, load_pipeline
from .running import Shard
from .tokenizing import tokenize

_LONGEST_PIECE = 100_000
_CHARACTERS_AT_ONCE = 300_000
# Greedy, so each finds the last such place. No expression crosses the first two.
_BREAKS = [re.compile(rf"[\s\S]*{end}") for end in (r"\n\s*\n", r"[.!?][\"'”’)]*\s", r"\s")]


class Document(NamedTuple):
    #: That of the item which it comes from.
    number: int
    #: Unique, though a wiki page is one item with several documents.
    name: str
    passage: Passage
    #: Each with the offset at which it starts.
    docs: list[tuple[int, Doc]]
    #: The kinds to list, since a saved pipeline may find more.
    kinds: tuple[str, ...]

    def expressions(self) -> list[Expression]:
        return [
            found._replace(members=tuple((a + start, b + start) for a, b in found.members))
            if start
            else found
            for start, doc in self.docs
            for found in listed(doc)
            if found.kind in self.kinds
        ]


def cut_pieces(text: str, longest: int = _LONGEST_PIECE) -> Iterator[tuple[int, int]]:
    start = 0
    while len(text) - start > longest:
        ends = (pattern.match(text, start + longest // 2, start + longest) for pattern in _BREAKS)
        end = next((match.end() for match in ends if match), start + longest)
        yield start, end
        start = end
    yield start, len(text)


def _piece(passage: Passage, start: int, end: int, *, keeps_tags: bool) -> Passage:
    tags = (
        tuple((i - start, tag) for i, tag in passage.tags if start <= i < end) if keeps_tags else ()
    )
    return Passage(passage.text[start:end], tags=tags)


def process(recipe: Recipe, shard: Shard) -> list[Document]:
    nlp = load_pipeline(recipe)
    documents = [
        Document(n, f"{n}.{part}" if part else str(n), passage, [], recipe.kinds)
        for n, item in shard
        for part, passage in enumerate(as_passages([item]))
    ]
    pieces = (
        (document, start, _piece(document.passage, start, end, keeps_tags=recipe.reads_tags))
        for document in documents
        for start, end in cut_pieces(document.passage.text)
    )
    for batch in cut_shards(pieces, lambda piece: len(piece[2].text), _CHARACTERS_AT_ONCE):
        docs = nlp.pipe([with_tags(tokenize(nlp, piece.text), piece) for _, _, piece in batch])
        for (document, start, _), doc in zip(batch, docs, strict=True):
            document.docs.append((start, doc))
    return documents
