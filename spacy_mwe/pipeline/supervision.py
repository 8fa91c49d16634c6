"""What a reference Doc says about each candidate.

An unmarked candidate is unknown, unless the reference is complete for its kind.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from spacy.tokens import Doc

from ..annotations.expression import Expression
from ..annotations.records import COMPLETE, REJECTED, read_expressions
from ..kinds import get_kinds
from ..lexicon.lexicon import Lexicon
from ..matching.candidates import Candidate
from ..matching.words import Words
from ..models.answers import Answers


class Label(NamedTuple):
    """None is unknown."""

    is_present: bool
    is_idiomatic: bool | None = None
    sense: str | None = None


def locate(words: Words, candidates: Iterable[Candidate]) -> list[tuple[int, Expression]]:
    """Each candidate as an undecided expression, with the number of its Doc."""
    located = []
    for candidate in candidates:
        number = words.doc_of.item(candidate.members[0])
        members = words.ranges(candidate.members)
        located.append((number, Expression(candidate.kind, candidate.lemma, members)))
    return located


def overlap(one: Expression, other: Expression) -> float:
    """The share of the characters that either covers which both cover."""
    starts, ends = zip(one.extent, other.extent, strict=True)
    return (min(ends) - max(starts)) / (max(ends) - min(starts))


def identity(expression: Expression) -> tuple:
    """Several idioms may have the same members. Of any other kind there is one at most."""
    is_named = get_kinds()[expression.kind].lists_literal_uses
    return expression.kind, expression.members, expression.lemma if is_named else ""


class Reference:
    def __init__(self, doc: Doc) -> None:
        self.marked = read_expressions(doc)
        self.complete_kinds = doc._.get(COMPLETE) or ()
        self._labels = {identity(e): Label(False) for e in read_expressions(doc, store=REJECTED)}
        self._cores = set()
        #: The verb of each marked particle.
        self._verbs = {}
        for expression in self.marked:
            if size := get_kinds()[expression.kind].core_members:
                # "put up with" also vouches for the verb and particle that it starts with.
                core = expression._replace(members=expression.members[:size])
                self._labels.setdefault(identity(core), Label(True))
                self._cores.add((expression.kind, expression.members))
                self._verbs[core.members[-1]] = core.members[0]
            label = Label(True, expression.is_idiomatic, expression.sense)
            self._labels[identity(expression)] = label

    def label(self, found: Expression) -> Label | None:
        if label := self._labels.get(identity(found)):
            return label
        size = get_kinds()[found.kind].core_members
        core = found.members[:size]
        # A particle has one verb: "let the muffins cool down".
        if size and self._verbs.get(core[-1], core[0]) != core[0]:
            return Label(False)
        # Corpora seldom say whether the preposition after a particle is fixed.
        is_open = (found.kind, core) in self._cores
        return Label(False) if found.kind in self.complete_kinds and not is_open else None


def as_truths(
    candidates: Sequence[Candidate], labels: Sequence[Label], lexicon: Lexicon
) -> Answers:
    choices = [lexicon.senses(candidate.kind, candidate.lemma) for candidate in candidates]
    senses = np.zeros((len(labels), max([1, *map(len, choices)])), np.float32)
    usages = []
    for row, (candidate, label) in enumerate(zip(candidates, labels, strict=True)):
        usage = label.is_idiomatic
        for column, sense in enumerate(choices[row]):
            # Where only `is_idiomatic` was corrected, the sense beside it no longer holds.
            if sense.id == label.sense and sense.fits(usage):
                senses[row, column], usage = 1, sense.is_idiomatic if usage is None else usage
        fixed = get_kinds()[candidate.kind].usage
        usages.append(usage if fixed is None else None)
    present = np.array([label.is_present for label in labels], np.float32)
    return Answers(present, np.array(usages, np.float32), senses)


def labelled_candidates(
    docs: Sequence[Doc], references: Sequence[Doc], lexicon: Lexicon
) -> tuple[Words, list[Candidate], list[Label]]:
    """The candidates that the references speak of, and what they say."""
    words = Words(docs)
    candidates = lexicon(words)
    known = list(map(Reference, references))
    labels = [known[number].label(found) for number, found in locate(words, candidates)]
    labelled = [candidate for candidate, label in zip(candidates, labels, strict=True) if label]
    return words, labelled, list(filter(None, labels))


def marked_candidates(
    docs: Sequence[Doc], words: Words, kind: str
) -> list[tuple[Candidate, bool | None]]:
    """The references' own expressions in terms of `words`, each with its usage."""
    wanted = [(n, e) for n, doc in enumerate(docs) for e in read_expressions(doc) if e.kind == kind]
    placed = [(e, [words.within(n, *member) for member in e.members]) for n, e in wanted]
    return [
        (Candidate(kind, e.lemma, tuple(member[0] for member in members)), e.is_idiomatic)
        for e, members in placed
        if all(members)
    ]
