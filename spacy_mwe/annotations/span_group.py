"""A span group that stays right when its Doc is retokenized."""

import struct
from contextlib import suppress

import srsly
from spacy.tokens import Span, SpanGroup

# How spaCy stores a span: id, kb_id, label, start, end, start_char, end_char.
_STORED_SPAN = struct.Struct(">QQQllll")


class StableSpanGroup(SpanGroup):
    """spaCy leaves a group's token indices stale after a merge or a split.

    The character offsets still hold, so the spans are found again from them.
    """

    def __getitem__(self, i: int) -> Span:
        with suppress(IndexError):
            span = super().__getitem__(i)
            fresh = self.doc[span.start : span.end]
            if (fresh.start_char, fresh.end_char) == (span.start_char, span.end_char):
                return span
        self._realign()
        return super().__getitem__(i)

    def to_bytes(self) -> bytes:
        self._realign()
        return super().to_bytes()

    def _realign(self) -> None:
        # A stale span cannot be built, so its offsets are read from the stored form.
        for i, stored in enumerate(srsly.msgpack_loads(super().to_bytes())["spans"]):
            span_id, kb_id, label, _, _, start, end = _STORED_SPAN.unpack(stored)
            span = self.doc.char_span(start, end, label, kb_id, None, "expand", span_id)
            self[i] = span  # type: ignore[index]
