"""Trains a component's small network on samples."""

from collections.abc import Sequence

import numpy as np
from thinc.api import Adam, fix_random_seed, set_dropout_rate
from tqdm import tqdm

from spacy_mwe.models.loss import cross_entropy
from spacy_mwe.models.network import Network, reset_weights
from spacy_mwe.models.vectors import WordVectors

from ..prepare.samples import Sample, as_batch

_BATCH = 128


def fit_network(
    network: Network,
    kinds: Sequence[str],
    vectors: WordVectors,
    sets: Sequence[tuple[Sequence[Sample], float]],
    *,
    epochs: int,
    rate: float = 0.003,
    dropout: float = 0.2,
    seed: int = 0,
) -> None:
    """Each set comes with the number of times that an epoch draws each of its samples."""
    fix_random_seed(seed)
    reset_weights(network, vectors, kinds)
    set_dropout_rate(network, dropout)
    words, candidates, answers = as_batch([sample for samples, _ in sets for sample in samples])
    draws = np.concatenate([np.full(len(samples), times) for samples, times in sets])
    order = np.concatenate(
        [
            np.random.permutation(
                np.repeat(np.arange(len(draws)), (draws + np.random.random(len(draws))).astype(int))
            )
            for _ in range(epochs)
        ]
    )
    optimizer = Adam(rate, L2=0.02, use_averages=False)
    for start in tqdm(
        range(0, len(order), _BATCH), f"Training the {kinds[0]} network", disable=None
    ):
        rows = order[start : start + _BATCH]
        optimizer.learn_rate = rate * min(start / (50 * _BATCH) + 0.02, 1 - start / len(order))
        logits, backprop = network.begin_update((words, [candidates[row] for row in rows]))
        backprop(cross_entropy(logits, answers[rows])[1])
        network.finish_update(optimizer)


def network_logits(network: Network, samples: Sequence[Sample]) -> np.ndarray:
    words, candidates, _ = as_batch(samples)
    batches = (candidates[start : start + _BATCH] for start in range(0, len(candidates), _BATCH))
    return np.vstack([np.asarray(network.predict((words, batch))) for batch in batches])
