"""A batch of Docs as flat arrays of words, built without Token objects."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import compress, pairwise
from typing import ClassVar, TypeVar

import numpy as np
from numpy.typing import NDArray
from spacy.attrs import ORTH, SPACY
from spacy.tokens import Doc

from ..english.word_classes import FUNCTION_WORDS

Ints = NDArray[np.int64]
T = TypeVar("T")

LONGEST_WORD = 40

_SPELLED_OUT = {
    "n't": "not", "nt": "not", "ca": "can", "wo": "will", "sha": "shall",
    "'m": "am", "'re": "are", "'ve": "have", "'ll": "will", "'em": "them",
    "ve": "have", "gon": "going", "na": "to", "ta": "to",
}  # fmt: skip
_PLAIN_MARKS = str.maketrans("’‘ʼ´`“”„«»‐‑", "'''''\"\"\"\"\"--")
# The tokenizer leaves a word stuck to what follows it with no space: "beans.[3]", "up,</i>".
_STUCK = re.compile(r"([a-z]+)(?:[.,;:!?'\"]*[\[(<—]|'(?:[.,]|(?:and|or|but|with|in|to)$))")
_STUCK_STOP = re.compile(r"[a-z][.!?][\"'”’]?[\[<]")
_TITLES = frozenset("mr. mrs. ms. dr. st. prof. vs. v. e.g. i.e. cf.".split())

_SPACE, _STOP, _ABBREVIATION, _OPENER, _LINE_BREAK, _PASSED_OVER, _HYPHEN = 1, 2, 4, 8, 16, 32, 64
_MARKS = dict.fromkeys("' '' \" _ ~".split(), _PASSED_OVER) | {"-": _PASSED_OVER | _HYPHEN}


def normalize(text: str) -> str:
    """Lower case, with plain quotes, no accents and contractions written out."""
    word = text.lower()
    if not word.isascii():
        letters = unicodedata.normalize("NFKD", word.translate(_PLAIN_MARKS))
        word = "".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Cf")) or word
    if not word.isalpha() and (stuck := _STUCK.match(word)):
        word = stuck[1]
    if len(word) == 2 and word[0].isalpha() and word[1] == ".":
        return word[0]  # The tokenizer keeps the full stop in "from A to Z."
    return word[:-1] + "g" if word.endswith("in'") else _SPELLED_OUT.get(word, word)


@lru_cache(maxsize=1 << 16)
def _describe(text: str) -> tuple[str, int]:
    word = normalize(text)
    if text.isspace():
        breaks = len(f"{text}.".splitlines()) - 1
        if breaks > 1 or "\u2029" in text:
            return word, _SPACE | _STOP
        return word, _SPACE | _LINE_BREAK if breaks else _SPACE
    if word in _MARKS:
        return word, _MARKS[word]
    if not word.strip(".!?。") or (word[0] in ".!?" and not any(map(str.isalnum, word))):
        return word, _STOP
    if not text.isalpha() and _STUCK_STOP.search(text):
        return word, _STOP
    if text.endswith(".") and text.lower() not in _TITLES:
        return word, _ABBREVIATION
    return word, _OPENER if text.istitle() and word in FUNCTION_WORDS and word != "i" else 0


class Words:
    """The tokens of several Docs, end to end and without whitespace.

    Sentence ends come from the words, not from the host pipeline, so that results are the same
    in every host. A single line break is not one, since text may be hard-wrapped.
    """

    _last: ClassVar["Words | None"] = None

    @classmethod
    def of(cls, docs: Sequence[Doc]) -> "Words":
        """Both components get the same batch, and the second takes over the first one's work."""
        last, key = cls._last, _key(docs)
        if last is None or last._key != key:
            last = cls._last = cls(docs, key)
        return last

    def __init__(self, docs: Sequence[Doc], key: tuple[list[int], bytes] | None = None) -> None:
        self._key = key or _key(docs)
        table = np.frombuffer(self._key[1], np.uint64).reshape(-1, 2)
        lengths = np.array(self._key[0], np.int64)
        doc_of = np.arange(len(docs)).repeat(lengths)
        token_of = np.arange(len(table)) - (lengths.cumsum() - lengths)[doc_of]
        orths, type_of = np.unique(table[:, 0], return_inverse=True)
        example = np.empty(len(orths), np.int64)
        example[type_of] = doc_of
        stores = [doc.vocab.strings for doc in docs]
        #: Each distinct token as written, and normalized.
        self.texts: list[str] = [
            stores[doc][orth][:LONGEST_WORD]
            for doc, orth in zip(example.tolist(), orths.tolist(), strict=True)
        ]
        described = list(map(_describe, self.texts))
        self.types: list[str] = [word for word, _ in described]
        flags = np.array([flags for _, flags in described], np.int64)[type_of]

        starts = token_of == 0
        starts[1:] |= flags[:-1] & _STOP > 0
        # "in the U.S. Then", or a heading with no full stop: "Cooling\nOff the coast".
        starts[1:] |= (flags[:-1] & (_ABBREVIATION | _LINE_BREAK) > 0) & (flags[1:] & _OPENER > 0)
        spaced = table[:, 1] > 0
        spaced[:-1] |= flags[1:] & _SPACE > 0
        kept = (flags & _SPACE == 0).nonzero()[0]

        #: For each word: its Doc, its index there, its type, its sentence, and if a space follows.
        self.doc_of: Ints = doc_of[kept]
        self.token_of: Ints = token_of[kept]
        self.type_of: Ints = type_of[kept]
        self.sentence_of: Ints = starts.cumsum()[kept]
        self.spaced: NDArray[np.bool_] = spaced[kept]
        self._flags = flags[kept]
        self._significant: tuple[Ints, list[str]] | None = None
        #: Each word, normalized.
        self.text: list[str] = self.spread(self.types)

    def spread(self, by_type: Sequence[T]) -> list[T]:
        """For each word, the value of its type."""
        return np.array(by_type, object)[self.type_of].tolist()

    def ranges(self, docs: Sequence[Doc], positions: Sequence[int]) -> tuple[tuple[int, int], ...]:
        """Where these words of one Doc stand in its text."""
        doc = docs[self.doc_of.item(positions[0])]
        tokens = [doc[self.token_of.item(position)] for position in positions]
        return tuple([(token.idx, token.idx + len(token)) for token in tokens])

    def among(self, vocabulary: frozenset[str]) -> NDArray[np.bool_]:
        """For each word, whether it is in `vocabulary`."""
        is_among = map(vocabulary.__contains__, self.types)
        return np.fromiter(is_among, bool, len(self.types))[self.type_of]

    def sentence_start(self, position: int) -> int:
        return int(self.sentence_of.searchsorted(self.sentence_of[position]))

    def sentence_end(self, position: int) -> int:
        return int(self.sentence_of.searchsorted(self.sentence_of[position], "right"))

    def sentences(self) -> list[tuple[int, int]]:
        """Where each sentence starts and ends."""
        starts = np.flatnonzero(np.diff(self.sentence_of, prepend=-1)).tolist()
        return list(pairwise([*starts, len(self.text)]))

    @property
    def hyphenated(self) -> NDArray[np.bool_]:
        """For each word, whether it is part of a compound: "drop-off", "up-to-date"."""
        joins = (self._flags & _HYPHEN > 0) & ~self.spaced
        touches = np.zeros(len(joins), bool)
        if joins.any():
            joins[1:] &= ~self.spaced[:-1]
            joins[:-1] &= self.doc_of[:-1] == self.doc_of[1:]
            joins[1:] &= self.doc_of[:-1] == self.doc_of[1:]
            touches[1:] |= joins[:-1]
            touches[:-1] |= joins[1:]
        return touches

    @property
    def significant(self) -> tuple[Ints, list[str]]:
        """The words without hyphens and quotes, but with the apostrophe of "my parents' backs"."""
        if self._significant is None:
            text, kept = list(self.text), self._flags & _PASSED_OVER == 0
            for mark in (~kept).nonzero()[0].tolist():
                follows = text[mark] == "'" and mark and self.doc_of[mark - 1] == self.doc_of[mark]
                if follows and self.text[mark - 1].endswith("s"):
                    kept[mark], text[mark] = True, "'s"
            self._significant = kept.nonzero()[0], list(compress(text, kept.tolist()))
        return self._significant


def _key(docs: Sequence[Doc]) -> tuple[list[int], bytes]:
    tables = [doc.to_array([ORTH, SPACY]) for doc in docs]
    return list(map(len, tables)), b"".join([table.tobytes() for table in tables])


def sentence_bounds(sentence_of: Ints, positions: Ints) -> tuple[Ints, Ints]:
    """Where the sentence around each position starts and ends."""
    sentences = sentence_of[positions]
    return sentence_of.searchsorted(sentences, "left"), sentence_of.searchsorted(sentences, "right")
