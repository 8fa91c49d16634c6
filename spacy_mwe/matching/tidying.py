"""Makes clean prose of a draft, where that takes a look at the neighbouring words."""

import numpy as np

from ..english import speech
from ..english.capitals import in_prose, is_stressed
from ..english.spelling import standard_spelling
from . import marks
from .draft import EDGE, Draft, Ints

_PAUSE = marks.FILLER | marks.ELLIPSIS
_AROUND_A_PAUSE = _PAUSE | marks.COMMA | marks.DASH
_SENTENCE_END = marks.BOUNDARY | marks.STOP


def tidy(draft: Draft) -> None:
    _read_bullets(draft)
    if silent := draft.where(marks.SILENT):
        soft_ends = np.array(draft.where(marks.SOFT_END), np.int64)
        following = soft_ends - np.searchsorted(silent, soft_ends)
        draft.drop(silent)
        draft.flags[following] |= marks.AFTER_SOFT_END
    for find in (_clipping_apostrophes, _stray_dashes, _pauses, _repeats):
        draft.drop(find(draft))


def _read_bullets(draft: Draft) -> None:
    """A list item, or a speaker's turn in a subtitle, starts a sentence."""
    if draft.present & marks.LINE_BREAK:
        for i in draft.where(marks.BULLET):
            is_emphasis = draft.has(i, marks.SILENT) and draft.touches_next(i)
            if draft.has(i - 1, marks.LINE_BREAK) and not is_emphasis:
                draft.respell(i, EDGE)


def _clipping_apostrophes(draft: Draft) -> list[int]:
    """Those that stand for a letter, in "pickin'", "o'" and "'til"."""
    dropped = []
    for i in draft.where(marks.APOSTROPHE):
        for word, form in ((i - 1, "{}'"), (i + 1, "'{}")):
            if draft.has(word, marks.WORD) and draft.touches_next(min(i, word)):
                text = draft.text(word)
                written = form.format(text)
                is_spelled_out = len(text) > draft.ends[word] - draft.starts[word]
                spelled = standard_spelling(written)
                # A name in quotes is not clipped: 'Berlin'.
                if spelled != written and not text.istitle():
                    draft.respell(word, spelled)
                elif not is_spelled_out:
                    continue
                dropped.append(i)
    return dropped


def _stray_dashes(draft: Draft) -> list[int]:
    """Those that open a sentence, and those of a stammer with its fragment."""
    dropped = []
    for i in draft.where(marks.HYPHEN | marks.DASH):
        if draft.has(i - 1, _SENTENCE_END) and not draft.has(i - 1, marks.ELLIPSIS):
            dropped.append(i)
        elif draft.touches_next(i - 1):
            if speech.is_false_start(draft.word(i - 1), draft.word(i + 1)):
                dropped += i - 1, i
            elif draft.has(i, marks.HYPHEN) and not draft.touches_next(i):
                draft.respell(i, "—")
    return dropped


def _is_hesitation(draft: Draft, i: int) -> bool:
    if draft.has(i, marks.HEDGE):
        return draft.has(i - 1, marks.COMMA) and draft.has(i + 1, marks.COMMA)
    if draft.has(i - 1, marks.HYPHEN) or draft.has(i + 1, marks.HYPHEN):
        return False
    return draft.has(i, marks.ELLIPSIS) or speech.is_filler(draft.text(i), draft.word(i + 1))


def _pauses(draft: Draft) -> list[int]:
    """Fillers and ellipses with the commas around them, but for one mark between two clauses."""
    dropped: list[int] = []
    end = 0
    for i in draft.where(_PAUSE | marks.HEDGE):
        if i < end or not _is_hesitation(draft, i):
            continue
        start, end = i, i + 1
        while draft.has(start - 1, marks.COMMA | marks.DASH):
            start -= 1
        while draft.has(end, _AROUND_A_PAUSE):
            end += 1
        signs = [j for j in range(start, end) if not draft.has(j, marks.WORD)]
        ellipses = [j for j in signs if draft.has(j, marks.ELLIPSIS)]
        is_new_sentence = not draft.has(end, marks.WORD) or draft.text(end).istitle()
        if draft.has(start - 1, _SENTENCE_END):
            kept = []
        elif len(ellipses) == 1 and is_new_sentence:
            kept = ellipses
        elif signs and speech.is_break(draft.word(start - 1), draft.word(end)):
            kept = signs[:1]
            draft.flags[kept] = marks.PASSED_OVER
        else:
            kept = []
        dropped += [j for j in range(start, end) if j not in kept]
    return dropped


def _repeats(draft: Draft) -> list[int]:
    """The first of "the the", "the, the" and "of the of the"."""
    dropped: list[int] = []
    singles = (draft.flags & marks.SINGLE).nonzero()[0]
    if len(singles) < 2:
        return dropped
    # Types differ in letter case, so the words are compared by their hashes.
    words = np.array(list(map(hash, draft.types)))[draft.type_of]
    own = words[singles]
    is_repeated = (own == words[singles + 1]) | (own == words.take(singles + 2, mode="clip"))
    for i in singles[is_repeated].tolist():
        if draft.word(i) == draft.word(i + 1):
            if not draft.has(i + 1, marks.AFTER_SOFT_END):
                dropped.append(i)
        elif draft.has(i + 1, marks.COMMA):
            if speech.is_restart(draft.word(i), draft.word(i + 3)):
                dropped += i, i + 1
        else:
            for first in (i - 1, i):
                pair = [draft.word(first), draft.word(first + 1)]
                if words[first] == words[first + 2] and words[first + 1] == words[first + 3]:
                    if speech.is_repeatable(pair) and first not in dropped[-2:]:
                        dropped += first, first + 1
                    break
    return dropped


def restore_case(draft: Draft, sentence_of: Ints) -> None:
    """Write headlines and shouts as prose, which is what the models know."""
    if not draft.present & (marks.CAPITAL | marks.UPPER):
        return
    is_capital = draft.flags & (marks.CAPITAL | marks.UPPER) > 0
    capitals = np.bincount(sentence_of, is_capital)
    is_headline = (capitals > 1) & (np.bincount(sentence_of, draft.flags & marks.LOWER) == 0)
    shouted = set(draft.where(marks.UPPER))
    changed = {i for i in shouted if {i - 1, i + 1} & shouted or is_stressed(draft.word(i))}
    # The "A" of "WHAT A SHAME".
    changed.update([i + 1 for i in shouted if i + 2 in shouted and is_capital[i + 1]])
    if is_headline.any():
        changed.update((is_capital & is_headline[sentence_of]).nonzero()[0].tolist())
    for i in sorted(changed):
        text, before = in_prose(draft.text(i), draft.word(i)), i - 1
        if draft.has(before, marks.PASSED_OVER) and sentence_of[before] == sentence_of[i]:
            before -= 1
        is_first = sentence_of[before] != sentence_of[i] or draft.has(before, marks.BOUNDARY)
        draft.respell(i, text[0].upper() + text[1:] if is_first else text)
