import os
import shutil
from pathlib import Path

import pytest
import spacy
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


def _missing(reason):
    """CI supplies everything, so there a skip is a failure."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


@pytest.fixture(scope="session")
def make_nlp():
    def make(host=None, **config):
        nlp = host or spacy.blank("en")
        nlp.add_pipe("idiom_classifier", config=config)
        nlp.add_pipe("vpc_recognizer", config=config)
        return nlp

    return make


@pytest.fixture(scope="session")
def nlp(make_nlp):
    return make_nlp()


@pytest.fixture(scope="session")
def recognizer():
    nlp = spacy.blank("en")
    nlp.add_pipe("mwe_recognizer")
    return nlp


@pytest.fixture(scope="session")
def blank():
    return spacy.blank("en")


@pytest.fixture(scope="session")
def results():
    """All that the extensions say of a Doc, as plain values."""

    def read(doc):
        others = [span for span in doc._.mwes if span.label_ not in ("idiom", "vpc")]
        return [
            (
                span._.mwe_kind,
                span._.mwe_lemma,
                [token.text for token in span._.mwe_tokens],
                span._.is_idiomatic,
                pytest.approx(span._.mwe_score, abs=2e-4),
                span._.mwe_sense,
            )
            for span in doc._.idioms + doc._.vpcs + others
        ]

    return read


@pytest.fixture
def small_pipeline():
    if not spacy.util.is_package("en_core_web_sm"):
        _missing("en_core_web_sm is not installed")
    return spacy.load("en_core_web_sm")


@pytest.fixture(scope="session")
def train_extra():
    if not all(map(spacy.util.is_package, ["huggingface_hub", "onnx", "safetensors"])):
        _missing("the train extra is not installed")


@pytest.fixture(scope="session")
def needs():
    def check(package, program=None):
        if not spacy.util.is_package(package):
            _missing(f"{package} is not installed")
        if program and not shutil.which(program):
            _missing(f"{program} is not on the PATH")

    return check


@pytest.fixture(scope="session")
def dask_extra():
    if not spacy.util.is_package("distributed"):
        _missing("the dask extra is not installed")


@pytest.fixture(scope="session")
def reference_data():
    if not os.environ.get("SPACY_MWE_DATA"):
        _missing("SPACY_MWE_DATA does not name the reference data")
    return Path(os.environ["SPACY_MWE_DATA"])
