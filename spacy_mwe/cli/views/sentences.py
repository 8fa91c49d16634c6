"""A document as CoNLL-U sentences: the treebank's own, or else the pipeline's."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from spacy.tokens import Doc, Token

from ...annotations.expression import Expression, Range
from ...matching.words import Words
from ..documents import Document
from ..places import Places

MISC = 9


class Sentence(NamedTuple):
    name: str
    text: str
    lines: Sequence[str]
    #: Each word's index in `lines`, and its range in the passage's text.
    words: Sequence[tuple[int, Range]]


def _one_line(value: object) -> str:
    return " ".join(str(value).split())


def _sentence_starts(doc: Doc) -> list[int]:
    if doc.has_annotation("SENT_START"):
        return [sentence.start for sentence in doc.sents]
    words = Words([doc])
    return [0, *(words.token_of.item(start) for start, _ in words.sentences()[1:])]


def _split(doc: Doc, offset: int, inside: set[int]) -> Iterator[list[Token]]:
    """No sentence starts at one of the characters `inside`."""
    starts = [i for i in _sentence_starts(doc) if i == 0 or offset + doc[i].idx not in inside]
    for start, end in pairwise([*starts, len(doc)]):
        if tokens := [token for token in doc[start:end] if not token.is_space]:
            yield tokens


def _arcs(tokens: list[Token]) -> Iterator[tuple[str, str]]:
    """One tree: white space is no word, and a second root hangs from the first."""
    numbers, root = {token.i: str(number) for number, token in enumerate(tokens, 1)}, None
    for token in tokens:
        if not token.dep:
            yield "", ""
        elif head := next((numbers[a.i] for a in token.ancestors if a.i in numbers), None):
            yield head, token.dep_
        elif root:
            yield root, "parataxis"
        else:
            root = numbers[token.i]
            yield "0", "root"


def _rows(tokens: list[Token]) -> Iterator[str]:
    rows = zip(tokens, [*tokens[1:], None], _arcs(tokens), strict=True)
    for number, (token, following, arc) in enumerate(rows, 1):
        is_joined = following is not None and following.idx == token.idx + len(token)
        cells = [number, token.text, token.lemma_, token.pos_, token.tag_, token.morph, *arc]
        cells += ["", "SpaceAfter=No" if is_joined else ""]
        yield "\t".join(_one_line(cell) or "_" for cell in cells)


def sentences_of(document: Document, marked: list[Expression], source: str) -> list[Sentence]:
    """Each of the marked expressions lies in one sentence."""
    passage, sentences = document.passage, list[Sentence]()
    if passage.conll:
        return [Sentence(document.name, passage.text, passage.conll.lines, passage.conll.words)]
    places = Places(passage)
    inside = {i for found in marked for i in range(found.extent[0] + 1, found.extent[1])}
    for offset, doc in document.docs:
        for tokens in _split(doc, offset, inside):
            ranges = [(offset + token.idx, offset + token.idx + len(token)) for token in tokens]
            extent = ranges[0][0], ranges[-1][1]
            name = f"{document.name}-{len(sentences) + 1}"
            text = _one_line(passage.text[slice(*extent)])
            comments = {"sent_id": name, "source": source, **places.of(extent), "text": text}
            lines = [f"# {key} = {_one_line(v)}" for key, v in comments.items() if v != ""]
            words = list(enumerate(ranges, len(lines)))
            sentences.append(Sentence(name, text, [*lines, *_rows(tokens)], words))
    return sentences
