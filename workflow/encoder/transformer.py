"""The encoder in torch, for pruning and tuning."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from spacy_mwe.models.encoder import SUMMARIES, WIDTH, summarized_pieces
from spacy_mwe.models.pieces import MOST_PIECES, Pieces, Window

HEAD_WIDTH = 64
#: Windows share rows of this many pieces, which wastes less than padding each.
ROW = 64

_FIRST_POSITION = 2


class Batch(NamedTuple):
    #: By row and place.
    embedded: Tensor
    positions: Tensor
    #: The number of the window at each place, or -1.
    owners: Tensor
    #: Sparse: for each summary of each window, the share of each place in it.
    shares: Tensor

    @property
    def mask(self) -> Tensor:
        return self.owners[:, None, :, None] == self.owners[:, None, None, :]


def pack(pieces: Pieces, windows: Sequence[Window]) -> Batch:
    width = max(ROW, *(len(window.ids) for window in windows))
    filled: list[int] = []
    starts = {}
    for number in sorted(range(len(windows)), key=lambda n: -len(windows[n].ids)):
        size = len(windows[number].ids)
        row = next((row for row, used in enumerate(filled) if used + size <= width), len(filled))
        filled += [0] * (row == len(filled))
        starts[number] = row * width + filled[row]
        filled[row] += size
    ids, positions, owners = np.zeros((3, len(filled) * width), np.int64)
    cells = []
    for number, window in enumerate(windows):
        places = starts[number] + np.arange(len(window.ids))
        ids[places], positions[places], owners[places] = window.ids, places - places[0], number + 1
        for summary, among in enumerate(summarized_pieces(window)):
            cells += [(number, summary, place, 1 / len(among)) for place in places[among]]
    *indices, shares = zip(*cells, strict=True)
    shape = len(windows), SUMMARIES, len(ids)
    return Batch(
        torch.from_numpy(pieces.embed(ids.tolist())).view(-1, width, WIDTH),
        torch.from_numpy(positions).view(-1, width),
        torch.from_numpy(owners - 1).view(-1, width),
        torch.sparse_coo_tensor(torch.tensor(indices), shares, shape, check_invariants=False),
    )


def fast_products() -> torch.autocast:
    """In bfloat16 where the processor has it, which is four times as fast."""
    return torch.autocast("cpu", enabled=bool(torch.cpu.get_capabilities().get("avx512_bf16")))


def linear_from(weight: Tensor, bias: Tensor) -> nn.Linear:
    layer = nn.Linear(1, 1)
    layer.weight, layer.bias = nn.Parameter(weight.contiguous()), nn.Parameter(bias.contiguous())
    return layer


def _norm_from(weights: Mapping[str, Tensor], name: str) -> nn.LayerNorm:
    norm = nn.LayerNorm(WIDTH)
    norm.load_state_dict({part: weights[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias")})
    return norm


class Block(nn.Module):
    """Half a layer: it widens each state into units, and adds what they make of it."""

    #: The width of a unit, which pruning keeps or drops whole.
    unit = 1

    def __init__(self, weights: Mapping[str, Tensor], into: list[str], out: str) -> None:
        super().__init__()
        parts = "weight", "bias"
        self.into = linear_from(*(torch.cat([weights[f"{n}.{p}"] for n in into]) for p in parts))
        self.out = linear_from(*(weights[f"{out}.dense.{part}"].clone() for part in parts))
        self.norm = _norm_from(weights, out)

    def units(self, states: Tensor, mask: Tensor) -> Tensor:
        return functional.gelu(self.into(states))

    def forward(self, states: Tensor, mask: Tensor) -> Tensor:
        return self.norm(states + self.out(self.units(states, mask)))


class Attention(Block):
    unit = HEAD_WIDTH

    def units(self, states: Tensor, mask: Tensor) -> Tensor:
        parts = self.into(states).unflatten(2, (3, -1, HEAD_WIDTH))
        queries, keys, values = parts.permute(2, 0, 3, 1, 4)
        attended = functional.scaled_dot_product_attention(queries, keys, values, mask)
        return attended.transpose(1, 2).flatten(2)


class Transformer(nn.Module):
    def __init__(self, arrays: Mapping[str, np.ndarray], layers: int) -> None:
        """From roberta-base's weights."""
        super().__init__()
        weights = {name: torch.from_numpy(array) for name, array in arrays.items()}
        positions = weights["embeddings.position_embeddings.weight"][_FIRST_POSITION:]
        self.positions = nn.Parameter(
            positions[:MOST_PIECES] + weights["embeddings.token_type_embeddings.weight"]
        )
        self.norm = _norm_from(weights, "embeddings")
        self.blocks: Any = nn.ModuleList()
        for name in (f"encoder.layer.{depth}" for depth in range(layers)):
            parts = [f"{name}.attention.self.{part}" for part in ("query", "key", "value")]
            self.blocks.append(Attention(weights, parts, f"{name}.attention.output"))
            self.blocks.append(Block(weights, [f"{name}.intermediate.dense"], f"{name}.output"))

    def embed(self, batch: Batch) -> Tensor:
        return self.norm(batch.embedded + functional.embedding(batch.positions, self.positions))

    def forward(self, batch: Batch) -> Tensor:
        """The same summaries as the exported encoder gives."""
        states, mask = self.embed(batch), batch.mask
        *lower, attention, last = self.blocks
        for block in lower:
            states = block(states, mask)
        of_members, of_others = batch.shares.to_dense().split(SUMMARIES - 1, 1)
        wanted = of_members.sum((0, 1)) > 0
        top = last(attention(states, mask).flatten(0, 1)[wanted], mask)
        return torch.cat([of_members[..., wanted] @ top, of_others @ states.flatten(0, 1)], 1)
