"""A batch of Docs as flat arrays of words, built without Token objects."""

import unicodedata
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from spacy.attrs import ORTH, SPACY
from spacy.tokens import Doc

from .word_classes import FUNCTION_WORDS

Ints = NDArray[np.int64]

LONGEST_WORD = 40

_SPELLED_OUT = {
    "n't": "not", "nt": "not", "ca": "can", "wo": "will", "sha": "shall",
    "'m": "am", "'re": "are", "'ve": "have", "'ll": "will", "'em": "them",
    "ve": "have", "gon": "going", "na": "to", "ta": "to",
}  # fmt: skip
_PLAIN_MARKS = str.maketrans("’‘ʼ´`“”„«»‐‑", "'''''\"\"\"\"\"--")
_TITLES = frozenset("mr. mrs. ms. dr. st. prof. vs. v. e.g. i.e. cf.".split())

_SPACE, _STOP, _ABBREVIATION, _OPENER, _LINE_BREAK = 1, 2, 4, 8, 16


def normalize(text: str) -> str:
    """Lower case, with plain quotes, no accents and contractions written out."""
    word = text.lower()
    if not word.isascii():
        letters = unicodedata.normalize("NFKD", word.translate(_PLAIN_MARKS))
        word = "".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Cf")) or word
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
    if not word.strip(".!?。") or (word[0] in ".!?" and not any(map(str.isalnum, word))):
        return word, _STOP
    if text.endswith(".") and text.lower() not in _TITLES:
        return word, _ABBREVIATION
    return word, _OPENER if text.istitle() and word in FUNCTION_WORDS and word != "i" else 0


class Words:
    """The tokens of several Docs, end to end and without whitespace.

    Sentence ends come from the words, not from the host pipeline, so that results are the same
    in every host. A single line break is not one, since text may be hard-wrapped.
    """

    def __init__(self, docs: Sequence[Doc]) -> None:
        table = np.concatenate(
            [np.empty((0, 2), np.uint64), *(doc.to_array([ORTH, SPACY]) for doc in docs)]
        )
        lengths = np.array([len(doc) for doc in docs], np.int64)
        doc_of = np.repeat(np.arange(len(docs)), lengths)
        token_of = np.arange(len(table)) - (lengths.cumsum() - lengths)[doc_of]
        orths, example, type_of = np.unique(table[:, 0], return_index=True, return_inverse=True)
        stores = [doc.vocab.strings for doc in docs]
        #: Each distinct token as written, and normalized.
        self.texts: list[str] = [
            stores[doc][orth][:LONGEST_WORD]
            for doc, orth in zip(doc_of[example].tolist(), orths.tolist(), strict=True)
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
        kept = np.flatnonzero(flags & _SPACE == 0)

        #: For each word: its Doc, its index there, its type, its sentence, and if a space follows.
        self.doc_of: Ints = doc_of[kept]
        self.token_of: Ints = token_of[kept]
        self.type_of: Ints = type_of[kept]
        self.sentence_of: Ints = starts.cumsum()[kept]
        self.spaced: NDArray[np.bool_] = spaced[kept]

    def strings(self, type_of: Ints) -> list[str]:
        return np.array(self.types, object)[type_of].tolist()

    def among(self, vocabulary: frozenset[str]) -> NDArray[np.bool_]:
        """For each word, whether it is in `vocabulary`."""
        return np.array([word in vocabulary for word in self.types], bool)[self.type_of]


def sentence_bounds(sentence_of: Ints, positions: Ints) -> tuple[Ints, Ints]:
    """Where the sentence around each position starts and ends."""
    sentences = sentence_of[positions]
    return sentence_of.searchsorted(sentences, "left"), sentence_of.searchsorted(sentences, "right")
