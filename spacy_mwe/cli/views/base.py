"""A view has two halves: workers show documents, and the command joins what they return."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from ...annotations.expression import Expression
from ..documents import Document
from ..running import Run
from ..selection import Selection


class Settings(NamedTuple):
    selection: Selection
    names_source: bool
    has_color: bool


@dataclass(frozen=True)
class View:
    settings: Settings

    def listed(self, document: Document) -> list[Expression]:
        return list(filter(self.settings.selection.keeps, document.expressions()))

    def source(self, document: Document) -> str:
        return document.passage.source if self.settings.names_source else ""

    def show(self, document: Document) -> str:
        raise NotImplementedError

    def pack(self, documents: list[Document]) -> Any:
        """One shard's result, as plain data."""
        return "".join(map(self.show, documents))

    def join(self, results: Iterable[Any], run: Run) -> Iterator[str]:
        yield from results
