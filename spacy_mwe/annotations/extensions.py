"""The public extensions. All are getters over a Doc's records."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable
from functools import partial
from itertools import accumulate
from typing import Any

from spacy.tokens import Doc, Span, Token

from ..kinds import IDIOM, VPC, get_kinds
from .expression import Expression
from .records import (
    COMPLETE,
    FOUND,
    REJECTED,
    Contents,
    make_span,
    read_contents,
    read_expressions,
    reported,
)

#: The Span extensions that are a field of the expression, or a key of its plain dict.
_SPAN_FIELDS = {
    "mwe_kind": "kind",
    "mwe_lemma": "lemma",
    "mwe_score": "score",
    "mwe_gloss": "gloss",
    "is_idiomatic": "is_idiomatic",
    "vnc_pattern": "vnc_pattern",
    "is_canonical": "is_canonical",
}
_SENSE_KEYS = ("sense", "level", "labels", "polarity")


def _view(doc: Doc, build: Callable[[Contents], Any]) -> Any:
    """An index by character, so that it holds when tokens are merged or split."""
    contents = read_contents(doc)
    if build not in contents.views:
        contents.views[build] = build(contents)
    return contents.views[build]


def _by_start(contents: Contents) -> tuple[list[int], list[Expression]]:
    return [expression.members[0][0] for expression in contents.expressions], contents.expressions


def _reported_by_start(contents: Contents) -> tuple[list[int], list[Expression]]:
    return [expression.members[0][0] for expression in contents.reported], contents.reported


def _by_member(contents: Contents) -> tuple[list[int], list[tuple], list[Expression]]:
    members = sorted(
        (*member, number)
        for number, expression in enumerate(contents.reported)
        for member in expression.members
    )
    return list(accumulate((end for _, end, _ in members), max)), members, contents.reported


def _of_kind(doc: Doc, *, kind: str) -> list[Span]:
    return [make_span(doc, found) for found in read_expressions(doc) if found.kind == kind]


def _mwes(doc: Doc) -> list[Span]:
    return [make_span(doc, found) for found in reported(doc)]


def _span_mwes(span: Span) -> list[Span]:
    starts, expressions = _view(span.doc, _reported_by_start)
    start, end = span.start_char, span.end_char
    inside = expressions[bisect_left(starts, start) : bisect_left(starts, end)]
    return [make_span(span.doc, found) for found in inside if found.extent[1] <= end]


def _expressions_at(token: Token) -> list[Expression]:
    reaches, members, expressions = _view(token.doc, _by_member)
    start = token.idx
    end, i, numbers = start + len(token), bisect_right(reaches, start), []
    while i < len(members) and members[i][0] < end:
        if members[i][1] > start:
            numbers.append(members[i][2])
        i += 1
    return [expressions[number] for number in sorted(set(numbers))] if numbers else []


def _token_mwes(token: Token) -> list[Span]:
    return [make_span(token.doc, found) for found in _expressions_at(token)]


def _token_field(token: Token, *, name: str) -> str:
    found = _expressions_at(token)
    return getattr(max(found, key=lambda e: len(e.members)), name) if found else ""


def _expression_of(span: Span) -> Expression | None:
    """Label and kb_id tell apart expressions that share their bounds."""
    if not len(span):
        return None
    starts, expressions = _view(span.doc, _by_start)
    first, last, label = span[0], span[-1], span.label_
    low, high = bisect_left(starts, first.idx), bisect_left(starts, first.idx + len(first))
    for found in expressions[low:high]:
        is_named = label == found.kind and span.kb_id_ in ("", found.lemma)
        ends_there = last.idx < found.members[-1][1] <= last.idx + len(last)
        if ends_there and (is_named or label not in get_kinds()):
            return found
    return None


def _field(span: Span, *, name: str) -> Any:
    found = _expression_of(span)
    return getattr(found, name) if found else None


def _sense_value(span: Span, *, key: str) -> Any:
    found = _expression_of(span)
    return found.as_dict()[key] if found else [] if key == "labels" else None


def _glosses(span: Span) -> list[str]:
    found = _expression_of(span)
    glosses = [sense.gloss for sense in found.senses] or [found.gloss] if found else []
    return [gloss for gloss in glosses if gloss]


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
        *((Span, f"mwe_{key}", {"getter": partial(_sense_value, key=key)}) for key in _SENSE_KEYS),
        (Span, "mwe_senses", {"getter": _glosses}),
        (Span, "mwes", {"getter": _span_mwes}),
        (Token, "mwe_lemma", {"getter": partial(_token_field, name="lemma")}),
        (Token, "mwe_kind", {"getter": partial(_token_field, name="kind")}),
        (Span, "mwe_tokens", {"getter": _tokens}),
        (Token, "mwes", {"getter": _token_mwes}),
        (Token, FOUND, {"default": None}),
        (Token, REJECTED, {"default": None}),
    ]
    for owner, name, settings in extensions:
        if not owner.has_extension(name):
            owner.set_extension(name, **settings)
