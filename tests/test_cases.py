"""Model-labelled sentences, members in brackets. They are never training data."""

from pathlib import Path

import pytest

from spacy_mwe.annotations.records import read_expressions
from spacy_mwe.storage.tables import read_table
from workflow.prepare.own import unbracket

CASES = read_table(Path(__file__).parent / "cases.tsv")
USAGES = {True: "idiomatic", False: "literal"}


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["text"])
def test_verdict(nlp, case):
    text, members = unbracket(case["text"])
    verdicts = [
        (USAGES[found.is_idiomatic] if found.kind == "idiom" else found.kind, found.members)
        for found in read_expressions(nlp(text))
        if found.lemma == case["lemma"]
    ]
    assert verdicts == ([] if case["verdict"] == "none" else [(case["verdict"], members)])
