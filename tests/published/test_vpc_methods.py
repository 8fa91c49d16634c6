import pytest
import spacy
from spacy.tokens import Doc
from spacy.training import Example

from spacy_mwe.annotations.expression import Expression
from spacy_mwe.annotations.records import char_ranges, write_expressions
from spacy_mwe.published.vpcs.methods import PUBLISHED

TAGGED = "She/PRP picked/VBD it/PRP up/RP and/CC turned/VBD off/RP the/DT lamp/NN ./."


def pipeline(method):
    nlp = spacy.blank("en")
    nlp.add_pipe("vpc_recognizer", config={"method": method})
    return nlp


def tagged(nlp, text):
    words, tags = zip(*(word.split("/") for word in text.split()), strict=True)
    return Doc(nlp.vocab, list(words), tags=list(tags))


def found(nlp, text):
    return [span._.mwe_lemma for span in nlp(tagged(nlp, text))._.vpcs]


@pytest.mark.parametrize("method", PUBLISHED)
def test_each_works_at_once_and_after_saving(method, tmp_path):
    nlp = pipeline(method)
    nlp.to_disk(tmp_path)
    for copy in (nlp, spacy.load(tmp_path)):
        *_, span = copy(tagged(copy, TAGGED))._.mwes
        assert (span.label_, span._.mwe_lemma, span._.mwe_score) == ("vpc", "turn off", 1)
        assert [token.text for token in span._.mwe_tokens] == ["turned", "off"]
    assert nlp("")._.vpcs == []


@pytest.mark.parametrize("method", ["dfa_tag", "dfa_both", "hmm_tag", "scfg_tag"])
def test_a_missing_tagger_is_named(method):
    with pytest.raises(ValueError, match="Add a `tagger`"):
        pipeline(method)("She gave it up.")


@pytest.mark.parametrize(("gap", "lemmas"), [(4, ["look up"]), (5, [])])
@pytest.mark.parametrize("method", ["dfa_tag", "dfa_word", "dfa_both"])
def test_an_automaton_reaches_five_words(method, gap, lemmas):
    assert found(pipeline(method), f"looked/VBD {'old/JJ ' * gap}up/RP") == lemmas


DISPUTED = "We/PRP ran/VBD up/IN stairs/NNS ./. I/PRP zorbed/VBD out/RP ./. I/PRP gave/VBD up/RP"


@pytest.mark.parametrize(
    ("method", "lemmas"),
    [
        ("dfa_word", ["run up", "give up"]),
        ("dfa_tag", ["zorb out", "give up"]),
        ({"union": ["dfa_word", "dfa_tag"]}, ["run up", "zorb out", "give up"]),
        ({"intersection": ["dfa_word", "dfa_tag"]}, ["give up"]),
        ({"intersection": ["neural", "dfa_word"]}, ["give up"]),
        ({"union": [{"intersection": ["fast", "dfa_word"]}, "dfa_tag"]}, ["zorb out", "give up"]),
    ],
)
def test_combinations(method, lemmas, tmp_path):
    pipeline(method).to_disk(tmp_path)
    assert found(spacy.load(tmp_path), DISPUTED) == lemmas


@pytest.mark.parametrize("method", [{"union": []}, {"both": ["fast"]}, {"union": ["magic"]}])
def test_bad_combinations(method):
    with pytest.raises(ValueError, match=r"has no method.*scfg_word"):
        pipeline(method)


@pytest.mark.parametrize("method", ["hmm_word", "scfg_word"])
def test_fitting_on_ones_own_marks(method, tmp_path):
    nlp, text = pipeline(method), "they/PRP blick/VBP through/IN"
    doc = tagged(nlp, text)
    write_expressions(doc, "vpc", [Expression("vpc", "", char_ranges(doc, [1, 2]))])
    assert found(nlp, text) == []
    nlp.config["initialize"]["components"] = {"vpc_recognizer": {"from_scratch": True}}
    nlp.initialize(lambda: [Example(doc, doc)] * 5)
    nlp.to_disk(tmp_path)
    assert found(spacy.load(tmp_path), text) == ["blick through"]
    assert found(pipeline(method), text) == []


def test_unmarked_docs_are_marked_by_an_automaton():
    nlp = pipeline("scfg_word")
    pipe = nlp.get_pipe("vpc_recognizer")
    pipe.fit([nlp.make_doc("We soldier on today.")] * 5)
    assert [span.text for span in nlp("We soldier on today. We give up.")._.vpcs] == ["soldier on"]
    with pytest.raises(ValueError, match="no verb with a particle"):
        pipe.fit([nlp.make_doc("Nothing here.")])
