"""How an expression's kind and sense are put to a reader."""

from typing import Any

from ..annotations.records import Expression
from ..lexicon.entries import VPC


def kind_name(kind: str) -> str:
    return "phrasal verb" if kind == VPC else kind.replace("_", " ")


def sense_of(found: Expression) -> dict[str, Any]:
    return {"sense": "", "gloss": found.gloss or "", "level": "", "labels": ""}


def explain(gloss: str, *notes: str) -> str:
    """ "stop trying (A2, informal)"."""
    noted = ", ".join(filter(None, notes))
    return f"{gloss} ({noted})".lstrip() if noted else gloss


def worth_showing(expression: Expression) -> bool:
    """No reader wonders whether "in his later works" is the idiom "in the works"."""
    return not (expression.is_literal_idiom and expression.is_loose)


def is_explicit(labels: str) -> bool:
    return any(label in labels for label in ("vulgar", "sexual", "offensive"))
