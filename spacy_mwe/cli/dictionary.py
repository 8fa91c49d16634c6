"""Finds the entries that a user means, in any inflected form."""

from typing import NamedTuple

from ..lexicon.changes import LONGEST_LEMMA
from ..lexicon.entries import lemma_key
from ..lexicon.lexicon import make_lexicon
from ..lexicon.lookup import matching_entries, near_lemmas
from .pipelines import Recipe, components, load_pipeline


class Entry(NamedTuple):
    kind: str
    lemma: str
    gloss: str


class Dictionary:
    def __init__(self, recipe: Recipe) -> None:
        pipes = components(load_pipeline(recipe))
        kinds = dict.fromkeys(kind for pipe in pipes for kind in pipe.labels)
        self._lexicon = make_lexicon(kinds, [c for pipe in pipes for c in pipe.lexicon.changes])
        self._lemmas = {
            (kind, lemma_key(entry.lemma)): entry.lemma
            for kind in kinds
            for entry in self._lexicon.entries(kind)
        }

    def _entry(self, kind: str, lemma: str) -> Entry:
        senses = self._lexicon.senses(kind, lemma)
        return Entry(kind, lemma, "; ".join(sense.gloss for sense in senses if sense.gloss))

    def find(self, query: str) -> list[Entry]:
        """The entry of that name, or else those that match the most of its words."""
        text = " ".join(lemma_key(query).split())
        keys = [(kind, text) for kind in self._lexicon.kinds if (kind, text) in self._lemmas]
        keys = keys or [(kind, lemma_key(x)) for kind, x in matching_entries(self._lexicon, text)]
        return [self._entry(key[0], self._lemmas[key]) for key in keys if key in self._lemmas]

    def has_sense(self, name: str) -> bool:
        return False

    def near(self, query: str) -> list[str]:
        return near_lemmas(query, self._lemmas.values())

    def require(self, query: str) -> list[Entry]:
        if len(query) > LONGEST_LEMMA:
            raise ValueError(f"An expression has up to {LONGEST_LEMMA} characters.")
        if entries := self.find(query):
            return entries
        near = "".join(f"\n  {lemma}" for lemma in self.near(query))
        raise ValueError(f"The lexicon has no {query!r}.{' Near matches:' * bool(near)}{near}")
