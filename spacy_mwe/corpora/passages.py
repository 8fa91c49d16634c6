"""What every labelled corpus is read into."""

from typing import NamedTuple

from ..annotations import Expression


class Passage(NamedTuple):
    text: str
    #: The expressions that the corpus marks, and the words that it says are not one.
    marked: tuple[Expression, ...] = ()
    rejected: tuple[Expression, ...] = ()
    #: Whether every verb-particle pair of the text is marked.
    has_all_particles: bool = False
