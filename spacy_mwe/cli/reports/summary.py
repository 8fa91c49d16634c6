"""A tally with its figures, ready to be shown."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from ..messages import counted, some_of
from .groups import FILE, group_names
from .measures import deviation_of_proportions, log_likelihood, log_ratio, per_million
from .tally import Row, Tally

_REST = "the rest"


def _regroup(counts: Mapping[str, int], names: Mapping[str, str]) -> Counter[str]:
    groups = Counter[str]()
    for part, count in counts.items():
        groups[names[part]] += count
    return groups


class Comparison(NamedTuple):
    #: Two groups, or one and the rest of the corpus.
    names: tuple[str, str]
    words: tuple[int, int]
    is_with_rest: bool

    @classmethod
    def of(cls, asked: Sequence[str], words: Counter[str]) -> "Comparison":
        """A group may be named with the path that leads to it."""
        names = []
        for name in asked:
            steps = name.replace("\\", "/").rstrip("/").split("/")
            tails = [name, *("/".join(steps[i:]) for i in range(len(steps)))]
            if not (found := [tail for tail in tails if words[tail]]):
                groups = some_of(sorted(words), len(words))
                raise ValueError(f"There is no group {name!r} to compare. There are: {groups}.")
            names.append(found[0])
        first, *second = names
        other = words[second[0]] if second else words.total() - words[first]
        if not other or second == [first]:
            raise ValueError(f"There is no other group to compare {first!r} with.")
        return cls((first, second[0] if second else _REST), (words[first], other), not second)

    def uses(self, row: Row) -> tuple[int, int]:
        first = row.parts[self.names[0]]
        return first, row.count - first if self.is_with_rest else row.parts[self.names[1]]

    def figures(self, row: Row) -> dict[str, Any]:
        uses, words = self.uses(row), self.words
        lead = uses[0] * words[1] - uses[1] * words[0]
        return {
            "keyness": log_likelihood(uses, words),
            "log_ratio": log_ratio(uses, words),
            "commoner_in": self.names[lead < 0] if lead else "",
            "target_count": uses[0],
            "reference_count": uses[1],
            "target_per_million": per_million(uses[0], words[0]),
            "reference_per_million": per_million(uses[1], words[1]),
        }


@dataclass
class Summary:
    #: The words in each file or group.
    words: Counter[str]
    #: Those of the whole corpus, and those to show.
    all_rows: list[Row]
    rows: list[Row]
    is_grouped: bool
    comparison: Comparison | None

    @classmethod
    def of(cls, tally: Tally, by: str | None, compared: Sequence[str]) -> "Summary":
        names = group_names(tally.words, by or FILE)
        words, rows = _regroup(tally.words, names), tally.rows
        for row in rows:
            row.parts = _regroup(row.parts, names)
        if comparison := Comparison.of(compared, words) if compared else None:
            sizes = comparison.words
            rows = [row for row in rows if any(comparison.uses(row))]
            rows.sort(key=lambda row: -log_likelihood(comparison.uses(row), sizes))
        return cls(words, tally.rows, rows, by is not None, comparison)

    @cached_property
    def total(self) -> int:
        return self.words.total()

    @property
    def headline(self) -> str:
        uses = sum(row.count for row in self.all_rows)
        entries = len({(row.key.kind, row.key.lemma) for row in self.all_rows})
        words = counted(self.total, "word")
        return f"{counted(uses, 'use')} of {counted(entries, 'expression')} in {words}"

    @property
    def sides(self) -> str:
        """What is compared, in a sentence."""
        if not self.comparison:
            return ""
        names, words, _ = self.comparison
        first, second = (f"{n} ({counted(w, 'word')})" for n, w in zip(names, words, strict=True))
        return f"Target: {first}. Reference: {second}."

    def figures(self, row: Row) -> dict[str, Any]:
        return {
            "count": row.count,
            "literal_share": round(row.literal_share, 2),
            "per_million": per_million(row.count, self.total),
            "range": len(row.parts),
            "dispersion": deviation_of_proportions(row.parts, self.words, self.total),
            **(self.comparison.figures(row) if self.comparison else {}),
        }

    def breakdown(self, row: Row) -> list[dict[str, Any]]:
        """For each group that has a use. A comparison has its own figures."""
        return [
            {
                "group": group,
                "group_count": count,
                "group_words": self.words[group],
                "group_per_million": per_million(count, self.words[group]),
            }
            for group, count in sorted(row.parts.items())
            if self.is_grouped and not self.comparison
        ]
