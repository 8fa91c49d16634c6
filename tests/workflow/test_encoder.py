import numpy as np
import pytest

from spacy_mwe.lexicon.lexicon import shipped_lexicon
from spacy_mwe.lexicon.lookup import words_of
from spacy_mwe.models.encoder import WIDTH, Encoder
from spacy_mwe.models.heads import build_heads
from spacy_mwe.models.network import set_tables
from spacy_mwe.models.shipped import shipped_encoder
from spacy_mwe.models.states import encoder_windows
from spacy_mwe.models.weights import get_weights
from spacy_mwe.pipeline.supervision import Label
from spacy_mwe.storage.tables import DATA
from workflow.prepare.samples import SampleText, cut_samples

torch = pytest.importorskip("torch")

from workflow.encoder.export import export_graph  # noqa: E402
from workflow.encoder.pruning import prune  # noqa: E402
from workflow.encoder.transformer import HEAD_WIDTH, Transformer, pack  # noqa: E402
from workflow.encoder.tuning import Tuning  # noqa: E402

HEADS, UNITS = 3, 48
SHAPES = {
    **{f"attention.self.{n}": (HEADS * HEAD_WIDTH, WIDTH) for n in ("query", "key", "value")},
    "attention.output.dense": (WIDTH, HEADS * HEAD_WIDTH),
    "intermediate.dense": (UNITS, WIDTH),
    "output.dense": (WIDTH, UNITS),
    "attention.output.LayerNorm": (WIDTH,),
    "output.LayerNorm": (WIDTH,),
}


def small_transformer(seed=0):
    chance = np.random.default_rng(seed)
    shapes = {f"encoder.layer.{n}.{name}": s for n in range(2) for name, s in SHAPES.items()}
    shapes["embeddings.position_embeddings"] = 130, WIDTH
    shapes["embeddings.token_type_embeddings"] = 1, WIDTH
    shapes["embeddings.LayerNorm"] = (WIDTH,)
    weights = {}
    for name, shape in shapes.items():
        weights[f"{name}.weight"] = chance.normal(len(shape) == 1, 0.04, shape).astype("f")
        weights[f"{name}.bias"] = chance.normal(0, 0.04, shape[0]).astype("f")
    return Transformer(weights, 2)


@pytest.fixture(scope="module")
def pieces():
    return shipped_encoder().pieces


@pytest.fixture(scope="module")
def text():
    words = words_of((DATA / "rehearsal.txt").read_text("utf8").splitlines()[:60])
    found = shipped_lexicon()(words)
    return SampleText(list(cut_samples(words, found, [Label(True)] * len(found))))


@pytest.fixture(scope="module")
def windows(pieces, text):
    return encoder_windows(pieces, text, text.candidates)


def states(model, pieces, windows):
    return model(pack(pieces, windows)).detach().numpy()


def distance(one, other):
    return np.square(one - other).mean() / other.var(0).mean()


def test_the_exported_graph_gives_the_pruned_models_states(pieces, windows):
    model = small_transformer()
    prune(model, pack(pieces, windows), [2, 32, 1, 16])
    exported = Encoder(export_graph(model, pieces, windows), pieces)(windows)
    rounding = distance(exported, states(model, pieces, windows))
    assert rounding < 0.005 < distance(exported, states(small_transformer(), pieces, windows))


def test_pruning_drops_what_adds_nothing(pieces, windows):
    model = small_transformer()
    for block in model.blocks:
        block.out.weight.data[:, block.unit : 2 * block.unit] = 0
    whole = states(model, pieces, windows)
    prune(model, pack(pieces, windows), [HEADS - 1, UNITS - 1] * 2)
    assert [len(block.out.weight.T) // block.unit for block in model.blocks[:2]] == [2, 47]
    assert distance(states(model, pieces, windows), whole) < 0.001


def test_tuning_nears_the_teacher_and_goes_on_from_its_checkpoint(pieces, text, windows, tmp_path):
    taught = states(small_transformer(seed=1), pieces, windows)
    heads = build_heads(None)
    set_tables(heads, shipped_lexicon())
    weights, draws = get_weights(heads.initialize()), np.full(len(windows), 10)

    def tuned(model):
        tuning = Tuning(model, pieces, text, taught.reshape(len(taught), -1), weights)
        tuning.run(draws, tmp_path / "tuning.pt")
        return states(model, pieces, windows)

    before, after = states(small_transformer(), pieces, windows), tuned(small_transformer())
    assert distance(after, taught) < distance(before, taught)
    assert np.array_equal(tuned(small_transformer(seed=2)), after)
