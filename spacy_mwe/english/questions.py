"""Questions, whose subject stands after the verb: "Is [that pan] on fire?"."""

from collections.abc import Sequence

from .gaps import Gap, are_adverbs, is_noun_phrase
from .word_classes import BE, PREPOSITIONS, SUBJECT_PRONOUNS, word_set

FINITE_BE = BE - word_set("be been being")

_BEFORE_A_QUESTION = word_set("what who how why when where and but or so")


def is_subject(gap: Gap) -> bool:
    """With any adverbs around it: "is[n't he already] in charge"."""
    gap = gap[gap[0] == "not" :]
    if gap and gap[0] in SUBJECT_PRONOUNS:
        return are_adverbs(gap[1:])
    return bool(gap) and PREPOSITIONS.isdisjoint(set(gap) - {"of"}) and is_noun_phrase(gap)


def opens_question(before: Sequence[str]) -> bool:
    """Whether a verb may open a question after these last words of its sentence."""
    return not before or before[-1] in _BEFORE_A_QUESTION or not before[-1][0].isalnum()
