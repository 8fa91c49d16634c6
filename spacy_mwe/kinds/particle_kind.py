"""What the kinds that are a verb with a particle or an adverb share."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ..english.placeholders import bare_verb_words
from ..english.word_classes import PARTICLES, PREPOSITIONS
from ..lexicon.entries import Entry, ParticleEntry
from . import IDIOM, PREPOSITIONAL_VERB
from .kind import Kind


@dataclass(frozen=True, kw_only=True)
class ParticleKind(Kind):
    core_members: int | None = 2

    def read_entry(self, cells: Sequence[str]) -> Entry:
        lemma, variants, takes_object, literal = cells
        spellings = [] if variants == "-" else variants.split(" ; ")
        return ParticleEntry(self.name, lemma, spellings, takes_object, literal)

    def own_lemma(self, lemma: str) -> str:
        words = bare_verb_words(lemma)
        if not (2 <= len(words) <= 3 and words[1] in PARTICLES and {*words[2:]} <= PREPOSITIONS):
            raise ValueError(
                f"{' '.join(words)!r} is not a verb, a particle and at most one preposition. Give "
                f"it the kind {PREPOSITIONAL_VERB} or {IDIOM}."
            )
        return " ".join(words)

    def own_entry(self, lemma: str, pattern: str, literal: str, shipped: Any = None) -> Entry:
        entry = shipped or ParticleEntry(self.name, lemma, [], "optional", "never")
        return entry._replace(literal=literal or entry.literal)

    def check(self, entry: Any) -> None:
        """Its lemma is all that it needs."""
