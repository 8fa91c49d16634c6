"""From roberta-base to the teacher, and from the teacher to the encoder that ships."""

from collections.abc import Collection, Sequence
from pathlib import Path

import numpy as np
import spacy
from thinc.api import fix_random_seed

from spacy_mwe.models.encoder import ENCODER, PIECES
from spacy_mwe.models.pieces import Pieces
from spacy_mwe.models.states import encoder_windows
from spacy_mwe.models.weights import get_weights
from spacy_mwe.storage.arrays import Arrays, dump_arrays, read_model_file
from spacy_mwe.storage.whole_files import write_whole

from ..prepare.pool import share_of
from ..train import mixes
from ..train.heads import train_heads
from ..train.states import StateCache
from .export import export_graph
from .pretrained import export_pieces, load_weights
from .pruning import prune
from .transformer import ROW, Transformer, pack
from .tuning import Tuning

LAYERS = 6
# Of each layer's 12 attention heads and 3,072 feed-forward units, so many stay. Units matter more
# than heads, and the top layer costs little, since it works on few pieces.
_KEPT = (6, 1536) * (LAYERS - 1) + (10, 2048)
_PRUNING_WINDOWS = 5500
_FITTING_WINDOWS, _FITTING_WORDS = 500, 16


def _write_encoder(model: Transformer, pieces: Arrays, texts: Sequence[str], folder: Path) -> None:
    """The 8-bit scales are fitted to these sentences of ordinary text."""
    reader = Pieces(pieces)
    sentences = ([token.text for token in doc] for doc in spacy.blank("en").pipe(texts))
    usable = [words[:_FITTING_WORDS] for words in sentences if len(words) > 3]
    some = usable[:: max(len(usable) // _FITTING_WINDOWS, 1)]
    windows = [reader.window(words, [len(words) // 2, len(words) - 2]) for words in some]
    write_whole(folder / PIECES, dump_arrays(pieces))
    write_whole(folder / ENCODER, dump_arrays(export_graph(model, reader, windows)))


def make_teacher(texts: Sequence[str], folder: Path) -> None:
    """The lower layers, whole and as they were pretrained."""
    weights = load_weights()
    _write_encoder(Transformer(weights, LAYERS), export_pieces(weights), texts, folder)


def tuned_encoder(teacher: Path, samples: Path, without_idioms: Collection[str]) -> Transformer:
    cache, pieces = StateCache(teacher, teacher), Pieces(read_model_file(teacher / PIECES))
    heads = get_weights(train_heads(samples, cache, without_idioms))
    text, draws = mixes.read_mix(samples, mixes.ENCODER, without_idioms=without_idioms)
    draws = draws * np.sqrt([share_of(candidate) for candidate in text.candidates])

    fix_random_seed(0)
    rows = np.random.choice(len(draws), _PRUNING_WINDOWS, replace=False, p=draws / draws.sum())
    windows = encoder_windows(pieces, text, text.take(rows.tolist()))
    short = [window for window in windows if len(window.ids) <= ROW]
    model = Transformer(load_weights(), LAYERS)
    prune(model, pack(pieces, short), _KEPT)
    Tuning(model, pieces, text, cache.read(text), heads).run(draws, teacher / "tuning.pt")
    return model


def make_encoder(
    teacher: Path,
    samples: Path,
    without_idioms: Collection[str],
    texts: Sequence[str],
    folder: Path,
) -> None:
    model = tuned_encoder(teacher, samples, without_idioms)
    _write_encoder(model, read_model_file(teacher / PIECES), texts, folder)
