"""What a reference Doc says about each candidate.

An unmarked candidate is unknown, unless the reference is complete for its kind.
"""

from collections.abc import Iterable, Sequence

import numpy as np
from spacy.tokens import Doc

from ..annotations.records import COMPLETE, REJECTED, Expression, read_expressions
from ..lexicon.entries import IDIOM, VPC
from ..matching.candidates import Candidate, Matcher
from ..matching.words import Words

Answer = tuple[float, float]
_NO: Answer = 0.0, np.nan


def locate(
    docs: Sequence[Doc], words: Words, candidates: Iterable[Candidate]
) -> list[tuple[int, Expression]]:
    """Each candidate as an undecided expression, with the number of its Doc."""
    located = []
    for candidate in candidates:
        number = words.doc_of.item(candidate.members[0])
        members = words.ranges(docs, candidate.members)
        located.append((number, Expression(candidate.kind, candidate.lemma, members)))
    return located


def overlap(one: Expression, other: Expression) -> float:
    """The share of the characters that either covers which both cover."""
    starts, ends = zip(one.extent, other.extent, strict=True)
    return (min(ends) - max(starts)) / (max(ends) - min(starts))


def identity(expression: Expression) -> tuple:
    """Several idioms may have the same members. Of any other kind there is one at most."""
    return expression.kind, expression.members, expression.kind != IDIOM or expression.lemma


class Reference:
    def __init__(self, doc: Doc) -> None:
        self.marked = read_expressions(doc)
        self.complete_kinds = doc._.get(COMPLETE) or ()
        self._answers = {identity(e): _NO for e in read_expressions(doc, store=REJECTED)}
        self._starts_of_verbs = set()
        for expression in self.marked:
            if expression.kind == VPC:
                # "put up with" also vouches for the verb and particle that it starts with.
                shorter = expression._replace(members=expression.members[:2])
                self._answers.setdefault(identity(shorter), (1.0, np.nan))
                self._starts_of_verbs.add(expression.members)
            usage = expression.is_idiomatic
            self._answers[identity(expression)] = 1.0, np.nan if usage is None else float(usage)

    def answer(self, found: Expression) -> Answer | None:
        """Whether it is the expression, and whether it is idiomatic. NaN and None are unknown."""
        if answer := self._answers.get(identity(found)):
            return answer
        # Corpora seldom say whether the preposition after a particle is fixed.
        is_open = found.kind == VPC and found.members[:2] in self._starts_of_verbs
        return _NO if found.kind in self.complete_kinds and not is_open else None


def labelled_candidates(
    docs: Sequence[Doc], references: Sequence[Doc], matcher: Matcher
) -> tuple[Words, list[Candidate], np.ndarray]:
    """The candidates that the references speak of, and the two answers for each."""
    words = Words(docs)
    candidates = matcher(words)
    known = list(map(Reference, references))
    rows = [known[number].answer(found) for number, found in locate(docs, words, candidates)]
    labelled = [candidate for candidate, row in zip(candidates, rows, strict=True) if row]
    return words, labelled, np.array([row for row in rows if row], np.float32).reshape(-1, 2)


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
