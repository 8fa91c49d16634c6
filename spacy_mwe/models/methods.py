"""The ways to judge candidates: the small network alone, or with the encoder's heads."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np
from thinc.api import Model

from ..lexicon.lexicon import Lexicon
from ..matching.candidates import Candidate, Decision
from ..matching.words import Words
from ..pipeline.method import Batch, DocSource, Judged, Method
from ..storage.arrays import Arrays
from . import migration, network, routing
from .answers import Answers
from .calibration import Calibration, sharpen
from .entry_embedding import kind_rows
from .heads import build_heads
from .judge import Judge
from .rehearsal import Rehearsal
from .shipped import HEADS, NETWORK, VECTORS, shipped_encoder, shipped_vectors, shipped_weights
from .states import StateReader
from .vectors import WordVectors
from .weights import get_weights, set_weights
from .windows import Text

# Enough for the encoder to get full batches, and few enough to keep memory flat on a huge Doc.
_CANDIDATES_AT_ONCE = 4096


class Fast(Method):
    """Every candidate is judged by the small network."""

    is_trainable = True

    def __init__(self, model: Model) -> None:
        self.network = Judge(model)
        self._rehearsals: list[Rehearsal] | None = None
        self._is_trained = self._is_ready = False
        weights = shipped_weights(NETWORK)
        if network.settings(model) in (network.stored_settings(weights), *migration.OLD_DEFAULTS):
            self._set_network(weights, shipped_vectors())

    @property
    def judges(self) -> list[Judge]:
        return [self.network]

    @property
    def models(self) -> list[Model]:
        return [judge.model for judge in self.judges]

    def _set_network(self, weights: Arrays, vectors: WordVectors) -> None:
        # Everything is read before anything is set, so that a bad file changes nothing.
        model, calibration = (
            network.from_weights(weights, vectors),
            Calibration.from_arrays(weights),
        )
        self.network, self.calibration, self._rehearsals = Judge(model), calibration, None
        self._is_trained = self._is_ready = True

    def _check_ready(self) -> None:
        if not self._is_ready:
            raise ValueError(
                "This component is untrained: the shipped weights do not fit its model settings. "
                "Use the default settings, or call nlp.initialize() and train it."
            )

    def initialize(self, get_docs: DocSource, lexicon: Lexicon, *, from_scratch: bool) -> None:
        if from_scratch or not self._is_ready:
            network.reset_weights(self.network.model, shipped_vectors(), lexicon)
            self.network = Judge(self.network.model)
            self.calibration = Calibration.plain(len(lexicon.kinds) + 1)
            self._is_trained, self._is_ready, self._rehearsals = False, True, None

    def fit(self, get_docs: DocSource, lexicon: Lexicon) -> None:
        raise ValueError("fit is for the published methods. Train this one with nlp.update.")

    def find(self, batch: Batch) -> list[Decision]:
        self._check_ready()
        return batch.decide(self.judge(batch.words, batch.propose(), batch.lexicon))

    def judge(self, words: Words, found: list[Candidate], lexicon: Lexicon) -> Iterator[Judged]:
        for start in range(0, len(found), _CANDIDATES_AT_ONCE):
            some = found[start : start + _CANDIDATES_AT_ONCE]
            chances = self.predict(words, some, lexicon).probabilities()
            yield from map(Judged, some, *(answer.tolist() for answer in chances))

    def predict(self, words: Text, candidates: Sequence[Candidate], lexicon: Lexicon) -> Answers:
        kinds = kind_rows(self.network.model.get_ref("entry"), candidates)
        logits = self.calibration.lead(kinds, candidates, self.network(words, candidates, lexicon))
        return sharpen(self.calibration.fast_slopes, kinds, logits)

    def learn(
        self, words: Words, candidates: Sequence[Candidate], lexicon: Lexicon, truths: Answers
    ) -> float:
        self._check_ready()
        if self._rehearsals is None:
            trained = self.judges if self._is_trained else []
            self._rehearsals = [Rehearsal(judge, lexicon.kinds) for judge in trained]
        for rehearsal in self._rehearsals:
            rehearsal.add_gradients({candidate.lemma for candidate in candidates})
        loss = sum(judge.learn(words, candidates, lexicon, truths) for judge in self.judges)
        for judge in self.judges:
            judge.forget_prototypes()
        return loss

    def save(self) -> dict[str, Arrays]:
        self._check_ready()
        model = self.network.model
        weights = get_weights(model) | self.calibration._asdict()
        return {NETWORK: weights, VECTORS: network.get_vectors(model).to_arrays()}

    def load(self, read: Callable[[str], Arrays]) -> None:
        weights = read(NETWORK)
        if migration.is_as_released(weights):
            self._set_network(shipped_weights(NETWORK), shipped_vectors())
        else:
            self._set_network(migration.upgrade(weights), WordVectors.from_arrays(read(VECTORS)))


class Neural(Fast):
    """Where the network may be wrong, the heads are asked too. Training changes both."""

    def __init__(self, model: Model) -> None:
        super().__init__(model)
        self._states = StateReader(shipped_encoder)
        self.heads = self._heads_from(shipped_weights(HEADS))

    @property
    def judges(self) -> list[Judge]:
        return [self.network, self.heads]

    def _heads_from(self, weights: Arrays) -> Judge:
        model = build_heads(self._states)
        set_weights(model, weights)
        return Judge(model)

    def initialize(self, get_docs: DocSource, lexicon: Lexicon, *, from_scratch: bool) -> None:
        super().initialize(get_docs, lexicon, from_scratch=from_scratch)
        if from_scratch:
            network.set_tables(self.heads.model, lexicon)
            self.heads = Judge(self.heads.model.initialize())

    def predict(self, words: Text, candidates: Sequence[Candidate], lexicon: Lexicon) -> Answers:
        model, logits = self.network.model, self.network(words, candidates, lexicon)
        kinds, chances = kind_rows(model.get_ref("entry"), candidates), logits.probabilities()
        is_asked = routing.is_asked(model, words, candidates, chances)
        if lexicon.changes:
            is_asked |= [lexicon.has_examples(c.kind, c.lemma) for c in candidates]
        if len(rows := np.flatnonzero(is_asked)):
            asked = [candidates[row] for row in rows.tolist()]
            answers = logits.take(rows), self.heads(words, asked, lexicon)
            mixed = self.calibration.mix(
                kinds[rows], *answers, routing.doubts(asked, chances.take(rows))
            )
            for whole, part in zip(logits, mixed, strict=True):
                whole[rows] = part
        logits = self.calibration.lead(kinds, candidates, logits)
        return sharpen(self.calibration.neural_slopes, kinds, logits)

    def learn(
        self, words: Words, candidates: Sequence[Candidate], lexicon: Lexicon, truths: Answers
    ) -> float:
        self._states.remembers = True
        return super().learn(words, candidates, lexicon, truths)

    def save(self) -> dict[str, Arrays]:
        """The encoder never changes, so it stays in the package."""
        return super().save() | {HEADS: get_weights(self.heads.model)}

    def load(self, read: Callable[[str], Arrays]) -> None:
        has_heads = not migration.is_old(read(NETWORK))
        heads = self._heads_from(read(HEADS) if has_heads else shipped_weights(HEADS))
        super().load(read)
        self.heads = heads


NETWORK_METHODS: dict[str, type[Fast]] = {"neural": Neural, "fast": Fast}
