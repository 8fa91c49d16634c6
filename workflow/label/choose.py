"""Which candidates of the raw corpora are worth a label."""

import random
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from spacy.util import minibatch, registry

from spacy_mwe.annotations.expression import Range
from spacy_mwe.lexicon.lexicon import shipped_lexicon
from spacy_mwe.lexicon.shipped import read_senses
from spacy_mwe.matching.candidates import Candidate
from spacy_mwe.matching.words import Words
from spacy_mwe.models import routing
from spacy_mwe.models.answers import Answers
from spacy_mwe.models.methods import Neural
from spacy_mwe.pipeline.factories import MODEL
from spacy_mwe.storage.tables import read_table

from ..prepare.own import sentence_hash, write_ranges
from ..prepare.pool import raw_batches
from ..prepare.raw import MODERN_CORPORA, split_sentences

Entry = tuple[str, str]

_CORPORA = (*MODERN_CORPORA, "oanc")
_CHARACTERS_AROUND = 70
#: How many uses each entry with several senses should have: by its rank among those, at most.
_USES_BY_RANK = {80: 60, 520: 36, 1100: 10}
_LEAST_PRESENCE = 0.3
_MOST_DOUBTFUL_PER_ENTRY = 12


class Item(NamedTuple):
    corpus: str
    split: str
    sentence: str
    #: As the labels' files write them.
    members: str
    #: All that are proposed on these words.
    entries: tuple[Entry, ...]
    #: The words around, with the members in brackets.
    shown: str


class _Use(NamedTuple):
    item: Item
    candidate: Candidate
    #: By the small network.
    present: float
    #: How far the two models are from one sure answer. It is 0 unless that was asked for.
    doubt: float


@lru_cache(maxsize=16)
def _sentences(paragraph: str) -> tuple[list[int], list[str]]:
    """Where each starts, and its text."""
    starts, position, sentences = [], 0, split_sentences(paragraph)
    for sentence in sentences:
        starts.append(paragraph.index(sentence, position))
        position = starts[-1] + len(sentence)
    return starts, sentences


def _shown(text: str, members: tuple[Range, ...]) -> str:
    start, end = members[0][0], members[-1][1]
    before = text[max(start - _CHARACTERS_AROUND, 0) : start]
    after = text[end : end + _CHARACTERS_AROUND]
    stops = [following for following, _ in members[1:]] + [end]
    marked = (f"[{text[a:b]}]{text[b:stop]}" for (a, b), stop in zip(members, stops, strict=True))
    # A word that is cut in two is left out.
    before = before.partition(" ")[2] if len(before) == _CHARACTERS_AROUND else before
    after = after.rpartition(" ")[0] if len(after) == _CHARACTERS_AROUND else after
    return before + "".join(marked) + after


def _item(
    corpus: str, split: str, text: str, members: tuple[Range, ...], entries: list
) -> Item | None:
    """None if the members do not lie in one sentence."""
    starts, sentences = _sentences(text)
    number = bisect_right(starts, members[0][0]) - 1
    start, sentence = starts[number], sentences[number]
    if members[-1][1] > start + len(sentence):
        return None
    ranges = write_ranges((a - start, b - start) for a, b in members)
    shown = _shown(text, members)
    return Item(corpus, split, sentence_hash(sentence), ranges, tuple(entries), shown)


def _doubts(method: Neural, words: Words, found: list[Candidate], own: Answers) -> np.ndarray:
    doubts = np.zeros(len(found))
    rows = np.flatnonzero(routing.is_asked(method.network.model, words, found, own))
    if len(rows):
        asked = [found[row] for row in rows]
        first, second = (
            own.take(rows),
            method.heads(words, asked, shipped_lexicon()).probabilities(),
        )
        both = Answers(
            (first.present + second.present) / 2,
            (first.idiomatic + second.idiomatic) / 2,
            second.senses,
        )
        doubts[rows] = routing.doubts(asked, both)
    return doubts


