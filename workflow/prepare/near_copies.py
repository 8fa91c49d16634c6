"""Finds written training sentences that are too like a test case."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from spacy_mwe.english.stems import stem
from spacy_mwe.english.word_classes import FUNCTION_WORDS


def _stems(text: str) -> Counter[str]:
    return Counter(map(stem, re.findall(r"[a-z]{2,}", text.lower())))


def _is_near(members: Counter[str], others: Counter[str], sentence: Counter[str]) -> bool:
    """It has the case's expression, and half of the shorter one's other words that say anything."""
    own, its = (
        {w for w in words if w not in FUNCTION_WORDS} for words in (others, sentence - members)
    )
    shared = len(own & its)
    is_like = shared and 2 * shared >= min(len(own), len(its)) and 3 * shared >= len(own)
    return bool(members <= sentence and is_like and (others & sentence).total() >= 2)


def near_copies(cases: Iterable[str], sentences: Iterable[str]) -> Iterator[tuple[str, str]]:
    """Each such sentence with its case. A case has its members in brackets."""
    by_word = defaultdict(list)
    for case in cases:
        if members := _stems(" ".join(re.findall(r"\[(.*?)\]", case))):
            by_word[max(members, key=len)].append((case, members, _stems(case) - members))
    for sentence in sentences:
        words = _stems(sentence)
        known = (row for word in words for row in by_word.get(word, ()))
        near = (case for case, members, others in known if _is_near(members, others, words))
        if (first := next(near, None)) is not None:
            yield sentence, first
