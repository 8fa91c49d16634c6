"""The one place that stores results on a Doc and reads them back.

Each expression is a plain record, kept in a Token extension on each of its members, with
character offsets relative to that token. spaCy moves such data along when Docs are joined, cut or
serialized, and offsets do not change when tokens are merged.
"""

from collections.abc import Collection, Iterable
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from spacy.tokens import Doc, Span

from ..lexicon.entries import IDIOM, read_glosses
from .span_group import StableSpanGroup

SPANS_KEY = "mwe"
RECORD_VERSION = 1

#: The Token extensions that hold records: of expressions, and of words known not to be one.
FOUND = "mwe_records"
REJECTED = "mwe_rejected_records"
#: The Doc extension that names the kinds of which a reference marks every expression.
COMPLETE = "mwe_complete_kinds"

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
    vnc_pattern: int | None = None
    is_canonical: bool | None = None
    #: From a user's lexicon. The shipped glosses are looked up when they are asked for.
    own_gloss: str | None = None

    @property
    def is_literal_idiom(self) -> bool:
        return self.kind == IDIOM and self.is_idiomatic is False

    @property
    def extent(self) -> Range:
        return self.members[0][0], self.members[-1][1]

    @property
    def gloss(self) -> str | None:
        return self.own_gloss or read_glosses(self.kind).get(self.lemma)


class Contents:
    """What has been read from a Doc's records. Readers keep their own indexes in `views`."""

    __slots__ = ("expressions", "size", "source", "views")

    def __init__(self, doc: Doc, expressions: Iterable[Expression]) -> None:
        #: In text order, the longer first where two start together.
        self.expressions = sorted(expressions, key=_text_order)
        self.source, self.size = doc.user_data, len(doc.user_data)
        self.views: dict[str, Any] = {}


_CONTENTS: WeakKeyDictionary[Doc, Contents] = WeakKeyDictionary()
_RECORD = ("version", *Expression._fields)
_VERDICT = Expression._fields[3:]


def _text_order(expression: Expression) -> tuple:
    return expression.members[0][0], -expression.members[-1][1], expression[:3]


def char_ranges(doc: Doc, indices: Iterable[int]) -> tuple[Range, ...]:
    tokens = [doc[i] for i in indices]
    return tuple([(token.idx, token.idx + len(token)) for token in tokens])


def make_span(doc: Doc, expression: Expression) -> Span:
    start, end = expression.extent
    span = doc.char_span(start, end, expression.kind, expression.lemma, None, "expand")
    assert span is not None
    return span


def write_expressions(
    doc: Doc, kinds: str | Collection[str], expressions: Iterable[Expression], *, store: str = FOUND
) -> None:
    """Replace the Doc's expressions of this kind, or of these kinds."""
    kinds = (kinds,) if isinstance(kinds, str) else kinds
    data: dict[Any, Any] = doc.user_data
    old, new = read_expressions(doc, store=store), list(expressions)
    kept = [expression for expression in old if expression.kind not in kinds]
    if len(kept) < len(old):
        for key in _keys(doc, store):
            del data[key]
    for expression in new + kept if len(kept) < len(old) else new:
        members = expression.members
        record = dict(zip(_RECORD, (RECORD_VERSION, *expression), strict=True))
        for origin, _ in members:
            offsets = [(start - origin, end - origin) for start, end in members]
            key = "._.", store, origin, None
            data[key] = [*(data.get(key) or ()), {**record, "members": offsets}]
    if store == FOUND:
        contents = _CONTENTS[doc] = Contents(doc, kept + new)
        spans = [make_span(doc, e) for e in contents.expressions if not e.is_literal_idiom]
        doc.spans[SPANS_KEY] = StableSpanGroup(doc, name=SPANS_KEY, spans=spans)


def read_contents(doc: Doc) -> Contents:
    """Records are parsed once, and again only if the Doc's data has changed."""
    contents, data = _CONTENTS.get(doc), doc.user_data
    if contents is None or contents.source is not data or contents.size != len(data):
        contents = _CONTENTS[doc] = Contents(doc, _parse(doc, FOUND))
    return contents


def read_expressions(doc: Doc, *, store: str = FOUND) -> list[Expression]:
    """The Doc's expressions in text order."""
    if not doc.user_data:
        return []
    if store == FOUND:
        return list(read_contents(doc).expressions)
    return sorted(_parse(doc, store), key=_text_order)


def _keys(doc: Doc, store: str) -> list[Any]:
    return [
        key
        for key, records in doc.user_data.items()
        if isinstance(key, tuple) and key[:2] == ("._.", store) and records
    ]


def _parse(doc: Doc, store: str) -> set[Expression]:
    length = doc[-1].idx + len(doc[-1]) if len(doc) else 0
    expressions = set()
    for key in _keys(doc, store):
        for record in doc.user_data[key]:
            if record["version"] > RECORD_VERSION:
                raise ValueError("This Doc was annotated by a newer spacy_mwe. Upgrade to read it.")
            members = tuple([(key[2] + start, key[2] + end) for start, end in record["members"]])
            # Span.as_doc also copies the records that lie outside the span.
            if members[0][0] >= 0 and members[-1][1] <= length:
                verdict = {name: record[name] for name in _VERDICT if name in record}
                expressions.add(Expression(record["kind"], record["lemma"], members, **verdict))
    return expressions
