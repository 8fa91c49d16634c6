"""JSONL and CSV. A record's own fields keep their names and values, and ours make way."""

import json
from collections.abc import Iterable, Iterator
from typing import Any

from ..context import sentence_parts
from ..documents import Document
from ..meanings import meaning_of
from ..places import Places, other_fields
from ..running import Run
from ..sheets import Record, free_name, open_sheet
from .base import View

_COLUMNS = (
    "source document kind lemma words is_idiomatic score gloss start end sentence "
    "sense level labels"
)


def _are_results(mwes: object) -> bool:
    return isinstance(mwes, list) and all(
        isinstance(mwe, dict) and {"kind", "members"} <= mwe.keys() for mwe in mwes
    )


class JsonLines(View):
    def show(self, document: Document) -> str:
        passage, places = document.passage, Places(document.passage)
        record = dict(passage.fields or {})
        # Those of an earlier run would be taken for this one's.
        if _are_results(record.get("mwes")):
            del record["mwes"]
        ours: dict[str, Any] = {"source": self.source(document), "place": passage.place}
        ours = {name: value for name, value in ours.items() if value}
        if passage.text_key != "text":
            ours["text"] = passage.text
        ours["mwes"] = [
            found.as_dict() | places.within(found.extent) for found in self.listed(document)
        ]
        added = {free_name(name, record): value for name, value in ours.items()}
        return json.dumps(record | added) + "\n"


class Csv(View):
    def _rows(self, document: Document) -> Iterator[dict[str, Any]]:
        passage, places = document.passage, Places(document.passage)
        for found in self.listed(document):
            parts = sentence_parts(passage.text, *found.extent)
            yield {
                "source": passage.source,
                "document": document.number,
                "kind": found.kind,
                "lemma": found.lemma,
                "words": parts[1],
                "is_idiomatic": found.is_idiomatic,
                "score": found.score,
                "start": found.extent[0],
                "end": found.extent[1],
                "sentence": "".join(parts),
                **meaning_of(found)._asdict(),
                **places.of(found.extent),
            }

    def pack(self, documents: list[Document]) -> list[Record]:
        return [Record.of(self._rows(d), other_fields(d.passage)) for d in documents]

    def join(self, results: Iterable[list[Record]], run: Run) -> Iterator[str]:
        with open_sheet(_COLUMNS.split()) as sheet:
            for records in results:
                sheet.add(records)
            yield from sheet
