"""From logits to probabilities, and the loss over partly known answers."""

from typing import Any

import numpy as np


def sigmoid(logits: Any) -> np.ndarray:
    return 0.5 + 0.5 * np.tanh(0.5 * logits)


def cross_entropy(logits: Any, truths: np.ndarray) -> tuple[float, Any]:
    """The mean loss and its gradient. A truth of NaN is unknown and teaches nothing."""
    known, targets = ~np.isnan(truths), np.nan_to_num(truths)
    losses = np.logaddexp(0, logits) - targets * logits
    gradient = (sigmoid(logits) - targets) * known / len(logits)
    return float(losses[known].sum() / len(logits)), gradient.astype(np.float32)
