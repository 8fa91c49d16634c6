"""The package's data files."""

import csv
from pathlib import Path

DATA = Path(__file__).parent.parent / "data"


def read_table(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf8", newline="") as lines:
        return list(csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE))
