"""The teacher: a large encoder that learns from the labelled sets and labels the pool."""

from pathlib import Path

import torch
from tqdm import tqdm

from ..lexicon.entries import IDIOM, VPC
from ..neural.loss import sigmoid
from . import mixes
from .export import export_graph, graph_logits
from .finetune import finetune
from .judge import Judge
from .samples import read_samples, write_samples

TEACHER = "FacebookAI/roberta-base"
# Training only the upper layers is half again as fast.
_FROZEN_LAYERS = 5
_SHARD = 5000


def train_teacher(corpus: Path, output: Path) -> None:
    torch.manual_seed(0)
    judge = Judge(TEACHER, frozen_layers=_FROZEN_LAYERS)
    finetune(judge, mixes.draw(corpus, mixes.TEACHER), output, rate=6e-5, seed=0)


def load_teacher(path: Path) -> Judge:
    judge = Judge(TEACHER, frozen_layers=_FROZEN_LAYERS)
    judge.load_state_dict(torch.load(path, weights_only=True))
    return judge


def label_pool(teacher: Path, corpus: Path) -> None:
    """Finished shards are kept until the whole is written, so a second run resumes."""
    judge = load_teacher(teacher)
    graph, shards = export_graph(judge), []
    for kind in (IDIOM, VPC):
        pool, labelled = read_samples(corpus / kind / "pool.jsonl"), []
        for start in tqdm(range(0, len(pool), _SHARD), f"Labelling the {kind} pool"):
            shards.append(shard := corpus / kind / f"taught.{start}.shard")
            if not shard.exists():
                samples = pool[start : start + _SHARD]
                answers = sigmoid(graph_logits(graph, judge, samples)).tolist()
                write_samples(
                    shard, (s._replace(answers=a) for s, a in zip(samples, answers, strict=True))
                )
            labelled += read_samples(shard)
        write_samples(corpus / kind / "taught.train.jsonl", labelled)
    for shard in shards:
        shard.unlink()
