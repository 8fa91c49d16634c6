"""Turns the labelled corpora into samples, one file for each kind, source and split."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import spacy
from spacy.language import Language
from spacy.tokens import Doc
from tqdm import tqdm

from ..annotations import REJECTED, Expression, write_expressions
from ..corpora.own import read_labels, read_written
from ..corpora.passages import Passage
from ..corpora.raw import sentence_key
from ..idioms.component import IdiomClassifier
from ..lexicon.entries import IDIOM, VPC
from ..lexicon.tables import read_table
from ..lexicon.words import Words
from ..supervision import labelled_candidates, locate
from ..vpcs.component import VpcRecognizer
from .files import write_whole
from .samples import Sample, cut_samples, write_samples
from .sources import Sources

SCORED_FILE = "scored_sentences.txt"
PIPES = {IDIOM: IdiomClassifier, VPC: VpcRecognizer}


def overlap(one: Expression, other: Expression) -> float:
    """The share of the characters that either covers which both cover."""
    starts, ends = zip(*((e.members[0][0], e.members[-1][1]) for e in (one, other)), strict=True)
    return (min(ends) - max(starts)) / (max(ends) - min(starts))


def _as_proposed(use: Expression, proposed: list[Expression]) -> Expression:
    """Corpora differ from the lexicon in how they name an idiom and in which words they mark."""
    if use.kind == VPC:
        return use
    near = [found for found in proposed if overlap(use, found) >= 0.5]
    named = [found for found in near if found.lemma == use.lemma]
    # A rejection holds for the entry that it names and no other.
    choices = named if named or use.is_idiomatic is None else near
    best = max(choices, key=lambda found: overlap(use, found), default=use)
    return best._replace(is_idiomatic=use.is_idiomatic)


def make_references(nlp: Language, passages: Sequence[Passage], kind: str) -> list[Doc]:
    docs = [nlp.make_doc(passage.text) for passage in passages]
    words = Words(docs)
    proposed = defaultdict(list)
    for number, found in locate(docs, words, PIPES[kind].matcher()(words), kind):
        proposed[number].append(found)
    for number, (doc, passage) in enumerate(zip(docs, passages, strict=True)):
        marked, rejected = (
            [_as_proposed(use, proposed[number]) for use in uses if use.kind == kind]
            for uses in (passage.marked, passage.rejected)
        )
        if passage.has_all_particles:
            # A treebank does not say whether a preposition is fixed, so three words stay unknown.
            pairs = {use.members for use in marked}
            rejected += [
                e for e in proposed[number] if len(e.members) == 2 and e.members not in pairs
            ]
        write_expressions(doc, kind, marked)
        write_expressions(doc, kind, rejected, store=REJECTED)
    return docs


def make_samples(nlp: Language, passages: Sequence[Passage], kind: str) -> Iterator[Sample]:
    docs = make_references(nlp, passages, kind)
    return cut_samples(*labelled_candidates(docs, docs, PIPES[kind].matcher(), kind), kind)


def _own_sets(sources: Sources, assets: Path) -> dict[tuple[str, str], list[Passage]]:
    sets = defaultdict(list)
    for path in sorted(assets.glob("labels/*.tsv")):
        for split, passage in read_labels(path, sources.raw):
            sets["labels" if split == "train" else f"labels-{path.stem}", split].append(passage)
    for path in sorted(assets.glob("sentences/*.tsv")):
        for split, passage in read_written(path):
            sets["written", split].append(passage)
    return sets


def unseen_idioms(assets: Path) -> set[str]:
    """The idioms that no model trains on, to test how it does on new ones."""
    rows = read_table(assets / "sentences/idiom.tsv")
    return {row["lemma"] for row in rows if row["split"] == "test"}


def convert(sources: Sources, assets: Path, corpus: Path) -> None:
    own = _own_sets(sources, assets)
    sets: dict[tuple[str, str, str], Iterable[Passage]] = {
        **{(IDIOM, "magpie", split): sources.magpie(split) for split in ("train", "dev")},
        **{(VPC, "ewt", split): sources.ewt(split) for split in ("train", "dev")},
        (VPC, "childes", "train"): sources.treebanks("ud-childes/*.conllu"),
        (VPC, "eslspok", "train"): sources.treebanks("ud-eslspok/*.conllu"),
        (VPC, "pud", "train"): sources.treebanks("ud-pud/*.conllu"),
        **{(kind, *name): passages for kind in PIPES for name, passages in own.items()},
    }
    scored = sources.scored_sentences() | {
        sentence_key(passage.text)
        for (_, split), passages in own.items()
        if split != "train"
        for passage in passages
    }
    write_whole(corpus / SCORED_FILE, "\n".join(sorted(scored)).encode())
    nlp, unseen = spacy.blank("en"), unseen_idioms(assets)
    for (kind, source, split), passages in tqdm(sets.items(), "Converting", disable=None):
        kept = [p for p in passages if split != "train" or sentence_key(p.text) not in scored]
        samples = list(make_samples(nlp, kept, kind))
        if split == "train":
            samples = [s for s in samples if s.lemma not in unseen and not s.is_among(scored)]
        if samples:
            write_samples(corpus / kind / f"{source}.{split}.jsonl", samples)
