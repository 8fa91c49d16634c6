"""One result: where it stands, what it is, and what it means there."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from ..kinds import get_kinds
from ..lexicon.senses import Sense
from ..lexicon.shipped import read_senses, retired_glosses

Range = tuple[int, int]


class Expression(NamedTuple):
    kind: str
    lemma: str
    #: Character ranges in the Doc's text, in text order.
    members: tuple[Range, ...]
    #: None where a reference does not say.
    is_idiomatic: bool | None = None
    score: float | None = None
    #: The words stray from the idiom's own forms, as "in a paper bag" does from "in the bag".
    is_loose: bool = False
    vnc_pattern: int | None = None
    is_canonical: bool | None = None
    #: The id of the sense that it has here, and its probability among those that fit the usage.
    sense: str | None = None
    sense_score: float | None = None
    #: From a user's lexicon. The shipped senses are looked up when they are asked for.
    own_senses: tuple[Sense, ...] = ()

    @property
    def is_literal_idiom(self) -> bool:
        kind = get_kinds().get(self.kind) if self.is_idiomatic is False else None
        return kind is not None and kind.lists_literal_uses

    @property
    def extent(self) -> Range:
        return self.members[0][0], self.members[-1][1]

    @property
    def senses(self) -> tuple[Sense, ...]:
        """All of the entry's, commonest first."""
        return self.own_senses or read_senses(self.kind, self.lemma)

    def _possible_senses(self) -> list[Sense]:
        if self.is_literal_idiom:
            return []
        fitting = [sense for sense in self.senses if sense.fits(self.is_idiomatic)]
        return [sense for sense in fitting if sense.id == self.sense] or fitting

    @property
    def meaning(self) -> Sense | None:
        """The sense that it has here, if that is known."""
        possible = self._possible_senses()
        return possible[0] if len(possible) == 1 else None

    @property
    def gloss(self) -> str | None:
        """Where no sense was chosen, as in a reference, the glosses of all that are possible."""
        if not self.senses and not self.is_literal_idiom:
            return retired_glosses().get((self.kind, self.lemma))
        return "; ".join(sense.gloss for sense in self._possible_senses() if sense.gloss) or None

    def as_dict(self) -> dict[str, Any]:
        meaning = self.meaning
        return {
            "kind": self.kind,
            "lemma": self.lemma,
            "members": [list(member) for member in self.members],
            "is_idiomatic": self.is_idiomatic,
            "score": self.score,
            "gloss": self.gloss,
            "sense": meaning.id if meaning else self.sense,
            "level": meaning.level if meaning else None,
            "labels": list(meaning.labels) if meaning else [],
            "polarity": meaning.polarity if meaning else None,
        }


def _is_hidden(expression: Expression, rivals: Sequence[Expression]) -> bool:
    kind, members = get_kinds().get(expression.kind), set(expression.members)
    hidden_by = kind.hidden_by if kind else ()
    return any(rival.kind in hidden_by and members <= set(rival.members) for rival in rivals)


def visible(expressions: Sequence[Expression]) -> list[Expression]:
    """Without literal idioms, and without what is only a part of another expression."""
    meant = [e for e in expressions if e.is_idiomatic or not e.is_literal_idiom]
    owners: dict[Range, list[Expression]] = {}
    for expression in meant:
        for member in expression.members:
            owners.setdefault(member, []).append(expression)
    return [
        e for e in meant if len(rivals := owners[e.members[0]]) == 1 or not _is_hidden(e, rivals)
    ]
