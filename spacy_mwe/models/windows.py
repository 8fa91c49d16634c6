"""The words around each candidate, as arrays for the network."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain
from typing import NamedTuple
from zlib import crc32

import numpy as np

from ..lexicon.entries import FAMILIES
from ..matching.candidates import Candidate
from ..matching.words import Ints, Words

SUFFIX_ROWS = 1024
SHAPE_ROWS = 5
TRAIT_ROWS = 1024

# A word's role is its distance before or after the expression, or its place in it.
_FARTHEST = 6
_GAP, _FIRST, _MIDDLE, _LAST = range(2 * _FARTHEST, 2 * _FARTHEST + 4)
# A component's second kind has roles of its own.
_ROLES = _LAST + 1
ROLE_ROWS = 2 * _ROLES


class Windows(NamedTuple):
    """One window for each candidate, end to end. None reaches beyond its sentence."""

    #: Each distinct word, with the rows of its suffix and its shape.
    types: list[str]
    spellings: Ints
    #: For each word of each window.
    type_of: Ints
    roles: Ints
    window_of: Ints
    #: For each window: its size, and the rows above that hold its members.
    lengths: Ints
    members: Ints
    member_counts: Ints
    lemmas: list[str]
    traits: Ints


def entry_name(kind: str, lemma: str) -> str:
    """One lemma may stand in two lexicons: "come across"."""
    return lemma if kind in FAMILIES else f"{kind}: {lemma}"


def _bucket(text: str, rows: int) -> int:
    return crc32(text.encode("utf8", "replace")) % rows


@lru_cache(maxsize=1 << 16)
def _spelling(text: str, word: str) -> tuple[int, int]:
    shape = [text.islower(), text.istitle(), text.isupper(), text[0].isdigit(), True].index(True)
    return _bucket(word[-3:], SUFFIX_ROWS), shape


@lru_cache(maxsize=1 << 12)
def _trait_rows(traits: tuple[str, ...]) -> list[int]:
    return [_bucket(trait, TRAIT_ROWS) for trait in traits[:4]]


def window_bounds(words: Words, candidates: Sequence[Candidate], context: int) -> tuple[Ints, Ints]:
    """Where each window starts and ends: `context` words on either side, within the sentence."""
    firsts = np.array([candidate.members[0] for candidate in candidates], np.int64)
    lasts = np.array([candidate.members[-1] for candidate in candidates], np.int64)
    starts = words.sentence_of.searchsorted(words.sentence_of[firsts])
    ends = words.sentence_of.searchsorted(words.sentence_of[lasts], "right")
    return np.maximum(starts, firsts - context), np.minimum(ends, lasts + context + 1)


def cut_windows(words: Words, candidates: Sequence[Candidate], context: int) -> Windows:
    counts = np.array([len(candidate.members) for candidate in candidates])
    members = np.array([member for candidate in candidates for member in candidate.members])
    last_of = counts.cumsum() - 1
    first_of = last_of - counts + 1
    firsts, lasts = members[first_of], members[last_of]
    starts, ends = window_bounds(words, candidates, context)
    lengths = ends - starts
    shifts = starts - (lengths.cumsum() - lengths)
    window_of = np.arange(len(candidates)).repeat(lengths)
    positions = np.arange(len(window_of)) + shifts[window_of]

    before, after = firsts[window_of] - positions, positions - lasts[window_of]
    roles = np.where(before > 0, np.minimum(before, _FARTHEST) - 1, _GAP)
    roles = np.where(after > 0, np.minimum(after, _FARTHEST) - 1 + _FARTHEST, roles)
    member_rows = members - shifts.repeat(counts)
    roles[member_rows] = _MIDDLE
    roles[member_rows[first_of]], roles[member_rows[last_of]] = _FIRST, _LAST
    roles += _ROLES * np.array([c.kind not in FAMILIES for c in candidates])[window_of]

    in_windows = words.type_of[positions]
    used = np.array(list(dict.fromkeys(in_windows.tolist())))
    rows = np.empty(len(words.types), np.int64)
    rows[used] = np.arange(len(used))
    types = [words.types[i] for i in used.tolist()]
    texts = [words.texts[i] for i in used.tolist()]
    return Windows(
        types=types,
        spellings=np.fromiter(chain(*map(_spelling, texts, types)), np.int64).reshape(-1, 2),
        type_of=rows[in_windows],
        roles=roles,
        window_of=window_of,
        lengths=lengths,
        members=member_rows,
        member_counts=counts,
        lemmas=[entry_name(c.kind, c.lemma) for c in candidates],
        traits=np.array([_trait_rows(candidate.traits) for candidate in candidates]),
    )
