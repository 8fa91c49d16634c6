"""The tables of Cook, Fazly and Stevenson, by their protocol: the verb and the noun are given."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import mean

import numpy as np
from spacy.language import Language

from spacy_mwe.published.idioms import methods
from spacy_mwe.published.idioms.cooccurrence import as_vector
from spacy_mwe.published.idioms.examples import Group
from spacy_mwe.storage.tables import read_table

from ..evaluate.measures import known_vnc_tokens, vnc_verdicts
from ..prepare.raw import sentence_key
from ..prepare.sources import Sources
from ..train.published import loaded
from .gaps import gap_table
from .tables import table
from .vnc_uses import Use, read_uses

_PAPER = {
    "Baseline": (61.9, 81.4, 35.0),
    "CForm": (72.4, 84.7, 53.4),
    "Diff I-CF, L-NCF": (70.1, 82.3, 52.7),
    "Diff I-CF, L-Comp": (67.8, 73.1, 58.6),
    "1NN": (72.4, 78.3, 65.8),
    "5NN": (76.2, 82.3, 72.4),
    "CONTEXT (2009)": (65.8, None, None),
    "SUP (2009)": (82.7, None, None),
}
_PAPER_COSINES = {
    "Labelled idiomatic": (None, 0.55),
    "I-CF": (0.9, 0.7),
    "L-NCF": (0.6, 0.8),
    "L-Comp": (0.76, 0.72),
}
_MOSTLY = 0.62


def _judges(parameters: Path) -> dict[str, Callable[[Use, Group], float | None]]:
    """Each gets a use and the other labelled uses of its expression."""
    ncf, comp, context = (
        loaded(method(), parameters)
        for method in (methods.DiffNcf, methods.DiffComp, methods.Context)
    )
    judges: list[Callable[[Use, Group], float | None]] = [
        lambda use, others: 1,
        lambda use, others: use.token.is_canonical,
        lambda use, others: ncf.score(use.token, use.bag),
        lambda use, others: comp.score(use.token, use.bag),
        lambda use, others: methods.majority(others, use.bag, 1),
        lambda use, others: methods.majority(others, use.bag, 5),
        lambda use, others: context.score(use.token, use.bag),
        lambda use, others: methods.nearer_class(others, use.bag),
    ]
    return dict(zip(_PAPER, judges, strict=True))


def accuracies(uses: dict[str, list[Use]], parameters: Path) -> dict[str, dict[str, float]]:
    """By method and expression, leaving one out."""
    judges = _judges(parameters)
    right: dict[str, dict[str, list[bool]]] = defaultdict(lambda: defaultdict(list))
    for pair, group in uses.items():
        for use in group:
            others = Group.from_uses([(u.bag, u.is_idiomatic) for u in group if u is not use])
            for name, judge in judges.items():
                score = judge(use, others)
                called = use.token.is_canonical if score is None else score >= 0.5
                right[name][pair].append(called == use.is_idiomatic)
    return {name: {pair: mean(v) for pair, v in rows.items()} for name, rows in right.items()}


def _accuracy_table(uses: dict[str, list[Use]], results: dict[str, dict[str, float]]) -> str:
    mostly = [pair for pair in uses if results["Baseline"][pair] > _MOSTLY]
    test = [pair for pair, group in uses.items() if group[0].passage.split == "test"]
    groups, rows = [test, mostly, [pair for pair in uses if pair not in mostly]], []
    baseline = 100 * mean(results["Baseline"][pair] for pair in test)
    for name, by_pair in results.items():
        ours = [100 * mean(by_pair[pair] for pair in group) for group in groups]
        paper = _PAPER.get(name, (None,) * 3)
        cells = [f"{a:.1f}" + (f" ({b})" if b else "") for a, b in zip(ours, paper, strict=True)]
        rows.append([name, *cells, f"{(ours[0] - baseline) / (100 - baseline):.0%}"])
    return table(
        ["Accuracy", "TEST", "Mostly idiomatic", "The rest", "Error reduction on TEST"], rows
    )


def _cosine_table(uses: dict[str, list[Use]], parameters: Path) -> str:
    ncf, comp = (loaded(method(), parameters) for method in (methods.DiffNcf, methods.DiffComp))
    cosines: dict[str, list[list[float]]] = defaultdict(list)
    for pair, group in uses.items():
        if group[0].passage.split == "test":
            bags = ([u.bag for u in group if u.is_idiomatic == usage] for usage in (True, False))
            labelled = [
                ncf.part("vectors").around(pair, as_vector(np.concatenate(b))) for b in bags
            ]
            estimates = (
                ncf.idiomatic_vector(pair),
                ncf.literal_vector(pair),
                comp.literal_vector(pair),
            )
            for name, vector in zip(_PAPER_COSINES, (labelled[0], *estimates), strict=True):
                cosines[name] += (
                    [[vector @ other for other in labelled]] if vector is not None else []
                )
    rows = [
        [
            name,
            *(
                f"{a:.2f} ({b:.2f})" if b else ""
                for a, b in zip(np.mean(cosines[name], 0), paper, strict=True)
            ),
        ]
        for name, paper in _PAPER_COSINES.items()
    ]
    return table(["Mean cosine on TEST", "Labelled idiomatic", "Labelled literal"], rows)


def _agreement(uses: dict[str, list[Use]], path: Path) -> str:
    original = {
        (r["expression"].replace("_", " "), sentence_key(r["sentence"])): r
        for r in read_table(path)
    }
    agree = defaultdict(list)
    for pair, group in uses.items():
        for use in group:
            if row := original.get((pair, sentence_key(use.passage.text))):
                agree[row["split"]].append(int(row["pattern"]) == use.token.pattern)
    cells = [[split, str(len(same)), f"{mean(same):.1%}"] for split, same in sorted(agree.items())]
    return table(["Patterns", "Tokens", "The same as the original parser's"], cells)


def idiom_tables(nlp: Language, sources: Sources, parameters: Path) -> Iterator[str]:
    """`nlp` has the default models. `parameters` were counted with VNC-Tokens' sentences."""
    passages = known_vnc_tokens(sources, "dev", "test")
    uses = read_uses(passages, parameters)
    results = accuracies(uses, parameters)
    verdicts = vnc_verdicts(nlp, passages)
    results["The default, from raw text"] = {pair: mean(right) for pair, right in verdicts.items()}
    yield _accuracy_table(uses, results)
    yield _cosine_table(uses, parameters)
    yield gap_table(uses, parameters, sources.data / "vnc-tokens/canonical_forms.tsv")
    if (patterns := sources.data / "vnc-tokens/patterns.tsv").exists():
        yield _agreement(uses, patterns)
