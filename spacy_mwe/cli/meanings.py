"""How an expression's kind and sense are put to a reader."""

from typing import NamedTuple

from ..annotations.expression import Expression
from ..kinds import get_kinds
from ..lexicon.senses import COARSE_LABELS


class Meaning(NamedTuple):
    """A sense as the cells of a sheet. What is not known is empty."""

    sense: str
    gloss: str
    level: str
    labels: str

    @property
    def is_coarse(self) -> bool:
        return not COARSE_LABELS.isdisjoint(self.labels.split(", "))

    def __str__(self) -> str:
        return explain(self.gloss, self.level, self.labels)


def meaning_of(found: Expression) -> Meaning:
    if sense := found.meaning:
        return Meaning(sense.id, sense.gloss or "", sense.level or "", ", ".join(sense.labels))
    return Meaning("", found.gloss or "", "", "")


def kind_name(kind: str) -> str:
    return get_kinds()[kind].title


def explain(gloss: str, *notes: str) -> str:
    """Such as "stop trying (A2, informal)"."""
    noted = ", ".join(filter(None, notes))
    return f"{gloss} ({noted})".lstrip() if noted else gloss


def worth_showing(expression: Expression) -> bool:
    """No reader wonders whether "in his later works" is the idiom "in the works"."""
    return not (expression.is_literal_idiom and expression.is_loose)
