"""Every accuracy figure of the model card, measured from raw text."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from statistics import mean
from typing import Any

import numpy as np
from spacy.language import Language
from spacy.scorer import PRFScore

from spacy_mwe.annotations.expression import Expression
from spacy_mwe.annotations.records import read_expressions, reported
from spacy_mwe.corpora.conll import parseme_members
from spacy_mwe.corpora.passages import Passage
from spacy_mwe.english.inflection import noun_forms
from spacy_mwe.kinds import IDIOM, VPC, default_kinds
from spacy_mwe.lexicon.lexicon import shipped_lexicon
from spacy_mwe.pipeline.scoring import exact_counts, token_counts
from spacy_mwe.pipeline.supervision import identity, overlap

from ..prepare.sources import Sources
from ..train.calibrate import calibration_error
from .polarity import polarity_scores
from .running_text import read_running_text, running_text_scores


def results(nlp: Language, passages: Iterable[Passage], kind: str) -> Iterator[list[Expression]]:
    for doc in nlp.pipe(passage.text for passage in passages):
        yield [found for found in read_expressions(doc) if found.kind == kind]


def _in_place(use: Expression, found: list[Expression]) -> list[Expression]:
    return [result for result in found if overlap(use, result) >= 0.5]


def usage_scores(nlp: Language, passages: Sequence[Passage]) -> tuple[float, float]:
    """The shares found and judged rightly. An idiom that is not found counts as called literal."""
    found, right = [], []
    for passage, idioms in zip(passages, results(nlp, passages, IDIOM), strict=True):
        [use] = passage.marked
        here = _in_place(use, idioms)
        found.append(bool(here))
        right.append(any(result.is_idiomatic for result in here) == use.is_idiomatic)
    return mean(found), mean(right)


def vnc_verdicts(nlp: Language, tokens: Sequence[Passage]) -> dict[str, list[bool]]:
    """By expression, whether each token is judged rightly."""
    right = defaultdict(list)
    for token, idioms in zip(tokens, results(nlp, tokens, IDIOM), strict=True):
        assert token.fields
        verb, noun = token.fields["pair"].split()
        lemmas = [set(found.lemma.split()) for found in idioms if found.is_idiomatic]
        called = any(verb in words and noun_forms(noun) & words for words in lemmas)
        right[token.fields["pair"]].append(called == (token.fields["label"] == "I"))
    return right


def known_vnc_tokens(sources: Sources, *splits: str) -> list[Passage]:
    tokens = (token for token in sources.vnc_tokens() if token.split in splits)
    return [token for token in tokens if token.fields and token.fields["label"] != "Q"]


def particle_counts(
    passages: Sequence[Passage],
    guesses: Iterable[list[Expression]],
    *,
    idiomatic_only: bool = False,
) -> PRFScore:
    """A hit is the right verb with the right particle."""
    counts = PRFScore()
    for passage, vpcs in zip(passages, guesses, strict=True):
        kept = [found for found in vpcs if found.is_idiomatic or not idiomatic_only]
        marked = [use for use in passage.marked if use.kind == VPC]
        found, pairs = ({tuple(m[0] for m in e.members[:2]) for e in g} for g in (kept, marked))
        counts.score_set(found, pairs)
    return counts


def particle_f1(
    nlp: Language, passages: Sequence[Passage], *, idiomatic_only: bool = False
) -> float:
    return particle_counts(
        passages, results(nlp, passages, VPC), idiomatic_only=idiomatic_only
    ).fscore


def verbal_f1(nlp: Language, passages: Sequence[Passage]) -> tuple[float, float]:
    """PARSEME's MWE-based and token-based F1, of the verbal results that are not literal."""
    exact, by_token, verbal = (
        PRFScore(),
        PRFScore(),
        shipped_lexicon(IDIOM).matcher(IDIOM).verbal_lemmas,
    )
    for passage, doc in zip(passages, nlp.pipe(p.text for p in passages), strict=True):
        kept = (e for e in read_expressions(doc) if e.kind in default_kinds())
        kept = (e for e in kept if e.kind != IDIOM or e.lemma in verbal)
        found = [frozenset(parseme_members(e)) for e in kept if e.is_idiomatic]
        marked = [frozenset(use.members) for use in passage.marked]
        exact += exact_counts(marked, found)
        by_token += token_counts(marked, found)
    return exact.fscore, by_token.fscore


