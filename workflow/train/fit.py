"""The training loop that the heads and the small network share."""

import numpy as np
from thinc.api import Adam, Model, set_dropout_rate
from tqdm import tqdm

from spacy_mwe.lexicon.lexicon import shipped_lexicon
from spacy_mwe.models.answers import Answers
from spacy_mwe.models.judge import Judge

from ..prepare.samples import SampleText

_BATCH = 256
_WARM_UP_STEPS = 50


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
    """`draws` says how many times an epoch draws each sample, on average."""
    set_dropout_rate(model, dropout)
    numbers = np.arange(len(draws))
    times = ((draws + np.random.random(len(draws))).astype(int) for _ in range(epochs))
    order = np.concatenate([np.random.permutation(numbers.repeat(each)) for each in times])
    judge, optimizer = Judge(model), Adam(rate, L2=decay, use_averages=False, grad_clip=0)
    starts = range(0, len(order), _BATCH)
    for step, start in enumerate(tqdm(starts, f"Training the {model.name}", disable=None), 1):
        rows = order[start : start + _BATCH]
        optimizer.learn_rate = rate * min(step / _WARM_UP_STEPS, 1 - (step - 1) / len(starts))
        judge.learn(text, text.take(rows.tolist()), shipped_lexicon(), truths.take(rows))
        model.finish_update(optimizer)


def predict(model: Model, text: SampleText) -> Answers:
    """The logits of every sample."""
    return Judge(model)(text, text.candidates, shipped_lexicon())
