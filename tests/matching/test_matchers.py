from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from spacy_mwe.kinds import get_kinds
from spacy_mwe.lexicon.lexicon import shipped_lexicon
from spacy_mwe.matching.pair_index import PairIndex
from spacy_mwe.matching.pattern_matcher import PatternMatcher
from spacy_mwe.matching.words import Words
from spacy_mwe.pipeline.supervision import locate
from spacy_mwe.storage.tables import read_table
from workflow.prepare.own import unbracket

CASES = read_table(Path(__file__).parent / "candidates.tsv")


def proposed(docs):
    words = Words(docs)
    candidates = shipped_lexicon("idiom", "vpc")(words)
    return [(found.lemma, found.members) for _, found in locate(words, candidates)]


def entry(pattern, kind="idiom"):
    return get_kinds()[kind].read_entry([pattern, pattern, "-", "never"])


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["text"])
def test_candidates(blank, case):
    text, members = unbracket(case["text"])
    assert ((case["lemma"], members) in proposed([blank(text)])) == (case["proposed"] == "yes")


@pytest.mark.parametrize(
    ("space", "count"),
    [("\n", 2), ("\r\n", 2), ("  ", 2), ("\u00a0", 2), ("\n\n", 0), ("\r\n \r\n", 0), (". ", 0)],
)
def test_only_a_blank_line_or_a_stop_divides(blank, space, count):
    found = proposed([blank(f"we spilled the{space}beans and gave{space}up")])
    assert sum(lemma in ("spill the beans", "give up") for lemma, _ in found) == count


@pytest.mark.parametrize("ending", [".[3]", "[citation needed]", ",</i>", "’and more", "—(so)"])
def test_a_word_stuck_to_what_follows(blank, ending):
    assert "spill the beans" in dict(proposed([blank(f"She spilled the beans{ending} Yes.")]))


def test_no_candidate_crosses_docs(blank):
    assert proposed([blank("we spilled the"), blank("beans we gave"), blank("up")]) == []


def test_many_slots_do_not_multiply_the_work(blank):
    matcher = PatternMatcher([entry("zig zag " + "(<obj>) " * 40 + "zog")])
    [candidate] = matcher(Words([blank("zig zag " + "word " * 150 + "zog")]))
    assert candidate.members == (0, 1, 152)


@pytest.mark.parametrize("pattern", ["kick:x the bucket", "kick <thing>", "(the) bucket"])
def test_bad_patterns_are_refused(pattern):
    with pytest.raises(ValueError, match="pattern"):
        PatternMatcher([entry(pattern)])


LETTERS = st.sampled_from("abcd")
OFFSETS = st.integers(-12, 12).filter(bool)


@given(st.lists(LETTERS, max_size=40), st.lists(st.tuples(LETTERS, LETTERS, OFFSETS), max_size=8))
def test_pair_index_agrees_with_brute_force(text, pairs):
    index = PairIndex(
        [(frozenset(anchor), frozenset(other), offset, offset) for anchor, other, offset in pairs]
    )
    type_of = np.array(["abcd".index(letter) for letter in text], np.int64)
    assert set(zip(*index.search(list("abcd"), type_of), strict=True)) == {
        (i, i + offset, number)
        for number, (anchor, other, offset) in enumerate(pairs)
        for i, word in enumerate(text)
        if word == anchor and 0 <= i + offset < len(text) and text[i + offset] == other
    }


@pytest.mark.parametrize(
    ("pattern", "text", "count"),
    [
        ("in fact", "in actual fact", 0),
        ("no way", "no freaking way", 1),
        ("as well as", "as very well as", 0),
        ("ice cream:n", "ice bloody cream", 0),
        ("what is|'s more", "what's more", 1),
        ("a catch-22:n", "what a Catch-22", 1),
        ("a|no walk in the park", "Walk in the park!", 1),
        ("gimme five", "give me 5", 1),
    ],
)
def test_what_short_patterns_allow(blank, pattern, text, count):
    assert len(PatternMatcher([entry(pattern)])(Words([blank(text)]))) == count


@pytest.mark.parametrize(
    ("kind", "pattern", "text", "members"),
    [
        ("idiom", "the last straw", "He snored. Last straw, I left.", [(3, 4)]),
        ("idiom", "the last straw", "It was the very last straw.", [(2, 4, 5)]),
        ("idiom", "the last straw", "It was the last last straw.", [(2, 3, 5)]),
        ("idiom", "the last straw", "He took my last straw.", []),
        ("idiom", "kick:v the bucket", "He kicked the red bucket.", []),
        ("light_verb", "make:v <det> decision:n", "We made a decision yesterday.", [(1, 3)]),
        ("light_verb", "make:v <det> decision:n", "We made a decision tree.", []),
        ("light_verb", "put:v <det> pressure:n", "Running puts a lot of pressure on it.", [(1, 5)]),
        ("light_verb", "have:v <det> fun", "The kids had loads of fun.", [(2, 5)]),
    ],
)
def test_what_the_words_around_a_pattern_allow(blank, kind, pattern, text, members):
    found = PatternMatcher([entry(pattern, kind)])(Words([blank(text)]))
    assert [candidate.members for candidate in found] == members
