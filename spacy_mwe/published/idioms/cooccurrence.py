"""Co-occurrence vectors over a corpus's content-bearing words."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

import numpy as np

from ...english.stems import OTHER, stem, word_classes
from ...matching.words import Ints, Words
from ...storage.arrays import Arrays, pack_strings, unpack_strings

CONTENT_WORDS = 1000
# A text with no sentence ends must not cost quadratic time.
FARTHEST_WORD = 100

#: The numbers of the content words in a sentence, one for each occurrence.
Bag = Ints


def count_content_words(words: Words) -> Counter[str]:
    """Nouns, verbs, adjectives, adverbs and determiners, by stem."""
    counts: Counter[str] = Counter()
    for word, count in zip(words.types, np.bincount(words.type_of).tolist(), strict=False):
        if count and word_classes(word)[0] != OTHER:
            counts[stem(word)] += count
    return counts


class ContentWords:
    def __init__(self, stems: Iterable[str]) -> None:
        self.numbers = {word: number for number, word in enumerate(stems)}

    @classmethod
    def from_counts(cls, counts: Mapping[str, int]) -> "ContentWords":
        return cls(sorted(counts, key=lambda word: (-counts[word], word))[:CONTENT_WORDS])

    def number(self, words: Words) -> Ints:
        """For each word, its number among the content words, or -1."""
        by_type = [self.numbers.get(stem(word), -1) for word in words.types]
        return np.array(by_type, np.int64)[words.type_of]

    def bags(self, words: Words, uses: Iterable[Sequence[int]]) -> list[Bag]:
        """For each use, the words of its sentence."""
        numbers, bags = self.number(words), []
        for members in uses:
            first, last = min(members), max(members)
            start = max(words.sentence_start(first), first - FARTHEST_WORD)
            bag = numbers[start : min(words.sentence_end(last), last + FARTHEST_WORD)]
            bags.append(bag[bag >= 0])
        return bags


def as_vector(bag: Bag) -> np.ndarray:
    return np.bincount(bag, minlength=CONTENT_WORDS).astype(np.float32)


def unit(vector: np.ndarray) -> np.ndarray:
    return vector / (np.linalg.norm(vector) or 1)


class Vectors:
    """Named vectors. Each is stored in 8 bits on a square-root scale, since only angles count."""

    def __init__(self, content: ContentWords, names: Iterable[str], table: np.ndarray) -> None:
        self.content = content
        self._rows = {name: row for row, name in enumerate(names)}
        self._table = table

    @classmethod
    def from_sums(cls, content: ContentWords, sums: Mapping[str, np.ndarray]) -> "Vectors":
        rows = {name: np.sqrt(row / row.max()) * 255 for name, row in sums.items() if row.any()}
        table = np.array(list(rows.values())).reshape(-1, CONTENT_WORDS)
        return cls(content, rows, table.round().astype(np.uint8))

    def around(self, pair: str, vector: np.ndarray) -> np.ndarray:
        """At unit length, and without the pair's own words, which all of its uses have."""
        numbers = self.content.numbers
        vector[[numbers[word] for word in pair.split() if word in numbers]] = 0
        return unit(vector)

    def get(self, name: str, pair: str) -> np.ndarray | None:
        row = self._rows.get(name)
        return None if row is None else self.around(pair, self._table[row].astype(np.float32) ** 2)

    def to_arrays(self) -> Arrays:
        content, names = pack_strings(self.content.numbers), pack_strings(self._rows)
        return {"content": content, "names": names, "table": self._table}

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> "Vectors":
        content = ContentWords(unpack_strings(arrays["content"]))
        return cls(content, unpack_strings(arrays["names"]), arrays["table"])
