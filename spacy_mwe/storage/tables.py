"""The package's own data files."""

import csv
from pathlib import Path

DATA = Path(__file__).parent.parent / "data"


def read_table(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf8", newline="") as lines:
        rows = csv.reader(lines, delimiter="\t", quoting=csv.QUOTE_NONE)
        names = next(rows)
        return [dict(zip(names, row, strict=True)) for row in rows]