def _uses(
    raw: Path, scored: set[str], split: str, paragraphs: int | None, *, asks_heads: bool = False
) -> Iterator[_Use]:
    method, lexicon = Neural(registry.resolve({"model": MODEL})["model"]), shipped_lexicon()
    for corpus, texts, words in raw_batches(
        raw, scored, dict.fromkeys(_CORPORA, paragraphs), split
    ):
        entries = defaultdict(list)
        for candidate in (candidates := lexicon(words)):
            entries[candidate.members].append(candidate[:2])
        for found in minibatch((c for c in candidates if not c.is_loose), 256):
            own = method.network(words, found, lexicon).probabilities()
            doubts = _doubts(method, words, found, own) if asks_heads else np.zeros(len(found))
            for candidate, present, doubt in zip(found, own.present, doubts, strict=True):
                members = candidate.members
                text = texts[words.doc_of.item(members[0])]
                if item := _item(corpus, split, text, words.ranges(members), entries[members]):
                    yield _Use(item, candidate, float(present), float(doubt))


def _labelled(assets: Path) -> tuple[set[tuple[str, str]], Counter[Entry], Counter[Entry]]:
    """The words that have a label, and for each entry the number of labels and of senses given."""
    rows = [row for path in assets.glob("labels/*.tsv") for row in read_table(path)]
    return (
        {(row["sentence"], row["members"]) for row in rows},
        Counter((row["kind"], row["lemma"]) for row in rows),
        Counter((row["kind"], row["lemma"]) for row in rows if row["sense"]),
    )


def _wanted(uses: Mapping[Entry, list[_Use]], assets: Path) -> Iterator[list[_Use]]:
    """For each entry, the uses that it lacks for its senses or for its presence."""
    _, labels, senses = _labelled(assets)
    likely = {entry: [u for u in own if u.present > _LEAST_PRESENCE] for entry, own in uses.items()}
    ambiguous = sorted((e for e in uses if len(read_senses(*e)) > 1), key=lambda e: -len(likely[e]))
    for rank, entry in enumerate(ambiguous):
        count = next((count for most, count in _USES_BY_RANK.items() if rank < most), 2)
        yield likely[entry][: max(count - senses[entry], 0)]
    for entry, own in uses.items():
        is_sure = own[0].candidate.traits.literal == "never"
        count = round(len(own) ** 0.4) - 2 if is_sure else round(1.3 * len(own) ** 0.45)
        yield own[: max(count - labels[entry], 0)]


def choose(raw: Path, scored: set[str], assets: Path, how: str, count: int) -> list[Item]:
    """`how` is "coverage", "doubt", or the held-out split to draw from at random."""
    chance, done = random.Random(0), _labelled(assets)[0]
    split = how if how in ("dev", "test") else "train"
    found = _uses(raw, scored, split, count if how == "doubt" else None, asks_heads=how == "doubt")
    fresh = {(u.item.sentence, u.item.members, u.candidate.kind): u for u in found}
    uses = [use for key, use in fresh.items() if key[:2] not in done]
    chance.shuffle(uses)
    by_entry, by_corpus = defaultdict(list), defaultdict(list)
    for use in uses:
        by_entry[use.candidate[:2]].append(use)
        by_corpus[use.item.corpus].append(use)
    if how == "coverage":
        chosen = [use for group in _wanted(by_entry, assets) for use in group]
    elif how == "doubt":
        ranked = (sorted(own, key=lambda use: -use.doubt) for own in by_entry.values())
        chosen = [use for own in ranked for use in own[:_MOST_DOUBTFUL_PER_ENTRY]]
        chosen.sort(key=lambda use: -use.doubt)
    else:
        chosen = [use for own in by_corpus.values() for use in own[: count // len(by_corpus)]]
    return list(dict.fromkeys(use.item for use in chosen))[:count]
