"""Viterbi and the chart parser against brute force."""

from itertools import accumulate, pairwise, product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from spacy_mwe.published.vpcs.chart import WIDEST_GAP, Parser, Rule, X
from spacy_mwe.published.vpcs.hmm import Hmm, viterbi
from spacy_mwe.published.vpcs.scfg import Grammar
from spacy_mwe.published.vpcs.sequences import Sentence


@given(st.lists(st.integers(1, 5), max_size=4), st.integers(0, 10_000))
def test_viterbi_finds_the_best_path(lengths, seed):
    random = np.random.default_rng(seed)
    start, moves, emissions = (random.normal(size=s) for s in (3, (3, 3), (sum(lengths), 3)))
    bounds = list(pairwise(accumulate(lengths, initial=0)))
    path = viterbi(start, moves, emissions, bounds)
    for first, end in bounds:

        def weight(states, first=first):
            emitted = sum(emissions[first + i, state] for i, state in enumerate(states))
            return start[states[0]] + emitted + sum(moves[move] for move in pairwise(states))

        assert tuple(path[first:end]) == max(product(range(3), repeat=end - first), key=weight)


def derivations(rules, words, start, end):
    """Every way to cover the words, as a weight and the pairs."""
    if start == end:
        yield 0, []
        return
    if not any(rule.source == (words[start],) for rule in rules):
        yield from derivations(rules, words, start + 1, end)
    for source, target, own in rules:
        for gap in range(1, WIDEST_GAP + 1) if X in source else [0]:
            cuts = list(accumulate((gap if s == X else 1 for s in source), initial=start))
            if cuts[-1] > end or any(
                s not in (X, words[i]) for s, i in zip(source, cuts, strict=False)
            ):
                continue
            pair = [(cuts[target.index("1")], cuts[target.index("+")])] if "1" in target else []
            hole = cuts[source.index(X)] if gap else start
            inner = derivations(rules, words, hole, hole + gap)
            for (a, below), (b, after) in product(inner, derivations(rules, words, cuts[-1], end)):
                yield own + a + b, sorted(pair + below + after)


LETTERS = st.sampled_from("ab")


@st.composite
def any_rule(draw):
    target = draw(st.sampled_from(["0", "00", "1+", "1X+", "0X0", "10+", "1X+0", "01X0+"]))
    source = tuple(X if mark == "X" else draw(LETTERS) for mark in target)
    return Rule(source, target, draw(st.integers(-6, 2)))


@given(st.lists(any_rule(), max_size=6), st.lists(LETTERS, max_size=7))
def test_the_chart_parser_finds_a_best_derivation(rules, words):
    every = list(derivations(rules, words, 0, len(words)))
    weight, pairs = Parser(rules).parse(words)
    assert weight == max(every)[0]
    assert (weight, pairs) in every


TRAINING = [
    Sentence("we knock him out".split(), [(1, 3)]),
    Sentence("they knock the champion out".split(), [(1, 4)]),
    Sentence("we knock out teeth".split(), [(1, 2)]),
    Sentence("we knock twice".split(), []),
    *[Sentence("they walk out".split(), [])] * 3,
]


def test_rules_are_hierarchical_and_weighted():
    rules = {rule[:2]: rule.log_weight for rule in Grammar.from_sentences(TRAINING.copy).rules}
    assert rules[("knock", X, "out"), "1X+"] == pytest.approx(np.log(2 / 2.5), abs=1e-3)
    assert rules[("out",), "0"] == pytest.approx(np.log(3.5 / 6.5), abs=1e-3)


@pytest.mark.parametrize("model", [Grammar, Hmm])
def test_a_gap_that_training_never_had(model):
    learned = model.from_arrays(model.from_sentences(TRAINING.copy).to_arrays())
    words = "we knock three tall giants out they walk home".split()
    assert list(learned.pairs(words, [(0, 6), (6, 9)])) == [(1, 5)]


def test_a_pair_inside_a_gap():
    parser = Parser([Rule(("a", X, "b"), "1X+", 1), Rule(("c", "d"), "1+", 1)])
    assert parser.parse("a z c d b".split()) == (2, [(0, 4), (2, 3)])


def test_a_long_sentence_is_parsed_without_deep_recursion():
    parser = Parser([Rule(("a", X, "b"), "1X+", 1)])
    assert len(parser.parse(["a", "z", "b"] * 5000)[1]) == 5000
