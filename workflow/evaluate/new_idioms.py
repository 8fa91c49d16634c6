"""MAGPIE's type-based split: how well an encoder does on idioms that it has never met."""

from pathlib import Path

import spacy
import torch

from spacy_mwe.models.loss import sigmoid

from ..prepare.convert import make_samples
from ..prepare.sources import Sources
from ..train import mixes
from ..train.export import export_graph, graph_logits
from ..train.finetune import finetune
from ..train.student import new_student


def new_idiom_accuracy(sources: Sources, corpus: Path, output: Path) -> float:
    """The teacher has met the test idioms, so this encoder learns from no label of the teacher's.

    An idiom that is not proposed counts as called literal.
    """
    passages = list(sources.magpie("test", by="typebased"))
    samples = list(make_samples(spacy.blank("en"), passages))
    unmet = {sample.lemma for sample in samples}
    torch.manual_seed(0)
    judge = new_student()
    lessons = [s for s in mixes.draw(corpus, mixes.NEW_IDIOMS) if s.lemma not in unmet]
    finetune(judge, lessons, output, rate=2e-4, seed=0)

    called = sigmoid(graph_logits(export_graph(judge), judge, samples)).prod(1) >= 0.5
    idiomatic = sum(bool(passage.marked[0].is_idiomatic) for passage in passages)
    hits = sum(call and s.answers[1] == 1 for call, s in zip(called, samples, strict=True))
    mistakes = (idiomatic - hits) + (called.sum() - hits)
    return round(100 * float(1 - mistakes / len(passages)), 1)
