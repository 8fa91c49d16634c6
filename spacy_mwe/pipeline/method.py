"""The interface between a component and its ways to decide."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from typing import Any, ClassVar, NamedTuple

from spacy.tokens import Doc
from spacy.util import minibatch
from thinc.api import Model

from ..lexicon.lexicon import Lexicon
from ..matching.candidates import Candidate, Decision
from ..matching.words import Words
from ..models.answers import Answers
from ..storage.arrays import Arrays, read_model_file
from ..storage.tables import DATA
from ..verb_noun.forms import CanonicalForms

PUBLISHED_DATA = DATA / "published"
_DOCS_AT_ONCE = 1000


class Judged(NamedTuple):
    candidate: Candidate
    #: The probability that it is the expression, that it then is idiomatic, and of each sense.
    present: float
    idiomatic: float
    senses: Sequence[float] = ()


class Batch(NamedTuple):
    docs: Sequence[Doc]
    words: Words
    lexicon: Lexicon
    #: Gives the lexicon's candidates, for the methods that judge those.
    propose: Callable[[], list[Candidate]]
    #: Picks what to report.
    decide: Callable[[Iterable[Judged]], list[Decision]]


#: Gives the same Docs each time that it is called, so that a corpus may be streamed twice.
DocSource = Callable[[], Iterable[Doc]]


def in_batches(docs: Iterable[Doc]) -> Iterator[tuple[list[Doc], Words]]:
    return ((batch, Words(batch)) for batch in minibatch(docs, _DOCS_AT_ONCE))


class Method:
    #: The one kind that it is made for, if it is not for all.
    kind: str | None = None
    #: Whether gradients train it.
    is_trainable = False

    @property
    def models(self) -> list[Model]:
        """Those that gradients train."""
        return []

    @property
    def forms(self) -> CanonicalForms:
        return shipped_part("forms", CanonicalForms)

    def finds(self, kind: str) -> bool:
        return self.kind in (None, kind)

    def find(self, batch: Batch) -> list[Decision]:
        raise NotImplementedError

    def initialize(self, get_docs: DocSource, lexicon: Lexicon, *, from_scratch: bool) -> None:
        if from_scratch:
            self.fit(get_docs, lexicon)

    def fit(self, get_docs: DocSource, lexicon: Lexicon) -> None:
        """Acquire the parameters anew, by counting."""

    def learn(
        self, words: Words, candidates: Sequence[Candidate], lexicon: Lexicon, truths: Answers
    ) -> float:
        """Add to the models' gradients, and return the loss."""
        return 0.0

    def save(self) -> dict[str, Arrays]:
        """The parameters, by file name."""
        return {}

    def load(self, read: Callable[[str], Arrays]) -> None:
        pass


@cache
def shipped_part(name: str, owner: Any) -> Any:
    return owner.from_arrays(read_model_file(PUBLISHED_DATA / f"{name}.npz"))


class Counted(Method):
    """A method whose parameters are counts. It uses the shipped ones until it has its own."""

    #: By name, classes that have `to_arrays` and `from_arrays`.
    part_classes: ClassVar[dict[str, Any]] = {}

    def __init__(self) -> None:
        self.own_parts: dict[str, Any] = {}

    def part(self, name: str) -> Any:
        if name in self.own_parts:
            return self.own_parts[name]
        return shipped_part(name, self.part_classes[name])

    def save(self) -> dict[str, Arrays]:
        return {f"{name}.npz": self.part(name).to_arrays() for name in self.part_classes}

    def load(self, read: Callable[[str], Arrays]) -> None:
        self.own_parts = {
            name: owner.from_arrays(read(f"{name}.npz"))
            for name, owner in self.part_classes.items()
        }
