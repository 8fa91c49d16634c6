"""A Doc's text with its opaque expressions put into plain words."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache

from spacy.tokens import Doc

from ..english.rewording import Edit, Site, reword
from ..kinds import get_kinds
from ..lexicon.entries import Entry
from ..lexicon.senses import Sense
from ..lexicon.shipped import read_entries
from ..matching.words import Words
from .expression import Expression
from .records import reported

# A wrong rewrite misleads, while a missing one only leaves the text as it was.
_LEAST_SCORE = 0.7
_LEAST_SENSE_SCORE = 0.85
# Words read on either side. The bound keeps a text without full stops linear.
_CONTEXT = 25

#: Says whether an expression may be reworded.
Filter = Callable[[Expression], bool]


def paraphrase(doc: Doc, *, only: Filter | None = None) -> str:
    """The text with idioms and opaque verbs in plain words, wherever that is safe."""
    text, pieces, done = doc.text, [], 0
    for edit in edits(doc, only):
        pieces += [text[done : edit.start], edit.text]
        done = edit.end
    return "".join([*pieces, text[done:]])


def edits(doc: Doc, only: Filter | None = None) -> Iterator[Edit]:
    """In text order, and no two overlap."""
    done = 0
    for site in _sites(doc, only):
        if (edit := reword(site)) and edit.start >= done:
            done = edit.end
            yield edit


def _is_wanted(expression: Expression) -> bool:
    kind, score = get_kinds().get(expression.kind), expression.score
    is_sure = not expression.is_loose and (score is None or score >= _LEAST_SCORE)
    return bool(kind and kind.is_reworded and is_sure and expression.is_idiomatic is not False)


def _sense(expression: Expression) -> Sense | None:
    sense = expression.meaning
    is_sure = expression.sense_score is None or expression.sense_score >= _LEAST_SENSE_SCORE
    return sense if sense and sense.plain and is_sure else None


@cache
def _entries(kind: str) -> dict[str, Entry]:
    return {entry.lemma: entry for entry in read_entries(kind)}


def _entry(expression: Expression) -> Entry:
    shipped = _entries(expression.kind).get(expression.lemma)
    return shipped or get_kinds()[expression.kind].own_entry(expression.lemma, "", "")


def _sites(doc: Doc, only: Filter | None) -> Iterator[Site]:
    found = reported(doc)
    wanted = list(filter(_is_wanted, filter(only, found)))
    if not wanted:
        return
    text, words = doc.text, Words([doc])
    starts, ends = words.start_of.tolist(), words.end_of.tolist()
    owners = Counter(member for expression in found for member in expression.members)
    for expression in wanted:
        sense = _sense(expression)
        # To reword one of two that share a word would break the other.
        if not sense or any(owners[m] > 1 for m in expression.members):
            continue
        members = [
            i
            for start, end in expression.members
            for i in range(bisect_left(starts, start), bisect_left(starts, end))
        ]
        if not members:
            continue
        first = max(words.sentence_start(members[0]), members[0] - _CONTEXT)
        last = min(words.sentence_end(members[-1]), members[-1] + 1 + _CONTEXT)
        yield Site(
            text,
            words.text[first:last],
            starts[first:last],
            ends[first:last],
            [i - first for i in members],
            _entry(expression),
            sense,
        )
