"""Tunes the pruned encoder on the labels, while holding its states near the teacher's."""

from collections.abc import Sequence
from io import BytesIO
from pathlib import Path

import numpy as np
import torch
from thinc.api import Adam, set_dropout_rate
from tqdm import tqdm

from spacy_mwe.lexicon.lexicon import shipped_lexicon
from spacy_mwe.matching.candidates import Candidate
from spacy_mwe.models.heads import DEVIATION, build_heads
from spacy_mwe.models.judge import Judge
from spacy_mwe.models.pieces import Pieces
from spacy_mwe.models.states import encoder_windows
from spacy_mwe.models.weights import get_weights, set_weights
from spacy_mwe.models.windows import Text
from spacy_mwe.storage.arrays import Arrays
from spacy_mwe.storage.whole_files import write_whole

from ..prepare.samples import SampleText
from ..train.fit import schedule
from .transformer import Transformer, fast_products, pack

_BATCH, _RATE, _RATE_OF_HEADS, _DROPOUT = 96, 1.2e-4, 3e-4, 0.1
# Of the mean squared distance from the teacher's states, in deviations, beside the labels' loss.
_PULL_OF_THE_TEACHER = 1.0
_STEPS_PER_CHECKPOINT = 400


class Tuning:
    """The heads judge the encoder's states and hand their gradient down to it."""

    def __init__(
        self,
        model: Transformer,
        pieces: Pieces,
        text: SampleText,
        taught: np.ndarray,
        heads: Arrays,
    ) -> None:
        """`taught` are the teacher's states of the text, and `heads` were trained on those."""
        self._model, self._pieces, self._text, self._taught = model, pieces, text, taught
        self._heads = build_heads(self._read_states, self._backprop_states)
        set_weights(self._heads, heads)
        set_dropout_rate(self._heads, _DROPOUT)
        self._optimizer = torch.optim.AdamW(
            model.parameters(), betas=(0.9, 0.98), weight_decay=0, fused=True
        )

    def _read_states(self, words: Text, candidates: Sequence[Candidate]) -> np.ndarray:
        batch = pack(self._pieces, encoder_windows(self._pieces, words, candidates))
        with fast_products():
            self._states = self._model(batch).float().flatten(1)
        states = self._states.detach().numpy()
        self._misses = states - self._taught[self._text.rows(candidates)]
        return states

    def _backprop_states(self, d_states: np.ndarray) -> None:
        pull = _PULL_OF_THE_TEACHER * np.square(self._heads.attrs["scale"] / DEVIATION)
        d_states = d_states + 2 * pull * self._misses / self._misses.size
        self._states.backward(torch.from_numpy(d_states.astype(np.float32)))

    def _save(self, checkpoint: Path, done: int) -> None:
        heads = {name: torch.tensor(array) for name, array in get_weights(self._heads).items()}
        content = BytesIO()
        torch.save([done, self._model.state_dict(), self._optimizer.state_dict(), heads], content)
        write_whole(checkpoint, content.getvalue())

    def _resume(self, checkpoint: Path) -> int:
        done, model, optimizer, heads = torch.load(checkpoint)
        self._model.load_state_dict(model)
        self._optimizer.load_state_dict(optimizer)
        set_weights(self._heads, {name: tensor.numpy() for name, tensor in heads.items()})
        return done

    def run(self, draws: np.ndarray, checkpoint: Path) -> None:
        """Goes on from the checkpoint, if there is one."""
        np.random.seed(0)
        steps, text = schedule(draws, 1, _BATCH), self._text
        done = self._resume(checkpoint) if checkpoint.exists() else 0
        judge, of_heads = Judge(self._heads), Adam(use_averages=False, grad_clip=0)
        for step, (rows, pace) in enumerate(tqdm(steps[done:], "Tuning", disable=None), done + 1):
            self._optimizer.param_groups[0]["lr"] = _RATE * pace
            of_heads.learn_rate = _RATE_OF_HEADS * pace
            judge.learn(text, text.take(rows.tolist()), shipped_lexicon(), text.truths.take(rows))
            torch.nn.utils.clip_grad_norm_(self._model.parameters(), 1)
            self._optimizer.step()
            self._optimizer.zero_grad()
            self._heads.finish_update(of_heads)
            if step % _STEPS_PER_CHECKPOINT == 0 or step == len(steps):
                self._save(checkpoint, step)
