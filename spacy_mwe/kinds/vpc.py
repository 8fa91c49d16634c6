"""A verb with its particle, and its fixed preposition if any: "give up", "put up with"."""

from ..matching.candidates import Candidate, Decision
from ..matching.particle_matcher import ParticleMatcher
from . import VPC, VPC_RECOGNIZER
from .particle_kind import ParticleKind

# The training labels see a particle more readily than treebanks do, so the odds are scaled by this.
# With its fixed preposition, a verb is an expression whatever a treebank calls its second word.
_ODDS = 0.45


class PhrasalVerb(ParticleKind):
    def decide(
        self, candidate: Candidate, present: float, idiomatic: float, threshold: float
    ) -> Decision | None:
        if len(candidate.members) == self.core_members:
            present = _ODDS * present / (_ODDS * present + 1 - present)
        return super().decide(candidate, present, idiomatic, threshold)


KIND = PhrasalVerb(
    name=VPC,
    title="phrasal verb",
    preset=VPC_RECOGNIZER,
    is_default=True,
    is_reworded=True,
    context=7,
    usage=None,
    matcher=ParticleMatcher,
    published="spacy_mwe.published.vpcs.methods",
)
