import lzma

import numpy as np
import pytest

from spacy_mwe.annotations.expression import Expression
from spacy_mwe.corpora.passages import Passage
from spacy_mwe.models.answers import sigmoid
from workflow.label.choose import Item
from workflow.label.sheets import take_answers, write_sheets
from workflow.prepare.convert import make_samples
from workflow.prepare.levels import estimate_level
from workflow.prepare.own import read_labels, sentence_hash
from workflow.prepare.samples import SampleText, read_samples, write_samples
from workflow.train.calibrate import calibration_error, fit_slopes, regression


def test_a_treebank_rejects_unmarked_pairs_but_not_longer_verbs(blank):
    marked = (Expression("vpc", "", ((3, 6), (7, 9))),)
    passage = Passage("We put up with it and ran up the hill", marked, complete_kinds=("vpc",))
    answers = {s.candidate.lemma: s.label.is_present for s in make_samples(blank, [passage])}
    assert answers == {"put up": 1, "run up": 0}


def test_an_idiom_is_aligned_with_its_candidate_and_survives_a_file(blank, tmp_path):
    marked = (Expression("idiom", "spill beans", ((9, 16), (21, 26)), False),)
    passage = Passage("Oops. We spilled the beans, by and large.", marked)
    write_samples(tmp_path / "a.jsonl", make_samples(blank, [passage] * 2))
    text = SampleText(read_samples(tmp_path / "a.jsonl"))
    _, candidate = text.candidates
    words = [text.types[text.type_of[member]] for member in candidate.members]
    assert (candidate.lemma, words) == ("spill the beans", ["spilled", "the", "beans"])
    assert (text.truths.present[1], text.truths.idiomatic[1]) == (1, 0)


def test_calibration_finds_the_true_scale():
    random = np.random.default_rng(0)
    logits = random.normal(0, 4, (20_000, 2))
    answers = (random.random(logits.shape) < sigmoid(0.5 * logits - 1)).astype(float)
    features = np.stack([logits[:, 0], np.ones(len(logits))], 1)
    assert regression(features, answers[:, 0], np.zeros(2), 1) == pytest.approx([0.5, -1], abs=0.06)
    steep = random.random(len(logits)) < sigmoid(logits[:, 0] * np.where(logits[:, 0] > 0, 2, 0.5))
    assert fit_slopes(logits[:, 0], steep) == pytest.approx([0.5, 2], rel=0.1)
    assert calibration_error(sigmoid(logits[:, 0]), answers[:, 0]) > 0.1
    assert calibration_error(sigmoid(0.5 * logits[:, 0] - 1), answers[:, 0]) < 0.02


SENTENCE = "Then they all came back."


def labelled(folder, answer, text=SENTENCE):
    entries = ("vpc", "come back"), ("directional", "come back")
    item = Item("tales", "train", sentence_hash(SENTENCE), "14-18 19-23", entries, "[came] [back]")
    write_sheets([item], folder)
    options = [row for row in (folder / "sheet-001.txt").read_text().splitlines() if "=" in row]
    number = next((n for n, row in enumerate(options, 1) if answer in row), None)
    (folder / "answers-001.txt").write_text(f"0:{number or answer}")
    take_answers(folder, folder)
    (folder / "tales").mkdir()
    (folder / "tales/a.txt.xz").write_bytes(lzma.compress(text.encode()))
    return read_labels(folder / "tales.tsv", folder)


@pytest.mark.parametrize(
    ("answer", "kind", "other"),
    [("(directional verb)", "directional", "vpc"), ("(phrasal verb)", "vpc", "directional")],
)
def test_an_answer_labels_every_entry_on_its_words(tmp_path, answer, kind, other):
    [passage] = labelled(tmp_path, answer)
    [use] = passage.marked
    assert (use.kind, use.sense) == (kind, f"{kind}.come_back.{use.sense[-1]}")
    assert other in [use.kind for use in passage.rejected]


def test_labels_that_find_no_sentence_are_refused(tmp_path):
    with pytest.raises(ValueError, match=r"Only 0\.0% of the 2 labels"):
        labelled(tmp_path, "(phrasal verb)", "Another text.")


def test_frequency_spread_and_hard_words_move_a_level():
    words = {"give": 0, "relinquish": 5}
    common, narrow, unseen = (
        estimate_level("B1", rates, "give", words) for rates in ([400] * 10, [40] + [0] * 9, [0])
    )
    assert common < "B1" < narrow <= unseen
    assert estimate_level("A2", [20], "relinquish", words) > estimate_level(
        "A2", [20], "give", words
    )
