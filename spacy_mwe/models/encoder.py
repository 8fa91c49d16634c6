"""The compact pretrained encoder, run in 8 bits by ONNX Runtime."""

import os
from collections.abc import Sequence
from functools import cached_property
from typing import Any

import numpy as np

from ..matching.candidates import Candidate
from ..matching.words import Words
from ..storage.arrays import Arrays, unpack_strings
from .pieces import CONTEXT, WordPieces, frame
from .windows import window_bounds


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
    # On windows this short, the fused layer norm is slower than its parts.
    return onnxruntime.InferenceSession(
        graph, options, ["CPUExecutionProvider"], disabled_optimizers=["SkipLayerNormFusion"]
    )


def run_window(session: Any, ids: list[int], markers: list[int]) -> np.ndarray:
    """One at a time: 8-bit scales are chosen per call, so a batch would sway each result."""
    feed = {"ids": np.array([ids], np.int64), "markers": np.array([markers], np.int64)}
    return session.run(None, feed)[0][0]


class Encoder:
    """Gives the same two logits as the small network. It is fixed once it is exported."""

    def __init__(self, arrays: Arrays) -> None:
        self.arrays = {"graph": arrays["graph"], "pieces": arrays["pieces"]}
        self._pieces = WordPieces(unpack_strings(arrays["pieces"]))

    def __reduce__(self) -> tuple:
        return Encoder, (self.arrays,)

    @cached_property
    def _session(self) -> Any:
        return start_session(self.arrays["graph"].tobytes())

    def __call__(self, words: Words, candidates: Sequence[Candidate]) -> np.ndarray:
        bounds = np.array(window_bounds(words, candidates, max(CONTEXT.values()))).T.tolist()
        logits = np.zeros((len(candidates), 2), np.float32)
        for row, ((kind, _, members, _), (start, end)) in enumerate(
            zip(candidates, bounds, strict=True)
        ):
            window = words.text[start:end]
            inside = [member - start for member in members]
            pieces = frame(window, inside, kind, self._pieces, self._pieces.bounds)
            logits[row] = run_window(self._session, *pieces)
        return logits
