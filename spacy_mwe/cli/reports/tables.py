"""A report for a terminal, and for a spreadsheet."""

from collections.abc import Iterator
from typing import Any

from ..meanings import Meaning, kind_name
from ..places import cite
from ..sheets import Record, open_sheet, printable
from .examples import Line
from .summary import Summary
from .tally import Row

_SIDE = 40
#: Each figure's heading and format.
_FIGURES = {
    "count": ("  count", ",d"),
    "literal_share": ("literal", ".0%"),
    "per_million": ("per million", ",.1f"),
}
_SPREAD = {"range": ("range", ",d"), "dispersion": ("   DP", ".2f")}
_KEYNESS = {
    "target_count": (" target", ",d"),
    "reference_count": ("reference", ",d"),
    "keyness": ("keyness", ".1f"),
    "log_ratio": ("log ratio", "+.2f"),
}
_LIST = (
    "lemma gloss example kind count literal_share per_million range dispersion sense level labels"
)
_CONCORDANCE = "lemma kind left words right is_idiomatic score source sense gloss"


def shown_figures(summary: Summary) -> dict[str, tuple[str, str]]:
    if summary.comparison:
        return _KEYNESS
    return _FIGURES | _SPREAD if len(summary.words) > 1 else _FIGURES


def _concordance_line(line: Line, *, names_source: bool) -> str:
    usage = "idiomatic" if line.is_idiomatic else "literal"
    text = f"{line.left[-_SIDE:]:>{_SIDE}}[{line.words}]{line.right[:_SIDE]}"
    place = cite(line.place, line.source if names_source else "")
    return f"    {usage:9}  {text:{2 * _SIDE + 20}}  {place}".rstrip()


def _table_lines(summary: Summary) -> Iterator[str]:
    columns = shown_figures(summary)
    width = max([10, *(len(row.key.lemma) for row in summary.rows)])
    headings = "  ".join(heading for heading, _ in columns.values())
    yield from filter(None, [summary.headline, summary.sides])
    yield f"\n{'expression':{width}}  {'kind':18}  {headings}  meaning"
    for row in summary.rows:
        values, key = summary.figures(row), row.key
        figures = "  ".join(
            format(values[name], form).rjust(len(heading))
            for name, (heading, form) in columns.items()
        )
        yield f"{key.lemma:{width}}  {kind_name(key.kind):18}  {figures}  {key.meaning}"
        for group in summary.breakdown(row):
            yield "    {group}: {group_count:,} ({group_per_million:,.1f} per million)".format(
                **group
            )
        for line in row.lines:
            yield _concordance_line(line, names_source=len(summary.words) > 1)


def table(summary: Summary) -> Iterator[str]:
    return (f"{printable(line)}\n" for line in _table_lines(summary))


def _names(row: Row) -> dict[str, Any]:
    return {"lemma": row.key.lemma, "kind": row.key.kind, **row.key.meaning._asdict()}


def frequency_list(summary: Summary) -> Iterator[str]:
    with open_sheet(_LIST.split()) as sheet:
        for row in summary.rows:
            cells = _names(row) | summary.figures(row)
            if line := row.example:
                cells |= {"example": line.sentence, "source": line.source, **line.place}
            sheet.add([Record.of((cells | group for group in summary.breakdown(row) or [{}]), {})])
        yield from sheet


def concordance(summary: Summary) -> Iterator[str]:
    with open_sheet(_CONCORDANCE.split()) as sheet:
        for row in summary.rows:
            for line in row.lines:
                names = "left", "words", "right", "is_idiomatic", "score", "source"
                cells = _names(row) | {name: getattr(line, name) for name in names} | line.place
                if line.is_senseless:
                    cells |= dict.fromkeys(Meaning._fields, "")
                sheet.add([Record.of([cells], line.fields)])
        yield from sheet
