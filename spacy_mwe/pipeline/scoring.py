"""Scores for `nlp.evaluate`, `spacy train` and `spacy evaluate`."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Any

from spacy.scorer import PRFScore
from spacy.tokens import Doc
from spacy.training import Example
from spacy.util import registry

from ..annotations.expression import Expression, Range
from ..annotations.records import SPANS_KEY, read_expressions
from ..kinds import default_kinds, get_kinds
from .supervision import Reference, overlap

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
        label, near = reference.label(found), [marked[m] for m in found.members if m in marked]
        if label is None and kind in reference.complete_kinds:
            scored.append(found._replace(members=found.members[: get_kinds()[kind].core_members]))
        elif any(overlap(found, use) >= 0.5 for use in near) or (
            label and not found.is_literal_idiom
        ):
            scored.append(found)
    return scored


def _answers(name: str, uses: Iterable[Expression]) -> dict[tuple[Range, ...], Any]:
    """By members, the usage or the sense of those that have one."""
    if name == "usage":
        return {use.members: use.is_idiomatic for use in uses if use.is_idiomatic is not None}
    meanings = ((use, use.meaning) for use in uses if use.sense and len(use.senses) > 1)
    return {use.members: meaning.id for use, meaning in meanings if meaning}


def score_expressions(examples: Iterable[Example], *, kinds: Sequence[str], **_: Any) -> dict:
    """Only what a reference marks or rejects is scored, or everything if it is complete.

    An expression that is not found counts as judged literal, and as given the wrong sense.
    """
    counts: dict[str, PRFScore] = defaultdict(PRFScore)
    verdicts: dict[str, list[bool]] = defaultdict(list)
    # The totals are of the whole pipeline, but not of kinds that none of its components looks for.
    examples = list(examples)
    found_kinds = (e.kind for example in examples for e in read_expressions(example.predicted))
    sought = {*kinds, *default_kinds(), *found_kinds}
    for example in examples:
        reference, text = Reference(example.reference), example.reference.text
        for kind in (kind for kind in get_kinds() if kind in sought):
            results = _scored(example.predicted, reference, kind)
            expected = [use for use in reference.marked if use.kind == kind]
            marked, found = ([frozenset(e.members) for e in group] for group in (expected, results))
            counts[kind] += exact_counts(marked, found)
            counts[f"{kind}_token"] += token_counts(marked, found)
            for shape, is_split in (("split", True), ("unsplit", False)):
                counts[f"{kind}_{shape}"] += exact_counts(
                    *([m for m in ms if _is_split(text, m) == is_split] for ms in (marked, found))
                )
            for name, default in (("usage", False), ("sense", None)):
                truths, guesses = _answers(name, expected), _answers(name, results)
                right = [guesses.get(use, default) == truth for use, truth in truths.items()]
                verdicts[f"{kind}_{name}"] += right
                verdicts[f"mwe_{name}"] += right
    return _report(counts, verdicts, kinds)


def _report(counts: dict[str, PRFScore], verdicts: dict[str, list], kinds: Sequence[str]) -> dict:
    scores: dict[str, Any] = {}
    total = sum((counts[kind] for kind in get_kinds()), PRFScore())
    named = {name: score for name, score in counts.items() if name.startswith(tuple(kinds))}
    for name, score in (named | {f"spans_{SPANS_KEY}": total}).items():
        scores |= {f"{name}_{k}": v if len(score) else None for k, v in score.to_dict().items()}
    shares = {name: sum(right) / len(right) for name, right in verdicts.items() if right}
    for name in (f"{kind}_{answer}" for kind in (*kinds, "mwe") for answer in ("usage", "sense")):
        scores[f"{name}_acc"] = shares.get(name)
    # `spacy evaluate` prints only the keys that spaCy has for spans, so the shares go there too.
    scores[f"spans_{SPANS_KEY}_per_type"] = {
        **{name: score.to_dict() for name, score in counts.items() if len(score)},
        **{name: dict.fromkeys("prf", share) for name, share in shares.items()},
    }
    return scores


@registry.scorers("spacy_mwe.scorer.v1")
def make_scorer() -> Scorer:
    return score_expressions
