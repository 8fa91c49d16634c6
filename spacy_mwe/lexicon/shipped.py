"""The shipped entries: for each kind a table, with a row for each sense.

An entry's own columns are filled in its first row only. Rows are parsed when they are needed.
"""

from functools import cache, lru_cache

from ..kinds import get_kinds
from ..storage.tables import DATA, read_table
from .entries import Entry
from .senses import Sense, split_examples

_ENTRY_COLUMNS = 4


@cache
def _lines(kind: str) -> tuple[list[str], dict[str, tuple[str, ...]]]:
    header, *lines = get_kinds()[kind].table.read_text("utf8").splitlines()
    by_lemma: dict[str, tuple[str, ...]] = {}
    for line in lines:
        lemma = line[: line.index("\t")]
        by_lemma[lemma] = (*by_lemma.get(lemma, ()), line)
    return header.split("\t"), by_lemma


def _rows(kind: str, lemma: str) -> list[dict[str, str]]:
    names, by_lemma = _lines(kind)
    return [dict(zip(names, line.split("\t"), strict=True)) for line in by_lemma.get(lemma, ())]


def read_lemmas(kind: str) -> list[str]:
    return list(_lines(kind)[1])


def read_entries(kind: str) -> list[Entry]:
    read = get_kinds()[kind].read_entry
    return [
        read(lines[0].split("\t", _ENTRY_COLUMNS)[:_ENTRY_COLUMNS])
        for lines in _lines(kind)[1].values()
    ]


def read_frequency(kind: str, lemma: str) -> float | None:
    """Uses in a million words."""
    cells = [row.get("per_million") for row in _rows(kind, lemma)]
    return float(cells[0]) if cells and cells[0] else None


@lru_cache(maxsize=1 << 15)
def read_senses(kind: str, lemma: str) -> tuple[Sense, ...]:
    """Commonest first. None for a kind or a lemma that the lexicon lacks."""
    if kind not in get_kinds():
        return ()
    usage = get_kinds()[kind].usage
    return tuple(
        Sense(
            row["sense"],
            row["gloss"],
            row.get("plain") or None,
            row.get("level") or None,
            tuple(row.get("labels", "").split()),
            int(row.get("polarity") or 0),
            not row.get("is_spatial") if usage is None else usage,
            split_examples(row.get("examples", "")),
        )
        for row in _rows(kind, lemma)
    )


@cache
def retired_glosses() -> dict[tuple[str, str], str]:
    """Of the entries that an earlier release had, so that its stored results keep their meaning."""
    return {(row["kind"], row["lemma"]): row["gloss"] for row in read_table(DATA / "retired.tsv")}
