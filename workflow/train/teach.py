"""The teacher: a large encoder that learns from the labelled sets."""

from pathlib import Path

import numpy as np
import torch

from spacy_mwe.storage.arrays import dump_arrays
from spacy_mwe.storage.whole_files import write_whole

from . import mixes
from .export import export_graph
from .finetune import finetune
from .judge import Judge

TEACHER = "FacebookAI/roberta-base"
# Training only the upper layers is half again as fast.
_FROZEN_LAYERS = 5


def train_teacher(corpus: Path, output: Path) -> None:
    torch.manual_seed(0)
    judge = Judge(TEACHER, frozen_layers=_FROZEN_LAYERS)
    finetune(judge, mixes.draw(corpus, mixes.TEACHER), output.with_suffix(".pt"), rate=6e-5, seed=0)
    write_whole(output, dump_arrays({"graph": np.frombuffer(export_graph(judge), np.uint8)}))
