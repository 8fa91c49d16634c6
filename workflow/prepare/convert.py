"""Turns the labelled corpora into DocBins for `spacy train`, and into samples for our models."""

import random
from collections.abc import Iterable, Iterator
from pathlib import Path

import spacy
from spacy.language import Language
from spacy.tokens import DocBin
from spacy.util import minibatch
from tqdm import tqdm

from spacy_mwe.corpora.docs import make_references
from spacy_mwe.corpora.passages import Passage
from spacy_mwe.lexicon.lexicon import shipped_lexicon
from spacy_mwe.pipeline.supervision import labelled_candidates
from spacy_mwe.storage.whole_files import write_whole

from .samples import Sample, cut_samples, write_samples
from .sources import TREEBANKS, Sources

# `spacy train` scores the whole development set again and again.
_MOST_PER_SET = {"train": 15_000, "dev": 1000}
# The user's own labels are drawn this often, and one in ten is kept for development.
_OWN_WEIGHT = 5
_TREEBANKS = ("ewt", *TREEBANKS)


def write_doc_bins(sources: Sources, scored: set[str], corpus: Path) -> None:
    chance, nlp = random.Random(0), spacy.blank("en")
    own = sources.own_labels()
    splits = {"train": [p for i, p in enumerate(own, 1) if i % 10] * _OWN_WEIGHT, "dev": own[9::10]}
    for (_, split), passages in sources.labelled_sets(scored).items():
        if split in splits:
            splits[split] += chance.sample(passages, min(len(passages), _MOST_PER_SET[split]))
    for split, passages in splits.items():
        chance.shuffle(passages)
        docs = make_references(nlp, tqdm(passages, f"Converting {split}", disable=None))
        content = DocBin(["TAG"], store_user_data=True, docs=docs).to_bytes()
        write_whole(corpus / f"{split}.spacy", content)


def make_samples(nlp: Language, passages: Iterable[Passage]) -> Iterator[Sample]:
    untagged = (passage._replace(tags=()) for passage in passages)
    for docs in minibatch(make_references(nlp, untagged), 2000):
        yield from cut_samples(*labelled_candidates(docs, docs, shipped_lexicon()))


def _is_convention(sample: Sample) -> bool:
    """Treebanks often see an adverb in "look forward to", where users see a verb."""
    is_sure = len(sample.candidate.members) > 2 and sample.candidate.traits.literal == "never"
    return is_sure and not (sample.label and sample.label.is_present)


def write_sample_sets(sources: Sources, scored: set[str], folder: Path) -> None:
    """One file for each source and split."""
    nlp, unseen = spacy.blank("en"), sources.unseen_idioms()
    sets = sources.labelled_sets(scored)
    for (source, split), passages in tqdm(sets.items(), "Cutting samples", disable=None):
        samples = list(make_samples(nlp, passages))
        if split == "train":
            samples = [s for s in samples if not s.is_among(scored)]
            samples = [s for s in samples if source not in _TREEBANKS or not _is_convention(s)]
            # Their examples are needed to tell their senses apart.
            samples = [
                s for s in samples if s.candidate.lemma not in unseen or source == "examples"
            ]
        write_samples(folder / f"{source}.{split}.jsonl", samples)
