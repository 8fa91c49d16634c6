"""A verb with a preposition that gives it a meaning of its own: "look after"."""

from . import PREPOSITIONAL_VERB, VPC_RECOGNIZER
from .kind import Kind

KIND = Kind(
    name=PREPOSITIONAL_VERB,
    title="prepositional verb",
    preset=VPC_RECOGNIZER,
    is_default=True,
    is_reworded=True,
    context=6,
    is_verbal=True,
)
