"""Which files of the data folder serve for training, development and testing."""

import json
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from itertools import chain
from pathlib import Path

import typer

from spacy_mwe.corpora.idioms import read_semeval
from spacy_mwe.corpora.inputs import read_items, read_passages
from spacy_mwe.corpora.passages import Markup, Options, Passage
from spacy_mwe.storage.tables import read_table

from .examples import example_passages
from .own import read_labels, read_written
from .raw import OLDER_CORPORA, read_paragraphs, sentence_key, split_sentences
from .wiki50 import read_wiki50

TREEBANKS = ("childes", "eslspok", "pud")
#: The raw corpora that stand for Wikipedia, the source of sentences without a VPC.
ENCYCLOPEDIAS = ("wikipedia", "wikipedia-dump", "enwiki")


class Sources:
    """An optional corpus that is not there gives no passages."""

    def __init__(
        self, data: Path, assets: Path, corpus: Path | None = None, labels: Path | None = None
    ) -> None:
        self.data, self.assets, self.corpus, self.labels = data, assets, corpus, labels
        self.raw = data / "raw"

    @classmethod
    def from_manifest(cls, path: Path, assets: Path) -> "Sources":
        manifest = json.loads(path.read_text("utf8"))
        own = (Path(manifest[name]) if name in manifest else None for name in ("corpus", "labels"))
        return cls(Path(manifest["data"]), assets, *own)

    def _read(self, pattern: str) -> Iterator[Passage]:
        return chain.from_iterable(map(read_passages, sorted(self.data.glob(pattern))))

    def magpie(self, split: str, *, by: str = "random") -> Iterator[Passage]:
        path = min(self.data.glob(f"magpie/MAGPIE_filtered_split_{by}.jsonl*"))
        return (p for p in read_passages(path) if p.split == split and p.marked)

    def treebank(self, name: str) -> Iterator[Passage]:
        return self._read(f"ud-{name}/*.conllu")

    def ewt(self, split: str) -> Iterator[Passage]:
        return self._read(f"ud-ewt/*-{split}.conllu")

    def gum(self) -> Iterator[Passage]:
        return self._read("ud-gum/*-dev.conllu")

    def parseme(self) -> Iterator[Passage]:
        return self._read("parseme-en/test.cupt")

    def vnc_tokens(self) -> Iterator[Passage]:
        return self._read("vnc-tokens/cook_dataset.tok")

    def wiki50(self) -> Iterator[Passage]:
        return read_wiki50(self.data / "wiki50")

    def semeval(self) -> Iterator[Passage]:
        return read_semeval(self.data / "semeval2013-5b")

    def raw_corpora(self) -> dict[str, Path]:
        paths = [self.raw / name for name in (*OLDER_CORPORA, "wikipedia-dump")]
        paths += [self.data / "bnc", self.data / "enwiki"]
        found = {path.name: path for path in paths if path.is_dir() and any(path.iterdir())}
        return found | ({"own": self.corpus} if self.corpus else {})

    def raw_text(self, name: str) -> Iterator[Passage | Markup]:
        path = self.raw_corpora()[name]
        if name in OLDER_CORPORA:
            return (Passage(text) for _, text in read_paragraphs(path))
        return read_items(path, Options())

    @cached_property
    def own_sets(self) -> dict[tuple[str, str], list[Passage]]:
        """The project's labels and sentences, by source and split."""
        sets = defaultdict(list)
        for path in sorted(self.assets.glob("labels/*.tsv")):
            if not (self.raw / path.stem).is_dir():
                typer.echo(f"The labels in {path} are not used: their corpus is missing.", err=True)
                continue
            for passage in read_labels(path, self.raw):
                sets["labels", passage.split].append(passage)
        for path in sorted(self.assets.glob("sentences/*.tsv")):
            for passage in read_written(path):
                sets["written", passage.split].append(passage)
        return dict(sets)

    def own_labels(self) -> list[Passage]:
        return list(read_passages(self.labels)) if self.labels else []

    def unseen_idioms(self) -> set[str]:
        """The idioms that no model trains on, to test how it does on new ones."""
        rows = read_table(self.assets / "sentences/idiom.tsv")
        return {row["lemma"] for row in rows if row["split"] == "test"}

    def scored_sentences(self) -> set[str]:
        """The keys of all sentences that a model is scored on. The corpora overlap."""
        passages = chain(
            *(read(split) for read in (self.magpie, self.ewt) for split in ("dev", "test")),
            *(read() for read in (self.gum, self.parseme, self.wiki50, self.semeval)),
            self.vnc_tokens(),
            *(passages for (_, split), passages in self.own_sets.items() if split != "train"),
        )
        texts = [passage.text for passage in passages]
        parts = (
            part for text in texts for line in text.split("\n") for part in split_sentences(line)
        )
        return set(map(sentence_key, chain(texts, parts)))

    def labelled_sets(self, scored: set[str]) -> dict[tuple[str, str], list[Passage]]:
        """By source and split. No training passage is among the scored sentences."""
        sets = {
            **{("magpie", split): list(self.magpie(split)) for split in ("train", "dev")},
            **{("ewt", split): list(self.ewt(split)) for split in ("train", "dev")},
            **{(name, "train"): list(self.treebank(name)) for name in TREEBANKS},
            **self.own_sets,
            ("examples", "train"): list(example_passages()),
        }
        for (source, split), passages in sets.items():
            if split == "train":
                sets[source, split] = [p for p in passages if not has_any(p.text, scored)]
        return sets


def without_scored(paragraph: str, keys: set[str]) -> str:
    return " ".join(s for s in split_sentences(paragraph) if sentence_key(s) not in keys)


def has_any(text: str, keys: set[str]) -> bool:
    """A short sentence inside a longer passage may also stand alone in another corpus."""
    return any(sentence_key(part) in keys for part in {text, *split_sentences(text)})
