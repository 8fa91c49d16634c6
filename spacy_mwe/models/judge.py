"""A model put to work: it answers by name, for the shipped entries and for the user's."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from spacy.util import minibatch
from thinc.api import Model

from ..kinds import get_kinds
from ..lexicon.lexicon import Lexicon
from ..matching.candidates import Candidate
from .answers import Answers, cross_entropy, join
from .prototypes import make_prototypes
from .weights import IDIOMATIC, LOGITS, PRESENT
from .windows import Text

# Keeps the network's arrays in the processor's cache.
_CANDIDATES_AT_ONCE = 128
# Beside a user's own literal examples, the model's opinion counts for no more than this logit.
_MOST_AGAINST_EXAMPLES = 1.5


class Judge:
    """`model` is the small network or the heads."""

    def __init__(self, model: Model) -> None:
        self.model = model
        self._lexicon: Lexicon | None = None
        self._choices: dict[tuple[str, str], tuple[list[int], np.ndarray | None]] = {}

    def _choice(self, kind: str, lemma: str, lexicon: Lexicon) -> tuple[list[int], Any]:
        """The rows of the entry's senses, and prototypes where training did not know them."""
        senses, literal = lexicon.senses(kind, lemma), lexicon.literal_examples(kind, lemma)
        known = self.model.get_ref("senses").attrs["ids"]
        rows = [known.get(sense.id, 0) for sense in senses] if len(senses) > 1 else []
        if not literal and not (rows and (0 in rows or lexicon.has_examples(kind, lemma))):
            return rows, None
        groups = [sense.examples for sense in senses] + ([literal] if literal else [])
        return [0] * len(senses), make_prototypes(self.model, lexicon, kind, lemma, groups)

    def _choices_of(self, candidates: Sequence[Candidate], lexicon: Lexicon) -> list[Any]:
        if lexicon is not self._lexicon:
            self._choices, self._lexicon = {}, lexicon
        choices, found = self._choices, []
        for kind, lemma, _, _ in candidates:
            if (choice := choices.get((kind, lemma))) is None:
                choice = self._choice(kind, lemma, lexicon)
                # Coined verbs are without number.
                if lexicon.senses(kind, lemma):
                    choices[kind, lemma] = choice
            found.append(choice)
        return found

    def _forward(
        self, words: Text, candidates: Sequence[Candidate], lexicon: Lexicon, is_train: bool
    ) -> tuple[Answers, Callable[[Answers], None]]:
        choices = self._choices_of(candidates, lexicon)
        output, backprop_output = self.model((words, candidates), is_train)
        logits, meanings = output[:, :LOGITS], np.ascontiguousarray(output[:, LOGITS:])
        sense_layer = self.model.get_ref("senses")
        senses, backprop_senses = sense_layer((meanings, [rows for rows, _ in choices]), is_train)
        by_example = [
            (n, len(rows), own) for n, (rows, own) in enumerate(choices) if own is not None
        ]
        for number, count, own in by_example:
            scores = own[:, :-1] @ meanings[number] + own[:, -1]
            senses[number, :count] = scores[:count]
            if len(scores) > count:
                is_judged = get_kinds()[candidates[number].kind].usage is None
                place = number, IDIOMATIC if is_judged else PRESENT
                opinion = np.tanh(logits[place] / _MOST_AGAINST_EXAMPLES) * _MOST_AGAINST_EXAMPLES
                logits[place] = opinion + scores[:count].max() - scores[count]

        def backprop(gradient: Answers) -> None:
            d_senses = gradient.senses.astype(np.float32)
            d_meanings = backprop_senses(d_senses)
            for number, count, own in by_example:
                d_meanings[number] += d_senses[number, :count] @ own[:count, :-1]
            columns = gradient.present, gradient.idiomatic, d_meanings
            backprop_output(np.column_stack(columns).astype(np.float32))

        return Answers(logits[:, PRESENT], logits[:, IDIOMATIC], senses), backprop

    def __call__(self, words: Text, candidates: Sequence[Candidate], lexicon: Lexicon) -> Answers:
        batches = minibatch(candidates, _CANDIDATES_AT_ONCE)
        return join([self._forward(words, batch, lexicon, False)[0] for batch in batches])

    def learn(
        self,
        words: Text,
        candidates: Sequence[Candidate],
        lexicon: Lexicon,
        truths: Answers,
        weights: Any = 1.0,
    ) -> float:
        """Adds to the gradients, and returns the loss."""
        logits, backprop = self._forward(words, candidates, lexicon, True)
        loss, gradient = cross_entropy(logits, truths, weights)
        backprop(gradient)
        return loss

    def forget_prototypes(self) -> None:
        """Training moves the vectors of the examples."""
        self._choices = {}
