"""The `idiom_classifier` factory."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc

from ..lexicon.entries import IDIOM
from ..matching.candidates import Candidate
from ..matching.words import Words
from ..models.network import Network
from ..published.idioms.methods import forms_of, make_method
from ..published.idioms.tokens import describe
from .given import GIVEN, add_given_spans
from .method import Decision
from .pipe import ExpressionPipe
from .scoring import Scorer

MODEL = {"@architectures": "spacy_mwe.WindowCNN.v1", "width": 96, "depth": 2, "context": 12}

# Below even odds a candidate can only come out as literal, where a wrong listing costs little.
_LEAST_PRESENCE = 0.2


class IdiomClassifier(ExpressionPipe):
    """Finds idioms, says of each use whether it is idiomatic or literal, and finds light verbs."""

    kind = IDIOM
    spans_key: str | None = None

    def propose(self, docs: Sequence[Doc], words: Words) -> list[Candidate]:
        found = self.lexicon(words)
        return add_given_spans(found, docs, words, self.spans_key) if self.spans_key else found

    def describe(self, candidate: Candidate, words: Words) -> tuple[int | None, bool | None]:
        token = describe(candidate, words, self.lexicon, forms_of(self.method))
        return (token.pattern, token.is_canonical) if token.pair else (None, None)

    def decide(
        self, candidates: Sequence[Candidate], probabilities: np.ndarray
    ) -> Iterator[Decision]:
        threshold, idioms, light_verbs = self.threshold, [], []
        for candidate, (present, idiomatic) in zip(candidates, probabilities.tolist(), strict=True):
            if candidate.kind != IDIOM:
                light_verbs += [Decision(candidate, True, present)] * (present >= threshold)
            elif GIVEN in candidate.traits:
                idioms.append((candidate, 1.0, idiomatic))
            elif present >= _LEAST_PRESENCE:
                idioms.append((candidate, present, idiomatic))

        # Of two idioms on the same words the longer wins, then the likelier. One shared word is
        # no conflict: "lost his head and his temper".
        idioms.sort(
            key=lambda row: (
                GIVEN not in row[0].traits,
                -len(row[0].members),
                -row[1],
                row[0].is_loose,
            )
        )
        owners: dict[int, list[int]] = defaultdict(list)
        taken: set[int] = set()
        for number, (candidate, present, idiomatic) in enumerate(idioms):
            rivals = [owner for member in candidate.members for owner in owners[member]]
            if len(set(rivals)) == len(rivals):
                for member in candidate.members:
                    owners[member].append(number)
                if is_idiomatic := present * idiomatic >= threshold:
                    taken.update(candidate.members)
                yield Decision(candidate, is_idiomatic, present * idiomatic)

        # A noun has one light verb, and none inside an idiom.
        for decision in sorted(light_verbs, key=lambda decision: -decision.score):
            members = decision.candidate.members
            if (noun := members[0 if decision.candidate.is_reordered else -1]) not in taken:
                taken.add(noun)
                yield decision


@Language.factory(
    "idiom_classifier",
    assigns=["doc.spans", "doc._.idioms", "doc._.mwes"],
    default_config={
        "method": "neural",
        "threshold": 0.5,
        "kinds": None,
        "lexicon": None,
        "spans_key": None,
        "k": 5,
        "model": MODEL,
        "scorer": {"@scorers": "spacy_mwe.scorer.v1"},
    },
    default_score_weights={"idiom_usage_acc": 0.5, "idiom_f": 0.5, "idiom_p": 0.0, "idiom_r": 0.0},
)
def make_idiom_classifier(
    nlp: Language,
    name: str,
    model: Network,
    method: str,
    threshold: float,
    kinds: list[str] | None,
    lexicon: str | Path | None,
    spans_key: str | None,
    k: int,
    scorer: Scorer | None,
) -> IdiomClassifier:
    chosen = make_method(name, method, model, int(k))
    classifier = IdiomClassifier(
        nlp, model, name, chosen, threshold=threshold, kinds=kinds, lexicon=lexicon, scorer=scorer
    )
    classifier.spans_key = spans_key
    return classifier
