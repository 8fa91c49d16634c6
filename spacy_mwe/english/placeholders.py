"""The words with which a dictionary marks a slot: "pull someone's leg", "look sth up"."""

import re

_OBJECTS = frozenset("someone somebody something sb sth oneself".split())
_FILLERS = {
    r"\b(one|someone|somebody|sb)'s": "my",
    r"\b(sb|sth)\b\.?": "it",
    r"\boneself\b": "myself",
}


def bare_verb_words(lemma: str) -> list[str]:
    """Of "to look something up", "look" and "up"."""
    words = re.findall(r"[^\s/()]+", lemma.lower().replace("’", "'"))
    return [word for word in words[words[:1] == ["to"] :] if word not in _OBJECTS]


def as_phrase(lemma: str) -> str:
    """The lemma with words in its slots that a matcher takes there."""
    text = " ".join(lemma.lower().replace("’", "'").split())
    for placeholder, filler in _FILLERS.items():
        text = re.sub(placeholder, filler, text)
    return text
