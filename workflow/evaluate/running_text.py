"""Precision and recall on passages in which every expression is marked, listed or not."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from spacy.language import Language

from spacy_mwe.annotations.expression import Expression
from spacy_mwe.annotations.records import reported
from spacy_mwe.kinds import default_kinds
from spacy_mwe.storage.tables import read_table

from ..prepare.own import check_attached, read_ranges, sentence_hash
from ..prepare.raw import read_paragraphs


class Paragraph(NamedTuple):
    corpus: str
    text: str
    marked: list[Expression]


def read_running_text(path: Path, raw: Path, split: str) -> Iterator[Paragraph]:
    """A paragraph with no expression has one row with no kind."""
    rows: dict[str, dict[tuple[int, str], list[dict]]] = defaultdict(lambda: defaultdict(list))
    for row in read_table(path):
        if row["split"] == split and (raw / row["corpus"]).is_dir():
            rows[row["corpus"]][int(row["document"]), row["paragraph"]].append(row)
    total = sum(map(len, rows.values()))
    for corpus, wanted in rows.items():
        documents = {document for document, _ in wanted}
        for document, text in read_paragraphs(raw / corpus):
            if document in documents and (
                here := wanted.pop((document, sentence_hash(text)), None)
            ):
                uses = [Expression(r["kind"], r["lemma"], read_ranges(r["members"])) for r in here]
                yield Paragraph(corpus, text, [use for use in uses if use.kind])
    if total:
        check_attached(path, total - sum(map(len, rows.values())), total)


def same_words(one: Expression, other: Expression) -> bool:
    """They share two members, and so at least half of the longer one's. Or one, if that is all."""
    shared = sum(any(a < end and start < b for a, b in other.members) for start, end in one.members)
    sizes = len(one.members), len(other.members)
    return shared >= min(2, *sizes) and 2 * shared >= max(sizes)


def running_text_scores(nlp: Language, paragraphs: Sequence[Paragraph]) -> dict[str, float]:
    """The kinds' borders are a matter of taste, so a result is right whatever kind is marked.

    Precision goes by the result's kind and recall by the mark's. The default kinds are scored on
    their own results.
    """
    outcomes: dict[str, list[bool]] = defaultdict(list)
    for (corpus, _, marked), doc in zip(
        paragraphs, nlp.pipe(p.text for p in paragraphs), strict=True
    ):
        found = reported(doc)
        for measure, own, others in (("precision", found, marked), ("recall", marked, found)):
            for use in own:
                matches = [other for other in others if same_words(use, other)]
                for group in ("all kinds", use.kind, corpus):
                    outcomes[f"{group} {measure}"].append(bool(matches))
                if use.kind in default_kinds():
                    counted = (m for m in matches if own is found or m.kind in default_kinds())
                    outcomes[f"default kinds {measure}"].append(any(counted))
    return {name: mean(hits) for name, hits in sorted(outcomes.items())}
