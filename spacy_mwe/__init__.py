"""English idioms and phrasal verbs for spaCy."""

from .annotations import register_extensions

register_extensions()
