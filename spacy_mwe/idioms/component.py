"""The `idiom_classifier` factory."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache

import numpy as np
from spacy.language import Language

from ..component import Decision, ExpressionPipe
from ..lexicon.candidates import Candidate, Matcher
from ..lexicon.entries import IDIOM, read_idioms
from ..lexicon.idiom_matcher import IdiomMatcher
from ..neural.network import Network
from ..scoring import Scorer

MODEL = {"@architectures": "spacy_mwe.WindowCNN.v1", "width": 96, "depth": 2, "context": 12}

# Below even odds a candidate can only come out as literal, where a wrong listing costs little.
_LEAST_PRESENCE = 0.2


class IdiomClassifier(ExpressionPipe):
    """Finds the lexicon's idioms and says of each use whether it is idiomatic or literal."""

    kind = IDIOM

    @staticmethod
    @cache
    def matcher() -> Matcher:
        return IdiomMatcher(read_idioms())

    def decide(
        self, candidates: Sequence[Candidate], probabilities: np.ndarray
    ) -> Iterator[Decision]:
        rows = [
            (candidate, present, idiomatic)
            for candidate, (present, idiomatic) in zip(
                candidates, probabilities.tolist(), strict=True
            )
            if present >= _LEAST_PRESENCE
        ]
        # Of two idioms on the same words the longer wins, then the likelier. One shared word is
        # no conflict: "lost his head and his temper".
        rows.sort(key=lambda row: (-len(row[0].members), -row[1]))
        owners: dict[int, list[int]] = defaultdict(list)
        for number, (candidate, present, idiomatic) in enumerate(rows):
            shared = Counter(owner for member in candidate.members for owner in owners[member])
            if max(shared.values(), default=0) < min(2, len(candidate.members)):
                for member in candidate.members:
                    owners[member].append(number)
                yield candidate, present * idiomatic >= self.threshold, present * idiomatic


@Language.factory(
    "idiom_classifier",
    assigns=["doc.spans", "doc._.idioms", "doc._.mwes"],
    default_config={
        "method": "neural",
        "threshold": 0.5,
        "model": MODEL,
        "scorer": {"@scorers": "spacy_mwe.scorer.v1"},
    },
    default_score_weights={"idiom_usage_acc": 0.5, "idiom_f": 0.5, "idiom_p": 0.0, "idiom_r": 0.0},
)
def make_idiom_classifier(
    nlp: Language, name: str, model: Network, method: str, threshold: float, scorer: Scorer | None
) -> IdiomClassifier:
    return IdiomClassifier(nlp, model, name, method=method, threshold=threshold, scorer=scorer)
