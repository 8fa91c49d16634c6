"""Writes the lower layers of roberta-base as an ONNX graph in 8 bits.

The graph is laid out here, not traced, for three savings that no exporter makes: windows lie end
to end with no padding, the top layer works only on the pieces that the heads read, and the 8-bit
scales are fixed, so that no state depends on the rest of its batch.
"""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import spacy
from huggingface_hub import hf_hub_download
from onnx import TensorProto, helper, numpy_helper
from safetensors.numpy import load_file

from spacy_mwe.models.encoder import ENCODER, GRAPH_INPUTS, PIECES, graph_feed, start_session
from spacy_mwe.models.pieces import MOST_PIECES, Pieces, Window
from spacy_mwe.storage.arrays import Arrays, dump_arrays
from spacy_mwe.storage.whole_files import write_whole

from .rounding import best_rounding

MODEL = "FacebookAI/roberta-base"
LAYERS = 6

_HEADS, _EPSILON, _FIRST_POSITION = 12, 1e-5, 2
# Coarse enough to zip to under five bits a value, and still finer than the layers' own noise.
_EMBEDDING_STEPS_PER_DEVIATION = 6
_FITTING_WINDOWS, _FITTING_WORDS = 500, 16
_CONTRIB = "com.microsoft"


def load_weights() -> dict[str, np.ndarray]:
    weights = load_file(hf_hub_download(MODEL, "model.safetensors"))
    return {name.removeprefix("roberta."): array for name, array in weights.items()}


def export_pieces(weights: Mapping[str, np.ndarray]) -> Arrays:
    table = weights["embeddings.word_embeddings.weight"]
    step = table.std() / _EMBEDDING_STEPS_PER_DEVIATION
    tokenizer = json.loads(Path(hf_hub_download(MODEL, "tokenizer.json")).read_text("utf8"))
    # Without its symbols the tokenizer reads a "<s>" in the text as text.
    tokenizer |= {"added_tokens": [], "post_processor": None}
    return {
        "table": (table / step).round().clip(-127, 127).astype(np.int8),
        "step": np.array(step),
        "tokenizer": np.frombuffer(json.dumps(tokenizer).encode(), np.uint8),
        "ends": np.array([tokenizer["model"]["vocab"][symbol] for symbol in ("<s>", "</s>")]),
    }


