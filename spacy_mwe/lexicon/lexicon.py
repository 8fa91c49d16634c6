"""The entries in force for one component: the shipped ones with the user's changes."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache, cached_property
from typing import Any

from ..collector import no_collection
from ..kinds import get_kinds
from ..matching.candidates import Candidate, Matcher
from ..matching.words import Words
from .changes import Change, own_senses
from .entries import Entry, lemma_key
from .senses import Sense, split_examples
from .shipped import read_entries, read_senses


class Lexicon:
    """Calling it proposes candidates. It never changes, so threads may share it."""

    def __init__(self, kinds: Iterable[str], changes: Iterable[Change] = ()) -> None:
        self.kinds = tuple(kinds)
        self.changes = [change for change in changes if change.kind in self.kinds]
        self._rows: dict[tuple[str, str], list[Change]] = {}
        for change in self.changes:
            self._rows.setdefault((change.kind, lemma_key(change.lemma)), []).append(change)
        self._senses: dict[tuple[str, str], tuple[Sense, ...]] = {}

    def __reduce__(self) -> tuple:
        return make_lexicon, (self.kinds, self.changes)

    def rows(self, kind: str, lemma: str) -> list[Change]:
        """The user's rows for this entry."""
        return self._rows.get((kind, lemma_key(lemma)), []) if self._rows else []

    def is_enabled(self, kind: str, lemma: str) -> bool:
        rows = self.rows(kind, lemma)
        return not rows or rows[-1].enabled

    def senses(self, kind: str, lemma: str) -> tuple[Sense, ...]:
        """Commonest first. Empty for a pair that the lexicon lacks."""
        if not self._rows or not (rows := self.rows(kind, lemma)):
            return read_senses(kind, lemma)
        if (kind, lemma) not in self._senses:
            shipped = read_senses(kind, lemma) or read_senses(kind, lemma_key(lemma))
            self._senses[kind, lemma] = own_senses(rows, shipped)
        return self._senses[kind, lemma]

    def literal_examples(self, kind: str, lemma: str) -> tuple[str, ...]:
        return tuple(
            e for row in self.rows(kind, lemma) for e in split_examples(row.literal_example)
        )

    def is_never_literal(self, kind: str, lemma: str) -> bool:
        """Whether the user says so."""
        return any(row.literal == "never" for row in self.rows(kind, lemma))

    def has_examples(self, kind: str, lemma: str) -> bool:
        """Whether the user gave any."""
        return any(row.example or row.literal_example for row in self.rows(kind, lemma))

    def entries(self, kind: str) -> list[Entry]:
        """Those that are switched off are left out."""
        entries = {lemma_key(entry.lemma): entry for entry in read_entries(kind)}
        for (of_kind, key), rows in self._rows.items():
            if of_kind == kind and not rows[-1].enabled:
                entries.pop(key, None)
            elif of_kind == kind:
                pattern = next((row.pattern for row in reversed(rows) if row.pattern), "")
                literal = next((row.literal for row in reversed(rows) if row.literal), "")
                own_entry = get_kinds()[kind].own_entry
                entries[key] = own_entry(rows[-1].lemma, pattern, literal, entries.get(key))
        return list(entries.values())

    @cached_property
    def _matchers(self) -> dict[Callable, Matcher]:
        with no_collection():
            entries: dict[Callable, list[Entry]] = defaultdict(list)
            for kind in self.kinds:
                entries[get_kinds()[kind].matcher] += self.entries(kind)
            return {build: build(group) for build, group in entries.items()}

    def matcher(self, kind: str) -> Any:
        """It may serve other kinds too."""
        return self._matchers[get_kinds()[kind].matcher]

    def __call__(self, words: Words) -> list[Candidate]:
        found = [candidate for matcher in self._matchers.values() for candidate in matcher(words)]
        # A matcher may coin a verb that is switched off.
        return [c for c in found if self.is_enabled(c.kind, c.lemma)] if self._rows else found


@cache
def shipped_lexicon(*kinds: str) -> Lexicon:
    """Without arguments, of every kind."""
    return Lexicon(kinds or get_kinds())


def make_lexicon(kinds: Iterable[str], changes: Iterable[Change] = ()) -> Lexicon:
    lexicon = Lexicon(kinds, changes)
    return lexicon if lexicon.changes else shipped_lexicon(*lexicon.kinds)
