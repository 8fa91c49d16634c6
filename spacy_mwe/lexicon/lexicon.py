"""The entries in force for one component: the shipped ones with the user's changes."""

import gc
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache, cached_property

from ..matching.candidates import Candidate, Matcher
from ..matching.particle_matcher import VpcMatcher
from ..matching.pattern_matcher import PatternMatcher
from ..matching.words import Words
from .changes import Change, lemma_key
from .entries import VPC, PatternEntry, VpcEntry, read_pattern_entries, read_vpcs


@contextmanager
def _no_collection() -> Iterator[None]:
    """Building a matcher makes many objects and no garbage. Collecting would double the time."""
    if was_enabled := gc.isenabled():
        gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


class Lexicon:
    """Calling it proposes candidates. It never changes, so threads may share it."""

    def __init__(self, kinds: Iterable[str], changes: Iterable[Change] = ()) -> None:
        self.kinds = tuple(kinds)
        self._changes = {(c.kind, lemma_key(c.lemma)): c for c in changes if c.kind in self.kinds}

    def __reduce__(self) -> tuple:
        return make_lexicon, (self.kinds, self.changes)

    @property
    def changes(self) -> list[Change]:
        return list(self._changes.values())

    def change(self, kind: str, lemma: str) -> Change | None:
        return self._changes.get((kind, lemma_key(lemma))) if self._changes else None

    def pattern_entries(self, kind: str) -> list[PatternEntry]:
        entries = {lemma_key(entry.lemma): entry for entry in read_pattern_entries(kind)}
        for (of_kind, key), change in self._changes.items():
            if of_kind == kind:
                shipped = entries.pop(key, None)
                if change.enabled:
                    entries[key] = change.pattern_entry(shipped)
        return list(entries.values())

    def _vpc_entries(self) -> list[VpcEntry]:
        """Entries that are switched off stay, or the matcher would coin them again."""
        entries = {entry.lemma: entry for entry in read_vpcs()}
        for (kind, lemma), change in self._changes.items():
            if kind == VPC:
                entries[lemma] = change.vpc_entry(entries.get(lemma))
        return list(entries.values())

    @cached_property
    def verbal_lemmas(self) -> frozenset[str]:
        """Those of the entries with patterns that start with a verb."""
        return frozenset(
            lemma for matcher in self._pattern_matchers for lemma in matcher.verbal_lemmas
        )

    @cached_property
    def _pattern_matchers(self) -> list[PatternMatcher]:
        with _no_collection():
            entries = [e for kind in self.kinds if kind != VPC for e in self.pattern_entries(kind)]
            return [PatternMatcher(entries)] if entries else []

    @cached_property
    def vpc_matcher(self) -> VpcMatcher:
        with _no_collection():
            return VpcMatcher(self._vpc_entries())

    @cached_property
    def _matchers(self) -> list[Matcher]:
        return [*([self.vpc_matcher] if VPC in self.kinds else []), *self._pattern_matchers]

    def is_enabled(self, candidate: Candidate) -> bool:
        change = self.change(candidate.kind, candidate.lemma)
        return change is None or change.enabled

    def __call__(self, words: Words) -> list[Candidate]:
        found = [candidate for matcher in self._matchers for candidate in matcher(words)]
        return list(filter(self.is_enabled, found)) if self._changes else found


@cache
def shipped_lexicon(*kinds: str) -> Lexicon:
    return Lexicon(kinds)


def make_lexicon(kinds: Iterable[str], changes: Iterable[Change] = ()) -> Lexicon:
    lexicon = Lexicon(kinds, changes)
    return lexicon if lexicon.changes else shipped_lexicon(*lexicon.kinds)
