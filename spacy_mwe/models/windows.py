"""The words that the models read around each candidate."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain
from typing import NamedTuple, Protocol
from zlib import crc32

import numpy as np

from ..kinds import get_kinds
from ..matching.candidates import Candidate
from ..matching.words import Ints, sentence_bounds

SUFFIX_ROWS = 1024
SHAPE_ROWS = 5

# A word's role is its distance before or after the expression, or its place in it.
_FARTHEST = 6
_GAP, _FIRST, _MIDDLE, _LAST = range(2 * _FARTHEST, 2 * _FARTHEST + 4)
ROLES = _LAST + 1
# With no more other words than this, marks included, a sentence says too little by itself.
_FEW_WORDS = 2


class Text(Protocol):
    """As much of `Words` as the models read."""

    texts: list[str]
    types: list[str]
    type_of: Ints
    sentence_of: Ints
    doc_of: Ints


class Windows(NamedTuple):
    """One window for each candidate, end to end."""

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


def bucket(text: str, rows: int) -> int:
    return crc32(text.encode("utf8", "replace")) % rows


@lru_cache(maxsize=1 << 16)
def _spelling(text: str, word: str) -> tuple[int, int]:
    shape = [text.islower(), text.istitle(), text.isupper(), text[0].isdigit(), True].index(True)
    return bucket(word[-3:], SUFFIX_ROWS), shape


def window_bounds(
    words: Text, candidates: Sequence[Candidate], context: int | None = None
) -> tuple[Ints, Ints]:
    """Where each window starts and ends: `context` words on either side, or as its kind has it.

    It stays within its sentence, but a very short one reaches back into the one before.
    """
    kinds = get_kinds()
    rows = [(c.members[0], c.members[-1], context or kinds[c.kind].context) for c in candidates]
    firsts, lasts, reach = np.array(rows, np.int64).reshape(-1, 3).T
    starts, ends = sentence_bounds(words.sentence_of, firsts)
    is_short = (ends - starts) - (lasts + 1 - firsts) <= _FEW_WORDS
    if is_short.any():
        starts = np.where(is_short, words.doc_of.searchsorted(words.doc_of[firsts]), starts)
    # A span that another component gave may cross a sentence end.
    return np.maximum(starts, firsts - reach), np.clip(ends, lasts + 1, lasts + reach + 1)


def cut_windows(words: Text, candidates: Sequence[Candidate], context: int | None) -> Windows:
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

    in_windows = words.type_of[positions]
    used = list(dict.fromkeys(in_windows.tolist()))
    rows = np.empty(len(words.types), np.int64)
    rows[used] = np.arange(len(used))
    types, texts = [words.types[i] for i in used], [words.texts[i] for i in used]
    return Windows(
        types=types,
        spellings=np.fromiter(chain(*map(_spelling, texts, types)), np.int64).reshape(-1, 2),
        type_of=rows[in_windows],
        roles=roles,
        window_of=window_of,
        lengths=lengths,
        members=member_rows,
        member_counts=counts,
    )
