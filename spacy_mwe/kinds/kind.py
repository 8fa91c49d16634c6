"""What a kind of expression is: its entries, its matcher, its context and its conflict rule."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ..lexicon.entries import Entry, PatternEntry
from ..lexicon.lemmas import entry_from_lemma
from ..matching.candidates import Candidate, Decision, Matcher
from ..matching.pattern_matcher import PatternMatcher
from ..matching.patterns import compile_entry
from ..storage.tables import DATA
from . import IDIOM


@dataclass(frozen=True, kw_only=True)
class Kind:
    """As it stands, a kind whose entries are patterns and whose results share no word."""

    name: str
    #: What pages and messages call it.
    title: str
    #: The factory that finds it beside `mwe_recognizer`. A factory's kinds compete for words.
    preset: str
    #: Whether that factory finds it unless told otherwise.
    is_default: bool = False
    #: Kinds with an earlier turn choose their words first.
    turn: int = 0
    #: How many words the models read on either side.
    context: int = 5
    #: `is_idiomatic` of every result, or None if the models decide.
    usage: bool | None = True
    #: Whether a use can be literal, and then is stored but stays out of `doc._.mwes`.
    lists_literal_uses: bool = False
    #: A result stays out of `doc._.mwes` when its members all lie in a result of these kinds.
    hidden_by: tuple[str, ...] = (IDIOM,)
    #: How many of the first members are the expression in corpora that leave out the rest.
    core_members: int | None = None
    #: Kinds with the same matcher share one.
    matcher: Callable[[Sequence[Any]], Matcher] = PatternMatcher
    #: The module with its published methods, if there are any.
    published: str | None = None
    #: Whether a user's lemma starts with a verb, or None if that varies.
    is_verbal: bool | None = None
    #: Whether its entries end in a noun that must be the verb's own object.
    ends_in_object: bool = False
    #: Whether `paraphrase` puts its idiomatic uses into plain words.
    is_reworded: bool = False
    folder: Path = DATA

    @property
    def table(self) -> Path:
        return self.folder / f"{self.name}s.tsv"

    def read_entry(self, cells: Sequence[str]) -> Entry:
        """From the first four cells of its row in the table."""
        lemma, patterns, varies, literal = cells
        return PatternEntry(
            self.name, lemma, patterns.split(" ; "), varies, literal, self.ends_in_object
        )

    def own_lemma(self, lemma: str) -> str:
        """A user's lemma as the table would write it. Raises a ValueError if it cannot be one."""
        return lemma

    def own_entry(self, lemma: str, pattern: str, literal: str, shipped: Any = None) -> Entry:
        """A user's entry. An empty value keeps the shipped one."""
        literal = literal or (shipped.literal if shipped else "rarely")
        if pattern:
            varies = shipped.varies if shipped else "-"
            return self.read_entry([lemma, pattern, varies, literal])
        if shipped:
            return shipped._replace(literal=literal)
        return entry_from_lemma(
            self.name, lemma, literal, is_verbal=self.is_verbal, ends_in_object=self.ends_in_object
        )

    def check(self, entry: Any) -> None:
        """Raises a ValueError if the entry cannot be looked for."""
        list(compile_entry(entry))

    def decide(
        self, candidate: Candidate, present: float, idiomatic: float, threshold: float
    ) -> Decision | None:
        """From the probabilities that it is the expression, and that it then is idiomatic."""
        if present < threshold:
            return None
        return Decision(candidate, idiomatic >= 0.5 if self.usage is None else self.usage, present)

    def rank(self, decision: Decision) -> tuple:
        """Of the results with one turn, the lowest chooses first: the longer, then the likelier."""
        return -len(decision.candidate.members), -decision.score

    def needs(self, decision: Decision) -> Iterable[Hashable]:
        """The result is dropped if another has taken any of these."""
        return decision.candidate.members

    def takes(self, decision: Decision) -> Iterable[Hashable]:
        return self.needs(decision)
