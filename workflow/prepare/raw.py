"""Raw corpora: xz text with one paragraph a line and a blank line after each document."""

import lzma
import re
from collections.abc import Iterator
from hashlib import blake2b
from pathlib import Path

MODERN_CORPORA = ("briefings", "chat", "cooking", "meetings", "podcasts", "webfiction")
#: The published methods count these, which are nearer their papers' corpora.
OLDER_CORPORA = ("cabnc", "gutenberg", "oanc", "standardebooks", "wikipedia")
CORPORA = (*OLDER_CORPORA, *MODERN_CORPORA)

# Labels are keyed to these sentences, so the rule must not change with the tokenizer.
_SENTENCE_END = re.compile(
    r"(?:(?<=[a-z0-9)][.!?])|(?<=[.!?][\"”’']))(?<!Mr\.)(?<!Mrs\.)(?<!Dr\.)(?<!St\.)"
    r"\s+(?=[\"“‘']?[A-Z])"
)


def split_of(document: int) -> str:
    """Of ten documents, the first serves for testing and the second for development."""
    return {0: "test", 1: "dev"}.get(document % 10, "train")


def split_sentences(paragraph: str) -> list[str]:
    return _SENTENCE_END.split(paragraph) if paragraph else []


def read_paragraphs(folder: Path) -> Iterator[tuple[int, str]]:
    """Each paragraph with the number of its document."""
    files = sorted(folder.glob("*.txt.xz"))
    if not files:
        raise FileNotFoundError(f"{folder} holds no *.txt.xz file. See docs/workflow.md.")
    document = 0
    for file in files:
        with lzma.open(file, "rt", encoding="utf8") as lines:
            for line in map(str.strip, lines):
                document += not line
                if line:
                    yield document, line


def read_sentences(folder: Path) -> Iterator[tuple[int, str]]:
    return ((n, s) for n, paragraph in read_paragraphs(folder) for s in split_sentences(paragraph))


def sentence_key(text: str) -> str:
    """The same for two copies of a sentence that differ in spacing, case or punctuation."""
    return blake2b(re.sub(r"[\W_]+", "", text.lower()).encode("utf8"), digest_size=6).hexdigest()
