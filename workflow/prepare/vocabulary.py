"""Builds the word vectors and the verb list from the raw corpora's commonest words."""

import re
from collections import Counter
from itertools import islice
from pathlib import Path

import numpy as np
from tqdm import tqdm

from spacy_mwe.english.inflection import (
    irregular_verbs,
    past_participles,
    present_participles,
    s_forms,
)
from spacy_mwe.english.word_classes import FUNCTION_WORDS
from spacy_mwe.matching.words import normalize
from spacy_mwe.models.pieces import Pieces
from spacy_mwe.models.vectors import WordVectors

from .raw import CORPORA, read_sentences

_SENTENCES_PER_CORPUS = 250_000
_WORD = re.compile(r"\w+?(?=n['’]t\b)|n['’]t\b|['’](?:s|d|m|re|ve|ll)\b|\w+|--|\.\.\.|[^\w\s]")
_VOCABULARY = 36_000
_SIZE = 112


def count_words(raw: Path) -> Counter[str]:
    written: Counter[str] = Counter()
    for corpus in tqdm(CORPORA, "Counting words", disable=None):
        for _, sentence in islice(read_sentences(raw / corpus), _SENTENCES_PER_CORPUS):
            written.update(_WORD.findall(sentence))
    counts: Counter[str] = Counter()
    for text, count in written.items():
        counts[normalize(text)] += count
    return counts


def find_verbs(counts: Counter[str]) -> list[str]:
    """The words that also occur with -ed and with -ing."""

    def is_verb(word: str) -> bool:
        forms = past_participles(word), present_participles(word)
        return all(sum(counts[form] for form in group) >= 2 for group in forms)

    found = {word for word in counts if len(word) > 2 and word.isalpha() and is_verb(word)}
    # "step" and "steppe" both give "stepping". The verb is the one more often seen with -s.
    by_participle: dict[str, str] = {}
    for word in sorted(found, key=lambda w: (sum(counts[s] for s in s_forms(w)), counts[w], w)):
        by_participle[max(sorted(present_participles(word)), key=counts.__getitem__)] = word
    kept = set(by_participle.values())
    return sorted((kept | set(irregular_verbs())) - FUNCTION_WORDS - {"be"})


def build_vectors(counts: Counter[str], pieces: Pieces) -> WordVectors:
    """The main directions of the encoder's own input vectors."""
    words = [word for word, _ in counts.most_common(_VOCABULARY)]
    # A word that is mostly a name is one piece only with its capital.
    spellings = ([pieces.split(f" {form}") for form in (w, w.title())] for w in words)
    vectors = np.stack([pieces.embed(min(forms, key=len)).mean(0) for forms in spellings])
    joined = _main_directions(vectors)
    joined *= 127 / np.abs(joined).max(1, keepdims=True)
    return WordVectors(words, np.vstack([joined[0] * 0, joined.round()]).astype(np.int8))


def _main_directions(vectors: np.ndarray) -> np.ndarray:
    """The first principal components, as found on the commonest words, at unit length."""
    vectors = vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
    vectors -= vectors[:10_000].mean(0)
    reduced = vectors @ np.linalg.svd(vectors[:10_000], full_matrices=False)[2][:_SIZE].T
    return reduced / np.linalg.norm(reduced, axis=1, keepdims=True)
