"""Whether a possessive is the subject's own, as in "hold one's breath", or another's."""

from collections.abc import Sequence

from .word_classes import word_set

OWN, ANOTHERS = "one's", "someone's"

_POSSESSIVE_OF = {
    **{"i": "my", "you": "your", "he": "his", "she": "her"},
    **{"we": "our", "they": "their", "it": "its"},
}
# These are subjects too, in "told him to hold his breath".
_BEFORE_AN_INFINITIVE = {"me": "my", "him": "his", "her": "her", "us": "our", "them": "their"}
_SPEAKERS = word_set("my our")
_LISTENERS = "your"
_REACH = 8


def is_subjects_own(possessive: str, before: Sequence[str], *, has_noun_subject: bool) -> bool:
    """`before` holds the words of the sentence before the verb, or else the verb's subject."""
    if not has_noun_subject:
        for i in reversed(range(max(0, len(before) - _REACH), len(before))):
            if before[i] in _POSSESSIVE_OF:
                return _POSSESSIVE_OF[before[i]] == possessive
            if before[i] in _BEFORE_AN_INFINITIVE and "to" in before[i + 1 : i + 2]:
                return _BEFORE_AN_INFINITIVE[before[i]] == possessive
    # With no subject at all it is an order, whose subject is the listener.
    return not has_noun_subject if possessive == _LISTENERS else possessive not in _SPEAKERS
