import pytest

from spacy_mwe.annotations.expression import Expression
from spacy_mwe.annotations.records import char_ranges, write_expressions
from spacy_mwe.lexicon.lexicon import shipped_lexicon
from spacy_mwe.matching.candidates import Candidate
from spacy_mwe.pipeline.decisions import decide
from spacy_mwe.pipeline.method import Judged
from spacy_mwe.pipeline.supervision import labelled_candidates


def decided(*rows):
    judged = [Judged(Candidate(*row[:3]), row[3], 1.0) for row in rows]
    results = decide(judged, lexicon=shipped_lexicon(), threshold=0.5)
    return [(*result.candidate[:2], round(result.score, 2)) for result in results]


def test_a_lemma_of_two_kinds_is_not_lost_between_them():
    both = ("vpc", "look over", (0, 1), 0.4), ("prepositional_verb", "look over", (0, 1), 0.45)
    assert decided(*both) == [("prepositional_verb", "look over", 0.85)]


def test_the_same_lemma_on_other_words_adds_nothing():
    rows = ("prepositional_verb", "look over", (0, 1), 0.45), ("vpc", "look over", (0, 2), 0.4)
    assert decided(*rows) == []


@pytest.mark.parametrize(
    ("phrasal", "plain", "expected"),
    [(0.4, 0.4, ("directional", "walk away", 0.8)), (0.9, 0.3, ("vpc", "walk away", 0.9))],
)
def test_a_direction_gains_from_its_phrasal_verb_but_gives_it_nothing(phrasal, plain, expected):
    rows = ("vpc", "walk away", (0, 1), phrasal), ("directional", "walk away", (0, 1), plain)
    assert decided(*rows) == [expected]


def test_a_particle_goes_to_its_likelier_verb():
    rivals = ("vpc", "let down", (0, 4), 0.9), ("vpc", "cool down", (3, 4), 1.0)
    assert decided(*rivals) == [("vpc", "cool down", 1.0)]


def test_a_marked_particle_teaches_that_no_other_verb_has_it(blank):
    doc = blank("Let the soup cool down and give up.")
    write_expressions(doc, "vpc", [Expression("vpc", "cool down", char_ranges(doc, [3, 4]), True)])
    _, candidates, labels = labelled_candidates([doc], [doc], shipped_lexicon("vpc"))
    taught = {c.lemma: label.is_present for c, label in zip(candidates, labels, strict=True)}
    assert taught == {"cool down": True, "let down": False}
