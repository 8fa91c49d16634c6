"""Rounds a linear layer and its input to 8 bits, with scales that are fixed beforehand."""

from itertools import product
from typing import NamedTuple

import numpy as np

# The full range of 8 bits overflows on x86 processors without VNNI.
_WEIGHT_RANGE = 63
_ROWS_TO_COMPARE = 600


class Rounding(NamedTuple):
    #: The input is multiplied by these, shifted by `zero` and rounded.
    scales: np.ndarray
    zero: np.ndarray
    matrix: np.ndarray
    #: What one unit of each column of `matrix` stands for.
    steps: np.ndarray
    bias: np.ndarray

    def apply(self, inputs: np.ndarray) -> np.ndarray:
        small = ((inputs * self.scales).round() + self.zero).clip(0, 255) - self.zero
        return small @ self.matrix.astype(np.float32) * self.steps + self.bias


def _rounding(
    inputs: np.ndarray, matrix: np.ndarray, bias: np.ndarray, share: float, clipped: float
) -> Rounding:
    # A few channels are far wider than the rest. As in SmoothQuant (Xiao et al. 2023),
    # the weights take over a share of that difference.
    low, high = inputs.min(0), inputs.max(0)
    widths = np.maximum(high, -low)
    spread = np.maximum(widths, np.median(widths)) ** share / np.abs(matrix).max(1) ** (1 - share)
    least, most = np.quantile(low / spread, clipped), np.quantile(high / spread, 1 - clipped)
    step = (most - least) / 255
    scaled = matrix * (spread * step)[:, None]
    steps = np.abs(scaled).max(0) / _WEIGHT_RANGE
    rounded = (scaled / steps).round()
    return Rounding(
        1 / (spread * step),
        np.array(round(-least / step), np.uint8),
        rounded.astype(np.int8),
        steps,
        # The inputs' mean is far from zero, so the weights' errors would add up to a shift.
        bias + inputs.mean(0) / (spread * step) @ (scaled - rounded * steps),
    )


def best_rounding(inputs: np.ndarray, matrix: np.ndarray, bias: np.ndarray) -> Rounding:
    """The one that changes the layer's output least, on these inputs."""
    some = inputs[:: max(len(inputs) // _ROWS_TO_COMPARE, 1)]
    exact = some @ matrix + bias
    choices = product((0.35, 0.5, 0.65, 0.8), (0.0, 0.002))
    return min(
        (_rounding(inputs, matrix, bias, *choice) for choice in choices),
        key=lambda rounding: float(np.square(rounding.apply(some) - exact).sum()),
    )
