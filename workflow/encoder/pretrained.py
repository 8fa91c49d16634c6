"""What the encoder takes from roberta-base."""

import json
from collections.abc import Mapping
from pathlib import Path

import numpy as np
from huggingface_hub import hf_hub_download
from safetensors.numpy import load_file

from spacy_mwe.storage.arrays import Arrays

MODEL = "FacebookAI/roberta-base"

# Coarse enough to zip to under five bits a value, and still finer than the layers' own noise.
_EMBEDDING_STEPS_PER_DEVIATION = 6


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
