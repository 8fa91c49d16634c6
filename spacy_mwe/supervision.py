"""What a reference Doc says about each candidate. An unmarked candidate is unknown."""

from collections.abc import Iterable, Sequence

import numpy as np
from spacy.tokens import Doc

from .annotations import REJECTED, Expression, char_ranges, read_expressions
from .lexicon.candidates import Candidate, Matcher
from .lexicon.entries import VPC
from .lexicon.words import Words


def locate(
    docs: Sequence[Doc], words: Words, candidates: Iterable[Candidate], kind: str
) -> list[tuple[int, Expression]]:
    """Each candidate as an undecided expression, with the number of its Doc."""
    located = []
    for candidate in candidates:
        number = words.doc_of.item(candidate.members[0])
        members = char_ranges(docs[number], map(words.token_of.item, candidate.members))
        located.append(
            (number, Expression(kind, candidate.lemma, members, is_loose=candidate.is_loose))
        )
    return located


def identity(expression: Expression) -> tuple:
    """Several idioms may have the same members, but a verb and its particle are one VPC."""
    return expression.kind, expression.members, expression.kind == VPC or expression.lemma


def known_answers(reference: Doc) -> dict[tuple, tuple[float, float]]:
    """By identity: whether it is the expression, and whether it is idiomatic. NaN is unknown."""
    answers = {identity(e): (0.0, np.nan) for e in read_expressions(reference, store=REJECTED)}
    for expression in read_expressions(reference):
        if expression.kind == VPC:
            # "put up with" also vouches for the verb and particle that it starts with.
            shorter = expression._replace(members=expression.members[:2])
            answers.setdefault(identity(shorter), (1.0, np.nan))
        idiomatic = np.nan if expression.is_idiomatic is None else float(expression.is_idiomatic)
        answers[identity(expression)] = 1.0, idiomatic
    return answers


def labelled_candidates(
    docs: Sequence[Doc], references: Sequence[Doc], matcher: Matcher, kind: str
) -> tuple[Words, list[Candidate], np.ndarray]:
    """The candidates that the references speak of, and the two answers for each."""
    words = Words(docs)
    candidates = matcher(words)
    answers = [known_answers(reference) for reference in references]
    rows = [answers[n].get(identity(found)) for n, found in locate(docs, words, candidates, kind)]
    known = [candidate for candidate, row in zip(candidates, rows, strict=True) if row]
    return words, known, np.array([row for row in rows if row], np.float32).reshape(-1, 2)
