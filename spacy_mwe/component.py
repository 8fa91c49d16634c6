"""What the two components share: candidates in, decisions out, and training and saving."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, ClassVar, TypeVar

import numpy as np
import srsly
from spacy.language import Language
from spacy.pipeline import TrainablePipe
from spacy.tokens import Doc
from spacy.training import Example, validate_examples
from thinc.api import Optimizer, set_dropout_rate

from .annotations import Expression, write_expressions
from .lexicon.candidates import Candidate, Matcher
from .lexicon.words import Words
from .neural.arrays import Arrays, ModelFileError, dump_arrays, load_arrays
from .neural.methods import METHODS
from .neural.network import Network
from .neural.shipped import read_model_file
from .scoring import Scorer
from .supervision import labelled_candidates, locate

Self = TypeVar("Self", bound="ExpressionPipe")

#: A candidate, whether it is idiomatic, and the score behind that decision.
Decision = tuple[Candidate, bool, float]


class ExpressionPipe(TrainablePipe):
    kind: ClassVar[str]

    def __init__(
        self,
        nlp: Language,
        model: Network,
        name: str,
        *,
        method: str,
        threshold: float,
        scorer: Scorer | None,
    ) -> None:
        if nlp.lang != "en":
            raise ValueError(
                f"{name} reads English only, but this pipeline's language is {nlp.lang!r}. "
                "Add it to an English pipeline, such as spacy.blank('en')."
            )
        if method not in METHODS:
            raise ValueError(f"{name} has no method {method!r}. Use one of: {', '.join(METHODS)}.")
        # The config system lets "0.3" through as a string.
        if not 0 <= float(threshold) <= 1:
            raise ValueError(
                f"{name} got the threshold {threshold}. It is a probability: give a number from "
                "0 to 1, such as 0.5."
            )
        super().__init__(nlp.vocab, model, name, method=method, threshold=float(threshold))
        self.scorer = scorer
        self.method = METHODS[method](model, self.kind)

    @property
    def labels(self) -> tuple[str, ...]:
        return (self.kind,)

    @property
    def threshold(self) -> float:
        return self.cfg["threshold"]

    @staticmethod
    def matcher() -> Matcher:
        raise NotImplementedError

    def decide(
        self, candidates: Sequence[Candidate], probabilities: np.ndarray
    ) -> Iterator[Decision]:
        """The candidates to report, given the two probabilities of each."""
        raise NotImplementedError

    def predict(self, docs: Iterable[Doc]) -> list[list[Expression]]:
        docs = list(docs)
        self._require_weights()
        words = Words(docs)
        candidates = self.matcher()(words)
        decisions = list(self.decide(candidates, self.method.predict(words, candidates)))
        located = locate(docs, words, [candidate for candidate, _, _ in decisions], self.kind)
        results: list[list[Expression]] = [[] for _ in docs]
        for (number, found), (_, is_idiomatic, score) in zip(located, decisions, strict=True):
            results[number].append(found._replace(is_idiomatic=is_idiomatic, score=round(score, 4)))
        return results

    def set_annotations(self, docs: Iterable[Doc], scores: Iterable[list[Expression]]) -> None:
        for doc, expressions in zip(docs, scores, strict=True):
            write_expressions(doc, self.kind, expressions)

    def initialize(
        self,
        get_examples: Callable[[], Iterable[Example]],
        *,
        nlp: Language | None = None,
        from_scratch: bool = False,
    ) -> None:
        """Keep the trained weights, unless there are none or `from_scratch` is set."""
        if from_scratch or not self.method.is_ready:
            self.method.reset()

    def update(
        self,
        examples: Iterable[Example],
        *,
        drop: float = 0.0,
        sgd: Optimizer | None = None,
        losses: dict[str, float] | None = None,
    ) -> dict[str, float]:
        examples = list(examples)
        validate_examples(examples, f"{type(self).__name__}.update")
        self._require_weights()
        losses = {} if losses is None else losses
        losses.setdefault(self.name, 0.0)
        words, candidates, answers = labelled_candidates(
            [example.predicted for example in examples],
            [example.reference for example in examples],
            self.matcher(),
            self.kind,
        )
        if candidates:
            set_dropout_rate(self.model, drop)
            losses[self.name] += self.method.learn(words, candidates, answers)
            if sgd:
                self.finish_update(sgd)
        return losses

    def score(self, examples: Iterable[Example], **kwargs: Any) -> dict[str, Any]:
        return self.scorer(examples, kind=self.kind, **kwargs) if self.scorer else {}

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        return srsly.msgpack_dumps(self._files(exclude))

    def from_bytes(self: Self, bytes_data: bytes, *, exclude: Iterable[str] = ()) -> Self:
        source = f"the bytes given to {self.name}"
        if "model" not in exclude:
            try:
                files = dict(srsly.msgpack_loads(bytes_data))
            except (ValueError, TypeError) as error:
                raise ModelFileError(source, repr(error)) from error
            self._load(lambda name: load_arrays(files[name], source), source)
        return self

    def to_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> None:
        files = self._files(exclude)
        Path(path).mkdir(parents=True, exist_ok=True)
        for name, content in files.items():
            Path(path, name).write_bytes(content)

    def from_disk(self: Self, path: str | Path, *, exclude: Iterable[str] = ()) -> Self:
        if "model" not in exclude:
            self._load(lambda name: read_model_file(Path(path, name)), str(path))
        return self

    def _require_weights(self) -> None:
        if not self.method.is_ready:
            raise ValueError(
                f"{self.name} is untrained: the shipped weights do not fit its model settings. "
                "Use the default settings, or call nlp.initialize() and train it."
            )

    def _files(self, exclude: Iterable[str]) -> dict[str, bytes]:
        if "model" in exclude:
            return {}
        self._require_weights()
        return {name: dump_arrays(arrays) for name, arrays in self.method.save().items()}

    def _load(self, read: Callable[[str], Arrays], source: str) -> None:
        try:
            self.method.load(read)
        except KeyError as error:
            raise ModelFileError(source, f"it lacks {error}") from error
