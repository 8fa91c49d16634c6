"""Acquires canonical forms and co-occurrence vectors from the raw corpora, as a job."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path
from typing import Any

from tqdm import tqdm

from spacy_mwe.cli.jobs import Store, Workers, cut_shards, run_job
from spacy_mwe.cli.pipelines import TOKENIZER, load_pipeline
from spacy_mwe.corpora.inputs import as_passages
from spacy_mwe.corpora.passages import Markup, Passage
from spacy_mwe.kinds import IDIOM
from spacy_mwe.lexicon.lexicon import shipped_lexicon
from spacy_mwe.matching.words import Words
from spacy_mwe.published.idioms.acquire import Observations, Tally, verb_noun_pairs
from spacy_mwe.published.idioms.cooccurrence import ContentWords, count_content_words

from .sources import Sources, without_scored

Shard = list[Passage | Markup]

# A shard's result has a fixed size, so these shards are large.
_SHARD_SIZE = 2_000_000
# A sample shows which words are the commonest.
_SHARDS_PER_SAMPLE = 10


def _words(shard: Shard, scored: set[str]) -> Words:
    texts = (without_scored(passage.text, scored) for passage in as_passages(shard))
    return Words(list(map(load_pipeline(TOKENIZER).tokenizer, texts)))


@dataclass(frozen=True)
class CountWords:
    def __call__(self, shard: Shard) -> dict[str, int]:
        return dict(count_content_words(_words(shard, set())))


@dataclass(frozen=True)
class CountTokens:
    content: list[str]
    pairs: list[str]
    scored: list[str]

    def __call__(self, shard: Shard) -> Observations:
        return Tally(ContentWords(self.content), self.pairs).observe(
            _words(shard, set(self.scored))
        )


def _shards(sources: Sources) -> Iterator[Shard]:
    magpie = (Passage(passage.text) for passage in sources.magpie("train"))
    items = chain(magpie, *map(sources.raw_text, sources.raw_corpora()))
    return cut_shards(items, lambda item: len(item.text), _SHARD_SIZE)


def count_corpora(sources: Sources, scored: set[str], output: Path, workers: Workers) -> Tally:
    """The pairs are those of the lexicon and of VNC-Tokens."""
    store, counts = Store(output), Counter[str]()
    sample = islice(_shards(sources), 0, None, _SHARDS_PER_SAMPLE)
    for found in tqdm(
        run_job(CountWords(), sample, workers, store), "Counting words", unit=" shards"
    ):
        counts.update(found)
    content = ContentWords.from_counts(counts)
    given: set[Any] = {passage.fields["pair"] for passage in sources.vnc_tokens() if passage.fields}
    pairs = sorted(given.union(verb_noun_pairs(shipped_lexicon(IDIOM))))
    tally, task = Tally(content, pairs), CountTokens(list(content.numbers), pairs, sorted(scored))
    results = run_job(task, _shards(sources), workers, store)
    for observations in tqdm(results, "Counting tokens", unit=" shards"):
        tally.add(observations)
    store.clear()
    return tally