class _Builder:
    """Without each linear layer's `inputs` it builds the exact graph, which gives those out."""

    def __init__(self, weights: Mapping[str, np.ndarray], inputs: Arrays | None) -> None:
        self.weights, self.inputs = weights, inputs
        self.nodes: list[Any] = []
        self.constants: list[Any] = []
        self.measured: list[str] = []

    def op(self, name: str, *inputs: str | np.ndarray, outputs: int = 1, **settings: Any) -> Any:
        names = [self._constant(x) if not isinstance(x, str) else x for x in inputs]
        results = [f"{name}{len(self.nodes)}.{i}" for i in range(outputs)]
        self.nodes.append(helper.make_node(name, names, results, **settings))
        return results[0] if outputs == 1 else results

    def _constant(self, array: np.ndarray) -> str:
        self.constants.append(numpy_helper.from_array(array, f"c{len(self.constants)}"))
        return self.constants[-1].name

    def rename(self, value: str, name: str) -> str:
        self.nodes.append(helper.make_node("Identity", [value], [name]))
        return name

    def norm(self, x: str, name: str) -> str:
        scale, bias = (self.weights[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias"))
        return self.op("LayerNormalization", x, scale, bias, epsilon=_EPSILON)

    def linear(self, x: str, *names: str) -> str:
        matrix = np.concatenate([self.weights[f"{name}.weight"] for name in names]).T
        bias = np.concatenate([self.weights[f"{name}.bias"] for name in names])
        if self.inputs is None:
            self.measured.append(self.rename(x, names[0]))
            return self.op("Add", self.op("MatMul", x, matrix), bias)
        scales, zero, rounded, steps, bias = best_rounding(self.inputs[names[0]], matrix, bias)
        one = np.array(1, np.float32)
        small = self.op("QuantizeLinear", self.op("Mul", x, scales), one, zero)
        inputs = small, rounded, one, steps, zero, "", bias
        return self.op("MatMulIntegerToFloat", *inputs, domain=_CONTRIB)

    def layer(self, x: str, name: str, *, is_top: bool) -> str:
        query, key, value = (f"{name}.attention.self.{part}" for part in ("query", "key", "value"))
        if is_top:
            others = self.op("Split", self.linear(x, key, value), outputs=2, axis=1)
            x = self.op("Gather", x, "wanted")
            queries = self.op("Gather", self.linear(x, query), "wanted_slots")
        else:
            own, *others = self.op("Split", self.linear(x, query, key, value), outputs=3, axis=1)
            queries = self.op("Gather", own, "slots")
        keys, values = (self.op("Gather", part, "slots") for part in others)
        inputs = queries, keys, values, "", "lengths"
        attended = self.op("MultiHeadAttention", *inputs, num_heads=_HEADS, domain=_CONTRIB)
        rows = "wanted_rows" if is_top else "rows"
        attended = self.op("Gather", self.op("Flatten", attended, axis=2), rows)
        change = self.linear(attended, f"{name}.attention.output.dense")
        x = self.norm(self.op("Add", x, change), f"{name}.attention.output")
        hidden = self.op("Gelu", self.linear(x, f"{name}.intermediate.dense"), domain=_CONTRIB)
        change = self.linear(hidden, f"{name}.output.dense")
        return self.norm(self.op("Add", x, change), f"{name}.output")

    def build(self) -> bytes:
        positions = self.weights["embeddings.position_embeddings.weight"][_FIRST_POSITION:]
        positions = (
            positions[:MOST_PIECES] + self.weights["embeddings.token_type_embeddings.weight"]
        )
        x = self.op("Add", "embedded", self.op("Gather", positions, "positions"))
        x = self.norm(x, "embeddings")
        for depth in range(LAYERS):
            below, x = x, self.layer(x, f"encoder.layer.{depth}", is_top=depth == LAYERS - 1)
        outputs = [self.rename(x, "top"), self.rename(below, "below"), *self.measured]
        graph = helper.make_graph(
            self.nodes,
            "encoder",
            [
                helper.make_tensor_value_info(n, helper.np_dtype_to_tensor_dtype(np.dtype(t)), None)
                for n, t in GRAPH_INPUTS.items()
            ],
            [helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in outputs],
            self.constants,
        )
        versions = [helper.make_opsetid("", 17), helper.make_opsetid(_CONTRIB, 1)]
        return helper.make_model(graph, opset_imports=versions, ir_version=8).SerializeToString()


def exact_graph(weights: Mapping[str, np.ndarray]) -> bytes:
    return _Builder(weights, None).build()


def export_graph(
    weights: Mapping[str, np.ndarray], pieces: Pieces, windows: Sequence[Window]
) -> Arrays:
    """The scales are those that fit these windows."""
    session = start_session(exact_graph(weights))
    names = [output.name for output in session.get_outputs()]
    inputs = dict(zip(names, session.run(None, graph_feed(pieces, windows)), strict=True))
    return {"graph": np.frombuffer(_Builder(weights, inputs).build(), np.uint8)}


def export_encoder(texts: Sequence[str], folder: Path) -> None:
    """The scales are fitted to these sentences of ordinary text."""
    weights = load_weights()
    arrays = export_pieces(weights)
    pieces = Pieces(arrays)
    sentences = ([token.text for token in doc] for doc in spacy.blank("en").pipe(texts))
    usable = [words[:_FITTING_WORDS] for words in sentences if len(words) > 3]
    some = usable[:: max(len(usable) // _FITTING_WINDOWS, 1)]
    windows = [pieces.window(words, [len(words) // 2, len(words) - 2]) for words in some]
    write_whole(folder / PIECES, dump_arrays(arrays))
    write_whole(folder / ENCODER, dump_arrays(export_graph(weights, pieces, windows)))
