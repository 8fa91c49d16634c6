"""A span group that stays right when its Doc is retokenized."""

from collections.abc import Sequence
from contextlib import suppress

from spacy.tokens import Doc, Span, SpanGroup


def _place(span: Span) -> tuple[int, int, int, int, int]:
    return span.start_char, span.end_char, span.label, span.kb_id, span.id


class StableSpanGroup(SpanGroup):
    """spaCy leaves a group's token indices stale after a merge or a split.

    A stale span cannot even be built, so the group notes each span's characters beside it.
    """

    def __init__(self, doc: Doc, *, name: str = "", spans: Sequence[Span] = ()) -> None:
        super().__init__(doc, name=name, spans=spans)
        self._places = list(map(_place, spans))

    def __getitem__(self, i: int) -> Span:
        with suppress(IndexError):
            span = super().__getitem__(i)
            fresh = self.doc[span.start : span.end]
            if (fresh.start_char, fresh.end_char) == (span.start_char, span.end_char):
                return span
        self._realign()
        return super().__getitem__(i)

    def __setitem__(self, i: int, span: Span) -> None:
        super().__setitem__(i, span)  # type: ignore[misc]
        self._places[i] = _place(span)

    def __delitem__(self, i: int) -> None:
        super().__delitem__(i)  # type: ignore[misc]
        del self._places[i]

    def append(self, span: Span) -> None:
        super().append(span)
        self._places.append(_place(span))

    def extend(self, spans: Sequence[Span] | SpanGroup) -> None:  # type: ignore[override]
        for span in list(spans):
            self.append(span)

    def __iadd__(self, spans: Sequence[Span] | SpanGroup) -> "StableSpanGroup":
        self.extend(spans)
        return self

    def to_bytes(self) -> bytes:
        self._realign()
        return super().to_bytes()

    def _realign(self) -> None:
        for i, (start, end, label, kb_id, span_id) in enumerate(self._places):
            span = self.doc.char_span(start, end, label, kb_id, None, "expand", span_id)
            assert span is not None
            self[i] = span
