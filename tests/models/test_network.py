import numpy as np
import pytest
from spacy_mwe.models.loss import cross_entropy
from thinc.api import fix_random_seed

from spacy_mwe.lexicon.lexicon import shipped_lexicon
from spacy_mwe.matching.words import Words
from spacy_mwe.models import embeddings
from spacy_mwe.models.network import build_window_cnn, reset_weights
from spacy_mwe.models.pieces import WordPieces, frame
from spacy_mwe.models.shipped import shipped_vectors


def test_gradients_agree_with_finite_differences(blank, monkeypatch):
    for name in ("_HIDE_WORD", "_HIDE_SHAPE", "_HIDE_LEMMA"):
        monkeypatch.setattr(embeddings, name, -1)
    fix_random_seed(0)
    model = build_window_cnn(8, 2, 3)
    reset_weights(model, shipped_vectors(), ["vpc"])
    words = Words([blank("Then we gave it up for them."), blank("They put up with the noise")])
    batch = words, shipped_lexicon("vpc")(words)
    answers = np.resize(np.array([1, 0, 0, np.nan], "f"), (len(batch[1]), 2))
    output = model.get_ref("output")
    output.set_param("W", np.random.normal(0, 0.3, output.get_param("W").shape).astype("f"))

    logits, backprop = model.begin_update(batch)
    backprop(cross_entropy(logits, answers)[1])
    for node in model.walk():
        for name in node.param_names:
            value, gradient = node.get_param(name), node.get_grad(name)
            length, losses = np.linalg.norm(gradient), []
            for step in (1e-3, -1e-3):
                node.set_param(name, value + step * gradient / length)
                losses.append(cross_entropy(model.predict(batch), answers)[0])
            node.set_param(name, value)
            assert (losses[0] - losses[1]) / 2e-3 == pytest.approx(length, rel=0.05), name


def test_pieces_and_markers():
    pieces = WordPieces(["[CLS]", "[SEP]", "[UNK]", "we", "zone", "##d", "out", "'", "s"])
    ids, markers = frame(["we", "zoned", "'s", "out", "qq"], [1, 3], "vpc", pieces, pieces.bounds)
    assert ids == [0, 3, 4, 5, 7, 8, 6, 2, 1]
    assert markers == [0, 0, 2, 2, 0, 0, 2, 0, 0]
