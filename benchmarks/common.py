"""What the benchmarks share. Import it first: it limits the math libraries to one thread."""

import lzma
import os
import sys
import time
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any

for threads in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"):
    os.environ[threads] = "1"

import spacy  # noqa: E402
from spacy.language import Language  # noqa: E402
from spacy.tokens import Doc  # noqa: E402

CORPORA = ("wikipedia", "oanc", "standardebooks")
PRESETS = ("idiom_classifier", "vpc_recognizer")
RAW = Path(sys.argv[1])


def read_paragraphs(words: int, corpora: Sequence[str] = CORPORA) -> list[str]:
    """Of the corpora in equal parts, from the middle of their files."""
    paragraphs = []
    for corpus in corpora:
        with lzma.open(RAW / corpus / f"{corpus}-00.txt.xz", "rt", encoding="utf8") as lines:
            lines.read(4_000_000)
            lines.readline()
            left = words // len(corpora)
            for line in filter(None, map(str.strip, lines)):
                paragraphs.append(line)
                if (left := left - len(line.split())) <= 0:
                    break
    return paragraphs


def pipeline(
    host: Language | None = None, names: Sequence[str] = PRESETS, **config: Any
) -> Language:
    """Its models are loaded, and its vocabulary is still empty."""
    nlp = host or spacy.blank("en")
    for name in names:
        nlp.add_pipe(name, config=config)
    nlp("She spilled the beans on the floor and gave it up.")
    return nlp


def load_parser() -> Language:
    return spacy.load("en_core_web_sm", exclude=["ner"])


def seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def speed(docs: Iterable[Doc]) -> float:
    """Tokens a second, of Docs that are made as they are asked for."""
    start = time.process_time()
    return sum(map(len, docs)) / (time.process_time() - start)


def best_speed(start: Callable[[], Iterable[Doc]]) -> float:
    """The best of three runs, since other work on the machine only ever slows one down."""
    return max(speed(start()) for _ in range(3))


def show(name: str, figure: str) -> None:
    sys.stdout.write(f"{name:58}{figure}\n")
    sys.stdout.flush()
