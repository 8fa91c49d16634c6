"""CoNLL-U and its two extensions: PARSEME's CUPT and STREUSLE's CoNLL-U-Lex."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple, TextIO

from ..annotations.expression import Expression, Range
from ..english.word_classes import ARTICLES
from ..kinds import IDIOM, LIGHT_VERB, PREPOSITIONAL_VERB, VPC, get_kinds
from ..storage.errors import FormatError
from .passages import Conll, Options, Passage, Place, known_place, numbered_lines

#: PARSEME's commonest category for each kind.
CATEGORIES = {IDIOM: "VID", LIGHT_VERB: "LVC.full", VPC: "VPC.full", PREPOSITIONAL_VERB: "IAV"}
_KINDS = {category[:3]: kind for kind, category in CATEGORIES.items()} | {
    "MVC": IDIOM,
    "IVPC": VPC,  # Its name since PARSEME 2.0.
}
# These corpora mark no idiom that lacks a verb.
_COMPLETE = (VPC, LIGHT_VERB, PREPOSITIONAL_VERB)
_PENN_TAG = re.compile(r"[A-Z]{2,4}\$?|-[LR]RB-|[^\w\s]+")
_ID, _FORM, _LEMMA, _XPOS, _HEAD, _RELATION, _MISC, _MWE, _CATEGORY = 0, 1, 2, 4, 6, 7, 9, 10, 11
_FARTHEST_SKIP = 20


def parseme_members(expression: Expression) -> tuple[Range, ...]:
    """PARSEME's VPC is the verb and the particle, without a fixed preposition."""
    return expression.members[: get_kinds()[expression.kind].core_members]


class _Word(NamedTuple):
    line: int
    cells: list[str]
    range: Range


class _Sentence(NamedTuple):
    text: str
    words: list[_Word]
    lines: list[tuple[int, str]]
    place: Place


def _spelled(rows: Iterable[list[str]]) -> str:
    text, covered = "", 0
    for cells in rows:
        if "." not in cells[_ID] and int(cells[_ID].split("-")[0]) > covered:
            text += cells[_FORM] + ("" if "SpaceAfter=No" in cells[_MISC] else " ")
            covered = int(cells[_ID].split("-")[-1])
    return text.rstrip()


def _blocks(file: TextIO) -> Iterator[list[tuple[int, str]]]:
    """Comments that stand apart go with the next sentence."""
    lines: list[tuple[int, str]] = []
    for is_filled, block in groupby(numbered_lines(file.readline), lambda x: bool(x[1].strip())):
        if is_filled:
            block_lines = list(block)
            lines += block_lines
            if not all(line.startswith("#") for _, line in block_lines):
                yield lines
                lines = []


def _sentences(file: TextIO, columns: int) -> Iterator[_Sentence]:
    text_id = None
    for lines in _blocks(file):
        comments, rows = {}, []
        for number, line in lines:
            if line.startswith("#"):
                name, _, value = line[1:].partition("=")
                comments[name.strip()] = value.strip()
            else:
                cells = line.rstrip().split("\t")
                if len(cells) < columns or not re.fullmatch(r"\d+([-.]\d+)?", cells[_ID]):
                    cause = f"a word needs its number and {columns} columns with tabs between."
                    raise FormatError(number, cause)
                rows.append((number, cells))
        text = comments.get("text") or _spelled(cells for _, cells in rows)
        words, position = [], 0
        for number, cells in rows:
            if cells[_ID].isdigit():
                # A part of a contraction may be spelled out, and so not be in the text.
                form = cells[_FORM]
                start = text.find(form, position, position + len(form) + _FARTHEST_SKIP)
                end = position if start < 0 else start + len(form)
                words.append(_Word(number, cells, (max(start, position), end)))
                position = end
        text_id = comments.get("newdoc id", text_id)
        sent_id, speaker = comments.get("sent_id"), comments.get("speaker")
        place = known_place(line=lines[0][0], text_id=text_id, sent_id=sent_id, speaker=speaker)
        if words:
            yield _Sentence(text, words, lines, place)


def _passage(
    sentence: _Sentence,
    format: str,
    uses: Iterable[tuple[str, list[_Word]]],
    complete: tuple[str, ...],
) -> Passage:
    (text, words, lines, place), marked = sentence, []
    for kind, members in uses:
        if kind == LIGHT_VERB:
            members = [word for word in members if word.cells[_FORM].lower() not in ARTICLES]
        if members and all(start < end for _, _, (start, end) in members):
            lemma = " ".join(word.cells[_LEMMA] for word in members)
            ranges = tuple(sorted(word.range for word in members))
            # A treebank marks the syntax alone. The others mark only what is not literal.
            marked.append(Expression(kind, lemma, ranges, True if complete == _COMPLETE else None))
    tags = tuple((start, cells[_XPOS]) for _, cells, (start, end) in words if start < end)
    is_penn = all(_PENN_TAG.fullmatch(tag) for _, tag in tags)
    index_of = {number: index for index, (number, _) in enumerate(lines)}
    rows = tuple((index_of[word.line], word.range) for word in words)
    return Passage(
        text,
        tuple(marked),
        complete_kinds=complete,
        tags=tags if is_penn else (),
        place=place,
        conll=Conll(tuple(line for _, line in lines), rows, format),
    )


def read_conllu(file: TextIO, options: Options) -> Iterator[Passage]:
    for sentence in _sentences(file, 10):
        words = sentence.words
        by_id, uses = {word.cells[_ID]: word for word in words}, []
        for word in words:
            if word.cells[_RELATION] == "compound:prt":
                if word.cells[_HEAD] not in by_id:
                    raise FormatError(word.line, f"its head, {word.cells[_HEAD]}, is no word.")
                uses.append((VPC, [by_id[word.cells[_HEAD]], word]))
        is_parsed = any(word.cells[_RELATION] != "_" for word in words)
        yield _passage(sentence, "conllu", uses, (VPC,) if is_parsed else ())


def read_cupt(file: TextIO, options: Options) -> Iterator[Passage]:
    for sentence in _sentences(file, 11):
        words = sentence.words
        members, kinds = defaultdict(list), {}
        for word in words:
            for code in word.cells[_MWE].split(";") if word.cells[_MWE] not in "*_" else ():
                number, _, category = code.partition(":")
                if not number.isdigit() or not (category or number in members):
                    raise FormatError(
                        word.line, f"{code!r} is no code such as 1:VID, or 1 after it."
                    )
                members[number].append(word)
                if kind := _KINDS.get(category.split(".")[0]):
                    kinds[number] = kind
        is_blind = any(word.cells[_MWE] == "_" for word in words)
        uses = ((kind, members[number]) for number, kind in kinds.items())
        passage = _passage(sentence, "cupt", uses, _COMPLETE)
        yield passage._replace(complete_kinds=()) if is_blind else passage


def read_conllulex(file: TextIO, options: Options) -> Iterator[Passage]:
    """The strong verbal expressions."""
    for sentence in _sentences(file, 19):
        words = sentence.words
        groups = defaultdict(list)
        for word in words:
            if word.cells[_MWE] != "_":
                groups[word.cells[_MWE].split(":")[0]].append(word)
        named = (
            (group[0].cells[_CATEGORY].removeprefix("V.").split(".")[0], group)
            for group in groups.values()
        )
        yield _passage(
            sentence,
            "conllulex",
            ((_KINDS[c], group) for c, group in named if c in _KINDS),
            _COMPLETE,
        )
