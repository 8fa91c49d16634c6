"""English idioms and phrasal verbs for spaCy."""

from importlib import import_module
from typing import Any

from .annotations.extensions import register_extensions
from .annotations.merge import lemmas
from .annotations.records import records

__all__ = ["lemmas", "paraphrase", "records", "render"]

# spaCy imports this package into every pipeline, so these wait until they are asked for.
_LATE = {"paraphrase": ".annotations.plain_text", "render": ".cli.pages.page"}


def __getattr__(name: str) -> Any:
    if name not in _LATE:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_LATE[name], __name__), name)


register_extensions()
