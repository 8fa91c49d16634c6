"""Fills in the lexicon's `per_million` and `level`, and puts each entry's senses in order."""

import csv
import math
import re
from collections import Counter, defaultdict
from collections.abc import Mapping
from itertools import groupby
from pathlib import Path
from statistics import mean

from spacy.util import registry

from spacy_mwe.english.stems import stem
from spacy_mwe.kinds import get_kinds
from spacy_mwe.lexicon.lexicon import shipped_lexicon
from spacy_mwe.lexicon.senses import COARSE_LABELS, LEVELS
from spacy_mwe.models.methods import Fast
from spacy_mwe.pipeline.decisions import decide
from spacy_mwe.pipeline.factories import MODEL
from spacy_mwe.storage.tables import read_table
from spacy_mwe.storage.whole_files import write_whole

from .pool import raw_batches
from .raw import MODERN_CORPORA

_CORPORA = (*MODERN_CORPORA, "cabnc", "oanc", "standardebooks", "wikipedia")
_WORDS_PER_CORPUS = 1_000_000
#: The weights of the model's judgement, of frequency and spread, and of the words' own levels.
_JUDGEMENT, _FREQUENCY, _WORDS = 0.6, 0.3, 0.1
#: The uses in a million words from which frequency alone says A1, and the factor for each level.
_A1_FREQUENCY, _FACTOR = 300.0, 5.0
#: With fewer labelled uses than this, an entry's senses stay in the order in which they stand.
_LEAST_USES_TO_REORDER = 15
_ENTRY_COLUMNS = 4


def count_senses(raw: Path) -> dict[str, list[float]]:
    """By sense, its uses in a million words of each corpus, as the small network finds them."""
    method, lexicon = Fast(registry.resolve({"model": MODEL})["model"]), shipped_lexicon()
    rates: dict[str, list[float]] = defaultdict(lambda: [0.0] * len(_CORPORA))
    for column, corpus in enumerate(_CORPORA):
        counts, size = Counter[str](), 0
        for _, texts, words in raw_batches(raw, set(), {corpus: None}):
            judged = method.judge(words, lexicon(words), lexicon)
            counts.update(
                d.sense for d in decide(judged, lexicon=lexicon, threshold=0.5) if d.sense
            )
            if (size := size + sum(len(text.split()) for text in texts)) >= _WORDS_PER_CORPUS:
                break
        for sense, count in counts.items():
            rates[sense][column] = 1e6 * count / size
    return rates


def read_word_levels(folder: Path) -> dict[str, int]:
    """Of CEFR-J and Octanove. A word with several entries has the lowest."""
    levels: dict[str, int] = {}
    for path in sorted(folder.glob("*.csv")):
        with path.open(encoding="utf-8-sig", newline="") as lines:
            for row in csv.DictReader(lines):
                for word in row["headword"].lower().split("/"):
                    levels[word] = min(LEVELS.index(row["CEFR"]), levels.get(word, len(LEVELS)))
    if not levels:
        raise FileNotFoundError(
            f"{folder} holds no word levels. Run `spacy project assets --extra`."
        )
    return levels


def estimate_level(judged: str, rates: list[float], lemma: str, words: Mapping[str, int]) -> str:
    top = len(LEVELS) - 1
    # The square of the mean root is the mean rate if the spread is even, and less if it is not.
    frequency = mean(map(math.sqrt, rates)) ** 2
    by_frequency = min(max(math.log(_A1_FREQUENCY / (frequency + 1e-3), _FACTOR), 0), top)
    levels = [words.get(w, words.get(stem(w), top)) for w in re.findall("[a-z]{3,}", lemma.lower())]
    own = LEVELS.index(judged)
    # Easy words make no expression easy, but a hard one makes it hard.
    by_words = max([own, *levels])
    return LEVELS[round(_JUDGEMENT * own + _FREQUENCY * by_frequency + _WORDS * by_words)]


def write_levels(
    rates: Mapping[str, list[float]], words: Mapping[str, int], labelled: Mapping[str, int]
) -> None:
    """`labelled` counts the real uses of each sense that have a label."""

    def place(row: Mapping[str, str]) -> tuple[bool, int]:
        return not COARSE_LABELS.isdisjoint(row["labels"].split()), -labelled.get(row["sense"], 0)

    for kind in get_kinds().values():
        table = read_table(kind.table)
        lines, names = ["\t".join(table[0])], list(table[0])[:_ENTRY_COLUMNS]
        for lemma, group in groupby(table, lambda row: row["lemma"]):
            rows = list(group)
            total = sum(mean(rates.get(row["sense"], [0])) for row in rows)
            entry = {name: rows[0][name] for name in names} | {
                "per_million": f"{float(f'{total:.2g}'):g}"
            }
            if sum(labelled.get(row["sense"], 0) for row in rows) >= _LEAST_USES_TO_REORDER:
                rows.sort(key=place)
            for row in rows:
                level = estimate_level(
                    row["judged_level"], rates.get(row["sense"], [0]), lemma, words
                )
                lines.append("\t".join((row | entry | {"level": level}).values()))
                entry = dict.fromkeys(entry, "") | {"lemma": lemma}
        write_whole(kind.table, "".join(f"{line}\n" for line in lines).encode())
