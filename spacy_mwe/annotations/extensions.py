"""The public extensions. All are getters over a Doc's records."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable
from functools import partial
from itertools import accumulate
from typing import Any

from spacy.tokens import Doc, Span, Token

from ..lexicon.entries import IDIOM, KINDS, VPC
from .records import (
    COMPLETE,
    FOUND,
    REJECTED,
    Expression,
    make_span,
    read_contents,
    read_expressions,
)

_SPAN_FIELDS = {
    "mwe_kind": "kind",
    "mwe_lemma": "lemma",
    "mwe_score": "score",
    "mwe_gloss": "gloss",
    "is_idiomatic": "is_idiomatic",
    "vnc_pattern": "vnc_pattern",
    "is_canonical": "is_canonical",
}


def _view(doc: Doc, name: str, build: Callable[[list[Expression]], Any]) -> Any:
    """An index by character, so that it holds when tokens are merged or split."""
    contents = read_contents(doc)
    if name not in contents.views:
        contents.views[name] = build(contents.expressions)
    return contents.views[name]


def _by_start(expressions: list[Expression]) -> tuple[list[int], list[Expression]]:
    return [expression.members[0][0] for expression in expressions], expressions


def _by_member(expressions: list[Expression]) -> tuple[list[int], list[tuple], list[Expression]]:
    members = sorted(
        (*member, number)
        for number, expression in enumerate(expressions)
        if not expression.is_literal_idiom
        for member in expression.members
    )
    return list(accumulate((end for _, end, _ in members), max)), members, expressions


def _of_kind(doc: Doc, *, kind: str) -> list[Span]:
    return [make_span(doc, found) for found in read_expressions(doc) if found.kind == kind]


def _mwes(doc: Doc) -> list[Span]:
    return [make_span(doc, found) for found in read_expressions(doc) if not found.is_literal_idiom]


def _token_mwes(token: Token) -> list[Span]:
    doc, start = token.doc, token.idx
    views = read_contents(doc).views
    reaches, members, expressions = views.get("members") or _view(doc, "members", _by_member)
    end, i, numbers = start + len(token), bisect_right(reaches, start), []
    while i < len(members) and members[i][0] < end:
        if members[i][1] > start:
            numbers.append(members[i][2])
        i += 1
    return [make_span(doc, expressions[n]) for n in sorted(set(numbers))] if numbers else []


def _expression_of(span: Span) -> Expression | None:
    """Label and kb_id tell apart expressions that share their bounds."""
    if not len(span):
        return None
    starts, expressions = _view(span.doc, "starts", _by_start)
    first, last, label = span[0], span[-1], span.label_
    low, high = bisect_left(starts, first.idx), bisect_left(starts, first.idx + len(first))
    for found in expressions[low:high]:
        is_named = label not in KINDS or (label == found.kind and span.kb_id_ in ("", found.lemma))
        if is_named and last.idx < found.members[-1][1] <= last.idx + len(last):
            return found
    return None


def _field(span: Span, *, name: str) -> Any:
    found = _expression_of(span)
    return getattr(found, name) if found else None


def member_tokens(span: Span, expression: Expression) -> list[Token]:
    members = expression.members
    return [t for t in span if any(a < t.idx + len(t) and t.idx < b for a, b in members)]


def _tokens(span: Span) -> list[Token]:
    found = _expression_of(span)
    return member_tokens(span, found) if found else []


def register_extensions() -> None:
    extensions: list[tuple[Any, str, dict[str, Any]]] = [
        (Doc, "idioms", {"getter": partial(_of_kind, kind=IDIOM)}),
        (Doc, "vpcs", {"getter": partial(_of_kind, kind=VPC)}),
        (Doc, "mwes", {"getter": _mwes}),
        (Doc, COMPLETE, {"default": None}),
        *((Span, name, {"getter": partial(_field, name=f)}) for name, f in _SPAN_FIELDS.items()),
        (Span, "mwe_tokens", {"getter": _tokens}),
        (Token, "mwes", {"getter": _token_mwes}),
        (Token, FOUND, {"default": None}),
        (Token, REJECTED, {"default": None}),
    ]
    for owner, name, settings in extensions:
        if not owner.has_extension(name):
            owner.set_extension(name, **settings)
