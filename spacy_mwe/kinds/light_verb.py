"""A verb whose object names the event: "take a walk", "pay attention"."""

from collections.abc import Hashable, Iterable

from ..matching.candidates import Decision
from . import IDIOM_CLASSIFIER, LIGHT_VERB
from .kind import Kind


def _noun(decision: Decision) -> int:
    return decision.candidate.members[0 if decision.candidate.is_reordered else -1]


class LightVerb(Kind):
    """A noun has one light verb, and none inside an idiom. It may still end a compound."""

    def rank(self, decision: Decision) -> tuple:
        return (-decision.score,)

    def needs(self, decision: Decision) -> Iterable[Hashable]:
        return _noun(decision), *self.takes(decision)

    def takes(self, decision: Decision) -> Iterable[Hashable]:
        return [(self.name, _noun(decision))]


KIND = LightVerb(
    name=LIGHT_VERB,
    title="light verb",
    preset=IDIOM_CLASSIFIER,
    is_default=True,
    turn=1,
    is_verbal=True,
    ends_in_object=True,
)
