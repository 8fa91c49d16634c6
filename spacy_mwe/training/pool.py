"""Collects unlabelled candidates from the raw corpora, for a teacher to label."""

import random
from collections import defaultdict
from itertools import islice
from pathlib import Path

import numpy as np
import spacy
from spacy.util import minibatch
from tqdm import tqdm

from ..corpora.raw import read_sentences, sentence_key
from ..lexicon.entries import IDIOM, VPC
from ..lexicon.words import Words
from .convert import PIPES, SCORED_FILE, unseen_idioms
from .samples import Sample, cut_samples, write_samples

# Sentences read from each corpus. Idioms are rare, so they need far more text than particles.
_SENTENCES = {
    "cabnc": {IDIOM: 300_000, VPC: 150_000},
    "oanc": {IDIOM: 300_000, VPC: 300_000},
    "wikipedia": {IDIOM: 500_000, VPC: 400_000},
    "standardebooks": {IDIOM: 400_000, VPC: 150_000},
    "gutenberg": {IDIOM: 400_000, VPC: 0},
}
_MOST_PER_LEMMA = {IDIOM: 120, VPC: 700}
_MOST_PER_KIND = 100_000
_BATCH = 2000


def is_held_out(document: int) -> bool:
    """The labels of two documents in ten serve for testing and development."""
    return document % 10 < 2


def collect_pool(raw: Path, assets: Path, corpus: Path) -> None:
    nlp, scored = spacy.blank("en"), set((corpus / SCORED_FILE).read_text().split())
    found: dict[str, dict[str, list[Sample]]] = {kind: defaultdict(list) for kind in PIPES}
    for name, limits in _SENTENCES.items():
        sentences = islice(read_sentences(raw / name), max(limits.values()))
        for number, batch in enumerate(tqdm(minibatch(sentences, _BATCH), name, disable=None)):
            texts = [text for document, text in batch if not is_held_out(document)]
            words = Words(list(nlp.pipe(texts)))
            for kind in (kind for kind in PIPES if number * _BATCH < limits[kind]):
                candidates = [
                    candidate
                    for candidate in PIPES[kind].matcher()(words)
                    if sentence_key(texts[words.doc_of[candidate.members[0]]]) not in scored
                ]
                unknown = np.full((len(candidates), 2), np.nan)
                for sample in cut_samples(words, candidates, unknown, kind):
                    if not sample.is_among(scored):
                        found[kind][sample.lemma].append(sample)
    for lemma in unseen_idioms(assets):
        found[IDIOM].pop(lemma, None)
    chance = random.Random(0)
    for kind, groups in found.items():
        most = _MOST_PER_LEMMA[kind]
        samples = [
            s for group in groups.values() for s in chance.sample(group, min(most, len(group)))
        ]
        chance.shuffle(samples)
        write_samples(corpus / kind / "pool.jsonl", samples[:_MOST_PER_KIND])
