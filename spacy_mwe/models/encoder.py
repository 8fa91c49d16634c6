"""The frozen encoder: six layers of roberta-base, pruned and tuned, in 8 bits on ONNX Runtime."""

import os
from collections.abc import Sequence
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np
from thinc.api import NumpyOps

from ..storage.arrays import Arrays, read_model_file
from .pieces import Pieces, Window

ENCODER, PIECES = "encoder.npz", "pieces.npz"
WIDTH = 768
#: What the heads read of a window: its first member, its last, the members' mean, the piece
#: after them, and the mean of the other pieces.
SUMMARIES = 5
GRAPH_INPUTS = {
    "embedded": np.float32,
    "lengths": np.int32,
    **dict.fromkeys(["positions", "slots", "rows"], np.int64),
    **dict.fromkeys(["wanted", "wanted_slots", "wanted_rows"], np.int64),
}

_WINDOWS_AT_ONCE = 16
# Padding to whole vector registers keeps the order of every sum, whatever else is in the batch.
_LANES = 16
_OPS: Any = NumpyOps()


def start_session(graph: bytes) -> Any:
    # Unless this is set before it loads, the library stores a device id and uploads events.
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime

    # On Windows there is a second channel, which does not read the variable.
    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    # spaCy gains speed from processes, and a pool of threads would not survive the fork.
    options.intra_op_num_threads = 1
    options.log_severity_level = 3
    # The graph is fused as it is.
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    return onnxruntime.InferenceSession(graph, options, ["CPUExecutionProvider"])


def _padded(lengths: np.ndarray, lanes: int) -> tuple[np.ndarray, np.ndarray]:
    """The way from rows that lie end to end to a table with a line for each window, and back."""
    filled = np.arange(-(-lengths.max() // lanes) * lanes) < lengths[:, None]
    slots = np.zeros(filled.shape, np.int64)
    slots[filled] = np.arange(lengths.sum())
    return slots, np.flatnonzero(filled)


def graph_feed(pieces: Pieces, windows: Sequence[Window]) -> dict[str, np.ndarray]:
    lengths = np.array([len(window.ids) for window in windows], np.int32)
    wanted = [[*chain(*window.members), window.members[-1][-1] + 1] for window in windows]
    counts = np.array(list(map(len, wanted)))
    slots, rows = _padded(lengths, _LANES)
    wanted_slots, wanted_rows = _padded(counts, 4)
    return {
        "embedded": pieces.embed([*chain(*(window.ids for window in windows))]),
        "lengths": lengths,
        "positions": rows % slots.shape[1],
        "slots": slots,
        "rows": rows,
        "wanted": np.concatenate(wanted) + slots[:, 0].repeat(counts),
        "wanted_slots": wanted_slots,
        "wanted_rows": wanted_rows,
    }


class Encoder:
    def __init__(self, graph: Arrays, pieces: Pieces) -> None:
        self._session = start_session(graph["graph"].tobytes())
        self.pieces = pieces

    def __call__(self, windows: Sequence[Window]) -> np.ndarray:
        """The states, as an array of windows by `SUMMARIES` by `WIDTH`."""
        states = np.empty((len(windows), SUMMARIES, WIDTH), np.float32)
        order = sorted(range(len(windows)), key=lambda row: len(windows[row].ids))
        for start in range(0, len(order), _WINDOWS_AT_ONCE):
            rows = order[start : start + _WINDOWS_AT_ONCE]
            some = [windows[row] for row in rows]
            feed = graph_feed(self.pieces, some)
            states[rows] = _summarize(some, feed, *self._session.run(["top", "below"], feed))
        return states


def read_encoder(folder: Path) -> Encoder:
    return Encoder(read_model_file(folder / ENCODER), Pieces(read_model_file(folder / PIECES)))


def summarized_pieces(window: Window) -> list[list[int]]:
    """The last summary is of the layer below the top, which has all the pieces."""
    members = [*chain(*window.members)]
    others = [i for i in range(1, len(window.ids)) if i not in members]
    return [[*window.members[0]], [*window.members[-1]], members, [members[-1] + 1], others]


def _summarize(windows: Sequence[Window], feed: Arrays, top: np.ndarray, below: np.ndarray) -> Any:
    summaries = [summarized_pieces(window) for window in windows]
    starts = feed["slots"][:, 0].tolist()
    row_of = {row: len(below) + n for n, row in enumerate(feed["wanted"].tolist())}
    rows = [
        start + piece if among is own[-1] else row_of[start + piece]
        for start, own in zip(starts, summaries, strict=True)
        for among in own
        for piece in among
    ]
    counts = np.array([len(among) for own in summaries for among in own], "i")
    return _OPS.reduce_mean(np.concatenate([below, top])[rows], counts).reshape(
        -1, SUMMARIES, WIDTH
    )
