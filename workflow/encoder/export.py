"""Writes the encoder as an ONNX graph in 8 bits.

The graph is laid out here, not traced, for three savings that no exporter makes: windows lie end
to end with no padding, the top layer works only on the pieces that the heads read, and the 8-bit
scales are fixed, so that no state depends on the rest of its batch.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
from onnx import TensorProto, helper, numpy_helper
from torch import Tensor, nn

from spacy_mwe.models.encoder import GRAPH_INPUTS, graph_feed, start_session
from spacy_mwe.models.pieces import Pieces, Window
from spacy_mwe.storage.arrays import Arrays

from .rounding import best_rounding
from .transformer import HEAD_WIDTH, Block, Transformer

_CONTRIB = "com.microsoft"


def _array(tensor: Tensor) -> np.ndarray:
    return tensor.detach().numpy()


class _Builder:
    """Without each linear layer's `inputs` it builds the exact graph, which gives those out."""

    def __init__(self, model: Transformer, inputs: Arrays | None) -> None:
        self.model, self.inputs = model, inputs
        self.nodes: list[Any] = []
        self.constants: list[Any] = []
        self.linear_inputs: list[str] = []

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

    def norm(self, x: str, norm: nn.LayerNorm) -> str:
        return self.op("LayerNormalization", x, *map(_array, norm.parameters()), epsilon=norm.eps)

    def linear(self, x: str, layer: nn.Linear, outputs: slice = slice(None)) -> str:
        matrix, bias = _array(layer.weight)[outputs].T, _array(layer.bias)[outputs]
        self.linear_inputs.append(name := f"input{len(self.linear_inputs)}")
        if self.inputs is None:
            self.rename(x, name)
            return self.op("Add", self.op("MatMul", x, matrix), bias)
        scales, zero, rounded, steps, bias = best_rounding(self.inputs[name], matrix, bias)
        one = np.array(1, np.float32)
        small = self.op("QuantizeLinear", self.op("Mul", x, scales), one, zero)
        inputs = small, rounded, one, steps, zero, "", bias
        return self.op("MatMulIntegerToFloat", *inputs, domain=_CONTRIB)

    def add(self, x: str, units: str, block: Block) -> str:
        return self.norm(self.op("Add", x, self.linear(units, block.out)), block.norm)

    def attend(self, x: str, block: Block, *, is_top: bool) -> str:
        width = block.out.weight.shape[1]
        if is_top:
            both = self.linear(x, block.into, slice(width, None))
            others = self.op("Split", both, outputs=2, axis=1)
            x = self.op("Gather", x, "wanted")
            queries = self.op("Gather", self.linear(x, block.into, slice(width)), "wanted_slots")
        else:
            own, *others = self.op("Split", self.linear(x, block.into), outputs=3, axis=1)
            queries = self.op("Gather", own, "slots")
        keys, values = (self.op("Gather", part, "slots") for part in others)
        inputs, heads = (queries, keys, values, "", "lengths"), width // HEAD_WIDTH
        attended = self.op("MultiHeadAttention", *inputs, num_heads=heads, domain=_CONTRIB)
        rows = "wanted_rows" if is_top else "rows"
        return self.add(x, self.op("Gather", self.op("Flatten", attended, axis=2), rows), block)

    def feed_forward(self, x: str, block: Block) -> str:
        return self.add(x, self.op("Gelu", self.linear(x, block.into), domain=_CONTRIB), block)

    def build(self) -> bytes:
        positions = self.op("Gather", _array(self.model.positions), "positions")
        x = self.norm(self.op("Add", "embedded", positions), self.model.norm)
        blocks = list(self.model.blocks)
        for attention, feed_forward in zip(blocks[::2], blocks[1::2], strict=True):
            below, x = x, self.attend(x, attention, is_top=feed_forward is blocks[-1])
            x = self.feed_forward(x, feed_forward)
        outputs = [self.rename(x, "top"), self.rename(below, "below")]
        outputs += self.linear_inputs if self.inputs is None else []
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


def export_graph(model: Transformer, pieces: Pieces, windows: Sequence[Window]) -> Arrays:
    """The scales are those that fit these windows."""
    session = start_session(_Builder(model, None).build())
    names = [output.name for output in session.get_outputs()]
    inputs = dict(zip(names, session.run(None, graph_feed(pieces, windows)), strict=True))
    return {"graph": np.frombuffer(_Builder(model, inputs).build(), np.uint8)}
