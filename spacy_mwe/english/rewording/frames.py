"""What follows a verb: an object, a clause, a preposition or nothing."""

from enum import Enum, auto
from functools import lru_cache

from ..conjugation import Form, forms_of
from ..gaps import is_adverb
from ..stems import ADVERB, verb_stems, word_classes
from ..word_classes import (
    AUXILIARIES,
    BE,
    COORDINATORS,
    DETERMINERS,
    PARTICLES,
    PREPOSITIONS,
    SUBJECT_PRONOUNS,
    SUBORDINATORS,
    word_set,
)
from .clause import is_break, read_clause
from .site import split_words
from .slots import is_object


class Frame(Enum):
    NOTHING = auto()
    OBJECT = auto()
    CLAUSE = auto()
    GERUND = auto()
    INFINITIVE = auto()


_CLAUSE_OPENERS = word_set("what how why whether who where which") | SUBJECT_PRONOUNS
_TIMES = word_set(
    """today tomorrow tonight yesterday day days week weeks month months year years morning
    afternoon evening night time times weekend summer winter hours minutes bit lot"""
)
_NO_OBJECT = (
    PREPOSITIONS
    | PARTICLES
    | COORDINATORS
    | SUBORDINATORS
    | AUXILIARIES
    | word_set("here there like early late later first last next once together anyway somewhere")
)
_QUANTITIES = word_set("all more less much")


def frame_of(after: list[str]) -> Frame:
    word, second, third = [*after, "", "", ""][:3]
    if word in _CLAUSE_OPENERS or (word == "that" and _opens_clause(after[1:])):
        return Frame.CLAUSE
    if word in ("it", "you", "there") and second in AUXILIARIES | {"'s"}:
        return Frame.CLAUSE
    if word == "to" and (second == "be" or verb_stems().get(second) == second):
        return Frame.INFINITIVE
    if word in ("$", "£", "€") or (word == '"' and not is_break(second)):
        return Frame.OBJECT
    if word in _QUANTITIES and not is_break(second) and second not in _NO_OBJECT | _TIMES:
        return Frame.OBJECT
    is_time = word in _TIMES - {"time"} or (second in _TIMES and third != "of" and word != "the")
    if is_break(word) or word in _NO_OBJECT or is_time or (word, second) == ("a", "little"):
        return Frame.NOTHING
    if word not in DETERMINERS and (is_adverb(word) or word_classes(word)[0] == ADVERB):
        return Frame.NOTHING
    is_gerund = word == "being" or (word.endswith("ing") and verb_stems().get(word, word) != word)
    return Frame.GERUND if is_gerund else Frame.OBJECT


def _opens_clause(words: list[str]) -> bool:
    starts = words[:1] and words[0] in SUBJECT_PRONOUNS | DETERMINERS | {"it", "you", "there", "if"}
    return bool(starts) or not (AUXILIARIES | BE).isdisjoint(words[1:3])


@lru_cache(maxsize=1 << 12)
def shown_frames(lemma: str, examples: tuple[str, ...]) -> frozenset[Frame]:
    """The frames that a sense of a phrasal verb has in its examples."""
    verb, particle, *preposition = lemma.split()
    frames = set()
    for words in map(split_words, examples):
        for i, word in enumerate(words):
            if (forms := forms_of(word, verb)) and particle in words[i + 1 :]:
                end = words.index(particle, i + 1)
                is_split = end > i + 1 and is_object(words[i + 1 : end])
                is_passive = Form.PARTICIPLE in forms and read_clause(words, i, forms).is_passive
                after = words[end + 1 + len(preposition) :]
                frames.add(Frame.OBJECT if is_split or is_passive else frame_of(after))
                break
    return frozenset(frames)
