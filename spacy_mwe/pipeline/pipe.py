"""What the two components share: settings, Docs in and annotations out, and training."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache, partial
from importlib.metadata import version
from pathlib import Path
from typing import Any, ClassVar, TypeVar

import numpy as np
import srsly
from spacy.language import Language
from spacy.pipeline import TrainablePipe
from spacy.tokens import Doc
from spacy.training import Example, validate_examples
from thinc.api import Optimizer, set_dropout_rate

from ..annotations.records import Expression, write_expressions
from ..lexicon.changes import Change
from ..lexicon.entries import FAMILIES
from ..lexicon.lexicon import Lexicon
from ..matching.candidates import Candidate
from ..matching.words import Words
from ..models.network import Network
from ..storage.arrays import Arrays, ModelFileError, dump_arrays, load_arrays, read_model_file
from .method import Batch, Decision, DocSource, Method
from .own_entries import OwnEntries
from .scoring import Scorer
from .supervision import labelled_candidates, locate

Self = TypeVar("Self", bound="ExpressionPipe")


class ExpressionPipe(TrainablePipe):
    kind: ClassVar[str]

    def __init__(
        self,
        nlp: Language,
        model: Network,
        name: str,
        method: Method,
        *,
        threshold: float,
        kinds: Sequence[str] | None,
        lexicon: str | Path | None,
        scorer: Scorer | None,
    ) -> None:
        if nlp.lang != "en":
            raise ValueError(
                f"{name} reads English only, but this pipeline's language is {nlp.lang!r}. "
                "Add it to an English pipeline, such as spacy.blank('en')."
            )
        # The config system lets "0.3" through as a string.
        if not 0 <= float(threshold) <= 1:
            raise ValueError(
                f"{name} got the threshold {threshold}. It is a probability: give a number from "
                "0 to 1, such as 0.5."
            )
        possible = FAMILIES[self.kind][: None if method.finds_every_kind else 1]
        if kinds is not None and not (kinds and set(kinds) <= set(possible)):
            raise ValueError(
                f"{name} got the kinds {list(kinds)}. With this method it can find: "
                f"{', '.join(possible)}."
            )
        super().__init__(nlp.vocab, model, name, threshold=float(threshold))
        _declare_requirement(nlp)
        self.scorer = scorer
        self.method = method
        chosen = [kind for kind in possible if kinds is None or kind in kinds]
        self._entries = OwnEntries(nlp, name, chosen, lexicon)

    @property
    def labels(self) -> tuple[str, ...]:
        return self._entries.kinds

    @property
    def threshold(self) -> float:
        return self.cfg["threshold"]

    @property
    def is_trainable(self) -> bool:
        return self.method.is_trainable

    @property
    def lexicon(self) -> Lexicon:
        return self._entries.lexicon

    def add_entries(self, entries: str | Path | Iterable[Mapping[str, Any] | Change]) -> None:
        """Add, replace or switch off entries, from a lexicon file or from its rows as dicts."""
        self._entries.add(entries)

    def propose(self, docs: Sequence[Doc], words: Words) -> list[Candidate]:
        return self.lexicon(words)

    def decide(
        self, candidates: Sequence[Candidate], probabilities: np.ndarray
    ) -> Iterator[Decision]:
        """The candidates to report, given the two probabilities of each."""
        raise NotImplementedError

    def describe(self, candidate: Candidate, words: Words) -> tuple[int | None, bool | None]:
        """A verb-noun idiom's pattern, and whether that is canonical."""
        return None, None

    def predict(self, docs: Iterable[Doc]) -> list[list[Expression]]:
        docs, lexicon = list(docs), self.lexicon
        words = Words.of(docs)
        batch = Batch(docs, words, lexicon, partial(self.propose, docs, words), self.decide)
        decisions = self.method.find(batch)
        located = locate(docs, words, [decision.candidate for decision in decisions])
        results: list[list[Expression]] = [[] for _ in docs]
        for (number, found), (candidate, usage, score) in zip(located, decisions, strict=True):
            change = lexicon.change(found.kind, found.lemma)
            pattern, is_canonical = self.describe(candidate, words)
            results[number].append(
                Expression(
                    *found[:3],
                    is_idiomatic=usage,
                    score=round(score, 4),
                    is_loose=candidate.is_loose,
                    vnc_pattern=pattern,
                    is_canonical=is_canonical,
                    own_gloss=change.gloss or None if change else None,
                )
            )
        return results

    def set_annotations(self, docs: Iterable[Doc], scores: Iterable[list[Expression]]) -> None:
        kinds = self.labels
        for doc, expressions in zip(docs, scores, strict=True):
            write_expressions(doc, kinds, expressions)

    def fit(self, docs: Iterable[Doc] | DocSource) -> None:
        """Acquire a published method's parameters anew. Pass a function to stream a corpus."""
        self.method.fit(docs if callable(docs) else list(docs).copy, self.lexicon)

    def initialize(
        self,
        get_examples: Callable[[], Iterable[Example]],
        *,
        nlp: Language | None = None,
        from_scratch: bool = False,
    ) -> None:
        """Keep the trained parameters, unless there are none or `from_scratch` is set."""

        def get_docs() -> Iterator[Doc]:
            return (example.reference for example in get_examples())

        self.method.initialize(get_docs, self.lexicon, from_scratch=from_scratch)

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
        losses = {} if losses is None else losses
        losses.setdefault(self.name, 0.0)
        words, candidates, answers = labelled_candidates(
            [example.predicted for example in examples],
            [example.reference for example in examples],
            self.lexicon,
        )
        if candidates and self.is_trainable:
            set_dropout_rate(self.model, drop)
            losses[self.name] += self.method.learn(words, candidates, answers)
            if sgd:
                self.finish_update(sgd)
        return losses

    def score(self, examples: Iterable[Example], **kwargs: Any) -> dict[str, Any]:
        return self.scorer(examples, kinds=self.labels, **kwargs) if self.scorer else {}

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        return srsly.msgpack_dumps(self._files(exclude))

    def from_bytes(self: Self, bytes_data: bytes, *, exclude: Iterable[str] = ()) -> Self:
        source = f"the bytes given to {self.name}"
        try:
            files = dict(srsly.msgpack_loads(bytes_data))
        except (ValueError, TypeError) as error:
            raise ModelFileError(source, repr(error)) from error
        self._load(lambda name: load_arrays(files[name], source), source, exclude)
        return self

    def to_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> None:
        files = self._files(exclude)
        Path(path).mkdir(parents=True, exist_ok=True)
        for name, content in files.items():
            Path(path, name).write_bytes(content)

    def from_disk(self: Self, path: str | Path, *, exclude: Iterable[str] = ()) -> Self:
        self._load(lambda name: read_model_file(Path(path, name)), str(path), exclude)
        return self

    def _parts(self, exclude: Iterable[str]) -> list[Method | OwnEntries]:
        parts: dict[str, Method | OwnEntries] = {"model": self.method, "lexicon": self._entries}
        return [part for name, part in parts.items() if name not in exclude]

    def _files(self, exclude: Iterable[str]) -> dict[str, bytes]:
        files = (file for part in self._parts(exclude) for file in part.save().items())
        return {name: dump_arrays(arrays) for name, arrays in files}

    def _load(self, read: Callable[[str], Arrays], source: str, exclude: Iterable[str]) -> None:
        read = cache(read)
        try:
            for part in self._parts(exclude):
                part.load(read)
        except KeyError as error:
            raise ModelFileError(source, f"it lacks {error}") from error


def _declare_requirement(nlp: Language) -> None:
    """`spacy package` cannot infer it from an editable install, nor on Python 3.10."""
    listed = nlp.meta.setdefault("requirements", [])
    if not any(requirement.startswith("spacy-mwe") for requirement in listed):
        listed.append(f"spacy-mwe>={version('spacy-mwe')}")


def unknown_method(name: str, method: object, choices: Iterable[str]) -> ValueError:
    return ValueError(f"{name} has no method {method!r}. Use one of: {', '.join(choices)}.")
