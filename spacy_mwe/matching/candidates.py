"""What a matcher proposes and a method judges."""

from typing import NamedTuple, Protocol

from .words import Words


class Traits(NamedTuple):
    """What the lexicon and the matcher know of a candidate."""

    #: How often the entry's words are meant literally.
    literal: str = "rarely"
    #: Of a pattern: "usual", "passive", "fronted" or "loose", and how many words are inserted.
    order: str = "usual"
    inserted: int = 0
    #: Of a verb with a particle: whether it takes an object, and what stands in its gap.
    object: str = ""
    gap: str = ""
    #: An earlier component marked these words, so their presence is not in question.
    is_given: bool = False


class Candidate(NamedTuple):
    kind: str
    lemma: str
    #: Positions in the batch's Words, in text order.
    members: tuple[int, ...]
    traits: Traits = Traits()

    @property
    def is_loose(self) -> bool:
        return self.traits.order == "loose"

    @property
    def is_reordered(self) -> bool:
        return self.traits.order in ("passive", "fronted")


class Decision(NamedTuple):
    candidate: Candidate
    is_idiomatic: bool
    score: float
    #: The id of its sense here, and the probability of that among the senses that fit.
    sense: str | None = None
    sense_score: float | None = None


class Matcher(Protocol):
    def __call__(self, words: Words) -> list[Candidate]: ...
