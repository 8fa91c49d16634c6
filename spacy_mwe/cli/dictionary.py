"""Finds the entries that a user means, in any inflected form."""

import re
from difflib import get_close_matches
from typing import Any, NamedTuple

from ..english.stems import stem
from ..english.word_classes import FUNCTION_WORDS
from ..lexicon.changes import LONGEST_LEMMA, lemma_key
from ..lexicon.entries import read_glosses
from ..matching.words import Words
from .pipelines import Recipe, components, load_pipeline

_NEAR_MATCHES = 6
# A dictionary's placeholders, as words that the matcher takes in a slot.
_PLACEHOLDERS = {
    r"\b(one|someone|somebody|sb)'s": "my",
    r"\b(sb|sth)\b\.?": "it",
    r"\boneself\b": "myself",
}


class Entry(NamedTuple):
    kind: str
    lemma: str
    gloss: str


class Dictionary:
    def __init__(self, recipe: Recipe) -> None:
        self._nlp = load_pipeline(recipe)
        self._pipes: list[Any] = components(self._nlp)
        self._entries = {}
        for pipe in self._pipes:
            for kind in pipe.labels:
                for lemma, gloss in read_glosses(kind).items():
                    self._entries[kind, lemma_key(lemma)] = Entry(kind, lemma, gloss)
            for change in pipe.lexicon.changes:
                key = change.kind, lemma_key(change.lemma)
                old = self._entries.pop(key, Entry(change.kind, change.lemma, ""))
                if change.enabled:
                    self._entries[key] = old._replace(gloss=change.gloss or old.gloss)

    def find(self, query: str) -> list[Entry]:
        """The entry of that name, or else those that match the most of its words."""
        text = " ".join(lemma_key(query).split())
        if named := [entry for (_, key), entry in self._entries.items() if key == text]:
            return named
        for placeholder, filler in _PLACEHOLDERS.items():
            text = re.sub(placeholder, filler, text)
        words = Words([self._nlp.make_doc(text)])
        found = [c for pipe in self._pipes for c in pipe.lexicon(words) if not c.is_loose]
        # "look up to" must not be the answer to "look up to the heavens above us".
        found = [c for c in found if 2 * (c.members[-1] - c.members[0] + 1) > len(words.text)]
        most = max((len(candidate.members) for candidate in found), default=0)
        keys = dict.fromkeys((c.kind, lemma_key(c.lemma)) for c in found if len(c.members) == most)
        return [self._entries[key] for key in keys if key in self._entries]

    def has_sense(self, name: str) -> bool:
        return False

    def near(self, query: str) -> list[str]:
        """Lemmas that are spelled like it, then those that hold all of its main words."""
        lemmas = sorted(
            {entry.lemma for entry in self._entries.values()}, key=lambda x: (len(x), x)
        )
        spelled = get_close_matches(lemma_key(query), lemmas, _NEAR_MATCHES // 2, 0.7)
        main = set(map(stem, lemma_key(query).split())) - FUNCTION_WORDS
        sharing = (lemma for lemma in lemmas if main and main <= set(map(stem, lemma.split())))
        return list(dict.fromkeys([*spelled, *sharing]))[:_NEAR_MATCHES]

    def require(self, query: str) -> list[Entry]:
        if len(query) > LONGEST_LEMMA:
            raise ValueError(f"An expression has up to {LONGEST_LEMMA} characters.")
        if entries := self.find(query):
            return entries
        near = "".join(f"\n  {lemma}" for lemma in self.near(query))
        raise ValueError(f"The lexicon has no {query!r}.{' Near matches:' * bool(near)}{near}")
