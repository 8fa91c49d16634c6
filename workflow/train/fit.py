"""The training loop that the models share."""

import numpy as np
from thinc.api import Adam, Model, set_dropout_rate
from tqdm import tqdm

from spacy_mwe.lexicon.lexicon import shipped_lexicon
from spacy_mwe.models.answers import Answers
from spacy_mwe.models.judge import Judge

from ..prepare.samples import SampleText

_BATCH = 256
_WARM_UP_STEPS = 50


def schedule(draws: np.ndarray, epochs: int, size: int) -> list[tuple[np.ndarray, float]]:
    """For each step its samples, and its share of the full learning rate.

    `draws` says how many times an epoch draws each sample, on average.
    """
    numbers = np.arange(len(draws))
    times = ((draws + np.random.random(len(draws))).astype(int) for _ in range(epochs))
    order = np.concatenate([np.random.permutation(numbers.repeat(each)) for each in times])
    starts = range(0, len(order), size)
    return [
        (order[start : start + size], min((step + 1) / _WARM_UP_STEPS, 1 - step / len(starts)))
        for step, start in enumerate(starts)
    ]


def fit(
    model: Model,
    text: SampleText,
    truths: Answers,
    draws: np.ndarray,
    *,
    epochs: int,
    rate: float,
    dropout: float,
    decay: float,
) -> None:
    set_dropout_rate(model, dropout)
    judge, optimizer = Judge(model), Adam(rate, L2=decay, use_averages=False, grad_clip=0)
    steps = schedule(draws, epochs, _BATCH)
    for rows, pace in tqdm(steps, f"Training the {model.name}", disable=None):
        optimizer.learn_rate = rate * pace
        judge.learn(text, text.take(rows.tolist()), shipped_lexicon(), truths.take(rows))
        model.finish_update(optimizer)


def predict(model: Model, text: SampleText) -> Answers:
    """The logits of every sample."""
    return Judge(model)(text, text.candidates, shipped_lexicon())
