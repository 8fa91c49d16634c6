import sys

import pytest
import spacy

from spacy_mwe import kinds
from spacy_mwe.lexicon.lexicon import shipped_lexicon

TEXT = (
    "Of course she came back, made up her mind and put the real estate deal off. "
    "We took a walk, ran out of time and looked after the credit card."
)

MOTTO = """
from pathlib import Path

from . import IDIOM_CLASSIFIER
from .kind import Kind

KIND = Kind(name="motto", title="motto", preset=IDIOM_CLASSIFIER, folder=Path(__file__).parent)
"""
TABLE = (
    "lemma\tpattern\tvaries\tliteral\tsense\tgloss\n"
    "ship early\tship:v early , ship:v often\t-\tnever\tmotto.ship_early.1\trelease often\n"
)


def found(nlp, text=TEXT):
    return [(span.label_, span.kb_id_) for span in nlp(text)._.mwes]


def test_one_component_finds_every_kind(recognizer):
    assert found(recognizer) == [
        ("phrase", "of course"),
        ("directional", "come back"),
        ("idiom", "make up one's mind"),
        ("vpc", "put off"),
        ("compound", "real estate"),
        ("light_verb", "take a walk"),
        ("vpc", "run out of"),
        ("idiom", "out of time"),
        ("prepositional_verb", "look after"),
        ("compound", "credit card"),
    ]


def test_the_presets_agree_with_it(nlp, recognizer, results):
    of_theirs = [row for row in results(recognizer(TEXT)) if row[0] in kinds.default_kinds()]
    assert results(nlp(TEXT)) == of_theirs


def test_the_presets_find_the_other_kinds_when_asked(recognizer):
    nlp = spacy.blank("en")
    for preset in kinds.presets():
        names = [name for name, kind in kinds.get_kinds().items() if kind.preset == preset]
        nlp.add_pipe(preset, config={"kinds": names})
    assert found(nlp) == found(recognizer)


def test_a_verb_inside_an_idiom_is_only_in_vpcs(nlp):
    doc = nlp("In the end they threw in the towel.")
    assert [span.kb_id_ for span in doc._.vpcs] == ["throw in"]
    assert "throw in" not in [span.kb_id_ for span in (*doc._.mwes, *doc.spans["mwe"])]
    assert [span.kb_id_ for span in doc[4]._.mwes] == ["throw in the towel"]


def test_a_direction_is_never_in_vpcs(recognizer):
    doc = recognizer("She walked away and never came back.")
    assert [span.label_ for span in doc._.mwes] == ["directional"] * 2
    assert doc._.vpcs == []


@pytest.mark.parametrize(
    "text", ["The price of course books has risen.", "We are going to Lisbon by train."]
)
def test_a_chance_meeting_is_no_phrase(recognizer, text):
    assert [row for row in found(recognizer, text) if row[0] == "phrase"] == []


@pytest.fixture
def with_mottos(tmp_path, monkeypatch):
    (tmp_path / "motto.py").write_text(MOTTO)
    (tmp_path / "mottos.tsv").write_text(TABLE)
    monkeypatch.setattr(kinds, "__path__", [*kinds.__path__, str(tmp_path)])
    kinds.get_kinds.cache_clear()
    yield
    del sys.modules[f"{kinds.__name__}.motto"]
    kinds.get_kinds.cache_clear()
    shipped_lexicon.cache_clear()


def test_a_new_kind_is_one_file_and_one_table(with_mottos, tmp_path):
    nlp = spacy.blank("en")
    nlp.add_pipe("mwe_recognizer")
    nlp.to_disk(tmp_path / "saved")
    doc = spacy.load(tmp_path / "saved")("Our rule is ship early, ship often, so don't give up.")
    motto, verb = doc._.mwes
    assert (motto._.mwe_kind, motto._.mwe_gloss) == ("motto", "release often")
    assert verb._.mwe_lemma == "give up"
