"""How an expression's kind and sense are put to a reader."""

from typing import Any

from ..annotations.expression import Expression
from ..kinds import get_kinds


def kind_name(kind: str) -> str:
    return get_kinds()[kind].title


def sense_of(found: Expression) -> dict[str, Any]:
    facts = found.as_dict()
    return {key: facts[key] or "" for key in ("sense", "gloss", "level")} | {
        "labels": ", ".join(facts["labels"])
    }


def explain(gloss: str, *notes: str) -> str:
    """ "stop trying (A2, informal)"."""
    noted = ", ".join(filter(None, notes))
    return f"{gloss} ({noted})".lstrip() if noted else gloss


def worth_showing(expression: Expression) -> bool:
    """No reader wonders whether "in his later works" is the idiom "in the works"."""
    return not (expression.is_literal_idiom and expression.is_loose)


def is_explicit(labels: str) -> bool:
    return any(label in labels for label in ("vulgar", "sexual", "offensive"))
