"""The `vpc_recognizer` factory."""

from collections.abc import Iterator, Sequence
from functools import cache

import numpy as np
from spacy.language import Language

from ..component import Decision, ExpressionPipe
from ..lexicon.candidates import Candidate, Matcher
from ..lexicon.entries import VPC, read_verbs, read_vpcs
from ..lexicon.vpc_matcher import VpcMatcher
from ..neural.network import Network
from ..scoring import Scorer

MODEL = {"@architectures": "spacy_mwe.WindowCNN.v1", "width": 96, "depth": 3, "context": 5}


class VpcRecognizer(ExpressionPipe):
    """Finds verbs with their particles, split or not."""

    kind = VPC

    @staticmethod
    @cache
    def matcher() -> Matcher:
        return VpcMatcher(read_vpcs(), read_verbs())

    def decide(
        self, candidates: Sequence[Candidate], probabilities: np.ndarray
    ) -> Iterator[Decision]:
        rows = [
            (candidate, idiomatic >= 0.5, present)
            for candidate, (present, idiomatic) in zip(
                candidates, probabilities.tolist(), strict=True
            )
            if present >= self.threshold
        ]
        # A particle has one verb and a verb one particle. "put up with" wins over "put up".
        rows.sort(key=lambda row: (-len(row[0].members), -row[2]))
        taken: set[int] = set()
        for row in rows:
            if taken.isdisjoint(row[0].members):
                taken.update(row[0].members)
                yield row


@Language.factory(
    "vpc_recognizer",
    assigns=["doc.spans", "doc._.vpcs", "doc._.mwes"],
    default_config={
        "method": "neural",
        "threshold": 0.5,
        "model": MODEL,
        "scorer": {"@scorers": "spacy_mwe.scorer.v1"},
    },
    default_score_weights={"vpc_f": 1.0, "vpc_p": 0.0, "vpc_r": 0.0, "vpc_usage_acc": 0.0},
)
def make_vpc_recognizer(
    nlp: Language, name: str, model: Network, method: str, threshold: float, scorer: Scorer | None
) -> VpcRecognizer:
    return VpcRecognizer(nlp, model, name, method=method, threshold=threshold, scorer=scorer)
