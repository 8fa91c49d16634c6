"""Trains the two small networks, and calibrates them alone and with the encoder."""

from pathlib import Path

import numpy as np
from spacy.util import registry

from spacy_mwe.lexicon.entries import FAMILIES, IDIOM, VPC
from spacy_mwe.models.encoder import Encoder
from spacy_mwe.models.methods import mix, needs_encoder
from spacy_mwe.models.network import Network, get_weights, set_weights
from spacy_mwe.models.shipped import ENCODER, VECTORS
from spacy_mwe.models.vectors import WordVectors
from spacy_mwe.pipeline import idiom_component as idioms
from spacy_mwe.pipeline import vpc_component as vpcs
from spacy_mwe.storage.arrays import dump_arrays, read_model_file
from spacy_mwe.storage.whole_files import write_whole

from ..prepare.samples import Sample, as_batch, read_samples
from . import mixes
from .calibrate import fit_scales, fit_slopes
from .fit import fit_network, network_logits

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


def _dev_samples(corpus: Path, kind: str, source: str) -> list[Sample]:
    return [
        s for path in sorted(corpus.glob(f"{kind}/{source}*.dev.jsonl")) for s in read_samples(path)
    ]


def calibrate(kind: str, corpus: Path, output: Path) -> None:
    """Scales the network's last layer, then finds how to mix the network with the encoder."""
    network, vectors = _new_network(kind, output)
    set_weights(network, read_model_file(output / f"{kind}.uncalibrated.npz"), vectors)
    encoder = Encoder(read_model_file(output / ENCODER))
    samples = [
        sample
        for (of_kind, source), times in mixes.CALIBRATION.items()
        if of_kind in FAMILIES[kind]
        for sample in _dev_samples(corpus, of_kind, source) * int(times)
    ]
    answers = as_batch(samples)[2]
    scale, bias = fit_scales([network_logits(network, samples)], answers)
    last = network.get_ref("output")
    last.set_param("W", last.get_param("W") * scale[:, None])
    last.set_param("b", last.get_param("b") * scale + bias)

    def both_logits(samples: list[Sample]) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """The network's, the rows that go to the encoder, and the encoder's for those."""
        (words, candidates, _), own = as_batch(samples), network_logits(network, samples)
        rows = np.flatnonzero(needs_encoder(candidates, own))
        return own, rows, encoder(words, [candidates[row] for row in rows])

    own, rows, encoded = both_logits(samples)
    blend = fit_scales([own[rows], encoded], answers[rows])

    # Corpora that draw the line elsewhere make the models unsure of what running text bears out.
    # An idiom's score is a product of two probabilities, which a slope would shift.
    fast, neural = np.ones((2, 2, 2), np.float32)
    for number, of_kind in enumerate(FAMILIES[kind]):
        if of_kind != IDIOM:
            samples = _dev_samples(corpus, of_kind, "labels")
            (logits, rows, encoded), truth = both_logits(samples), as_batch(samples)[2][:, 0]
            fast[number] = fit_slopes(logits[:, 0], truth)
            logits[rows] = mix(blend, logits[rows], encoded)
            neural[number] = fit_slopes(logits[:, 0], truth)
    calibration = {"blend": blend, "fast_slopes": fast, "neural_slopes": neural}
    write_whole(output / f"{kind}.npz", dump_arrays({**get_weights(network), **calibration}))
