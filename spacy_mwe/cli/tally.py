"""Which expressions a corpus uses: counted by shard, then merged."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ..lexicon.changes import lemma_key
from .context import sentence_parts
from .documents import process
from .pages.page import worth_showing
from .pipelines import Recipe
from .running import Shard


class Line(NamedTuple):
    left: str
    words: str
    right: str
    is_idiomatic: bool
    score: float
    source: str


@dataclass
class Row:
    kind: str
    lemma: str = ""
    gloss: str = ""
    count: int = 0
    literal: int = 0
    lines: list[Line] = field(default_factory=list)

    @property
    def literal_share(self) -> float:
        return self.literal / self.count

    def add(self, count: int, literal: int, lines: Iterable[Line], most: int | None) -> None:
        """Keeps the first lines of each usage."""
        self.count += count
        self.literal += literal
        kept = Counter(line.is_idiomatic for line in self.lines) if most else Counter[bool]()
        for line in lines:
            if most is None or kept[line.is_idiomatic] < most:
                kept[line.is_idiomatic] += 1
                self.lines.append(line)


@dataclass(frozen=True)
class Counting:
    recipe: Recipe
    #: Empty for all expressions.
    lemmas: tuple[str, ...]
    most_lines: int | None

    def __call__(self, shard: Shard) -> dict[str, Any]:
        rows: dict[tuple[str, str], Row] = {}
        words = 0
        for document in process(self.recipe, shard):
            text, source = document.passage.text, document.passage.source
            words += len(text.split())
            for found in filter(worth_showing, document.expressions()):
                if not self.lemmas or lemma_key(found.lemma) in self.lemmas:
                    usage, parts = bool(found.is_idiomatic), sentence_parts(text, *found.extent)
                    line = Line(*parts, usage, found.score or 0.0, source)
                    row = rows.setdefault(found[:2], Row(*found[:2], found.gloss or ""))
                    row.add(1, not usage, [line], self.most_lines)
        return {"words": words, "rows": [list(vars(row).values()) for row in rows.values()]}

    def merge(self, results: Iterable[dict[str, Any]]) -> tuple[int, list[Row]]:
        """The number of words, and the rows, commonest first."""
        rows: dict[tuple[str, str], Row] = {}
        words = 0
        for result in results:
            words += result["words"]
            for kind, lemma, gloss, count, literal, lines in result["rows"]:
                row = rows.setdefault((kind, lemma), Row(kind, lemma, gloss))
                row.add(count, literal, map(Line._make, lines), self.most_lines)
        for row in rows.values():
            row.lines.sort(key=lambda line: not line.is_idiomatic)
        return words, sorted(rows.values(), key=lambda row: (-row.count, row.lemma, row.kind))
