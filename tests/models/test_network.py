import numpy as np
import pytest
from thinc.api import fix_random_seed

from spacy_mwe.lexicon.lexicon import shipped_lexicon
from spacy_mwe.matching.words import Words
from spacy_mwe.models import entry_embedding, word_embedding
from spacy_mwe.models.answers import Answers, cross_entropy
from spacy_mwe.models.heads import STATES, build_heads
from spacy_mwe.models.judge import Judge
from spacy_mwe.models.network import build_window_cnn, reset_weights, set_tables
from spacy_mwe.models.shipped import shipped_encoder, shipped_vectors
from spacy_mwe.models.windows import window_bounds


def small_network(lexicon):
    model = build_window_cnn(8, 2, 3)
    reset_weights(model, shipped_vectors(), lexicon)
    return model


def heads(lexicon):
    states = np.random.normal(0, 1, (20, STATES)).astype("f")
    model = build_heads(lambda _, candidates: states[: len(candidates)])
    set_tables(model, lexicon)
    return model.initialize()


@pytest.mark.parametrize("build", [small_network, heads])
def test_gradients_agree_with_finite_differences(blank, monkeypatch, build):
    for name in ("_HIDE_WORD", "_HIDE_SHAPE"):
        monkeypatch.setattr(word_embedding, name, -1)
    for name in ("_HIDE_ENTRY", "_HIDE_KIND"):
        monkeypatch.setattr(entry_embedding, name, -1)
    fix_random_seed(0)
    lexicon = shipped_lexicon("vpc")
    judge = Judge(build(lexicon))
    for node in judge.model.walk():
        for name in node.param_names:
            if not (value := node.get_param(name)).any():
                node.set_param(name, np.random.normal(0, 0.1, value.shape).astype("f"))
    words = Words([blank("Then we took it off for them."), blank("They put up with the noise")])
    batch = words, lexicon(words), lexicon
    senses = np.zeros_like(judge(*batch).senses)
    senses[0, 1] = 1
    truths = Answers(*np.resize(np.array([1, 0, 0, np.nan], "f"), (len(senses), 2)).T, senses)

    judge.learn(*batch, truths)
    for node in judge.model.walk():
        for name in node.param_names:
            value, gradient = node.get_param(name), node.get_grad(name)
            length, losses = np.linalg.norm(gradient), []
            for step in (1e-3, -1e-3):
                node.set_param(name, value + step * gradient / length)
                losses.append(cross_entropy(judge(*batch), truths)[0])
            node.set_param(name, value)
            assert (losses[0] - losses[1]) / 2e-3 == pytest.approx(length, rel=0.05), name


def test_a_window_reaches_back_only_from_a_short_sentence(blank):
    texts = ["Nothing else.", "It was hard. Give up!", "It was hard. I told them to give up."]
    words = Words(list(blank.pipe(texts)))
    starts, ends = window_bounds(words, shipped_lexicon("vpc")(words))
    windows = [" ".join(words.text[a:b]) for a, b in zip(starts, ends, strict=True)]
    assert windows == ["it was hard . give up !", "i told them to give up ."]


def test_states_do_not_depend_on_the_batch():
    encoder = shipped_encoder()
    sentences = ["We gave up", "<s> is text , and they doomscrolled the whole long night away"]
    windows = [encoder.pieces.window(text.split(), [1, 2]) for text in sentences]
    assert windows[1].ids.count(windows[1].ids[0]) == 1
    assert np.array_equal(encoder(windows), np.concatenate([encoder([w]) for w in windows]))
