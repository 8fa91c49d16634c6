import json
import pickle

import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st
from spacy.matcher import DependencyMatcher, Matcher
from spacy.tokens import Doc, DocBin
from spacy.training import Example

import spacy_mwe
from spacy_mwe.annotations import read_expressions, write_expressions
from spacy_mwe.corpora.reader import read_docs
from spacy_mwe.lexicon.senses import LEVELS, Sense
from spacy_mwe.pipeline.decisions import choose_sense

JARGON = [
    {
        "lemma": "warm the cache",
        "gloss": "load data before users come",
        "example": "The server warms the cache with popular pages before traffic arrives.",
        "level": "c1",
        "labels": "informal",
        "polarity": "positive",
    },
    {
        "lemma": "warm the cache",
        "gloss": "make small talk before a meeting",
        "example": "She warmed the cache with the guests by chatting about their families.",
    },
]


def only(nlp, text):
    [span] = nlp(text)._.mwes
    return span


@pytest.mark.parametrize("method", ["neural", "fast"])
@pytest.mark.parametrize(
    "texts",
    [
        ("He works out at the gym daily.", "I hope things work out for you."),
        ("The plane took off at noon.", "She took her coat off."),
        ("They turned down my offer.", "Please turn the music down."),
    ],
)
def test_the_context_chooses_the_sense(make_nlp, method, texts):
    nlp = make_nlp(method=method)
    one, other = (only(nlp, text) for text in texts)
    assert one._.mwe_sense != other._.mwe_sense
    assert one._.mwe_senses == other._.mwe_senses
    assert {one._.mwe_gloss, other._.mwe_gloss} <= set(one._.mwe_senses)
    assert one._.mwe_level in LEVELS
    assert one._.mwe_polarity in (-1, 0, 1)


def test_an_innocent_use_gets_no_coarse_sense(nlp):
    span = only(nlp, "I hooked up the printer.")
    assert "connect" in span._.mwe_gloss
    assert "sexual" not in span._.mwe_labels


def test_a_literal_idiom_has_no_sense_but_its_entry_has(nlp):
    [span] = nlp("Soak the dirty pan in hot water.")._.idioms
    assert (span._.mwe_sense, span._.mwe_gloss, span._.mwe_labels) == (None, None, [])
    assert span._.mwe_senses


SENSE = st.builds(
    Sense,
    st.uuids().map(str),
    labels=st.sampled_from([(), ("sexual",), ("informal",)]),
    is_idiomatic=st.booleans(),
)


@given(st.lists(st.tuples(SENSE, st.floats(0, 1)), min_size=1, max_size=5), st.booleans())
def test_the_chosen_sense_agrees_with_the_usage_and_is_coarse_only_when_sure(pairs, usage):
    senses, chances = zip(*pairs, strict=True)
    chosen = choose_sense(senses, chances, usage)
    fitting = {sense: chance for sense, chance in pairs if sense.is_idiomatic == usage}
    assert chosen in fitting if fitting else chosen is None
    if chosen and chosen.is_coarse and not all(sense.is_coarse for sense in fitting):
        assert fitting[chosen] > 0.8 * sum(fitting.values())


def test_weak_evidence_gives_the_commonest_sense():
    senses = [Sense("a", labels=("vulgar",)), Sense("b"), Sense("c")]
    assert choose_sense(senses, [0.4, 0.29, 0.31], True).id == "b"
    assert choose_sense(senses, [0.1, 0.2, 0.7], True).id == "c"


def test_own_senses_are_told_apart_by_their_examples(make_nlp, tmp_path):
    nlp = make_nlp()
    nlp.get_pipe("idiom_classifier").add_entries({**row, "literal": "never"} for row in JARGON)
    nlp.to_disk(tmp_path)
    for pipeline in (nlp, spacy.load(tmp_path)):
        first = only(pipeline, "A script warms the cache with common queries after each restart.")
        second = only(
            pipeline, "He warmed the cache with his clients by talking about the weather."
        )
        assert [first._.mwe_gloss, second._.mwe_gloss] == first._.mwe_senses
        assert (first._.mwe_level, first._.mwe_labels, first._.mwe_polarity) == (
            "C1",
            ["informal"],
            1,
        )


def test_a_literal_example_teaches_the_literal_use(make_nlp):
    nlp = make_nlp()
    row = {
        "lemma": "feed the hamsters",
        "gloss": "restart the servers",
        "example": "The site is slow again, so ask the admins to feed the hamsters.",
        "literal_example": "My daughter feeds the hamsters seeds and carrots in their cage.",
    }
    nlp.get_pipe("idiom_classifier").add_entries([row])
    texts = (
        "The app is frozen, so ask support to feed the hamsters.",
        "The boy fed the hamsters nuts.",
    )
    assert [nlp(text)._.idioms[0]._.is_idiomatic for text in texts] == [True, False]


