"""A fixed grammatical or discourse phrase: "as well as", "of course"."""

from . import IDIOM, IDIOM_CLASSIFIER, PREPOSITIONAL_VERB, VPC
from .kind import Kind

KIND = Kind(
    name="phrase",
    title="phrase",
    preset=IDIOM_CLASSIFIER,
    turn=2,
    hidden_by=(IDIOM, VPC, PREPOSITIONAL_VERB),
)
