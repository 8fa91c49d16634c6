"""Experiments that show why CForm and the Diff methods score below the paper on TEST."""

from collections.abc import Callable
from pathlib import Path
from statistics import mean

import numpy as np

from spacy_mwe.published.idioms import methods
from spacy_mwe.published.idioms.cooccurrence import as_vector
from spacy_mwe.storage.tables import read_table
from spacy_mwe.verb_noun.syntax import OTHER_DETERMINER, vnc_pattern

from ..train.published import loaded
from .tables import table
from .vnc_uses import Use


def _as_originally_parsed(use: Use) -> int:
    if use.token.pattern != OTHER_DETERMINER:
        return use.token.pattern
    *between, noun = use.passage.text[slice(*use.passage.marked[0].extent)].lower().split()
    if {"no", "any", "some"}.isdisjoint(between):
        return OTHER_DETERMINER
    return vnc_pattern(["verb", noun], 0, 1)


def gap_table(uses: dict[str, list[Use]], parameters: Path, bnc_forms: Path) -> str:
    comp = loaded(methods.DiffComp(), parameters)
    test = [group for group in uses.values() if group[0].passage.split == "test"]

    def accuracy(judge: Callable[[Use], bool]) -> str:
        return (
            f"{100 * mean(mean(judge(u) == u.is_idiomatic for u in group) for group in test):.1f}"
        )

    def diff(side: Callable[[Use], bool], *, counts_itself: bool) -> list[str]:
        """Both Diff methods, with sums over VNC-Tokens' own sentences."""

        def total(use: Use, wanted: bool) -> np.ndarray:
            pair = use.token.pair
            group = (u for u in uses[pair] if side(u) == wanted and (counts_itself or u is not use))
            bag = np.concatenate([use.bag[:0], *(other.bag for other in group)])
            return comp.part("vectors").around(pair, as_vector(bag))

        def is_nearer(use: Use, literal: np.ndarray) -> bool:
            return bool(as_vector(use.bag) @ (total(use, True) - literal) > 0)

        return [
            accuracy(lambda use: is_nearer(use, total(use, False))),
            accuracy(lambda use: is_nearer(use, comp.literal_vector(use.token.pair))),
        ]

    rows = [
        [
            "Sums by form, the token itself counted",
            "",
            *diff(lambda u: u.token.is_canonical, counts_itself=True),
        ],
        [
            "Sums by form, the token left out",
            "",
            *diff(lambda u: u.token.is_canonical, counts_itself=False),
        ],
        [
            "Sums by label, the token left out",
            "",
            *diff(lambda u: u.is_idiomatic, counts_itself=False),
        ],
    ]
    if bnc_forms.exists():
        forms = {
            row["expression"].replace("_", " "): row["canonical_patterns"].split(",")
            for row in read_table(bnc_forms)
        }
        ours = accuracy(lambda use: str(use.token.pattern) in forms[use.token.pair])
        theirs = accuracy(lambda use: str(_as_originally_parsed(use)) in forms[use.token.pair])
        rows[:0] = [
            ["The whole BNC's canonical forms", ours, "", ""],
            ["Those forms, and *no*, *any*, *some* read as no determiner", theirs, "", ""],
        ]
    return table(["Experiment on TEST", "CForm", "Diff, L-NCF", "Diff, L-Comp"], rows)
