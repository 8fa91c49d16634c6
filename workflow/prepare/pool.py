"""Collects unlabelled candidates from the raw corpora, for a teacher to label."""

import random
from collections import defaultdict
from itertools import islice
from pathlib import Path

import numpy as np
from spacy.util import minibatch
from tqdm import tqdm

from spacy_mwe.cli.pipelines import TOKENIZER, load_pipeline
from spacy_mwe.lexicon.entries import IDIOM, VPC
from spacy_mwe.lexicon.lexicon import shipped_lexicon
from spacy_mwe.matching.words import Words

from .raw import read_sentences, sentence_key
from .samples import Sample, cut_samples, write_samples

# Sentences read from each corpus. Idioms are rare, so they need far more text than particles.
_SENTENCES = {
    "cabnc": {IDIOM: 300_000, VPC: 200_000},
    "oanc": {IDIOM: 300_000, VPC: 300_000},
    "wikipedia": {IDIOM: 900_000, VPC: 400_000},
    "standardebooks": {IDIOM: 400_000, VPC: 150_000},
    "gutenberg": {IDIOM: 800_000, VPC: 0},
}
_MOST_PER_LEMMA = {IDIOM: 250, VPC: 1200}
_MOST_PER_KIND = {IDIOM: 110_000, VPC: 140_000}
_BATCH = 2000


def is_held_out(document: int) -> bool:
    """The labels of two documents in ten serve for testing and development."""
    return document % 10 < 2


def collect_pool(raw: Path, scored: set[str], unseen_idioms: set[str], corpus: Path) -> None:
    found: dict[str, dict[str, list[Sample]]] = {kind: defaultdict(list) for kind in (IDIOM, VPC)}
    for name, limits in _SENTENCES.items():
        sentences = islice(read_sentences(raw / name), max(limits.values()))
        for number, batch in enumerate(tqdm(minibatch(sentences, _BATCH), name, disable=None)):
            texts = [text for document, text in batch if not is_held_out(document)]
            words = Words(list(load_pipeline(TOKENIZER).pipe(texts)))
            for kind in (kind for kind in found if number * _BATCH < limits[kind]):
                candidates = [
                    candidate
                    for candidate in shipped_lexicon(kind)(words)
                    if sentence_key(texts[words.doc_of[candidate.members[0]]]) not in scored
                ]
                for sample in cut_samples(words, candidates, np.full((len(candidates), 2), np.nan)):
                    if not sample.is_among(scored) and sample.lemma not in unseen_idioms:
                        found[kind][sample.lemma].append(sample)
    chance = random.Random(0)
    for kind, groups in found.items():
        most = _MOST_PER_LEMMA[kind]
        samples = [
            s for group in groups.values() for s in chance.sample(group, min(most, len(group)))
        ]
        chance.shuffle(samples)
        write_samples(corpus / kind / "pool.jsonl", samples[: _MOST_PER_KIND[kind]])
