"""Docs and Examples from any corpus, for Python and for spaCy's configs."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import Example
from spacy.util import registry

from .docs import make_references
from .inputs import read_passages


def read_docs(
    nlp: Language, path: str | Path, *, split: str | None = None, **options: Any
) -> Iterator[Doc]:
    """Tokenized Docs with the corpus's tags and marks. No component runs on them."""
    passages = read_passages(path, **options)
    return make_references(nlp, (p for p in passages if split in (None, p.split)))


@registry.readers("spacy_mwe.Corpus.v1")
def make_reader(
    path: str | Path | None,
    format: str | None = None,
    split: str | None = None,
    column: str | None = None,
    encoding: str = "utf-8-sig",
) -> Callable[[Language], Iterator[Example]]:
    def read(nlp: Language) -> Iterator[Example]:
        if path is None:
            raise ValueError("spacy_mwe.Corpus.v1 has no path. Give one, as with --paths.train.")
        for doc in read_docs(
            nlp, path, split=split, format=format, column=column, encoding=encoding
        ):
            yield Example(nlp.make_doc(doc.text), doc)

    return read
