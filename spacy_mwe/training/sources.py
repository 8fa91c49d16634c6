"""Which files of the data folder serve for training, development and testing."""

from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from ..corpora.idioms import VncToken, read_magpie, read_semeval, read_vnc_tokens
from ..corpora.particles import read_conllu, read_cupt, read_wiki50
from ..corpora.passages import Passage
from ..corpora.raw import sentence_key, split_sentences

_MAGPIE_SPLITS = {"train": "training", "dev": "development", "test": "test"}
_FOLDERS = """magpie parseme-en raw semeval2013-5b ud-childes ud-eslspok ud-ewt ud-gum ud-pud
vnc-tokens wiki50""".split()


class Sources:
    def __init__(self, data: Path) -> None:
        if missing := [name for name in _FOLDERS if not (data / name).is_dir()]:
            raise FileNotFoundError(
                f"{data} lacks {', '.join(missing)}. docs/training.md says where to get them."
            )
        self.data = data
        self.raw = data / "raw"

    def magpie(self, split: str, *, by: str = "random") -> Iterator[Passage]:
        path = self.data / f"magpie/MAGPIE_filtered_split_{by}.jsonl.gz"
        return read_magpie(path, _MAGPIE_SPLITS[split])

    def treebanks(self, pattern: str) -> Iterator[Passage]:
        return chain.from_iterable(map(read_conllu, sorted(self.data.glob(pattern))))

    def ewt(self, split: str) -> Iterator[Passage]:
        return self.treebanks(f"ud-ewt/*-{split}.conllu")

    def gum(self) -> Iterator[Passage]:
        return self.treebanks("ud-gum/*-dev.conllu")

    def parseme(self) -> Iterator[Passage]:
        return read_cupt(self.data / "parseme-en/test.cupt")

    def wiki50(self) -> Iterator[Passage]:
        return read_wiki50(self.data / "wiki50")

    def semeval(self) -> Iterator[Passage]:
        return read_semeval(self.data / "semeval2013-5b")

    def scored_sentences(self) -> set[str]:
        """The keys of all sentences that a model is scored on. The corpora overlap."""
        passages: Iterator[Passage | VncToken] = chain(
            *(read(split) for read in (self.magpie, self.ewt) for split in ("dev", "test")),
            self.gum(),
            self.parseme(),
            self.wiki50(),
            self.semeval(),
            read_vnc_tokens(self.data / "vnc-tokens"),
        )
        texts = [passage.text for passage in passages]
        parts = (
            part for text in texts for line in text.split("\n") for part in split_sentences(line)
        )
        return set(map(sentence_key, chain(texts, parts)))
