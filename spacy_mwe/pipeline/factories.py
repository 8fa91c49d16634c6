"""The three factories. spaCy imports this file into every pipeline, so it imports little."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from spacy.language import Language
from thinc.api import Model

from ..kinds import IDIOM_CLASSIFIER, VPC_RECOGNIZER

RECOGNIZER = "mwe_recognizer"
MODEL = {"@architectures": "spacy_mwe.WindowCNN.v1", "width": 96, "depth": 3, "context": None}

_SETTINGS = {
    "method": "neural",
    "threshold": 0.5,
    "kinds": None,
    "lexicon": None,
    "spans_key": None,
    "k": 5,
    "model": MODEL,
    "scorer": {"@scorers": "spacy_mwe.scorer.v1"},
}


def _register(factory: str, extensions: list[str], score_weights: dict[str, Any]) -> Callable:
    def make_pipe(
        nlp: Language,
        name: str,
        model: Model,
        method: str | dict[str, Any],
        threshold: float,
        kinds: list[str] | None,
        lexicon: str | Path | None,
        spans_key: str | None,
        k: int,
        scorer: Callable | None,
    ) -> Any:
        from .choices import choose_kinds, choose_method
        from .pipe import ExpressionPipe

        preset = None if factory == RECOGNIZER else factory
        chosen = choose_method(name, method, model, int(k), preset)
        return ExpressionPipe(
            nlp,
            name,
            chosen,
            kinds=choose_kinds(name, kinds, chosen, preset),
            threshold=threshold,
            lexicon=lexicon,
            spans_key=spans_key,
            scorer=scorer,
        )

    return Language.factory(
        factory,
        assigns=["doc.spans", *(f"doc._.{name}" for name in (*extensions, "mwes"))],
        default_config=_SETTINGS,
        default_score_weights=score_weights,
        func=make_pipe,
    )


make_mwe_recognizer = _register(
    RECOGNIZER,
    ["idioms", "vpcs"],
    {"spans_mwe_f": 0.5, "idiom_usage_acc": 0.3, "mwe_sense_acc": 0.2},
)
make_idiom_classifier = _register(
    IDIOM_CLASSIFIER,
    ["idioms"],
    {"idiom_usage_acc": 0.5, "idiom_f": 0.5, "idiom_p": 0.0, "idiom_r": 0.0},
)
make_vpc_recognizer = _register(
    VPC_RECOGNIZER, ["vpcs"], {"vpc_f": 1.0, "vpc_p": 0.0, "vpc_r": 0.0, "vpc_usage_acc": 0.0}
)
