"""Proposes verb-particle candidates: from each particle it looks back for verbs."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import takewhile

import numpy as np

from ..english import gaps, particles
from ..english.clauses import is_object_with_a_clause
from ..english.inflection import irregular_verbs, verb_forms
from ..english.word_classes import ADVERBIAL_PARTICLES, AUXILIARIES
from ..lexicon.entries import ParticleEntry
from . import marks
from .candidates import Candidate, Traits
from .words import Words, sentence_bounds

LONGEST_GAP = 9
_LONGEST_UNLISTED_GAP = 3
_LONGEST_GAP_BEFORE_A_NOUN = 4
# Between a particle and its preposition: "get on really well with".
_MOST_ADVERBS = 2

_QUOTES = frozenset("\" ' ''".split())


class ParticleMatcher:
    def __init__(self, entries: Sequence[ParticleEntry], *, coins: bool = True) -> None:
        """With `coins` it also proposes pairs that are not listed, as of the entries' kind."""
        self._coined_kind = entries[0].kind if coins and entries else None
        # particle -> verb form -> preposition, or "" -> entry
        self._listed: dict[str, dict[str, dict[str, ParticleEntry]]] = defaultdict(dict)
        spellings = [
            (s.split(), entry) for entry in entries for s in (entry.lemma, *entry.variants)
        ]
        # A verb's own dictionary form comes last and wins: "lay down" is not from "lie down".
        for inflect in (verb_forms, lambda verb: [verb]):
            for (verb, particle, *preposition), entry in spellings:
                for form in inflect(verb):
                    self._listed[particle].setdefault(form, {})["".join(preposition)] = entry
        # Unless the other can have the same object, as in "saw her off". Then the tense decides.
        self._as_past = {
            (form, particle): entry
            for (verb, particle, *preposition), entry in spellings
            if not preposition and entry.object != "never"
            for form in irregular_verbs().get(verb, [()])[0]
            if self._listed[particle][form][""].lemma == f"{form} {particle}" != entry.lemma
        }
        self._listed = dict(self._listed)
        self.listed_forms = frozenset().union(*self._listed.values())

    def listed(self, verb: str, particle: str) -> ParticleEntry | None:
        """The entry for a form of a verb with a particle."""
        return self._listed.get(particle, {}).get(verb, {}).get("")

    def __call__(self, words: Words) -> list[Candidate]:
        found = words.marked(marks.PARTICLE).nonzero()[0]
        if not len(found):
            return []
        text, found = words.text, found[~words.hyphenated[found]]
        starts, ends = sentence_bounds(words.sentence_of, found)
        return [
            candidate
            for particle, start, end in np.array([found, starts, ends]).T.tolist()
            for candidate in self._at(text, particle, start, end)
        ]

    def _at(self, text: list[str], particle: int, start: int, end: int) -> Iterator[Candidate]:
        word = text[particle]
        listed = self._listed.get(word, {})
        after = text[particle + 1 : min(particle + _MOST_ADVERBS + 2, end)]
        may_lead_noun = bool(after) and particles.may_start_noun_phrase(after[0])
        is_productive = word in particles.PRODUCTIVE or (
            word in particles.PRODUCTIVE_WITHOUT_NOUN and not may_lead_noun
        )
        coins = self._coined_kind if is_productive else None
        is_preposition_like = may_lead_noun and word not in ADVERBIAL_PARTICLES
        longest = _LONGEST_GAP_BEFORE_A_NOUN if is_preposition_like else LONGEST_GAP
        may_follow_clause = not is_preposition_like and particles.OBJECT_OPENERS.isdisjoint(
            after[:1]
        )
        coined: list[Candidate] = []
        for verb in range(particle - 1, max(start, particle - longest - 1) - 1, -1):
            entries = listed.get(text[verb])
            if not entries and not (coins and particle - verb <= _LONGEST_UNLISTED_GAP + 1):
                continue
            before = text[verb - 1] if verb > start else ""
            if particles.is_noun(before, text[verb]):
                continue
            if (past := self._as_past.get((text[verb], word))) and not particles.is_bare_verb(
                before
            ):
                entries = {"": past}
            gap = text[verb + 1 : particle]
            if not _QUOTES.isdisjoint(gap):
                gap = [word for word in gap if word not in _QUOTES]
            filler, entries = particles.filler(gap), entries or {}
            takes_object = "" in entries and entries[""].object != "never"
            may_hold_clause = may_follow_clause and len(gap) > 2 and text[verb] not in AUXILIARIES
            if takes_object and may_hold_clause and is_object_with_a_clause(gap):
                # The particle belongs to this verb, and makes no new one with the clause's own.
                filler, coined = "object", []
            if filler is None:
                continue
            if "" in entries:
                # "never" is only a hint for short gaps, since speakers coin transitive uses.
                if entries[""].object != "never" or filler != "object" or len(gap) <= 2:
                    yield _candidate(entries[""], (verb, particle), filler)
            elif (
                coins
                and len(gap) <= _LONGEST_UNLISTED_GAP
                and (gap or word not in particles.STRANDED)
                and (lemma := particles.unlisted_verb(before, text[verb], gap))
            ):
                entry = ParticleEntry(coins, f"{lemma} {word}", [], "unlisted", "unlisted")
                coined.append(_candidate(entry, (verb, particle), filler))
            skipped = len(list(takewhile(gaps.is_adverb, after[:-1])))
            longer = entries.get(after[skipped]) if after else None
            if longer and (longer.object != "never" or filler in ("none", "adverb")):
                yield _candidate(longer, (verb, particle, particle + 1 + skipped), filler)
        yield from coined


def _candidate(entry: ParticleEntry, members: tuple[int, ...], filler: str) -> Candidate:
    traits = Traits(entry.literal, object=entry.object, gap=filler)
    return Candidate(entry.kind, entry.lemma, members, traits)
