"""English idioms and phrasal verbs for spaCy."""

from .annotations.extensions import register_extensions
from .annotations.merge import lemmas
from .cli.pages.page import render

__all__ = ["lemmas", "render"]

register_extensions()
