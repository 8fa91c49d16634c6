"""The 11 patterns of a verb-noun token (Fazly, Cook and Stevenson 2009), from the words alone."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ..english import gaps
from ..english.inflection import past_participles, verb_forms
from ..english.stems import ADJECTIVE, NOUN, VERB, noun_stem, verb_stems, word_classes
from ..english.word_classes import (
    ARTICLES,
    AUXILIARIES,
    BE,
    COORDINATORS,
    DETERMINERS,
    FUNCTION_WORDS,
    OBJECT_PRONOUNS,
    POSSESSIVES,
    PREDETERMINERS,
    SUBJECT_PRONOUNS,
)
from ..matching.words import Words, sentence_bounds

PATTERNS = 11
OTHER_DETERMINER, PASSIVE = 10, 11
#: By determiner: the pattern with a singular noun, and with a plural one.
_ACTIVE = {
    **dict.fromkeys(DETERMINERS, (OTHER_DETERMINER, OTHER_DETERMINER)),
    "": (1, 6),
    **dict.fromkeys(["a", "an"], (2, OTHER_DETERMINER)),  # "a few words"
    "the": (3, 7),
    **dict.fromkeys(["this", "that", "these", "those"], (4, 8)),
    **dict.fromkeys([*POSSESSIVES, "'s", "'"], (5, 9)),
}
_LONGEST_PHRASE = 6
_BEFORE_A_VERB = AUXILIARIES | SUBJECT_PRONOUNS | {"to", "not", "you", "who"}
_BEFORE_A_NOUN = (ARTICLES | POSSESSIVES) - {"her"}


class VerbNoun(NamedTuple):
    verb: str
    noun: str
    #: The positions of the two.
    members: tuple[int, int]
    pattern: int


@lru_cache(maxsize=1 << 14)
def _is_past_participle(word: str) -> bool:
    return word in past_participles(verb_stems().get(word, word))


def _passive_auxiliary(text: Sequence[str], verb: int, start: int) -> int | None:
    """The position of the "be" or "get" that makes the verb passive."""
    if _is_past_participle(text[verb]):
        for position in range(verb - 1, max(start, verb - 4) - 1, -1):
            if text[position] in BE or text[position] in verb_forms("get"):
                return position
            if not gaps.is_adverb(text[position]):
                break
    return None


def vnc_pattern(text: Sequence[str], verb: int, noun: int, start: int = 0) -> int:
    """The pattern of the verb and the noun at these positions, in a sentence from `start` on."""
    if noun < verb:
        # In "with the hatchet buried" there is no auxiliary.
        is_reduced = _is_past_participle(text[verb]) and gaps.are_adverbs(text[noun + 1 : verb])
        if is_reduced or _passive_auxiliary(text, verb, noun + 1) is not None:
            return PASSIVE
    determiner, first = "", verb + 1 if verb < noun else max(start, noun - _LONGEST_PHRASE)
    for position in reversed(range(first, noun)):
        word = text[position]
        if word in _ACTIVE and (word != "'" or text[position - 1].endswith("s")):
            determiner = word
            break
        # Only the noun's own phrase stands between it and a verb before it.
        is_link = verb < noun or word in COORDINATORS or word in ("-", ",", '"', "'")
        if not is_link and (word in FUNCTION_WORDS or not gaps.is_word(word)):
            break
    return _ACTIVE[determiner][noun_stem(text[noun]) != text[noun]]


def _direct_object(text: list[str], classes: list[str], verb: int, end: int) -> int | None:
    """The last noun of the phrase after the verb."""
    start = verb + 1
    if start + 1 < end and text[start] in OBJECT_PRONOUNS and text[start + 1] in ARTICLES:
        start += 1
    start += start < end and text[start] in PREDETERMINERS
    determined = start < end and text[start] in DETERMINERS
    head = None
    for position in range(start + determined, min(end, start + _LONGEST_PHRASE)):
        word, kinds = text[position], classes[position]
        if position == verb + 1 and word in ("'s", "-"):
            break
        if word in ("'s", "own", "-"):
            head, determined = None, True
        elif word in FUNCTION_WORDS:
            break
        elif kinds[0] == NOUN or (NOUN in kinds and head is None and determined):
            head = position
        elif head is not None and classes[head][0] == NOUN:
            break
        elif ADJECTIVE not in kinds and not (determined and gaps.is_word(word)):
            return position if head is None and NOUN in kinds else head
    return head


def _passive_subject(text: list[str], classes: list[str], auxiliary: int, start: int) -> int | None:
    for position in range(auxiliary - 1, max(start, auxiliary - 4) - 1, -1):
        if text[position] not in AUXILIARIES and not gaps.is_adverb(text[position]):
            is_noun = NOUN in classes[position] and text[position] not in FUNCTION_WORDS
            return position if is_noun else None
    return None


def find_verb_nouns(words: Words) -> Iterator[VerbNoun]:
    """Each verb with its direct object, or with its subject in a passive. Names are left out."""
    text, stems = words.text, verb_stems()
    by_type = list(map(word_classes, words.types))
    classes = words.spread(by_type)
    may_be_verb = [w in stems and VERB in c for w, c in zip(words.types, by_type, strict=True)]
    verbs = np.flatnonzero(np.array(may_be_verb, bool)[words.type_of])
    bounds = sentence_bounds(words.sentence_of, verbs)
    for verb, start, end in np.stack([verbs, *bounds], 1).tolist():
        before = text[verb - 1] if verb > start else "to"
        if before in _BEFORE_A_NOUN or (classes[verb][0] != VERB and before not in _BEFORE_A_VERB):
            continue
        auxiliary = _passive_auxiliary(text, verb, start)
        if auxiliary is None:
            noun = _direct_object(text, classes, verb, end)
        else:
            noun = _passive_subject(text, classes, auxiliary, start)
        # "does this mean" is a question.
        if noun is not None and stems[text[verb]] == "do" and classes[noun][0] == VERB:
            noun = None if text[noun - 1] in ("this", "that") else noun
        if noun is not None and (noun == start or not words.texts[words.type_of[noun]].istitle()):
            pattern = vnc_pattern(text, verb, noun, start)
            yield VerbNoun(stems[text[verb]], noun_stem(text[noun]), (verb, noun), pattern)
