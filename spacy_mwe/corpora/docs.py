"""Between passages and Docs."""

import zlib
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import BinaryIO

from spacy.language import Language
from spacy.tokens import Doc, DocBin
from spacy.util import minibatch
from spacy.vocab import Vocab

from ..annotations.records import (
    COMPLETE,
    REJECTED,
    Expression,
    read_expressions,
    write_expressions,
)
from ..kinds import IDIOM, get_kinds
from ..lexicon.lexicon import Lexicon, shipped_lexicon
from ..matching.words import Words
from ..pipeline.supervision import locate, overlap
from ..storage.errors import FormatError
from .passages import Options, Passage

_PASSAGES_AT_ONCE = 1000


def read_doc_bin(file: BinaryIO, options: Options) -> Iterator[Passage]:
    try:
        docs = DocBin().from_bytes(file.read()).get_docs(Vocab())
    except (ValueError, KeyError, TypeError, zlib.error) as error:
        raise FormatError(1, "it is not a DocBin, or it is damaged.") from error
    for doc in docs:
        yield Passage(
            doc.text,
            tuple(read_expressions(doc)),
            tuple(read_expressions(doc, store=REJECTED)),
            tuple(doc._.get(COMPLETE) or ()),
            tuple((token.idx, token.tag_) for token in doc) if doc.has_annotation("TAG") else (),
        )


def with_tags(doc: Doc, passage: Passage) -> Doc:
    if passage.tags:
        starts = [start for start, _ in passage.tags]
        for token in doc:
            token.tag_ = passage.tags[max(bisect_right(starts, token.idx) - 1, 0)][1]
    return doc


def make_doc(nlp: Language, passage: Passage) -> Doc:
    """Tokenized by `nlp`, with the passage's tags and none of its marks."""
    return with_tags(nlp.make_doc(passage.text), passage)


def _as_proposed(use: Expression, proposed: list[Expression], *, is_exact: bool) -> Expression:
    """Corpora differ from the lexicon in how they name an idiom and in which words they mark."""
    near = [
        e for e in proposed if (e.members == use.members if is_exact else overlap(use, e) >= 0.5)
    ]
    named = [found for found in near if found.lemma == use.lemma]
    best = max(named or near, key=lambda found: overlap(use, found), default=use)
    return best._replace(is_idiomatic=use.is_idiomatic, sense=use.sense)


def _references(nlp: Language, passages: Sequence[Passage], lexicon: Lexicon) -> list[Doc]:
    docs = [make_doc(nlp, passage) for passage in passages]
    proposed = defaultdict(list)
    if any(use.kind == IDIOM for p in passages for use in (*p.marked, *p.rejected)):
        words = Words(docs)
        for number, found in locate(words, lexicon(words)):
            proposed[number].append(found)
    for number, (doc, passage) in enumerate(zip(docs, passages, strict=True)):
        here, is_exact = proposed[number], bool(passage.complete_kinds)
        if passage.marked:
            uses = (
                _as_proposed(use, here, is_exact=is_exact) if use.kind == IDIOM else use
                for use in passage.marked
            )
            write_expressions(doc, get_kinds(), uses)
        # A rejection holds for the entry that it names and no other.
        uses = (
            _as_proposed(use, [e for e in here if use.lemma in (e.lemma, "")], is_exact=False)
            if use.kind == IDIOM
            else use
            for use in passage.rejected
        )
        write_expressions(doc, get_kinds(), uses, store=REJECTED)
        if passage.complete_kinds:
            doc._.set(COMPLETE, list(passage.complete_kinds))
    return docs


def make_references(
    nlp: Language, passages: Iterable[Passage], lexicon: Lexicon | None = None
) -> Iterator[Doc]:
    """Docs with the passages' tags and marks. Idioms are named and cut as in `lexicon`."""
    for batch in minibatch(passages, _PASSAGES_AT_ONCE):
        yield from _references(nlp, batch, lexicon or shipped_lexicon(IDIOM))