def test_a_row_may_change_one_shipped_sense(make_nlp, nlp):
    text = "They turned down my offer."
    before, own = only(nlp, text), make_nlp()
    row = {"lemma": "turn down", "sense": before._.mwe_sense, "gloss": "ablehnen"}
    own.get_pipe("vpc_recognizer").add_entries([row])
    after = only(own, text)
    assert (after._.mwe_sense, after._.mwe_gloss) == (before._.mwe_sense, "ablehnen")
    assert len(after._.mwe_senses) == len(before._.mwe_senses)


def through_json(doc):
    stored = json.loads(json.dumps(doc.to_json(underscore=["mwe_records"])))
    return Doc(doc.vocab).from_json(stored)


def through_doc_bin(doc):
    data = DocBin(docs=[doc], store_user_data=True).to_bytes()
    return next(DocBin().from_bytes(data).get_docs(spacy.blank("en").vocab))


@pytest.mark.parametrize(
    "trip",
    [
        through_json,
        through_doc_bin,
        lambda doc: pickle.loads(pickle.dumps(doc)),
        lambda doc: Doc(doc.vocab).from_bytes(doc.to_bytes()),
        lambda doc: Doc.from_docs([doc[:].as_doc(copy_user_data=True)]),
    ],
)
def test_senses_survive(make_nlp, trip):
    nlp = make_nlp()
    nlp.get_pipe("idiom_classifier").add_entries({**row, "literal": "never"} for row in JARGON)
    doc = nlp("-Slow down and warm the cache, or it won't work out.")
    records = spacy_mwe.records(doc)
    assert [record["lemma"] for record in records] == ["slow down", "warm the cache", "work out"]
    assert all(record["sense"] for record in records)
    assert spacy_mwe.records(trip(doc)) == records == json.loads(json.dumps(records))


def test_a_corrected_sense_is_scored_and_learned(make_nlp, tmp_path):
    nlp, text = make_nlp(), "They turned down my offer."
    [found], [record] = read_expressions(nlp(text)), spacy_mwe.records(nlp(text))
    other = next(s.id for s in found.senses if s.id != found.sense and s.is_idiomatic)
    path = tmp_path / "mine.jsonl"
    path.write_text(json.dumps({"text": text, "mwes": [record | {"sense": other}]}))
    examples = [Example(nlp.make_doc(text), doc) for doc in read_docs(nlp, path)]
    assert nlp.evaluate(examples)["vpc_sense_acc"] == 0
    optimizer = nlp.resume_training()
    for _ in range(30):
        nlp.update(examples, sgd=optimizer)
    assert nlp.evaluate(examples)["vpc_sense_acc"] == 1


def test_what_spacy_evaluate_prints_shows_a_wrong_usage(nlp):
    text = "She spilled the beans about the merger."
    reference = nlp(text)
    flipped = [e._replace(is_idiomatic=False) for e in read_expressions(reference)]
    write_expressions(reference, "idiom", flipped)
    printed = nlp.evaluate([Example(nlp.make_doc(text), reference)])["spans_mwe_per_type"]
    assert (printed["idiom"]["f"], printed["idiom_usage"]["f"]) == (1, 0)


def test_token_attributes_work_in_both_matchers(nlp):
    doc = nlp("We gave up sugar. They threw in the towel.")
    assert [token._.mwe_kind for token in doc[:4]] == ["", "vpc", "vpc", ""]
    assert doc[6]._.mwe_lemma == "throw in the towel"
    assert [[span.kb_id_ for span in part._.mwes] for part in (doc[:5], doc[5:], doc[2:7])] == [
        ["give up"],
        ["throw in the towel"],
        [],
    ]
    matcher = Matcher(nlp.vocab)
    matcher.add("given up", [[{"_": {"mwe_lemma": "give up"}}, {"_": {"mwe_kind": ""}}]])
    assert [span.text for span in matcher(doc, as_spans=True)] == ["up sugar"]

    words, deps = "We gave sugar up".split(), "nsubj ROOT dobj prt".split()
    parsed = nlp(Doc(nlp.vocab, words, heads=[1] * 4, deps=deps))
    verb = {"RIGHT_ID": "verb", "RIGHT_ATTRS": {"_": {"mwe_lemma": "give up"}}}
    noun = {"LEFT_ID": "verb", "REL_OP": ">", "RIGHT_ID": "noun", "RIGHT_ATTRS": {"DEP": "dobj"}}
    by_parse = DependencyMatcher(nlp.vocab)
    by_parse.add("object", [[verb, noun]])
    assert [tokens for _, tokens in by_parse(parsed)] == [[1, 2]]
