"""Every accuracy figure of the model card, measured from raw text."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from statistics import mean

import numpy as np
import spacy
from spacy.language import Language

from ..annotations import Expression, read_expressions
from ..corpora.idioms import VncToken, read_vnc_tokens
from ..corpora.own import read_labels, read_written
from ..corpora.passages import Passage
from ..lexicon.entries import IDIOM, VPC
from ..lexicon.inflection import noun_forms
from .calibrate import calibration_error
from .convert import overlap
from .sources import Sources


def _results(nlp: Language, texts: Iterable[str], kind: str) -> Iterator[list[Expression]]:
    other = "vpc_recognizer" if kind == IDIOM else "idiom_classifier"
    return map(read_expressions, nlp.pipe(texts, disable=[other]))


def _in_place(use: Expression, results: list[Expression]) -> list[Expression]:
    return [found for found in results if overlap(use, found) >= 0.5]


def usage_scores(nlp: Language, passages: Sequence[Passage]) -> tuple[float, float]:
    """The shares found and judged rightly. An idiom that is not found counts as called literal."""
    found, right = [], []
    for passage, results in zip(
        passages, _results(nlp, (p.text for p in passages), IDIOM), strict=True
    ):
        [use] = passage.marked
        here = _in_place(use, results)
        found.append(bool(here))
        right.append(any(result.is_idiomatic for result in here) == use.is_idiomatic)
    return mean(found), mean(right)


def vnc_accuracy(nlp: Language, tokens: Sequence[VncToken]) -> float:
    """Averaged over expressions, as in Cook, Fazly and Stevenson (2007)."""
    right = defaultdict(list)
    for token, results in zip(tokens, _results(nlp, (t.text for t in tokens), IDIOM), strict=True):
        lemmas = [set(found.lemma.split()) for found in results if found.is_idiomatic]
        called = any(token.verb in words and noun_forms(token.noun) & words for words in lemmas)
        right[token.verb, token.noun].append(called == (token.label == "I"))
    return mean(map(mean, right.values()))


def particle_f1(
    nlp: Language, passages: Sequence[Passage], *, idiomatic_only: bool = False
) -> float:
    """A hit is the right verb with the right particle."""
    hits = total = 0
    for passage, results in zip(
        passages, _results(nlp, (p.text for p in passages), VPC), strict=True
    ):
        kept = [found for found in results if found.is_idiomatic or not idiomatic_only]
        guesses, pairs = (
            {(e.members[0][0], e.members[1][0]) for e in group} for group in (kept, passage.marked)
        )
        hits += len(guesses & pairs)
        total += len(guesses) + len(pairs)
    return 2 * hits / total


def _judged(nlp: Language, passages: Sequence[Passage]) -> Iterator[tuple[str, float, bool]]:
    """For each labelled candidate: its kind, its score if reported, and if it belongs in `mwes`."""
    for passage, doc in zip(passages, nlp.pipe(p.text for p in passages), strict=True):
        results = [found for found in read_expressions(doc) if not found.is_literal_idiom]
        for use in (*passage.marked, *passage.rejected):
            if use.kind == IDIOM:
                same = [found for found in _in_place(use, results) if found.lemma == use.lemma]
            else:
                same = [e for e in results if e.kind == VPC and e.members == use.members]
                # A pair inside a reported three-word verb is judged with that verb.
                if not same and any(
                    e.kind == VPC and e.members[:2] == use.members for e in results
                ):
                    continue
            belongs = use in passage.marked and not use.is_literal_idiom
            yield use.kind, (same[0].score or 0.0) if same else 0.0, belongs


def _running_text(nlp: Language, sources: Sources, assets: Path, split: str) -> dict[str, float]:
    scores = {}
    pooled: dict[str, list[tuple[float, bool]]] = defaultdict(list)
    for path in sorted(assets.glob("labels/*.tsv")):
        passages = [passage for name, passage in read_labels(path, sources.raw) if name == split]
        judged = list(_judged(nlp, passages))
        for kind in (IDIOM, VPC):
            rows = [(score, belongs) for of_kind, score, belongs in judged if of_kind == kind]
            scores[f"{path.stem}: {kind} precision"] = mean(ok for score, ok in rows if score)
            scores[f"{path.stem}: {kind} recall"] = mean(score > 0 for score, ok in rows if ok)
            pooled[kind] += [row for row in rows if row[0]]
    for kind, rows in pooled.items():
        scores[f"{kind} calibration error"] = calibration_error(*np.array(rows).T)
    return scores


def evaluate(sources: Sources, assets: Path, method: str, split: str) -> dict[str, float]:
    """Percentages, by the name of the measure."""
    nlp = spacy.blank("en")
    for name in ("idiom_classifier", "vpc_recognizer"):
        nlp.add_pipe(name, config={"method": method})
    scores = {}
    scores["MAGPIE found"], scores["MAGPIE accuracy"] = usage_scores(
        nlp, list(sources.magpie(split))
    )
    tokens = read_vnc_tokens(sources.data / "vnc-tokens")
    tokens_in_split = [t for t in tokens if t.label != "Q" and t.split == split.upper()]
    scores["VNC-Tokens accuracy"] = vnc_accuracy(nlp, tokens_in_split)
    written = [p for name, p in read_written(assets / "sentences/idiom.tsv") if name == split]
    for usage, is_idiomatic in (("literal", False), ("idiomatic", True)):
        uses = [p for p in written if p.marked and p.marked[0].is_idiomatic == is_idiomatic]
        scores[f"written {usage} sentences"] = usage_scores(nlp, uses)[1]
    scores["EWT F1"] = particle_f1(nlp, list(sources.ewt(split)))
    if split == "dev":
        scores["SemEval-2013 accuracy"] = usage_scores(nlp, list(sources.semeval()))[1]
        scores["GUM F1"] = particle_f1(nlp, list(sources.gum()))
    else:
        scores["Wiki50 F1"] = particle_f1(nlp, list(sources.wiki50()))
        scores["PARSEME VPC F1"] = particle_f1(nlp, list(sources.parseme()), idiomatic_only=True)
    scores |= _running_text(nlp, sources, assets, split)
    return {name: round(100 * score, 1) for name, score in scores.items()}
