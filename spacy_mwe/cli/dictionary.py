"""Finds the entries that a user means, in any inflected form."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from ..kinds import get_kinds
from ..lexicon.changes import LONGEST_LEMMA
from ..lexicon.entries import lemma_key
from ..lexicon.lexicon import make_lexicon
from ..lexicon.lookup import matching_entries, near_lemmas
from ..lexicon.senses import Sense
from .pipelines import BLANK, Recipe, components, load_pipeline


class Entry(NamedTuple):
    kind: str
    lemma: str
    senses: tuple[Sense, ...]


class Dictionary:
    """The shipped entries, the model's own and the user's. Of every kind, unless some are named."""

    def __init__(self, recipe: Recipe, kinds: Sequence[str] = ()) -> None:
        pipes = [] if recipe.model == BLANK else components(load_pipeline(recipe))
        changes = [*(change for pipe in pipes for change in pipe.lexicon.changes), *recipe.changes]
        self._lexicon = make_lexicon(kinds or get_kinds(), dict.fromkeys(changes))
        self._lemmas = {
            (kind, lemma_key(entry.lemma)): entry.lemma
            for kind in self._lexicon.kinds
            for entry in self._lexicon.entries(kind)
        }

    def _entry(self, kind: str, key: str) -> Entry:
        lemma = self._lemmas[kind, key]
        return Entry(kind, lemma, self._lexicon.senses(kind, lemma))

    @cached_property
    def sense_ids(self) -> frozenset[str]:
        return frozenset(sense.id for key in self._lemmas for sense in self._entry(*key).senses)

    def find(self, query: str) -> list[Entry]:
        """The entries of that name, or else those that match the most of its words."""
        text = " ".join(lemma_key(query).split())
        keys = [(kind, text) for kind in self._lexicon.kinds if (kind, text) in self._lemmas]
        keys = keys or [(kind, lemma_key(x)) for kind, x in matching_entries(self._lexicon, text)]
        return [self._entry(*key) for key in keys if key in self._lemmas]

    def require(self, query: str) -> list[Entry]:
        if len(query) > LONGEST_LEMMA:
            raise ValueError(f"An expression has up to {LONGEST_LEMMA} characters.")
        if entries := self.find(query):
            return entries
        near = "".join(f"\n  {lemma}" for lemma in near_lemmas(query, self._lemmas.values()))
        hint = f" Near matches:{near}" if near else ""
        raise ValueError(f"The lexicon has no {query!r}.{hint}")
