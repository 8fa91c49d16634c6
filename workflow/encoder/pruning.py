"""Drops the attention heads and feed-forward units that the rest can best stand in for.

Block by block from the bottom, the units that stay are refitted by least squares to give the
whole model's states, which also mends what the blocks below got wrong (Kurtic et al. 2023).
"""

from collections.abc import Sequence

import torch
from torch import Tensor

from spacy_mwe.models.encoder import SUMMARIES

from .transformer import Batch, Block, Transformer, fast_products, linear_from

# Added to each unit's variance, against the mean variance.
_RIDGE = 0.003
_SHARE_OF_OTHERS = 0.25
_SHARE_DROPPED_AT_ONCE = 0.08


def _survivors(gram: Tensor, cross: Tensor, unit: int, count: int) -> Tensor:
    """The columns of `count` units, found by dropping those whose loss costs least."""
    inverse, kept = torch.linalg.inv(gram), torch.arange(len(gram)).view(-1, unit)
    weights = inverse @ cross
    while len(kept) > count:
        own = inverse.view(len(kept), unit, len(kept), unit).diagonal(dim1=0, dim2=2).movedim(2, 0)
        rows = weights.view(len(kept), unit, -1)
        costs = (rows * (torch.linalg.inv(own) @ rows)).sum((1, 2))
        dropped = min(max(int(_SHARE_DROPPED_AT_ONCE * len(kept)), 1), len(kept) - count)
        stays = costs.argsort().argsort() >= dropped
        left = stays.repeat_interleave(unit)
        shift = torch.linalg.solve(inverse[~left][:, ~left], inverse[~left][:, left]).T
        weights = weights[left] - shift @ weights[~left]
        inverse = inverse[left][:, left] - shift @ inverse[~left][:, left]
        kept = kept[stays]
    return kept.flatten()


def _shrink(block: Block, units: Tensor, wanted: Tensor, spread: Tensor, count: int) -> None:
    """`wanted` is what the block should add to each state, whose channels have this `spread`."""
    centred, mean = units - units.mean(0), wanted.mean(0)
    # numpy's product is several times as fast here.
    gram, cross = (
        torch.from_numpy(centred.numpy().T @ other.numpy()).double()
        for other in (centred, wanted - mean)
    )
    ridge = _RIDGE * gram.diagonal().mean()
    gram += ridge * torch.eye(len(gram))
    cross += ridge * block.out.weight.T
    kept = _survivors(gram, cross / spread, block.unit, count)
    weights = torch.linalg.solve(gram[kept][:, kept], cross[kept]).float()
    block.out = linear_from(weights.T, mean - units.mean(0)[kept] @ weights)
    rows = torch.arange(len(block.into.bias)).view(-1, len(gram))[:, kept].flatten()
    block.into = linear_from(block.into.weight[rows], block.into.bias[rows])


@torch.no_grad()
def prune(model: Transformer, batch: Batch, counts: Sequence[int]) -> None:
    """Leaves each block its count of units, as chosen on `batch`."""
    mask, (_, summaries, places) = batch.mask, batch.shares.coalesce().indices()
    # The heads read the members most, so only some of the other pieces count.
    chosen = places[(summaries < SUMMARIES - 1) | (torch.rand(len(places)) < _SHARE_OF_OTHERS)]
    chosen = chosen.unique()
    whole = pruned = model.embed(batch)
    for block, count in zip(model.blocks, counts, strict=True):
        with fast_products():
            sums = whole + block.out(block.units(whole, mask))
            units = block.units(pruned, mask)
        whole = block.norm(sums)
        units, sums, states = (part.flatten(0, 1)[chosen].float() for part in (units, sums, pruned))
        _shrink(block, units, sums - states, sums.std(0), count)
        with fast_products():
            pruned = block(pruned, mask)
