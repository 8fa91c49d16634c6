"""Basirat's tables, on EWT test and Wiki50."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from pathlib import Path
from typing import Any

from spacy.language import Language
from spacy.scorer import PRFScore

from spacy_mwe.corpora.passages import Passage
from spacy_mwe.kinds import VPC

from ..evaluate.measures import particle_counts, results
from ..prepare.sources import Sources
from ..train.published import make_pipeline
from .tables import table

_FAMILIES = ("DFA", "HMM", "SCFG")
_COLUMNS = ("Word", "Tag", "Both (intersection)", "Union")
_PAPER = {
    "DFA": [".84 / .70 / .76", ".58 / .26 / .36", ".90 / .45 / .60"],
    "HMM": [".85 / .73 / .78", ".90 / .54 / .67", ".96 / .48 / .64", ".82 / .78 / .80"],
    "SCFG": [".89 / .66 / .75", ".90 / .57 / .69", ".93 / .47 / .62", ".87 / .76 / .81"],
}
_PAPER_ACROSS = {
    "union": ".833 .825 .825 .832".split(),
    "intersection": ".716 .754 .785 .785".split(),
}


class _Corpus:
    """Tagged once for all methods."""

    def __init__(self, passages: Sequence[Passage], tagger: Language, parameters: Path) -> None:
        self.passages, self._parameters = passages, parameters
        self._docs = list(tagger.pipe(passage.text for passage in passages))

    def score(self, method: Any) -> PRFScore:
        [(_, pipe)] = make_pipeline(VPC, method, self._parameters).pipeline
        return particle_counts(self.passages, pipe.predict(self._docs))  # type: ignore[attr-defined]


def _variants(family: str) -> list[Any]:
    pair = [f"{family.lower()}_word", f"{family.lower()}_tag"]
    return (
        [*pair, "dfa_both"] if family == "DFA" else [*pair, {"intersection": pair}, {"union": pair}]
    )


def _prf(score: PRFScore) -> str:
    return " / ".join(f"{value:.2f}".lstrip("0") for value in score.to_dict().values())


def vpc_tables(
    nlp: Language, tagger: Language, sources: Sources, parameters: Path
) -> Iterator[str]:
    """Each family's best variant is chosen on EWT's development set."""
    dev = _Corpus(list(sources.ewt("dev")), tagger, parameters)
    best = {f: max(_variants(f), key=lambda method: dev.score(method).fscore) for f in _FAMILIES}
    sets = {"EWT test": list(sources.ewt("test")), "Wiki50": list(sources.wiki50())}
    corpora = {
        name: _Corpus(passages, tagger, parameters) for name, passages in sets.items() if passages
    }

    rows = []
    for family in _FAMILIES:
        for column, method, paper in zip(_COLUMNS, _variants(family), _PAPER[family], strict=False):
            rows.append(
                [
                    f"{family}, {column.lower()}",
                    *(_prf(c.score(method)) for c in corpora.values()),
                    paper,
                ]
            )
    default = (particle_counts(c.passages, results(nlp, c.passages, VPC)) for c in corpora.values())
    rows.append(["The default", *map(_prf, default), ""])
    yield table(["Precision / recall / F", *corpora, "Paper"], rows)

    rows = []
    for operation, figures in _PAPER_ACROSS.items():
        for group, paper in zip([*combinations(_FAMILIES, 2), _FAMILIES], figures, strict=True):
            method = {operation: [best[family] for family in group]}
            ours = (f"{c.score(method).fscore:.3f}".lstrip("0") for c in corpora.values())
            rows.append([f"{operation.title()} of {', '.join(group)}", *ours, paper])
    yield table(["F", *corpora, "Paper"], rows)
