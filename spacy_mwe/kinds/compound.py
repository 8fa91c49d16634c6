"""A noun compound that a dictionary lists: "real estate", "hot dog"."""

from . import IDIOM_CLASSIFIER
from .kind import Kind

KIND = Kind(
    name="compound", title="compound", preset=IDIOM_CLASSIFIER, turn=2, context=4, is_verbal=False
)
