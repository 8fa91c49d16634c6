"""Builds the word vectors and the verb list from the raw corpora's commonest words."""

import re
from collections import Counter
from itertools import islice
from pathlib import Path

import numpy as np
import torch
from tqdm import tqdm
from transformers import AutoModel, AutoTokenizer

from spacy_mwe.english.inflection import (
    irregular_verbs,
    past_participles,
    present_participles,
    s_forms,
)
from spacy_mwe.english.word_classes import FUNCTION_WORDS
from spacy_mwe.matching.words import normalize
from spacy_mwe.models.vectors import WordVectors

from .raw import CORPORA, read_sentences

MINILM = "sentence-transformers/all-MiniLM-L6-v2"

_SENTENCES_PER_CORPUS = 400_000
_WORD = re.compile(r"\w+?(?=n['’]t\b)|n['’]t\b|['’](?:s|d|m|re|ve|ll)\b|\w+|--|\.\.\.|[^\w\s]")
_VOCABULARY = 40_000
_SIZE = 64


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


def build_vectors(counts: Counter[str]) -> WordVectors:
    """Half of a vector comes from MiniLM's input layer, which keeps a word's grammar, and half
    from its output for the word alone, which gives the topic."""
    tokenizer, model = AutoTokenizer.from_pretrained(MINILM), AutoModel.from_pretrained(MINILM)
    # The encoder's own words are more modern than the corpora's.
    whole = {word for word in tokenizer.get_vocab() if word.isalpha() and word.isascii()}
    common = {word for word, _ in counts.most_common(_VOCABULARY)}
    words = sorted(common | whole, key=lambda word: (-counts[word], word))
    pieces = tokenizer(words)["input_ids"]

    inputs = model.get_input_embeddings().weight.detach().numpy()
    grammar = np.stack([inputs[ids[1:-1] or ids].mean(0) for ids in pieces])
    topics = np.zeros_like(grammar)
    lengths = np.array(list(map(len, pieces)))
    for length in tqdm(np.unique(lengths), "Encoding words", disable=None):
        same = np.flatnonzero(lengths == length)
        for rows in np.array_split(same, len(same) // 512 + 1):
            with torch.inference_mode():
                states = model(torch.tensor([pieces[row] for row in rows])).last_hidden_state
            topics[rows] = states.mean(1).numpy()

    joined = np.hstack([_main_directions(grammar), _main_directions(topics)])
    joined *= 127 / np.abs(joined).max(1, keepdims=True)
    return WordVectors(words, np.vstack([joined[0] * 0, joined.round()]).astype(np.int8))


def _main_directions(vectors: np.ndarray) -> np.ndarray:
    """The first principal components, as found on the commonest words, at unit length."""
    vectors = vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
    vectors -= vectors[:10_000].mean(0)
    reduced = vectors @ np.linalg.svd(vectors[:10_000], full_matrices=False)[2][:_SIZE].T
    return reduced / np.linalg.norm(reduced, axis=1, keepdims=True)
