"""The shipped models and the workflow on the real corpora. Only development sets are read."""

import shutil
import subprocess
import sys
from pathlib import Path

from spacy_mwe.corpora.raw import sentence_key
from spacy_mwe.training.evaluate import particle_f1, usage_scores
from spacy_mwe.training.samples import read_samples
from spacy_mwe.training.sources import Sources

ROOT = Path(__file__).parents[2]


def test_idiom_accuracy(nlp, reference_data):
    sources = Sources(reference_data)
    found, accuracy = usage_scores(nlp, list(sources.magpie("dev")))
    assert found >= 0.97
    assert accuracy >= 0.945
    assert usage_scores(nlp, list(sources.semeval()))[1] >= 0.85


def test_particle_accuracy(nlp, reference_data):
    sources = Sources(reference_data)
    assert particle_f1(nlp, list(sources.ewt("dev"))) >= 0.74
    assert particle_f1(nlp, list(sources.gum())) >= 0.82


def test_convert_keeps_scored_sentences_out_of_training(reference_data, tmp_path):
    shutil.copy(ROOT / "project.yml", tmp_path)
    for folder in ("assets/labels", "assets/sentences", "spacy_mwe"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    command = ["spacy", "project", "run", "convert", ".", "--vars.data", reference_data.resolve()]
    subprocess.run([sys.executable, "-m", *command], cwd=tmp_path, check=True)

    scored = Sources(reference_data).scored_sentences()
    samples = [s for path in tmp_path.glob("corpus/*/*.train.jsonl") for s in read_samples(path)]
    assert len(samples) > 100_000
    assert [s.words for s in samples if sentence_key("".join(s.words)) in scored] == []
