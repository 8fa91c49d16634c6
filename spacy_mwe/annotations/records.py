"""The one place that stores results on a Doc and reads them back.

Each expression is a plain record, kept in a Token extension on each of its members, with
character offsets relative to that token. spaCy moves such data along when Docs are joined, cut or
serialized, and offsets do not change when tokens are merged.
"""

from bisect import bisect_right
from collections.abc import Collection, Iterable, Mapping
from typing import Any
from weakref import WeakKeyDictionary

from spacy.attrs import IDX
from spacy.tokens import Doc, Span

from ..lexicon.senses import Sense, sense_id
from .expression import Expression, Range, visible
from .span_group import StableSpanGroup

SPANS_KEY = "mwe"
RECORD_VERSION = 2

#: The Token extensions that hold records: of expressions, and of words known not to be one.
FOUND = "mwe_records"
REJECTED = "mwe_rejected_records"
#: The Doc extension that names the kinds of which a reference marks every expression.
COMPLETE = "mwe_complete_kinds"


class Contents:
    """What has been read from a Doc's records. Readers keep their own indexes in `views`."""

    __slots__ = ("expressions", "reported", "size", "source", "views")

    def __init__(self, doc: Doc, expressions: Iterable[Expression]) -> None:
        #: In text order, the longer first where two start together.
        self.expressions = sorted(expressions, key=_text_order)
        self.reported = visible(self.expressions)
        self.source, self.size = doc.user_data, len(doc.user_data)
        self.views: dict[Any, Any] = {}


_CONTENTS: WeakKeyDictionary[Doc, Contents] = WeakKeyDictionary()
_RECORD = (*Expression._fields, "version", "words")


def _text_order(expression: Expression) -> tuple:
    members = expression.members
    return members[0][0], -members[-1][1], expression.kind, expression.lemma, members


def char_ranges(doc: Doc, indices: Iterable[int]) -> tuple[Range, ...]:
    tokens = [doc[i] for i in indices]
    return tuple([(token.idx, token.idx + len(token)) for token in tokens])


def make_span(doc: Doc, expression: Expression) -> Span:
    start, end = expression.extent
    span = doc.char_span(start, end, expression.kind, expression.lemma, None, "expand")
    assert span is not None
    return span


def _store(doc: Doc, store: str, expressions: list[Expression]) -> None:
    data: dict[Any, Any] = doc.user_data
    starts = doc.to_array(IDX).tolist() if expressions else []
    for expression in expressions:
        members, origins, words = expression.members, {}, []
        for start, end in members:
            origin = starts[i := bisect_right(starts, start) - 1]
            origins[origin] = tuple([(a - origin, b - origin) for a, b in members])
            words.append(doc[i].text[start - origin : end - origin])
        values = *expression, RECORD_VERSION, tuple(words)
        record: dict[str, Any] = dict(zip(_RECORD, values, strict=True))
        if expression.own_senses:
            record["own_senses"] = [sense._asdict() for sense in expression.own_senses]
        for origin, offsets in origins.items():
            key = "._.", store, origin, None
            data[key] = (*(data.get(key) or ()), {**record, "members": offsets})


def write_expressions(
    doc: Doc, kinds: str | Collection[str], expressions: Iterable[Expression], *, store: str = FOUND
) -> None:
    """Replace the Doc's expressions of this kind, or of these kinds."""
    kinds = (kinds,) if isinstance(kinds, str) else kinds
    old, new = read_expressions(doc, store=store), list(expressions)
    kept = [expression for expression in old if expression.kind not in kinds]
    if len(kept) < len(old):
        for key in _keys(doc, store):
            del doc.user_data[key]
    _store(doc, store, new + kept if len(kept) < len(old) else new)
    if store == FOUND:
        contents = _CONTENTS[doc] = Contents(doc, kept + new)
        spans = [make_span(doc, expression) for expression in contents.reported]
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


def reported(doc: Doc) -> list[Expression]:
    """The expressions of `doc._.mwes`."""
    return list(read_contents(doc).reported) if doc.user_data else []


def listed(doc: Doc) -> list[Expression]:
    """Those, and the literal uses of idioms."""
    shown = set(reported(doc))
    return [found for found in read_expressions(doc) if found in shown or found.is_literal_idiom]


def records(doc: Doc) -> list[dict[str, Any]]:
    """The Doc's expressions as plain dicts, the same as the command's `mwes`."""
    return [expression.as_dict() for expression in listed(doc)]


def _keys(doc: Doc, store: str) -> list[Any]:
    return [
        key
        for key, stored in doc.user_data.items()
        if isinstance(key, tuple) and key[:2] == ("._.", store) and stored
    ]


def _own_senses(record: Mapping[str, Any]) -> tuple[Sense, ...]:
    # Version 1 had room for a user's gloss alone.
    if gloss := record.get("own_gloss"):
        return (Sense(sense_id(record["kind"], record["lemma"], "own1"), gloss),)
    return tuple(
        Sense(**{**sense, "labels": tuple(sense["labels"]), "examples": ()})
        for sense in record.get("own_senses", ())
    )


def _parse(doc: Doc, store: str) -> set[Expression]:
    keys, expressions = _keys(doc, store), set()
    text = doc.text if keys else ""
    for key in keys:
        for record in doc.user_data[key]:
            if record["version"] > RECORD_VERSION:
                raise ValueError("This Doc was annotated by a newer spacy_mwe. Upgrade to read it.")
            members = tuple([(key[2] + start, key[2] + end) for start, end in record["members"]])
            # Span.as_doc also copies the records that lie outside the span, and Doc.from_docs
            # lands those on another Doc's words.
            is_inside = members[0][0] >= 0 and members[-1][1] <= len(text)
            words = zip(record.get("words", ()), members, strict=False)
            if is_inside and all(text.startswith(word, start) for word, (start, _) in words):
                fields = {name: record[name] for name in Expression._fields if name in record}
                fields |= {"members": members, "own_senses": _own_senses(record)}
                expressions.add(Expression(**fields))
    return expressions
