"""The one place that stores results on a Doc and reads them back.

Each expression is a plain record, kept in a Token extension on each of its members, with
character offsets relative to that token. spaCy moves such data along when Docs are joined, cut or
serialized, and offsets do not change when tokens are merged. The public extensions are getters.
"""

from collections.abc import Iterable, Iterator
from functools import partial
from operator import itemgetter
from typing import Any, NamedTuple

from spacy.tokens import Doc, Span, Token

from .lexicon.entries import FILES, IDIOM, VPC, read_glosses
from .lexicon.words import LONGEST_WORD
from .span_group import StableSpanGroup

SPANS_KEY = "mwe"
RECORD_VERSION = 1

#: The Token extensions that hold records: of expressions, and of words known not to be one.
FOUND = "mwe_records"
REJECTED = "mwe_rejected_records"

_VERDICT = itemgetter("is_idiomatic", "score", "is_loose")

Range = tuple[int, int]


class Expression(NamedTuple):
    kind: str
    lemma: str
    #: Character ranges in the Doc's text, in text order.
    members: tuple[Range, ...]
    #: None where a reference does not say.
    is_idiomatic: bool | None = None
    score: float | None = None
    #: The words stray from the idiom's own forms, as "in a paper bag" does from "in the bag".
    is_loose: bool = False

    @property
    def is_literal_idiom(self) -> bool:
        return self.kind == IDIOM and self.is_idiomatic is False


def char_ranges(doc: Doc, indices: Iterable[int]) -> tuple[Range, ...]:
    tokens = [doc[i] for i in indices]
    return tuple((token.idx, token.idx + len(token)) for token in tokens)


def write_expressions(
    doc: Doc, kind: str, expressions: Iterable[Expression], *, store: str = FOUND
) -> None:
    """Replace the Doc's expressions of this kind."""
    data: dict[Any, Any] = doc.user_data
    for key in _keys(doc, store):
        data[key] = [record for record in data[key] if record["kind"] != kind]
        if not data[key]:
            del data[key]
    for expression in expressions:
        for origin, _ in expression.members:
            record = {
                "version": RECORD_VERSION,
                **expression._asdict(),
                "members": [(start - origin, end - origin) for start, end in expression.members],
            }
            key = "._.", store, origin, None
            data[key] = [*(data.get(key) or ()), record]
    if store == FOUND:
        doc.spans[SPANS_KEY] = StableSpanGroup(doc, name=SPANS_KEY, spans=_mwes(doc))


def read_expressions(doc: Doc, *, store: str = FOUND) -> list[Expression]:
    """The Doc's expressions in text order, the longer first where two start together."""
    firsts = (
        (key[2], record)
        for key in _keys(doc, store)
        for record in doc.user_data[key]
        if record["members"][0][0] == 0
    )
    return _expressions(doc, firsts)


def _keys(doc: Doc, store: str) -> list[Any]:
    return [
        key
        for key, records in doc.user_data.items()
        if isinstance(key, tuple) and key[:2] == ("._.", store) and records
    ]


def _expressions(doc: Doc, records: Iterable[tuple[int, dict[str, Any]]]) -> list[Expression]:
    length = doc[-1].idx + len(doc[-1]) if len(doc) else 0
    expressions = set()
    for origin, record in records:
        if record["version"] > RECORD_VERSION:
            raise ValueError("This Doc was annotated by a newer spacy_mwe. Upgrade to read it.")
        members = tuple([(origin + start, origin + end) for start, end in record["members"]])
        # Span.as_doc also copies the records that lie outside the span.
        if members[0][0] >= 0 and members[-1][1] <= length:
            expressions.add(Expression(record["kind"], record["lemma"], members, *_VERDICT(record)))
    return sorted(expressions, key=lambda e: (e.members[0][0], -e.members[-1][1], e[:3]))


def _stored_between(doc: Doc, start: int, end: int) -> Iterator[tuple[int, dict[str, Any]]]:
    """After a merge, a member may begin anywhere inside a token."""
    data: dict[Any, Any] = doc.user_data
    for origin in range(start, end):
        for record in data.get(("._.", FOUND, origin, None)) or ():
            yield origin, record


def _span(doc: Doc, expression: Expression) -> Span:
    start, end = expression.members[0][0], expression.members[-1][1]
    span = doc.char_span(start, end, expression.kind, expression.lemma, alignment_mode="expand")
    assert span is not None
    return span


def _of_kind(doc: Doc, *, kind: str) -> list[Span]:
    return [_span(doc, found) for found in read_expressions(doc) if found.kind == kind]


def _mwes(doc: Doc) -> list[Span]:
    return [_span(doc, found) for found in read_expressions(doc) if not found.is_literal_idiom]


def _token_mwes(token: Token) -> list[Span]:
    doc, start, end = token.doc, token.idx, token.idx + len(token)
    # After a split, the member may begin in an earlier token.
    reach = LONGEST_WORD if token.i and not doc[token.i - 1].whitespace_ else 0
    records = list(_stored_between(doc, start - reach, end))
    return [
        _span(doc, found)
        for found in (_expressions(doc, records) if records else ())
        if not found.is_literal_idiom and any(a < end and start < b for a, b in found.members)
    ]


def _expression_of(span: Span) -> Expression | None:
    """Label and kb_id tell apart expressions that share their bounds."""
    if not len(span):
        return None
    first, last = span[0], span[-1]
    for found in _expressions(
        span.doc, _stored_between(span.doc, first.idx, first.idx + len(first))
    ):
        start, end = found.members[0][0], found.members[-1][1]
        is_named = span.label_ not in FILES or (
            span.label_ == found.kind and span.kb_id_ in ("", found.lemma)
        )
        if is_named and start >= first.idx and last.idx < end <= last.idx + len(last):
            return found
    return None


def _field(span: Span, *, name: str) -> Any:
    found = _expression_of(span)
    return getattr(found, name) if found else None


def _tokens(span: Span) -> list[Token]:
    found = _expression_of(span)
    ranges = found.members if found else ()
    return [t for t in span if any(a < t.idx + len(t) and t.idx < b for a, b in ranges)]


def _gloss(span: Span) -> str | None:
    found = _expression_of(span)
    return read_glosses(found.kind).get(found.lemma) if found else None


def register_extensions() -> None:
    extensions: list[tuple[Any, str, dict[str, Any]]] = [
        (Doc, "idioms", {"getter": partial(_of_kind, kind=IDIOM)}),
        (Doc, "vpcs", {"getter": partial(_of_kind, kind=VPC)}),
        (Doc, "mwes", {"getter": _mwes}),
        (Span, "mwe_kind", {"getter": partial(_field, name="kind")}),
        (Span, "mwe_lemma", {"getter": partial(_field, name="lemma")}),
        (Span, "is_idiomatic", {"getter": partial(_field, name="is_idiomatic")}),
        (Span, "mwe_score", {"getter": partial(_field, name="score")}),
        (Span, "mwe_tokens", {"getter": _tokens}),
        (Span, "mwe_gloss", {"getter": _gloss}),
        (Token, "mwes", {"getter": _token_mwes}),
        (Token, FOUND, {"default": None}),
        (Token, REJECTED, {"default": None}),
    ]
    for owner, name, settings in extensions:
        if not owner.has_extension(name):
            owner.set_extension(name, **settings)
