import numpy as np
import pytest
from spacy_mwe.models.loss import sigmoid

from spacy_mwe.annotations.expression import Expression
from spacy_mwe.corpora.passages import Passage
from workflow.prepare.convert import make_samples
from workflow.prepare.samples import as_batch, read_samples, write_samples
from workflow.train.calibrate import calibration_error, fit_scales, fit_slopes


def test_a_treebank_rejects_unmarked_pairs_but_not_longer_verbs(blank):
    marked = (Expression("vpc", "", ((3, 6), (7, 9))),)
    passage = Passage("We put up with it and ran up the hill", marked, complete_kinds=("vpc",))
    answers = {sample.lemma: sample.answers[0] for sample in make_samples(blank, [passage])}
    assert answers == {"put up": 1, "run up": 0}


def test_an_idiom_is_aligned_with_its_candidate_and_survives_a_file(blank, tmp_path):
    marked = (Expression("idiom", "spill beans", ((9, 16), (21, 26)), False),)
    passage = Passage("Oops. We spilled the beans, by and large.", marked)
    write_samples(tmp_path / "a.jsonl", make_samples(blank, [passage] * 2))
    words, [_, candidate], answers = as_batch(read_samples(tmp_path / "a.jsonl"))
    assert [words.text[member] for member in candidate.members] == ["spilled", "the", "beans"]
    assert (candidate.lemma, answers[1].tolist()) == ("spill the beans", [1, 0])


def test_calibration_finds_the_true_scale():
    random = np.random.default_rng(0)
    logits = random.normal(0, 4, (20_000, 2))
    answers = (random.random(logits.shape) < sigmoid(0.5 * logits - 1)).astype(float)
    assert fit_scales([logits], answers) == pytest.approx(np.array([[0.5] * 2, [-1] * 2]), abs=0.06)
    steep = random.random(len(logits)) < sigmoid(logits[:, 0] * np.where(logits[:, 0] > 0, 2, 0.5))
    assert fit_slopes(logits[:, 0], steep) == pytest.approx([0.5, 2], rel=0.1)
    assert calibration_error(sigmoid(logits[:, 0]), answers[:, 0]) > 0.1
    assert calibration_error(sigmoid(0.5 * logits[:, 0] - 1), answers[:, 0]) < 0.02
