"""A verb with its particle, and its fixed preposition if any: "give up", "put up with"."""

from ..matching.particle_matcher import ParticleMatcher
from . import VPC, VPC_RECOGNIZER
from .particle_kind import ParticleKind

KIND = ParticleKind(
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
