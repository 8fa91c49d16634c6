"""The example sentences of the lexicon's senses, as labelled passages."""

from collections.abc import Iterator

from spacy_mwe.corpora.passages import Passage
from spacy_mwe.kinds import get_kinds
from spacy_mwe.lexicon.lexicon import shipped_lexicon
from spacy_mwe.lexicon.lookup import find_uses
from spacy_mwe.lexicon.shipped import read_lemmas, read_senses

from .own import as_passage


def example_passages() -> Iterator[Passage]:
    """An example that its entry does not match is left out."""
    for kind in get_kinds():
        senses = [
            (lemma, sense) for lemma in read_lemmas(kind) for sense in read_senses(kind, lemma)
        ]
        rows = [(lemma, sense, text) for lemma, sense in senses for text in sense.examples]
        words, uses = find_uses(shipped_lexicon(), [(kind, lemma, text) for lemma, _, text in rows])
        for (lemma, sense, text), use in zip(rows, uses, strict=True):
            if use:
                label, members = "v" if sense.is_idiomatic else "s", words.ranges(use.members)
                yield as_passage(kind, lemma, text, members, label=label, sense=sense.id)
