"""Finds the entries that a text names, in a dictionary's form or in any other."""

from collections.abc import Iterable, Sequence
from difflib import get_close_matches

from ..english.placeholders import as_phrase
from ..english.stems import stem
from ..english.word_classes import FUNCTION_WORDS
from ..matching.candidates import Candidate
from ..matching.words import Words
from .entries import lemma_key
from .lemmas import english_tokenizer
from .lexicon import Lexicon

_NEAR_MATCHES = 6


def words_of(texts: Iterable[str]) -> Words:
    return Words(list(map(english_tokenizer(), texts)))


def matching_entries(lexicon: Lexicon, query: str) -> list[tuple[str, str]]:
    """The kinds and lemmas of the entries that match the most of its words."""
    words = words_of([as_phrase(query)])
    found = [candidate for candidate in lexicon(words) if not candidate.is_loose]
    # "look up to" must not be the answer to "look up to the heavens above us".
    found = [c for c in found if 2 * (c.members[-1] - c.members[0] + 1) > len(words.text)]
    most = max((len(candidate.members) for candidate in found), default=0)
    return list(dict.fromkeys((c.kind, c.lemma) for c in found if len(c.members) == most))


def near_lemmas(query: str, lemmas: Iterable[str]) -> list[str]:
    """Those that are spelled like it, then those that hold all of its main words."""
    ordered = sorted(set(lemmas), key=lambda lemma: (len(lemma), lemma))
    spelled = get_close_matches(lemma_key(query), ordered, _NEAR_MATCHES // 2, 0.7)
    main = set(map(stem, lemma_key(query).split())) - FUNCTION_WORDS
    sharing = (lemma for lemma in ordered if main and main <= set(map(stem, lemma.split())))
    return list(dict.fromkeys([*spelled, *sharing]))[:_NEAR_MATCHES]


def find_uses(
    lexicon: Lexicon, examples: Sequence[tuple[str, str, str]]
) -> tuple[Words, list[Candidate | None]]:
    """For each kind, lemma and sentence, where the sentence uses that entry."""
    words = words_of(text for _, _, text in examples)
    uses: list[Candidate | None] = [None] * len(examples)
    # The nearest members are the likeliest to be meant.
    for candidate in sorted(lexicon(words), key=lambda c: c.members[0] - c.members[-1]):
        number = words.doc_of.item(candidate.members[0])
        if (candidate.kind, candidate.lemma) == examples[number][:2]:
            uses[number] = candidate
    return words, uses
