"""A pretrained encoder with a head for our two questions. It serves as teacher and as student."""

from collections.abc import Sequence
from functools import cache

import numpy as np
import torch
from transformers import AutoModel, AutoTokenizer

from spacy_mwe.matching.words import normalize
from spacy_mwe.models.pieces import MARKERS, MOST_PIECES_IN_A_WORD, WordPieces, frame

from ..prepare.samples import Sample

Encoded = tuple[list[int], list[int]]


class Framer:
    """Turns a sample into a pretrained encoder's input."""

    def __init__(self, name: str) -> None:
        self.tokenizer = AutoTokenizer.from_pretrained(name)
        self._split = cache(self._split_cased)
        if self.tokenizer.cls_token == "[CLS]":
            # The shipped encoder has to be trained on the very pieces that it will be given.
            pieces = WordPieces(self.vocabulary())
            self._split = cache(lambda text: pieces(normalize(text)))

    def vocabulary(self) -> list[str]:
        ids = self.tokenizer.get_vocab()
        return sorted(ids, key=ids.__getitem__)

    def _split_cased(self, text: str) -> list[int]:
        word = text.replace("’", "'") if text.isascii() or "’" in text else normalize(text)
        attached = word.startswith(("'", "n't")) or word in ",.;:?!)-"
        ids = self.tokenizer.encode(word if attached else " " + word, add_special_tokens=False)
        return ids[:MOST_PIECES_IN_A_WORD]

    def encode(self, sample: Sample) -> Encoded:
        bounds = self.tokenizer.cls_token_id, self.tokenizer.sep_token_id
        return frame(sample.words, sample.members, sample.kind, self._split, bounds)


class Judge(torch.nn.Module):
    """A learned marker is added to the members' pieces, and the head reads their mean."""

    def __init__(self, name: str, *, layers: int | None = None, frozen_layers: int = 0) -> None:
        super().__init__()
        # Fused attention and dropout are slow on a CPU, and one or two passes need no dropout.
        self.encoder = AutoModel.from_pretrained(
            name,
            add_pooling_layer=False,
            attn_implementation="eager",
            hidden_dropout_prob=0,
            attention_probs_dropout_prob=0,
        )
        self.encoder.encoder.layer = self.encoder.encoder.layer[:layers]
        self.framer = Framer(name)
        width = self.encoder.config.hidden_size
        self.markers = torch.nn.Embedding(len(MARKERS) + 1, width, padding_idx=0)
        self.markers.weight.data *= 0.1
        self.head = torch.nn.Linear(2 * width, 2)
        self.frozen_layers = frozen_layers
        self.encoder.embeddings.requires_grad_(False)
        self.encoder.encoder.layer[:frozen_layers].requires_grad_(False)

    def pad(self, encoded: Sequence[Encoded]) -> list[torch.Tensor]:
        """Ids, markers, and the mask of real pieces."""
        arrays = np.zeros((3, len(encoded), max(len(ids) for ids, _ in encoded)), np.int64)
        arrays[0] = self.framer.tokenizer.pad_token_id
        for row, (ids, markers) in enumerate(encoded):
            arrays[:, row, : len(ids)] = ids, markers, [1] * len(ids)
        return list(torch.from_numpy(arrays))

    def forward(
        self, ids: torch.Tensor, markers: torch.Tensor, mask: torch.Tensor | None = None
    ) -> torch.Tensor:
        states = self.encoder.embeddings(input_ids=ids)
        bias = None if mask is None else (1.0 - mask[:, None, None]) * -1e4
        for depth, layer in enumerate(self.encoder.encoder.layer):
            # Above the frozen layers, so that no gradient has to pass through them.
            if depth == self.frozen_layers:
                states = states + self.markers(markers)
            states = layer(states, bias)
        marked = (markers > 0)[..., None].to(states.dtype)
        members = (states * marked).sum(1) / marked.sum(1)
        return self.head(torch.cat([members, states[:, 0]], 1))
