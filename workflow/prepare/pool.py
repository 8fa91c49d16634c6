"""Draws candidates from the raw corpora, for the heads to label."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from heapq import heappush, heappushpop, nlargest
from itertools import islice, repeat
from pathlib import Path
from zlib import crc32

from spacy.util import minibatch
from tqdm import tqdm

from spacy_mwe.cli.pipelines import TOKENIZER, load_pipeline
from spacy_mwe.lexicon.lexicon import shipped_lexicon
from spacy_mwe.matching.candidates import Candidate
from spacy_mwe.matching.words import Words

from .raw import MODERN_CORPORA, read_paragraphs, split_of
from .samples import Sample, cut_samples
from .sources import without_scored

#: How many paragraphs to read of each corpus. None is all.
_PARAGRAPHS: dict[str, int | None] = dict.fromkeys(MODERN_CORPORA) | {
    "oanc": None,
    "cabnc": 100_000,
    "wikipedia": 50_000,
    "standardebooks": 50_000,
}
_PARAGRAPHS_AT_ONCE = 1000
# An entry's share of the pool is this many times this power of its count.
_SCALE, _EVENNESS = 3.0, 0.62
_MOST_PER_ENTRY = 1500
# An entry that is never literal and has one sense teaches this much, against any other.
_SHARE_IF_SETTLED = 0.15


def raw_batches(
    raw: Path, scored: set[str], limits: Mapping[str, int | None], split: str = "train"
) -> Iterator[tuple[str, list[str], Words]]:
    """Batches of paragraphs without the scored sentences, each with its corpus's name."""
    for name, limit in limits.items():
        kept = (text for n, text in read_paragraphs(raw / name) if split_of(n) == split)
        batches = minibatch(islice(kept, limit), _PARAGRAPHS_AT_ONCE)
        for texts in tqdm(batches, name, disable=None, unit=" batches"):
            texts = [without_scored(text, scored) for text in texts]
            yield name, texts, Words(list(map(load_pipeline(TOKENIZER).tokenizer, texts)))


def share_of(candidate: Candidate) -> float:
    has_senses = len(shipped_lexicon().senses(candidate.kind, candidate.lemma)) > 1
    is_settled = candidate.traits.literal == "never" and not candidate.traits.gap and not has_senses
    return _SHARE_IF_SETTLED if is_settled or candidate.is_loose else 1.0


def _luck(words: Words, candidate: Candidate, seeds: list[int]) -> int:
    """Random, but the same in each run, so that cached states serve again when entries change."""
    first = candidate.members[0]
    return hash((seeds[words.doc_of.item(first)], words.start_of.item(first)))


def collect_pool(raw: Path, scored: set[str], unseen_idioms: set[str]) -> list[Sample]:
    #: For each entry, a heap of its luckiest uses.
    heaps: dict[tuple, list[tuple[int, Sample]]] = defaultdict(list)
    counts: dict[tuple, int] = defaultdict(int)
    for _, texts, words in raw_batches(raw, scored, _PARAGRAPHS):
        seeds, drawn = [crc32(text.encode()) for text in texts], []
        for candidate in shipped_lexicon()(words):
            key = candidate.kind, candidate.lemma, share_of(candidate)
            luck, heap = _luck(words, candidate, seeds), heaps[key]
            counts[key] += 1
            if len(heap) < _MOST_PER_ENTRY or luck > heap[0][0]:
                drawn.append((candidate, luck, heap))
        samples = cut_samples(words, [candidate for candidate, _, _ in drawn], repeat(None))
        for sample, (_, luck, heap) in zip(samples, drawn, strict=True):
            (heappush if len(heap) < _MOST_PER_ENTRY else heappushpop)(heap, (luck, sample))
    return [
        sample
        for key, heap in heaps.items()
        if key[1] not in unseen_idioms
        for _, sample in nlargest(round(_SCALE * key[2] * counts[key] ** _EVENNESS), heap)
    ]
