"""The `vpc_recognizer` factory."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from spacy.language import Language

from ..lexicon.entries import VPC
from ..matching.candidates import Candidate
from ..models.network import Network
from ..published.vpcs.methods import make_method
from .method import Decision
from .pipe import ExpressionPipe
from .scoring import Scorer

MODEL = {"@architectures": "spacy_mwe.WindowCNN.v1", "width": 96, "depth": 3, "context": 5}


class VpcRecognizer(ExpressionPipe):
    """Finds verbs with their particles, split or not, and prepositional verbs."""

    kind = VPC

    def decide(
        self, candidates: Sequence[Candidate], probabilities: np.ndarray
    ) -> Iterator[Decision]:
        threshold = self.threshold
        rows = [
            Decision(candidate, idiomatic >= 0.5 or candidate.kind != VPC, present)
            for candidate, (present, idiomatic) in zip(
                candidates, probabilities.tolist(), strict=True
            )
            if present >= threshold
        ]
        # A particle has one verb and a verb one particle. "put up with" wins over "put up".
        rows.sort(key=lambda row: (-len(row.candidate.members), -row.score))
        taken: set[int] = set()
        for row in rows:
            if taken.isdisjoint(row.candidate.members):
                taken.update(row.candidate.members)
                yield row


@Language.factory(
    "vpc_recognizer",
    assigns=["doc.spans", "doc._.vpcs", "doc._.mwes"],
    default_config={
        "method": "neural",
        "threshold": 0.5,
        "kinds": None,
        "lexicon": None,
        "model": MODEL,
        "scorer": {"@scorers": "spacy_mwe.scorer.v1"},
    },
    default_score_weights={"vpc_f": 1.0, "vpc_p": 0.0, "vpc_r": 0.0, "vpc_usage_acc": 0.0},
)
def make_vpc_recognizer(
    nlp: Language,
    name: str,
    model: Network,
    method: str | dict[str, Any],
    threshold: float,
    kinds: list[str] | None,
    lexicon: str | Path | None,
    scorer: Scorer | None,
) -> VpcRecognizer:
    chosen = make_method(name, method, model)
    return VpcRecognizer(
        nlp, model, name, chosen, threshold=threshold, kinds=kinds, lexicon=lexicon, scorer=scorer
    )
