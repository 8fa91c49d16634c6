"""Opens the small networks that were saved in version 1 of the format.

One that its user never trained gives way to today's shipped models. Any other keeps its weights and
has the last word wherever it had it before, with today's heads in the place of its old encoder.
"""

from zlib import crc32

import numpy as np

from ..kinds import IDIOM, LIGHT_VERB, PREPOSITIONAL_VERB, VPC
from ..storage.arrays import Arrays, pack_strings, unpack_strings
from .entry_embedding import entry_name
from .weights import MEANING
from .windows import ROLES

#: The `model` settings in the configs of that version. They stand for today's default.
OLD_DEFAULTS = (96, 2, 12), (96, 3, 5)

# Of the last layer of the two networks that were shipped. Any training changes it.
_RELEASED_CHECKSUMS = 1727702944, 4035279991
_LEAST_DOUBT = {IDIOM: 0.05, LIGHT_VERB: 0.28, VPC: 0.28, PREPOSITIONAL_VERB: 0.28}


def is_old(weights: Arrays) -> bool:
    return int(weights["version"]) == 1


def _layer_names(weights: Arrays) -> list[str]:
    """That version numbered them."""
    convolutions = [f"convolution{i}" for i in range(weights["settings"][1])]
    return ["words", "entry", *convolutions, "hidden", "output"]


def is_as_released(weights: Arrays) -> bool:
    if not is_old(weights):
        return False
    last = weights[f"{len(_layer_names(weights)) - 1}.W"]
    return crc32(last.tobytes()) in _RELEASED_CHECKSUMS


def upgrade(weights: Arrays) -> Arrays:
    if not is_old(weights):
        return weights
    layers, names = _layer_names(weights), unpack_strings(weights["lemmas"])
    numbered = (key.split(".") for key in weights if "." in key)
    new = {
        f"{layers[int(number)]}.{name}": weights[f"{number}.{name}"] for number, name in numbered
    }
    # It knew two kinds, and named the entries of the second only.
    is_classifier = any(name.startswith(f"{LIGHT_VERB}: ") for name in names)
    kinds = (IDIOM, LIGHT_VERB) if is_classifier else (VPC, PREPOSITIONAL_VERB)
    entries = [n if n.startswith(f"{kinds[1]}: ") else entry_name(kinds[0], n) for n in names]
    rows = [0, 0, 1]
    return new | {
        "network.settings": weights["settings"],
        "network.seen": np.zeros(len(names) + 1),
        "entry.entries": pack_strings(entries),
        "entry.kinds": pack_strings(kinds),
        "words.roles": np.concatenate([new["words.roles"][:ROLES], new["words.roles"]]),
        # It knew no senses.
        "output.W": np.pad(new["output.W"], [(0, MEANING), (0, 0)]),
        "output.b": np.pad(new["output.b"], (0, MEANING)),
        "senses.ids": pack_strings([]),
        "senses.table": np.zeros((1, MEANING + 1)),
        "blend": np.stack([weights["blend"]] * len(rows)),
        "least_doubt": np.array([_LEAST_DOUBT[kind] for kind in kinds])[rows],
        "idiom_lead": np.zeros(len(rows)),
        "fast_slopes": weights["fast_slopes"][rows],
        "neural_slopes": weights["neural_slopes"][rows],
    }
