"""The commands against nlp.pipe on one large file, by the clock and with their start-up.

python benchmarks/commands.py RAW_FOLDER [WORDS]

With `all` for WORDS: the peak memory of `report` on a tenth of the folder, and on all of it.
"""

import os
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from common import RAW, pipeline, read_paragraphs, show


def run(*arguments: object) -> tuple[float, float]:
    """Seconds, and the peak megabytes of the largest process."""
    start = time.perf_counter()
    process = subprocess.Popen([sys.executable, "-m", "spacy_mwe", *map(str, arguments)])
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"{arguments} failed.")
    return time.perf_counter() - start, usage.ru_maxrss / 1024


def against_pipe(words: int, folder: Path) -> None:
    paragraphs, text = read_paragraphs(words), folder / "text.txt"
    text.write_text("\n\n".join(paragraphs), "utf8")
    nlp, start = pipeline(), time.perf_counter()
    sum(map(len, nlp.pipe(paragraphs)))
    piped = time.perf_counter() - start
    for command in (["annotate", "--format", "jsonl"], ["report"]):
        for jobs in (1, 2):
            elapsed, _ = run(*command, text, "--jobs", jobs, "-o", folder / "out")
            show(
                f"{command[0]} --jobs {jobs}", f"{piped / elapsed:.2f} times the speed of nlp.pipe"
            )


def memory(folder: Path) -> None:
    corpora = [path.parent for path in sorted(RAW.glob("*/*-00.txt.xz"))]
    for name, paths in {"oanc": [RAW / "oanc"], "all corpora": corpora}.items():
        elapsed, peak = run("report", *paths, "--jobs", 2, "--method", "fast", "-o", folder / "out")
        words = (folder / "out").read_text("utf8").partition("\n")[0].split()[-2]
        show(f"report on {name}, {words} words", f"{elapsed:.0f} s, {peak:.0f} MB a process")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        if sys.argv[2:] == ["all"]:
            memory(Path(scratch))
        else:
            against_pipe(int(sys.argv[2]) if sys.argv[2:] else 3_000_000, Path(scratch))
