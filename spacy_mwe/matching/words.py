"""A batch of Docs as flat arrays of clean words, built without Token objects."""

from collections.abc import Sequence
from itertools import compress, pairwise
from typing import ClassVar, TypeVar

import numpy as np
from numpy.typing import NDArray
from spacy.attrs import ORTH, SENT_START, SPACY
from spacy.tokens import Doc

from ..english.spelling import normalize, possessive_mark
from . import marks
from .draft import EDGE, Draft, Ints, read
from .tidying import restore_case, tidy

__all__ = ["Ints", "Words", "normalize", "sentence_bounds"]

T = TypeVar("T")

_COLUMNS = [ORTH, SPACY, SENT_START]
# No token is empty, so the hash of the empty string is free to stand for the edge of a Doc.
_EDGE_ROW = bytes(8 * len(_COLUMNS))


class Words:
    """The words of several Docs, end to end, as clean prose would have them.

    A token may hold several words, and a word may take several tokens. Spaces, markup, fillers
    and repeats are left out.
    """

    _last: ClassVar["Words | None"] = None

    @classmethod
    def of(cls, docs: Sequence[Doc]) -> "Words":
        """Both components get the same batch, and the second takes over the first one's work."""
        last, key = cls._last, _key(docs)
        if last is None or last._key != key:
            last = cls._last = cls(docs, key)
        return last

    def __init__(self, docs: Sequence[Doc], key: bytes | None = None) -> None:
        self._key = key or _key(docs)
        table = np.frombuffer(self._key, np.int64).reshape(-1, len(_COLUMNS))
        orths, type_of = np.unique(table[:, 0].view(np.uint64), return_inverse=True)
        is_edge = type_of == 0
        edges, doc_of = is_edge.nonzero()[0], is_edge.cumsum() - 1
        example = np.empty(len(orths), np.int64)
        example[type_of] = doc_of

        def text_of(i: int) -> str:
            return docs[example.item(i)].vocab.strings[orths.item(i)] if i else EDGE

        draft = Draft(read(orths.tolist(), text_of), type_of, table[:, 1])
        tidy(draft)
        is_given = table[1:, 2] > is_edge[:-1]
        sentence_of = _number_sentences(draft, draft.token_starts[1:][is_given])
        restore_case(draft, sentence_of)
        kept = (draft.flags & marks.BOUNDARY == 0).nonzero()[0]
        draft.keep(kept)
        row_of = draft.token_starts.searchsorted(draft.starts, "right") - 1

        #: Each type of word, as prose would write it and normalized.
        self.texts: list[str] = draft.texts
        self.types: list[str] = draft.types
        #: For each word: its Doc, the index there of the token where it starts, its type, and
        #: its sentence.
        self.doc_of: Ints = doc_of[row_of]
        first_row = edges[self.doc_of] + 1
        self.token_of: Ints = row_of - first_row
        self.type_of: Ints = draft.type_of
        self.sentence_of: Ints = sentence_of[kept]
        #: For each word: where it starts and ends in the text of its Doc.
        origin = draft.token_starts[first_row]
        self.start_of: Ints = draft.starts - origin
        self.end_of: Ints = draft.ends - origin
        #: For each word, whether anything parts it from the next.
        self.spaced: NDArray[np.bool_] = np.ones(len(kept), bool)
        self.spaced[:-1] = draft.ends[:-1] != draft.starts[1:]
        self._flags, self._present = draft.flags, draft.present
        self._significant: tuple[Ints, list[str]] | None = None
        #: Each word, normalized.
        self.text: list[str] = self.spread(self.types)

    def spread(self, by_type: Sequence[T]) -> list[T]:
        """For each word, the value of its type."""
        return np.array(by_type, object)[self.type_of].tolist()

    def ranges(self, positions: Sequence[int]) -> tuple[tuple[int, int], ...]:
        """Where these words of one Doc stand in its text, even if their tokens hold more."""
        return tuple([(self.start_of.item(i), self.end_of.item(i)) for i in positions])

    def within(self, doc: int, start: int, end: int) -> range:
        """The positions of the words that start among these characters of a Doc."""
        first, last = self.doc_of.searchsorted([doc, doc + 1]).tolist()
        return range(*(first + self.start_of[first:last].searchsorted([start, end])).tolist())

    def among(self, vocabulary: frozenset[str]) -> NDArray[np.bool_]:
        """For each word, whether it is in `vocabulary`."""
        is_among = map(vocabulary.__contains__, self.types)
        return np.fromiter(is_among, bool, len(self.types))[self.type_of]

    def marked(self, flags: int) -> NDArray[np.bool_]:
        """For each word, whether it has any of these bits of `marks`."""
        return self._flags & flags > 0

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
        touches = np.zeros(len(self.text), bool)
        if self._present & marks.HYPHEN:
            joins = (self._flags[1:-1] & marks.HYPHEN > 0) & ~(self.spaced[1:-1] | self.spaced[:-2])
            touches[2:] |= joins
            touches[:-2] |= joins
        return touches

    @property
    def significant(self) -> tuple[Ints, list[str]]:
        """The words without hyphens and quotes, but with the apostrophe of "my parents' backs"."""
        if self._significant is None:
            text, kept = list(self.text), self._flags & marks.PASSED_OVER == 0
            for i in (self._flags & marks.APOSTROPHE).nonzero()[0].tolist():
                follows = i and self.doc_of[i - 1] == self.doc_of[i]
                if follows and (mark := possessive_mark(self.text[i - 1])):
                    kept[i], text[i] = True, mark
            self._significant = kept.nonzero()[0], list(compress(text, kept.tolist()))
        return self._significant


def _key(docs: Sequence[Doc]) -> bytes:
    return _EDGE_ROW.join([b"", *[doc.to_array(_COLUMNS).tobytes() for doc in docs], b""])


def _number_sentences(draft: Draft, given: Ints) -> Ints:
    """A single line break ends no sentence, since text may be hard-wrapped."""
    flags = draft.flags
    starts = np.zeros(len(flags), bool)
    starts[1:] = flags[:-1] & (marks.STOP | marks.BOUNDARY)
    if draft.present & (marks.ABBREVIATION | marks.SOFT_END):
        # "in the U.S. Then", or a heading with no full stop: "Cooling\nOff the coast".
        may_end = flags[:-1] & marks.ABBREVIATION | flags[1:] & marks.AFTER_SOFT_END
        starts[1:] |= (may_end > 0) & (flags[1:] & marks.OPENER > 0)
    if len(given):
        # A start that differs from ours only by marks is ours, so that all hosts agree on it.
        is_word = flags & marks.WORD > 0
        words_before, positions = is_word.cumsum() - is_word, draft.starts.searchsorted(given)
        starts[positions[~np.isin(words_before[positions], words_before[starts])]] = True
    return starts.cumsum()


def sentence_bounds(sentence_of: Ints, positions: Ints) -> tuple[Ints, Ints]:
    """Where the sentence around each position starts and ends."""
    sentences = sentence_of[positions]
    return sentence_of.searchsorted(sentences, "left"), sentence_of.searchsorted(sentences, "right")
