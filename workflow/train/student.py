"""The shipped encoder, trained on the labelled sets and on what the teacher labelled."""

from pathlib import Path

import numpy as np
import torch

from spacy_mwe.models.shipped import ENCODER
from spacy_mwe.storage.arrays import dump_arrays, pack_strings
from spacy_mwe.storage.whole_files import write_whole

from ..prepare.vocabulary import MINILM
from . import mixes
from .export import export_graph
from .finetune import finetune
from .judge import Judge

# The top two of its six layers add much time and little accuracy.
_LAYERS = 4


def new_student() -> Judge:
    return Judge(MINILM, layers=_LAYERS)


def train_encoder(corpus: Path, output: Path) -> None:
    torch.manual_seed(0)
    judge = new_student()
    # An interrupted second pass has its own checkpoint, and the first need not be run again.
    if not (output / "polished.checkpoint").exists():
        finetune(judge, mixes.draw(corpus, mixes.ENCODER), output / "encoder.pt", rate=2e-4, seed=0)
    finetune(judge, mixes.draw(corpus, mixes.POLISH), output / "polished.pt", rate=6e-5, seed=1)
    graph = np.frombuffer(export_graph(judge), np.uint8)
    arrays = {"graph": graph, "pieces": pack_strings(judge.framer.vocabulary())}
    write_whole(output / ENCODER, dump_arrays(arrays))
