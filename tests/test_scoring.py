from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st
from spacy.training import Example

from spacy_mwe.annotations.expression import Expression
from spacy_mwe.annotations.records import COMPLETE, char_ranges, write_expressions
from spacy_mwe.pipeline.scoring import score_expressions, token_counts

TEXT = "She looked it up and ran up the hill and put up with it and gave in"


def annotated(blank, *groups):
    doc = blank(TEXT)
    write_expressions(
        doc, "vpc", [Expression("vpc", "", char_ranges(doc, g), True) for g in groups]
    )
    return doc


@pytest.mark.parametrize(("complete", "precision"), [(None, 1 / 2), (["vpc"], 1 / 3)])
def test_an_unmarked_result_is_wrong_only_in_a_complete_reference(blank, complete, precision):
    reference = annotated(blank, [1, 3], [10, 11, 12], [15, 16])
    reference._.set(COMPLETE, complete)
    predicted = annotated(blank, [1, 3], [5, 6], [10, 11])
    scores = score_expressions([Example(predicted, reference)], kinds=["vpc"])
    assert (scores["vpc_p"], scores["vpc_r"]) == pytest.approx((precision, 1 / 3))
    assert (scores["vpc_split_f"], scores["vpc_unsplit_f"]) == (1, 0)
    assert scores["vpc_token_r"] == pytest.approx(4 / 7)
    assert scores["vpc_usage_acc"] == pytest.approx(1 / 3)
    assert scores["spans_mwe_p"] == scores["spans_mwe_per_type"]["vpc"]["p"] == scores["vpc_p"]


GROUPS = st.lists(
    st.frozensets(st.integers(0, 7).map(lambda i: (i, i + 1)), min_size=1, max_size=3), max_size=3
)


@given(GROUPS, GROUPS)
def test_the_token_measure_takes_the_best_pairing(marked, found):
    pairings = permutations(found + [frozenset()] * len(marked), len(marked))
    best = max(sum(len(a & b) for a, b in zip(marked, p, strict=True)) for p in pairings)
    assert token_counts(marked, found).tp == best


@pytest.mark.parametrize(("kinds", "recall"), [(["vpc"], 1), (["vpc", "directional"], 1 / 2)])
def test_a_kind_that_nothing_looks_for_is_not_in_the_totals(blank, kinds, recall):
    reference = annotated(blank, [1, 3])
    use = Expression("directional", "run up", char_ranges(reference, [5, 6]))
    write_expressions(reference, "directional", [use])
    scores = score_expressions([Example(annotated(blank, [1, 3]), reference)], kinds=kinds)
    assert scores["spans_mwe_r"] == recall
