"""A verb with an adverb of plain direction: "come back", "put it back"."""

from functools import partial

from ..matching.particle_matcher import ParticleMatcher
from . import DIRECTIONAL, VPC_RECOGNIZER
from .particle_kind import ParticleKind

KIND = ParticleKind(
    name=DIRECTIONAL,
    title="directional verb",
    preset=VPC_RECOGNIZER,
    turn=1,
    # The same words as the phrasal verb's window, so that the encoder reads them once.
    context=7,
    usage=False,
    matcher=partial(ParticleMatcher, coins=False),
)
