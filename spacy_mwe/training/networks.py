"""Trains the two small networks, and calibrates them alone and with the encoder."""

from pathlib import Path

import numpy as np
from spacy.util import registry

from ..arrays import dump_arrays, read_model_file
from ..files import write_whole
from ..idioms import component as idioms
from ..lexicon.entries import FAMILIES, IDIOM, VPC
from ..neural.encoder import Encoder
from ..neural.methods import needs_encoder
from ..neural.network import Network, get_weights, set_weights
from ..neural.shipped import ENCODER, VECTORS
from ..neural.vectors import WordVectors
from ..vpcs import component as vpcs
from . import mixes
from .calibrate import fit_scales
from .fit import fit_network, network_logits
from .samples import as_batch, read_samples

_MODELS = {IDIOM: idioms.MODEL, VPC: vpcs.MODEL}


def _new_network(kind: str, output: Path) -> tuple[Network, WordVectors]:
    network = registry.resolve({"model": _MODELS[kind]})["model"]
    return network, WordVectors.from_arrays(read_model_file(output / VECTORS))


def train_network(kind: str, corpus: Path, output: Path) -> None:
    network, vectors = _new_network(kind, output)
    sets = [
        (read_samples(corpus / of_kind / f"{source}.train.jsonl"), times)
        for (of_kind, source), times in mixes.NETWORKS.items()
        if of_kind in FAMILIES[kind]
    ]
    fit_network(network, FAMILIES[kind], vectors, sets, epochs=mixes.NETWORK_EPOCHS)
    write_whole(output / f"{kind}.uncalibrated.npz", dump_arrays(get_weights(network)))


def calibrate(kind: str, corpus: Path, output: Path) -> None:
    """Scales the network's last layer, then finds how to mix the network with the encoder."""
    network, vectors = _new_network(kind, output)
    set_weights(network, read_model_file(output / f"{kind}.uncalibrated.npz"), vectors)
    samples = [
        sample
        for (of_kind, source), times in mixes.CALIBRATION.items()
        if of_kind in FAMILIES[kind]
        for path in sorted(corpus.glob(f"{of_kind}/{source}*.dev.jsonl"))
        for sample in read_samples(path) * int(times)
    ]
    words, candidates, answers = as_batch(samples)

    scale, bias = fit_scales([network_logits(network, samples)], answers)
    last = network.get_ref("output")
    last.set_param("W", last.get_param("W") * scale[:, None])
    last.set_param("b", last.get_param("b") * scale + bias)

    own = network_logits(network, samples)
    rows = np.flatnonzero(needs_encoder(candidates, own))
    encoded = Encoder(read_model_file(output / ENCODER))(words, [candidates[row] for row in rows])
    blend = fit_scales([own[rows], encoded], answers[rows])
    write_whole(output / f"{kind}.npz", dump_arrays({**get_weights(network), "blend": blend}))
