"""The component: Docs in and annotations out, for any list of kinds, and training."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache, partial
from importlib.metadata import version
from pathlib import Path
from typing import Any, TypeVar

import srsly
from spacy.language import Language
from spacy.pipeline import TrainablePipe
from spacy.tokens import Doc
from spacy.training import Example, validate_examples
from thinc.api import Model, Optimizer, noop, set_dropout_rate

from ..annotations.expression import Expression
from ..annotations.records import write_expressions
from ..collector import no_collection
from ..kinds import IDIOM
from ..lexicon.changes import Change
from ..lexicon.lexicon import Lexicon
from ..matching.candidates import Candidate, Decision
from ..matching.words import Words
from ..storage.arrays import Arrays, ModelFileError, dump_arrays, load_arrays, read_model_file
from ..verb_noun.tokens import pattern_of
from .decisions import decide
from .given import add_given_spans
from .method import Batch, DocSource, Method
from .own_entries import OwnEntries
from .scoring import Scorer
from .supervision import as_truths, labelled_candidates

Self = TypeVar("Self", bound="ExpressionPipe")

# With spaCy's 10,000, the tokenizer takes most of a pipeline's time. This costs up to 20 MB.
_TOKENIZER_CACHE = 200_000


class ExpressionPipe(TrainablePipe):
    def __init__(
        self,
        nlp: Language,
        name: str,
        method: Method,
        *,
        kinds: Sequence[str],
        threshold: float,
        lexicon: str | Path | None,
        spans_key: str | None,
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
        super().__init__(nlp.vocab, _as_one_model(method), name, threshold=float(threshold))
        _declare_requirement(nlp)
        enlarge_cache(nlp)
        self.scorer, self.method, self.spans_key = scorer, method, spans_key
        self._entries = OwnEntries(nlp, name, kinds, lexicon)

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

    def _propose(self, docs: Sequence[Doc], words: Words) -> list[Candidate]:
        found = self.lexicon(words)
        if self.spans_key and IDIOM in self.labels:
            return add_given_spans(found, docs, words, self.spans_key)
        return found

    @no_collection()
    def predict(self, docs: Iterable[Doc]) -> list[list[Expression]]:
        docs, lexicon = list(docs), self.lexicon
        words = Words.of(docs)
        propose = partial(self._propose, docs, words)
        pick = partial(decide, lexicon=lexicon, threshold=self.threshold)
        batch = Batch(docs, words, lexicon, propose, pick)
        results: list[list[Expression]] = [[] for _ in docs]
        for decision in self.method.find(batch):
            number = words.doc_of.item(decision.candidate.members[0])
            results[number].append(self._as_expression(decision, batch))
        return results

    def _as_expression(self, decision: Decision, batch: Batch) -> Expression:
        (candidate, is_idiomatic, score, sense, sense_score), lexicon = decision, batch.lexicon
        kind, lemma, members, _ = candidate
        own_senses = lexicon.senses(kind, lemma) if lexicon.rows(kind, lemma) else ()
        return Expression(
            kind,
            lemma,
            batch.words.ranges(members),
            is_idiomatic,
            round(score, 4),
            candidate.is_loose,
            *pattern_of(candidate, batch.words, lexicon, self.method.forms),
            sense,
            sense_score,
            tuple([own._replace(examples=()) for own in own_senses]),
        )

    @no_collection()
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
        self.model = _as_one_model(self.method)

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
        words, candidates, labels = labelled_candidates(
            [example.predicted for example in examples],
            [example.reference for example in examples],
            self.lexicon,
        )
        if candidates and self.is_trainable:
            set_dropout_rate(self.model, drop)
            truths = as_truths(candidates, labels, self.lexicon)
            losses[self.name] += self.method.learn(words, candidates, self.lexicon, truths)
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
        finally:
            self.model = _as_one_model(self.method)


def enlarge_cache(nlp: Language) -> None:
    tokenizer: Any = nlp.tokenizer
    if 0 < getattr(tokenizer, "max_cache_size", 0) < _TOKENIZER_CACHE:
        tokenizer.max_cache_size = _TOKENIZER_CACHE


def _as_one_model(method: Method) -> Model:
    """spaCy updates and averages the parameters of `pipe.model` and of its layers."""
    return noop(*method.models)


def _declare_requirement(nlp: Language) -> None:
    """`spacy package` cannot infer it from an editable install, nor on Python 3.10."""
    listed = nlp.meta.setdefault("requirements", [])
    if not any(requirement.startswith("spacy-mwe") for requirement in listed):
        listed.append(f"spacy-mwe>={version('spacy-mwe')}")
