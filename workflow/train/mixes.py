"""How much of each set every model sees."""

from collections.abc import Collection
from pathlib import Path

import numpy as np

from spacy_mwe.kinds import IDIOM

from ..prepare.samples import SampleText, read_samples

#: By source: how many times an epoch draws each sample, on average.
Mix = dict[str, float]

POOL = "pool"
HEADS: Mix = {
    "magpie": 0.8,
    "ewt": 6,
    "childes": 0.7,
    "pud": 1,
    "eslspok": 1,
    "labels": 1,
    "written": 1.5,
    "examples": 1,
}
NETWORK: Mix = HEADS | {"examples": 1.5, POOL: 0.8}
ENCODER: Mix = HEADS | {"magpie": 1.3, "ewt": 5, "labels": 1.2, "written": 2}
#: Development sets. Running text weighs most, since that is what users bring.
CALIBRATION: Mix = {"magpie": 1, "ewt": 3, "labels": 3, "written": 1}


def read_mix(
    folder: Path, mix: Mix, split: str = "train", without_idioms: Collection[str] = ()
) -> tuple[SampleText, np.ndarray]:
    """The samples, and how often each is drawn. An optional corpus may be missing."""
    paths = {source: folder / f"{source}.{split}.jsonl" for source in mix}
    rows = [
        (sample, mix[source])
        for source, path in paths.items()
        for sample in (read_samples(path) if path.exists() else ())
        if not (sample.candidate.kind == IDIOM and sample.candidate.lemma in without_idioms)
    ]
    return SampleText([sample for sample, _ in rows]), np.array([times for _, times in rows])
