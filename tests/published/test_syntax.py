import numpy as np
import pytest
import spacy

from spacy_mwe.matching.words import Words
from spacy_mwe.published.idioms.fixedness import lemma_of, rank_pairs
from spacy_mwe.verb_noun.forms import canonical_patterns
from spacy_mwe.verb_noun.syntax import find_verb_nouns, vnc_pattern


@pytest.mark.parametrize(
    ("text", "pattern"),
    [
        ("They pulled string.", 1),
        ("They pulled a long string.", 2),
        ("They pulled the red string.", 3),
        ("They pulled that string.", 4),
        ("They pulled the puppet's string.", 5),
        ("They pulled strings.", 6),
        ("They pulled all the right strings.", 7),
        ("They pulled those strings.", 8),
        ("They pulled their own strings.", 9),
        ("They pulled every string.", 10),
        ("The strings had been quietly pulled.", 11),
    ],
)
def test_the_eleven_patterns(blank, text, pattern):
    [token] = find_verb_nouns(Words([blank(text)]))
    assert (token.verb, token.noun, token.pattern) == ("pull", "string", pattern)


@pytest.mark.parametrize(
    "text",
    [
        "A pull string.",
        "Let's talk.",
        "Does this help?",
        "They pulled Harriet.",
        "They pulled. Strings!",
    ],
)
def test_what_is_no_verb_with_its_object(blank, text):
    assert list(find_verb_nouns(Words([blank(text)]))) == []


@pytest.mark.parametrize(
    ("text", "pattern"),
    [("made a slow but sure and very welcome gain", 2), ("made a few gains", 10)],
)
def test_the_determiner_of_a_long_phrase(text, pattern):
    assert vnc_pattern(text.split(), 0, text.count(" ")) == pattern


def test_canonical_forms_use_the_sample_deviation():
    assert canonical_patterns(np.array([0, 0, 50, 0, 40, 2, 0, 0, 0, 1, 3])) == [3, 5]
    # The second lies one deviation of the population above the mean, but not one of the sample.
    assert canonical_patterns(np.array([100, 44, *[0] * 9])) == [1]
    assert canonical_patterns(np.ones(11)) == []


@pytest.mark.parametrize("method", ["neural", "fast", "cform", "knn", "baseline"])
def test_every_method_sets_the_pattern(method):
    nlp = spacy.blank("en")
    nlp.add_pipe("idiom_classifier", config={"method": method})
    doc = nlp("He kicked the bucket. The hatchet was buried at last. It is a piece of cake.")
    assert [(span._.vnc_pattern, span._.is_canonical) for span in doc._.idioms] == [
        (3, True),
        (11, False),
        (None, None),  # at last
        (None, None),
    ]


def test_a_fixed_pair_ranks_first():
    free = [2, 5, 6, 1, 2, 2, 3, 0, 1, 1, 2]
    counts = {f"{v} {n}": free for v in ("buy", "sell", "carry") for n in ("box", "bag", "basket")}
    counts |= {"kick bucket": [0] * 8 + [25, 0, 0], "kick box": [1] + [0] * 10}
    first, *others = rank_pairs(counts, 5)
    assert (first.pair, first.overall, len(others)) == ("kick bucket", 1, 9)
    assert lemma_of(first.pair, first.patterns) == "kick someone's buckets"
