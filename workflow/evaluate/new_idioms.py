"""MAGPIE's type-based split: how well the heads do on idioms that they have never met."""

from pathlib import Path

import spacy

from spacy_mwe.corpora.passages import Passage
from spacy_mwe.models.weights import get_weights

from ..prepare.convert import make_samples
from ..prepare.samples import SampleText
from ..prepare.sources import Sources
from ..train.heads import ask_heads, train_heads
from ..train.states import StateCache


def _test_samples(sources: Sources) -> tuple[list[Passage], SampleText]:
    passages = list(sources.magpie("test", by="typebased"))
    return passages, SampleText(list(make_samples(spacy.blank("en"), passages)))


def new_idioms_of(sources: Sources) -> set[str]:
    """Those that the encoder must not be tuned on, if this measure is to be fair."""
    return {candidate.lemma for candidate in _test_samples(sources)[1].candidates}


def new_idiom_accuracy(sources: Sources, samples: Path, cache: StateCache) -> float:
    """An idiom that is not proposed counts as called literal."""
    passages, text = _test_samples(sources)
    heads = train_heads(samples, cache, new_idioms_of(sources))
    chances = ask_heads(get_weights(heads), cache, text).probabilities()
    called = chances.present * chances.idiomatic >= 0.5
    idiomatic = sum(bool(passage.marked[0].is_idiomatic) for passage in passages)
    hits = (called & (text.truths.idiomatic == 1)).sum()
    mistakes = (idiomatic - hits) + (called.sum() - hits)
    return round(100 * float(1 - mistakes / len(passages)), 1)
