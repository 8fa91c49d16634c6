"""Proposes verb-particle candidates: from each particle it looks back for verbs."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

import numpy as np

from ..english import gaps
from ..english.inflection import guess_verb, verb_forms
from ..english.stems import is_fragment, verb_stems
from ..english.word_classes import (
    ADVERBIAL_PARTICLES,
    ARTICLES,
    COORDINATORS,
    DETERMINERS,
    FUNCTION_WORDS,
    OBJECT_PRONOUNS,
    PARTICLES,
    POSSESSIVES,
    PREPOSITIONS,
    SUBORDINATORS,
)
from ..lexicon.entries import VPC, VpcEntry
from .candidates import Candidate
from .words import Words, sentence_bounds

LONGEST_GAP = 9
_LONGEST_UNLISTED_GAP = 3
_LONGEST_GAP_BEFORE_A_NOUN = 4

_SPELLINGS = {"thru": "through"}
_PRODUCTIVE = frozenset("up out off down away".split())
# These make new verbs too, but are prepositions far more often.
_PRODUCTIVE_WITHOUT_NOUN = frozenset("in on over around through".split())
# Right after an unlisted verb these are stranded prepositions: "the chair she sat on".
_STRANDED = frozenset({"in", "on"})
_BEFORE_A_NOUN = (ARTICLES | POSSESSIVES) - {"her", "his"}
_BEFORE_A_VERB = frozenset("to will would can could should must please i we they".split())
_NOT_A_NOUN = PREPOSITIONS | COORDINATORS | SUBORDINATORS | {"again", "already", "now", "yet"}
# "better off" is an adjective.
_NEVER_COINED = FUNCTION_WORDS | {"better", "best", "well", "further"}
_EXPLETIVES = frozenset("hell heck fuck".split())
_QUOTES = frozenset("\" ' ''".split())


class VpcMatcher:
    def __init__(self, entries: Iterable[VpcEntry]) -> None:
        # particle -> verb form -> preposition, or "" -> entry
        self._listed: dict[str, dict[str, dict[str, VpcEntry]]] = defaultdict(dict)
        spellings = [
            (s.split(), entry) for entry in entries for s in (entry.lemma, *entry.variants)
        ]
        # A verb's own dictionary form comes last and wins: "lay down" is not from "lie down".
        for inflect in (verb_forms, lambda verb: [verb]):
            for (verb, particle, *preposition), entry in spellings:
                for form in inflect(verb):
                    self._listed[particle].setdefault(form, {})["".join(preposition)] = entry
        self._verbs = verb_stems()
        self._listed = dict(self._listed)
        self.listed_forms = frozenset().union(*self._listed.values())

    def listed(self, verb: str, particle: str) -> VpcEntry | None:
        """The entry for a form of a verb with a particle."""
        return self._listed.get(particle, {}).get(verb, {}).get("")

    def __call__(self, words: Words) -> list[Candidate]:
        particles = words.among(PARTICLES).nonzero()[0]
        if not len(particles):
            return []
        text, particles = words.text, particles[~words.hyphenated[particles]]
        starts, ends = sentence_bounds(words.sentence_of, particles)
        return [
            candidate
            for particle, start, end in np.array([particles, starts, ends]).T.tolist()
            for candidate in self._at(text, particle, start, end)
        ]

    def _at(self, text: list[str], particle: int, start: int, end: int) -> Iterator[Candidate]:
        word = _SPELLINGS.get(text[particle], text[particle])
        listed = self._listed.get(word, {})
        after = text[particle + 1 : min(particle + 3, end)]
        may_lead_noun = bool(after) and _may_start_noun_phrase(after[0])
        coins = word in _PRODUCTIVE or (word in _PRODUCTIVE_WITHOUT_NOUN and not may_lead_noun)
        is_preposition_like = may_lead_noun and word not in ADVERBIAL_PARTICLES
        longest = _LONGEST_GAP_BEFORE_A_NOUN if is_preposition_like else LONGEST_GAP
        for verb in range(particle - 1, max(start, particle - longest - 1) - 1, -1):
            entries = listed.get(text[verb])
            if not entries and not (coins and particle - verb <= _LONGEST_UNLISTED_GAP + 1):
                continue
            # "the set up" is a noun, but "my taking over" and "a stepped up pace" hold verbs.
            is_participle = text[verb].endswith(("ing", "ed", "en", "wn", "rn"))
            before = text[verb - 1] if verb > start else ""
            if before in _BEFORE_A_NOUN and not is_participle:
                continue
            gap = [word for word in text[verb + 1 : particle] if word not in _QUOTES]
            filler = _filler(gap)
            if filler is None:
                continue
            entries = entries or {}
            if "" in entries:
                # "never" is only a hint for short gaps, since speakers coin transitive uses.
                if entries[""].object != "never" or filler != "object" or len(gap) <= 2:
                    yield _candidate(entries[""], (verb, particle), filler)
            elif (
                coins
                and (gap or word not in _STRANDED)
                and (lemma := self._unlisted_verb(before, text[verb], gap))
            ):
                entry = VpcEntry(f"{lemma} {word}", [], "unlisted", "unlisted")
                yield _candidate(entry, (verb, particle), filler)
            skipped = 1 if len(after) == 2 and gaps.is_adverb(after[0]) else 0
            longer = entries.get(after[skipped]) if after else None
            if longer and (longer.object != "never" or filler in ("none", "adverb")):
                yield _candidate(longer, (verb, particle, particle + 1 + skipped), filler)

    def _unlisted_verb(self, before: str, form: str, gap: list[str]) -> str | None:
        if form in _NEVER_COINED or len(gap) > _LONGEST_UNLISTED_GAP:
            return None
        if form in self._verbs:
            return self._verbs[form]
        # A word that no list has needs another sign of being a verb.
        if not form.isalpha() or gaps.is_adverb(form) or form.endswith("thing"):
            return None
        inflected = form.endswith(("ed", "ing")) and (not gap or gap[0] in DETERMINERS)
        before_pronoun = len(gap) == 1 and gap[0] in OBJECT_PRONOUNS
        is_bare_verb = not gap and before in _BEFORE_A_VERB
        is_verb = (inflected or before_pronoun or is_bare_verb) and not is_fragment(form)
        return guess_verb(form) if is_verb else None


def _may_start_noun_phrase(word: str) -> bool:
    return gaps.is_word(word) and word not in _NOT_A_NOUN


def _filler(gap: list[str]) -> str | None:
    """What stands between verb and particle, or None if nothing like it can."""
    if not gap:
        return "none"
    if gap[0] in OBJECT_PRONOUNS and len(gap) == 1:
        return "pronoun"
    if len(gap) <= 2 and (gaps.are_adverbs(gap) or (gap[0] == "the" and gap[-1] in _EXPLETIVES)):
        return "adverb"
    return "object" if gaps.is_noun_phrase(gap) else None


def _candidate(entry: VpcEntry, members: tuple[int, ...], filler: str) -> Candidate:
    traits = (
        f"literal={entry.literal}",
        f"object={entry.object} gap={filler}",
        f"distance={min(members[1] - members[0], 6)}",
        f"members={len(members)}",
    )
    return Candidate(VPC, entry.lemma, members, traits)
