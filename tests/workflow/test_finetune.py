"""The teacher's and the student's path, on a tiny encoder with random weights."""

import numpy as np
import pytest

from spacy_mwe.models.encoder import Encoder
from spacy_mwe.storage.arrays import pack_strings
from workflow.prepare.samples import Sample, as_batch

# torch's exporter and ONNX's tools warn about their own internals.
pytestmark = pytest.mark.filterwarnings("ignore")

PIECES = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", "we", "ran", "up", "bills", "hill", "##s"]
SAMPLES = [
    Sample(["We", "ran", "up", "bills"], [1, 2], "run up", [], [1, 1], "vpc"),
    Sample(["We", "ran", "up", "hills"], [1, 2], "run up", [], [0, float("nan")], "vpc"),
]


@pytest.fixture
def make_judge(train_extra, tmp_path):
    import torch
    from transformers import BertConfig, BertModel, BertTokenizer

    from workflow.train.judge import Judge

    sizes = {"hidden_size": 16, "intermediate_size": 32, "num_attention_heads": 2}
    torch.manual_seed(0)
    BertModel(
        BertConfig(vocab_size=len(PIECES), num_hidden_layers=1, initializer_range=0.3, **sizes)
    ).save_pretrained(tmp_path)
    BertTokenizer(vocab={piece: i for i, piece in enumerate(PIECES)}).save_pretrained(tmp_path)

    def make():
        torch.manual_seed(0)
        return Judge(str(tmp_path))

    return make


def test_the_exported_encoder_knows_what_was_taught(make_judge, tmp_path):
    from workflow.train.export import export_graph
    from workflow.train.finetune import finetune

    judge = make_judge()
    finetune(judge, SAMPLES * 2400, tmp_path / "judge.pt", rate=0.01, seed=0)
    graph = np.frombuffer(export_graph(judge), np.uint8)
    encoder = Encoder({"graph": graph, "pieces": pack_strings(judge.framer.vocabulary())})
    bills, hills = encoder(*as_batch(SAMPLES)[:2])[:, 0]
    assert bills > 1 > -1 > hills


def test_an_interrupted_run_resumes_to_the_same_weights(make_judge, tmp_path, monkeypatch):
    from workflow.train import finetune

    def train(judge, name):
        finetune.finetune(judge, SAMPLES * 160, tmp_path / name, rate=0.01, seed=0)
        return judge.head.weight.tolist()

    def interrupt_after(steps, judge):
        calls = []

        def count(*_):
            calls.append(None)
            if len(calls) > steps:
                raise KeyboardInterrupt

        judge.register_forward_pre_hook(count)
        return judge

    monkeypatch.setattr(finetune, "_STEPS_BETWEEN_CHECKPOINTS", 4)
    with pytest.raises(KeyboardInterrupt):
        train(interrupt_after(5, make_judge()), "broken.pt")
    assert not (tmp_path / "broken.pt").exists()
    assert train(interrupt_after(6, make_judge()), "broken.pt") == train(make_judge(), "whole.pt")
