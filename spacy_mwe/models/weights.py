"""A model's parameters and tables as named arrays, and what all our layers share."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from thinc.api import Model, NumpyOps

from ..storage.arrays import Arrays, pack_strings, unpack_strings

#: The width of the vector from which a sense is chosen.
MEANING = 96
#: A model gives for each candidate a row with these two logits, and then that vector.
PRESENT, IDIOMATIC, LOGITS = range(3)


def numbered(names: Iterable[str]) -> dict[str, int]:
    """A row for each name. Row 0 is for all others."""
    return {name: row for row, name in enumerate(names, 1)}


def on_numpy(model: Model) -> Model:
    # numpy's matrix product is several times as fast as thinc's BLIS.
    ops = NumpyOps(use_blis=False)
    for node in model.walk():
        node.ops = ops
    return model


def init_layers(model: Model, X: Any = None, Y: Any = None) -> None:
    for layer in model.layers:
        if layer.init is not None:
            layer.init(layer, X=None, Y=None)


def add_to_rows(model: Any, name: str, columns: list[np.ndarray], d_rows: np.ndarray) -> None:
    """Adds `d_rows` to the gradient of the parameter's rows, once for each column of indices."""
    if not model.has_grad(name):
        model.set_grad(name, np.zeros_like(model.get_param(name)))
    for rows in columns:
        values = np.ascontiguousarray(d_rows, np.float32)
        model.ops.scatter_add(model.get_grad(name), rows.astype("i"), values)


def get_weights(model: Model) -> dict[str, np.ndarray]:
    arrays: dict[str, Any] = {}
    for node in model.walk():
        arrays |= {f"{node.name}.{n}": np.asarray(node.get_param(n)) for n in node.param_names}
        for name, value in node.attrs.items():
            if isinstance(value, dict | np.ndarray):
                is_table = isinstance(value, dict)
                arrays[f"{node.name}.{name}"] = pack_strings(value) if is_table else value
    return arrays


def set_weights(model: Any, arrays: Arrays) -> None:
    """The parameters are copied, since training changes them in place."""
    for node in model.walk():
        for name in node.param_names:
            node.set_param(name, arrays[f"{node.name}.{name}"].astype(np.float32))
        for name, value in node.attrs.items():
            if isinstance(value, dict):
                node.attrs[name] = numbered(unpack_strings(arrays[f"{node.name}.{name}"]))
            elif isinstance(value, np.ndarray):
                node.attrs[name] = arrays[f"{node.name}.{name}"].astype(value.dtype)
