"""The input layer for what is known of a candidate beside its words: its entry and its traits."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from thinc.api import Model

from ..matching.candidates import Candidate, Traits
from ..matching.words import Ints
from .weights import add_to_rows
from .windows import bucket

_TRAIT_ROWS = 1024
# Training sometimes hides these, so that new entries and new kinds work too.
_HIDE_ENTRY, _HIDE_KIND = 0.3, 0.03


def entry_name(kind: str, lemma: str) -> str:
    return f"{kind}: {lemma}"


def build_entry_embedding(width: int) -> Model[Sequence[Candidate], Any]:
    """`entries` and `kinds` give the row of each that training knew. Row 0 serves all others."""
    return Model(
        "entry",
        _embed,
        init=_init,
        dims={"nO": 2 * width},
        params=dict.fromkeys(["lemmas", "traits"]),
        attrs={"entries": {}, "kinds": {}},
    )


def _init(model: Model, X: Any = None, Y: Any = None) -> None:
    width = model.get_dim("nO") // 2
    model.set_param("lemmas", model.ops.alloc2f(len(model.attrs["entries"]) + 1, width))
    model.set_param("traits", model.ops.alloc2f(_TRAIT_ROWS, width))


@lru_cache(maxsize=1 << 13)
def _trait_rows(traits: Traits, size: int, distance: int) -> list[int]:
    if traits.object:
        form = f"object={traits.object} gap={traits.gap}", f"distance={min(distance, 6)}"
    else:
        form = f"order={traits.order}", f"inserted={min(traits.inserted, 4)}"
    features = f"literal={traits.literal}", *form, f"members={min(size, 5)}"
    return [bucket(feature, _TRAIT_ROWS) for feature in features]


def entry_rows(model: Model, candidates: Sequence[Candidate]) -> Ints:
    known = model.attrs["entries"]
    return np.array([known.get(entry_name(c.kind, c.lemma), 0) for c in candidates])


def kind_rows(model: Model, candidates: Sequence[Candidate], is_train: bool = False) -> Ints:
    known = model.attrs["kinds"]
    rows = np.array([known.get(candidate.kind, 0) for candidate in candidates])
    return rows * (np.random.random(len(rows)) > _HIDE_KIND) if is_train else rows


def _embed(model: Any, candidates: Sequence[Candidate], is_train: bool) -> tuple[Any, Callable]:
    rows = entry_rows(model, candidates)
    if is_train:
        rows = rows * (np.random.random(len(rows)) > _HIDE_ENTRY)
    traits = np.array(
        [
            _trait_rows(traits, len(members), members[len(members) > 1] - members[0])
            for _, _, members, traits in candidates
        ]
    )
    parts = model.get_param("lemmas")[rows], model.get_param("traits")[traits].sum(1)

    def backprop(d_output: np.ndarray) -> None:
        d_lemmas, d_traits = np.hsplit(d_output, 2)
        # Row 0 stays zero, like the row of an entry that training never met.
        add_to_rows(model, "lemmas", [rows], d_lemmas * (rows > 0)[:, None])
        add_to_rows(model, "traits", list(traits.T), d_traits)

    return np.concatenate(parts, 1), backprop
