"""Fine-tunes an encoder on samples. An interrupted run resumes from its checkpoint."""

import io
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from tqdm import tqdm

from spacy_mwe.storage.whole_files import write_whole

from ..prepare.samples import Sample
from .judge import Judge

_BATCH = 32
_BATCHES_SORTED_TOGETHER = 40
_STEPS_BETWEEN_CHECKPOINTS = 250


def _batches(lengths: np.ndarray, random: np.random.Generator) -> list[np.ndarray]:
    """Shuffled batches of samples of like length, so that little is padding."""
    order, size = random.permutation(len(lengths)), _BATCH * _BATCHES_SORTED_TOGETHER
    pools = [order[start : start + size] for start in range(0, len(order), size)]
    order = np.concatenate([pool[np.argsort(lengths[pool], kind="stable")] for pool in pools])
    return [
        order[start : start + _BATCH] for start in random.permutation(range(0, len(order), _BATCH))
    ]


def _save(path: Path, state: object) -> None:
    file = io.BytesIO()
    torch.save(state, file)
    write_whole(path, file.getvalue())


def finetune(
    judge: Judge, samples: Sequence[Sample], output: Path, *, rate: float, seed: int
) -> None:
    """One pass over `samples`; repeat them for more."""
    encoded = [judge.framer.encode(sample) for sample in samples]
    answers = torch.tensor([sample.answers for sample in samples])
    batches = _batches(np.array([len(ids) for ids, _ in encoded]), np.random.default_rng(seed))
    groups = [
        {"params": [p for p in judge.encoder.parameters() if p.requires_grad], "peak": rate},
        {"params": [*judge.markers.parameters(), *judge.head.parameters()], "peak": 1e-3},
    ]
    optimizer = torch.optim.AdamW(groups, fused=True)
    checkpoint, done = output.with_suffix(".checkpoint"), 0
    if checkpoint.exists():
        weights, moments, done = torch.load(checkpoint, weights_only=True)
        judge.load_state_dict(weights)
        optimizer.load_state_dict(moments)
    judge.train()
    for step in tqdm(range(done, len(batches)), output.stem, mininterval=10):
        for group in optimizer.param_groups:
            group["lr"] = group["peak"] * min((step + 1) / 60, 1 - step / len(batches))
        targets = answers[batches[step]]
        with torch.autocast("cpu", torch.bfloat16):
            logits = judge(*judge.pad([encoded[i] for i in batches[step]]))
        torch.nn.functional.binary_cross_entropy_with_logits(
            logits.float(), targets.nan_to_num(), weight=(~targets.isnan()).float()
        ).backward()
        torch.nn.utils.clip_grad_norm_(judge.parameters(), 1.0)
        optimizer.step()
        optimizer.zero_grad()
        if (step + 1) % _STEPS_BETWEEN_CHECKPOINTS == 0:
            _save(checkpoint, (judge.state_dict(), optimizer.state_dict(), step + 1))
    _save(output, judge.state_dict())
    checkpoint.unlink(missing_ok=True)
