"""Speed on one core, as ratios to en_core_web_sm without its NER, from one run.

python benchmarks/speed.py RAW_FOLDER
"""

import lzma
import os
import sys
import time
from collections.abc import Callable, Iterable
from pathlib import Path

for threads in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"):
    os.environ[threads] = "1"

import spacy  # noqa: E402
from spacy.language import Language  # noqa: E402
from spacy.tokens import Doc  # noqa: E402

CORPORA = ("wikipedia", "oanc", "standardebooks")
WORDS_PER_CORPUS = 100_000


def read_paragraphs(raw: Path) -> list[str]:
    paragraphs = []
    for corpus in CORPORA:
        with lzma.open(raw / corpus / f"{corpus}-00.txt.xz", "rt", encoding="utf8") as lines:
            middle = lines.read(12_000_000)[6_000_000:].split("\n")[1:]
        words = 0
        for line in filter(None, middle):
            paragraphs.append(line)
            words += len(line.split())
            if words >= WORDS_PER_CORPUS:
                break
    return paragraphs


def pipeline(method: str) -> Language:
    nlp = spacy.blank("en")
    for name in ("idiom_classifier", "vpc_recognizer"):
        nlp.add_pipe(name, config={"method": method})
    nlp("She spilled the beans and gave it up.")
    return nlp


def speed(run: Callable[[list[str]], Iterable[Doc]], texts: list[str]) -> float:
    start = time.perf_counter()
    return sum(map(len, run(texts))) / (time.perf_counter() - start)


def main(raw: Path) -> None:
    paragraphs = read_paragraphs(raw)
    sentences = [part for paragraph in paragraphs[::10] for part in paragraph.split(". ")]
    whole = ["\n\n".join(paragraphs[::2])[:999_999]]
    start = time.perf_counter()
    pipeline("neural")
    sys.stdout.write(f"{time.perf_counter() - start:.2f} s to the first result\n")

    parser = spacy.load("en_core_web_sm", exclude=["ner"])
    batched = speed(parser.pipe, paragraphs[::6])
    single = speed(lambda texts: map(parser, texts), sentences[::3])
    rows = [
        ("en_core_web_sm", batched, batched),
        ("tokenizer", speed(spacy.blank("en").pipe, paragraphs), batched),
    ]
    for method in ("neural", "fast"):
        nlp = pipeline(method)
        rows += [
            (f"{method}, nlp.pipe", speed(pipeline(method).pipe, paragraphs), batched),
            (f"{method}, one long Doc", speed(pipeline(method).pipe, whole), batched),
            (f"{method}, nlp(sentence)", speed(lambda t, nlp=nlp: map(nlp, t), sentences), single),
        ]
    for name, tokens, baseline in rows:
        sys.stdout.write(f"{name:26}{tokens:10,.0f} tokens/s{tokens / baseline:7.1f} times\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
