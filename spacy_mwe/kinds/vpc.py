"""A verb with its particle, and its fixed preposition if any: "give up", "put up with"."""

import numpy as np

from ..matching.candidates import Candidate, Decision
from ..matching.particle_matcher import ParticleMatcher
from . import VPC, VPC_RECOGNIZER
from .particle_kind import ParticleKind

# The training labels see a particle more readily than treebanks do, so the models' probabilities,
# in the first row, are lowered to those in the second. With its fixed preposition, a verb is an
# expression whatever a treebank calls its second word.
_LOWERED = (0.0, 0.69, 0.8, 1.0), (0.0, 0.5, 0.8, 1.0)


class PhrasalVerb(ParticleKind):
    def decide(
        self, candidate: Candidate, present: float, idiomatic: float, threshold: float
    ) -> Decision | None:
        if len(candidate.members) == self.core_members:
            present = float(np.interp(present, *_LOWERED))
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
