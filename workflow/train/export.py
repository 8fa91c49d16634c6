"""Turns a fine-tuned encoder into an 8-bit ONNX graph."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import torch
from onnxruntime.quantization import quant_pre_process, quantize_dynamic

from spacy_mwe.models.encoder import run_window, start_session

from ..prepare.samples import Sample
from .judge import Judge


def export_graph(judge: Judge) -> bytes:
    example = torch.full((1, 12), 4), torch.full((1, 12), 1)
    with TemporaryDirectory() as folder:
        exact, fused, small = (Path(folder, f"{name}.onnx") for name in ("exact", "fused", "small"))
        torch.onnx.export(
            judge.eval(),
            example,
            exact,
            input_names=["ids", "markers"],
            dynamic_axes={name: {0: "windows", 1: "pieces"} for name in ("ids", "markers")},
            opset_version=17,
            dynamo=False,
        )
        quant_pre_process(exact, fused, skip_symbolic_shape=True)
        # The full range of 8 bits overflows on x86 processors without VNNI.
        quantize_dynamic(fused, small, per_channel=True, reduce_range=True)
        return small.read_bytes()


def graph_logits(graph: bytes, judge: Judge, samples: Sequence[Sample]) -> np.ndarray:
    """The exported graph's two logits for each sample, on as many threads as torch may use."""
    session = start_session(graph)
    with ThreadPoolExecutor(torch.get_num_threads()) as pool:
        encoded = map(judge.framer.encode, samples)
        return np.array(list(pool.map(lambda pieces: run_window(session, *pieces), encoded)))