def _judged(nlp: Language, passages: Sequence[Passage]) -> Iterator[tuple[Expression, Any]]:
    """Each result that has a label, with the marked use, or with None if it is wrong."""
    for passage, doc in zip(passages, nlp.pipe(p.text for p in passages), strict=True):
        labels: dict[tuple, Any] = {identity(use): None for use in passage.rejected}
        labels |= {identity(use): None if use.is_literal_idiom else use for use in passage.marked}
        yield from ((e, labels[identity(e)]) for e in reported(doc) if identity(e) in labels)


def labelled_scores(nlp: Language, passages: Sequence[Passage]) -> dict[str, float]:
    """On candidates that were drawn at random: how true the scores are, and the glosses."""
    by_kind, glosses = defaultdict(list), defaultdict(list)
    for found, use in _judged(nlp, passages):
        by_kind[found.kind].append((found.score, use is not None))
        if use and use.sense:
            glosses["right sense"].append(found.sense == use.sense)
            if len(found.senses) > 1:
                glosses["right sense, of several"].append(found.sense == use.sense)
                glosses["commonest sense, of several"].append(found.senses[0].id == use.sense)
    return {name: mean(right) for name, right in glosses.items()} | {
        f"{kind} calibration error": calibration_error(*np.array(rows).T)
        for kind, rows in sorted(by_kind.items())
    }


def evaluate(nlp: Language, sources: Sources, split: str) -> dict[str, float]:
    """Percentages, by the name of the measure. A corpus that is not there is left out."""
    scores = {}
    magpie = list(sources.magpie(split))
    scores["MAGPIE found"], scores["MAGPIE accuracy"] = usage_scores(nlp, magpie)
    if tokens := known_vnc_tokens(sources, split):
        scores["VNC-Tokens accuracy"] = mean(map(mean, vnc_verdicts(nlp, tokens).values()))
    written = [
        p for p in sources.own_sets["written", split] if p.marked and p.marked[0].kind == IDIOM
    ]
    for usage, is_idiomatic in (("literal", False), ("idiomatic", True)):
        uses = [p for p in written if p.marked[0].is_idiomatic == is_idiomatic]
        scores[f"written {usage} sentences"] = usage_scores(nlp, uses)[1]
    scores["EWT F1"] = particle_f1(nlp, list(sources.ewt(split)))
    if split == "dev":
        if passages := list(sources.semeval()):
            scores["SemEval-2013 accuracy"] = usage_scores(nlp, passages)[1]
        if passages := list(sources.gum()):
            scores["GUM F1"] = particle_f1(nlp, passages)
    else:
        if passages := list(sources.wiki50()):
            scores["Wiki50 F1"] = particle_f1(nlp, passages)
        if passages := list(sources.parseme()):
            scores["PARSEME VPC F1"] = particle_f1(nlp, passages, idiomatic_only=True)
            scores["PARSEME MWE-based F1"], scores["PARSEME token-based F1"] = verbal_f1(
                nlp, passages
            )
    if (slide := sources.data / "lexicons/slide/idiomLexicon.tsv").exists():
        scores |= polarity_scores(slide)
    scores |= labelled_scores(nlp, sources.own_sets.get(("labels", split), []))
    marked = read_running_text(sources.assets / "running_text.tsv", sources.raw, split)
    scores |= running_text_scores(nlp, list(marked))
    return {name: round(100 * score, 1) for name, score in scores.items()}
