"""Which senses a corpus uses, and where: counted by shard, then merged."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ...annotations.expression import Expression
from ...lexicon.entries import lemma_key
from ..documents import Document, process
from ..meanings import Meaning, meaning_of, worth_showing
from ..pipelines import Recipe
from ..places import Places, other_fields
from ..running import Shard
from ..selection import Selection
from ..sheets import printable
from .examples import Line, cost_of, is_clean, make_line, shortened
from .groups import part_of

# Larger fields would be held once for each line of a concordance.
_LONGEST_FIELD = 2000


class Key(NamedTuple):
    kind: str
    lemma: str
    meaning: Meaning
    #: The literal uses of an idiom have no sense, and are counted apart until the end.
    is_senseless: bool


@dataclass
class Row:
    key: Key
    literal: int = 0
    #: The uses in each file or group.
    parts: Counter[str] = field(default_factory=Counter)
    lines: list[Line] = field(default_factory=list)

    @property
    def count(self) -> int:
        return self.parts.total()

    @property
    def literal_share(self) -> float:
        return self.literal / self.count

    @property
    def example(self) -> Line | None:
        return next((line for line in self.lines if not line.is_senseless), None)

    def add(self, literal: int, parts: dict[str, int], lines: Iterable[Line]) -> None:
        self.literal += literal
        self.parts.update(parts)
        self.lines += lines

    def choose_lines(self, most: int | None) -> None:
        """The best of each usage, the idiomatic first. Of equals, the earlier stays."""
        self.lines.sort(key=lambda line: (not line.is_idiomatic, line.cost))
        if most is not None:
            kept: dict[bool, dict[str, Line]] = {True: {}, False: {}}
            for line in self.lines:
                if len(of_usage := kept[line.is_idiomatic]) < most:
                    of_usage.setdefault(line.sentence, line)
            self.lines = [line for of_usage in kept.values() for line in of_usage.values()]


class Tally(NamedTuple):
    #: The words in each file or group.
    words: Counter[str]
    #: Commonest first.
    rows: list[Row]


@dataclass(frozen=True)
class Counting:
    recipe: Recipe
    selection: Selection
    #: For a concordance, whose lines keep the corpus's order. Empty for all expressions.
    lemmas: tuple[str, ...]
    most_lines: int | None
    by: str
    wants_clean: bool

    def _is_counted(self, found: Expression) -> bool:
        if self.lemmas and lemma_key(found.lemma) not in self.lemmas:
            return False
        # A literal use has no level, and goes with the idiom's other uses.
        selection = self.selection._replace(levels=()) if found.is_literal_idiom else self.selection
        return worth_showing(found) and selection.keeps(found)

    def _count(self, document: Document, part: str, rows: dict[Key, Row]) -> None:
        passage, expressions = document.passage, document.expressions()
        places, source = Places(passage), printable(passage.source)
        fields = {}
        if self.lemmas:
            fields = {k: printable(v[:_LONGEST_FIELD]) for k, v in other_fields(passage).items()}
        spoiled = {
            found.extent[0]
            for found in expressions
            if self.wants_clean and meaning_of(found).is_coarse
        }
        for found in filter(self._is_counted, expressions):
            key = Key(
                found.kind, found.lemma, meaning_of(found), is_senseless=found.is_literal_idiom
            )
            line = make_line(passage.text, found, source)
            if not self.lemmas:
                line = shortened(line)._replace(cost=cost_of(line))
            start, end = found.extent[0] - len(line.left), found.extent[1] + len(line.right)
            is_spoiled = bool(spoiled) and not spoiled.isdisjoint(range(start, end))
            lines = []
            if not self.wants_clean or (not is_spoiled and is_clean(line)):
                lines.append(line._replace(place=places.of(found.extent), fields=fields))
            rows.setdefault(key, Row(key)).add(not found.is_idiomatic, {part: 1}, lines)

    def __call__(self, shard: Shard) -> dict[str, Any]:
        rows: dict[Key, Row] = {}
        words = Counter[str]()
        for document in process(self.recipe, shard):
            part = part_of(document.passage, self.by)
            words[part] += len(document.passage.text.split())
            self._count(document, part, rows)
        for row in rows.values():
            row.choose_lines(self.most_lines)
        packed = [(row.key, row.literal, dict(row.parts), row.lines) for row in rows.values()]
        return {"words": dict(words), "rows": packed}

    def merge(self, results: Iterable[dict[str, Any]]) -> Tally:
        rows: dict[Key, Row] = {}
        words = Counter[str]()
        for result in results:
            words.update(result["words"])
            for (kind, lemma, meaning, is_senseless), literal, parts, lines in result["rows"]:
                key = Key(kind, lemma, Meaning(*meaning), is_senseless)
                row = rows.setdefault(key, Row(key))
                row.add(literal, parts, map(Line._make, lines))
                if self.most_lines is not None:
                    row.choose_lines(self.most_lines)
        merged = self._with_literal_uses(rows.values())
        for row in merged:
            row.choose_lines(self.most_lines)
        return Tally(words, sorted(merged, key=_commonest_first))

    def _with_literal_uses(self, rows: Iterable[Row]) -> list[Row]:
        """They join the idiom's commonest sense. Words only ever meant literally do not use it."""
        commonest: dict[tuple[str, str], Row] = {}
        merged = []
        for row in sorted(rows, key=lambda row: (row.key.is_senseless, _commonest_first(row))):
            first = commonest.setdefault((row.key.kind, row.key.lemma), row)
            if row.key.is_senseless and first is not row:
                first.add(row.literal, row.parts, row.lines)
            elif self.lemmas or not row.key.is_senseless:
                merged.append(row)
        return merged


def _commonest_first(row: Row) -> tuple:
    return -row.count, row.key.lemma, row.key
