"""A second teacher for particles: the `prt` arcs of spaCy's own parser."""

from pathlib import Path

import spacy
from spacy.tokens import Doc
from tqdm import tqdm

from spacy_mwe.lexicon.entries import VPC

from ..prepare.samples import read_samples, write_samples

PARSER = "en_core_web_sm"
_SAMPLES = 40_000


def parse_pool(corpus: Path) -> None:
    nlp = spacy.load(PARSER, enable=["tok2vec", "parser"])
    pairs = [s for s in read_samples(corpus / VPC / "pool.jsonl") if len(s.members) == 2][:_SAMPLES]
    docs = nlp.pipe((Doc(nlp.vocab, sample.words) for sample in pairs), batch_size=64)
    parsed = []
    for sample, doc in zip(tqdm(pairs, "Parsing", disable=None), docs, strict=True):
        verb, particle = (doc[i] for i in sample.members)
        is_particle = particle.dep_ == "prt" and particle.head == verb
        parsed.append(sample._replace(answers=[float(is_particle), float("nan")]))
    write_samples(corpus / VPC / "parsed.train.jsonl", parsed)
