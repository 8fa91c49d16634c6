"""English idioms and phrasal verbs for spaCy."""

from .display.page import render
from .extensions import register_extensions
from .merge import lemmas

__all__ = ["lemmas", "render"]

register_extensions()
