"""Scores for `nlp.evaluate`, `spacy train` and `spacy evaluate`."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Any

from spacy.scorer import PRFScore
from spacy.tokens import Doc
from spacy.training import Example
from spacy.util import registry

from ..annotations.records import SPANS_KEY, Expression, Range, read_expressions
from ..lexicon.entries import KINDS
from .supervision import Reference, identity, overlap

Scorer = Callable[..., dict[str, Any]]
Members = frozenset[Range]


def _clusters(
    marked: Iterable[Members], found: Iterable[Members]
) -> Iterator[tuple[list[Members], list[Members]]]:
    """Groups whose extents chain together. No token is shared between two groups."""
    cluster: tuple[list[Members], list[Members]] = [], []
    reach = 0
    sides = [(members, side) for side, group in enumerate((marked, found)) for members in group]
    for members, side in sorted(sides, key=lambda pair: min(pair[0])):
        if min(members)[0] >= reach:
            yield cluster
            cluster = [], []
        cluster[side].append(members)
        reach = max(reach, max(members)[1])
    yield cluster


def _best_pairing(marked: list[Members], found: list[Members]) -> int:
    if not marked:
        return 0
    first, *rest = marked
    paired = (
        len(first & guess) + _best_pairing(rest, found[:i] + found[i + 1 :])
        for i, guess in enumerate(found)
        if first & guess
    )
    return max([_best_pairing(rest, found), *paired])


def token_counts(marked: Sequence[Members], found: Sequence[Members]) -> PRFScore:
    """PARSEME's token-based measure: expressions are paired so that they share the most tokens."""
    hits = sum(_best_pairing(*cluster) for cluster in _clusters(marked, found))
    return PRFScore(tp=hits, fp=sum(map(len, found)) - hits, fn=sum(map(len, marked)) - hits)


def exact_counts(marked: Iterable[Members], found: Iterable[Members]) -> PRFScore:
    truths, guesses = set(marked), set(found)
    return PRFScore(tp=len(truths & guesses), fp=len(guesses - truths), fn=len(truths - guesses))


def _is_split(text: str, members: Members) -> bool:
    gaps = (text[end:start] for (_, end), (start, _) in pairwise(sorted(members)))
    return any(character.isalnum() for gap in gaps for character in gap)


def _scored(doc: Doc, reference: Reference, kind: str) -> list[Expression]:
    """The results that the reference speaks of, as it would mark them."""
    marked = {member: e for e in reference.marked if e.kind == kind for member in e.members}
    scored = []
    for found in (e for e in read_expressions(doc) if e.kind == kind):
        answer, near = reference.answer(found), [marked[m] for m in found.members if m in marked]
        if answer is None and kind in reference.complete_kinds:
            scored.append(found._replace(members=found.members[:2]))
        elif any(overlap(found, use) >= 0.5 for use in near) or (
            answer and not found.is_literal_idiom
        ):
            scored.append(found)
    return scored


def score_expressions(examples: Iterable[Example], *, kinds: Sequence[str], **_: Any) -> dict:
    """Only what a reference marks or rejects is scored, or everything if it is complete.

    An expression that is not found counts as judged literal.
    """
    counts: dict[str, PRFScore] = defaultdict(PRFScore)
    usages: dict[str, list[bool]] = defaultdict(list)
    for example in examples:
        reference, text = Reference(example.reference), example.reference.text
        for kind in KINDS:
            results = _scored(example.predicted, reference, kind)
            expected = [use for use in reference.marked if use.kind == kind]
            marked, found = ([frozenset(e.members) for e in group] for group in (expected, results))
            counts[kind] += exact_counts(marked, found)
            counts[f"{kind}_token"] += token_counts(marked, found)
            for shape, is_split in (("split", True), ("unsplit", False)):
                counts[f"{kind}_{shape}"] += exact_counts(
                    *([m for m in ms if _is_split(text, m) == is_split] for ms in (marked, found))
                )
            called = {identity(e)[:2] for e in results if e.is_idiomatic}
            usages[kind] += [
                use.is_idiomatic == (identity(use)[:2] in called)
                for use in expected
                if use.is_idiomatic is not None
            ]
    return _report(counts, usages, kinds)


def _report(counts: dict[str, PRFScore], usages: dict[str, list], kinds: Sequence[str]) -> dict:
    scores: dict[str, Any] = {}
    total = sum((counts[kind] for kind in KINDS), PRFScore())
    named = {name: score for name, score in counts.items() if name.startswith(tuple(kinds))}
    # `spacy evaluate` prints only the keys that spaCy has for spans.
    for name, score in (named | {f"spans_{SPANS_KEY}": total}).items():
        scores |= {f"{name}_{k}": v if len(score) else None for k, v in score.to_dict().items()}
    scores[f"spans_{SPANS_KEY}_per_type"] = {n: s.to_dict() for n, s in counts.items() if len(s)}
    for kind in kinds:
        right = usages[kind]
        scores[f"{kind}_usage_acc"] = sum(right) / len(right) if right else None
    return scores


@registry.scorers("spacy_mwe.scorer.v1")
def make_scorer() -> Scorer:
    return score_expressions
