"""How much of each set every model sees."""

import random
from collections import defaultdict
from pathlib import Path

from spacy_mwe.lexicon.entries import IDIOM, LIGHT_VERB, PREPOSITIONAL_VERB, VPC

from ..prepare.samples import Sample, read_samples

#: By kind and source: how many times each sample is drawn, on average.
Mix = dict[tuple[str, str], float]

TEACHER: Mix = {
    (IDIOM, "magpie"): 0.33,
    (IDIOM, "labels"): 0.44,
    (IDIOM, "written"): 1,
    (VPC, "ewt"): 1.5,
    (VPC, "childes"): 0.2,
    (VPC, "pud"): 1,
    (VPC, "labels"): 0.39,
    (VPC, "written"): 1,
}
ENCODER: Mix = {
    (IDIOM, "magpie"): 0.8,
    (IDIOM, "labels"): 1.5,
    (IDIOM, "written"): 2,
    (IDIOM, "taught"): 0.8,
    (VPC, "ewt"): 3,
    (VPC, "childes"): 0.7,
    (VPC, "pud"): 1,
    (VPC, "labels"): 1,
    (VPC, "written"): 1.5,
    (VPC, "taught"): 0.2,
    (LIGHT_VERB, "labels"): 0.7,
    (PREPOSITIONAL_VERB, "labels"): 1,
}
#: A last, gentle pass without the teacher, whose mistakes would otherwise outweigh the labels.
POLISH: Mix = {
    (IDIOM, "magpie"): 0.3,
    (IDIOM, "labels"): 1,
    (IDIOM, "written"): 0.6,
    (VPC, "ewt"): 1,
    (VPC, "labels"): 0.2,
    (VPC, "written"): 0.5,
    (LIGHT_VERB, "labels"): 0.15,
    (PREPOSITIONAL_VERB, "labels"): 0.3,
}
NEW_IDIOMS: Mix = {(IDIOM, "magpie"): 0.7, (IDIOM, "labels"): 0.5, (IDIOM, "written"): 0.6}
#: For one epoch.
NETWORKS: Mix = {
    (IDIOM, "magpie"): 1,
    (IDIOM, "labels"): 1.5,
    (IDIOM, "written"): 1,
    (IDIOM, "taught"): 1,
    (VPC, "ewt"): 6,
    (VPC, "childes"): 1,
    (VPC, "pud"): 1,
    (VPC, "eslspok"): 1,
    (VPC, "labels"): 1,
    (VPC, "written"): 2,
    (VPC, "taught"): 0.7,
    (VPC, "parsed"): 0.5,
    (LIGHT_VERB, "labels"): 1.5,
    (PREPOSITIONAL_VERB, "labels"): 2,
    (PREPOSITIONAL_VERB, "written"): 4,
}
NETWORK_EPOCHS = 4
#: Development sets. Running text weighs most, since that is what users bring.
CALIBRATION: Mix = {
    (IDIOM, "magpie"): 1,
    (IDIOM, "labels"): 3,
    (IDIOM, "written"): 2,
    (LIGHT_VERB, "labels"): 1,
    (VPC, "ewt"): 1,
    (VPC, "labels"): 1,
    (PREPOSITIONAL_VERB, "labels"): 1,
}


def _evenly(samples: list[Sample], count: int, chance: random.Random) -> list[Sample]:
    """A subset in which common lemmas and answers give way to rare ones."""
    seen: dict[tuple, int] = defaultdict(int)
    ranked = []
    for sample in chance.sample(samples, len(samples)):
        group = sample.lemma, str(sample.answers)
        seen[group] += 1
        # One use of an idiom that is never literal teaches little.
        ranked.append((seen[group] + 4 * ("literal=never" in sample.traits), sample))
    return [sample for _, sample in sorted(ranked, key=lambda pair: pair[0])[:count]]


def draw(corpus: Path, mix: Mix, seed: int = 0) -> list[Sample]:
    chance, drawn = random.Random(seed), []
    for (kind, source), times in mix.items():
        samples = read_samples(corpus / kind / f"{source}.train.jsonl")
        count = int(times % 1 * len(samples))
        subset = _evenly(samples, count, chance) if kind == IDIOM else chance.sample(samples, count)
        drawn += samples * int(times) + subset
    return drawn
