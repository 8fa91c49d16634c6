import pickle

import pytest
from spacy.tokens import Doc, DocBin, Span
from spacy.vocab import Vocab

from spacy_mwe.annotations.records import (
    Expression,
    char_ranges,
    read_expressions,
    write_expressions,
)

TEXT = "Mary Ann Smith looked the New York office up and threw in the towel and broke a leg"
TOWEL, LOOK_UP, THROW_IN = "idiom.throw_in_the_towel.1", "vpc.look_up.1", "vpc.throw_in.3"
EXPECTED = [
    ("idiom", "throw in the towel", ["threw", "in", "the", "towel"], True, 0.8, TOWEL),
    ("idiom", "break a leg", ["broke", "a", "leg"], False, 0.1, None),
    ("vpc", "look up", ["looked", "up"], True, 0.9, LOOK_UP),
    ("vpc", "throw in", ["threw", "in"], False, 0.7, THROW_IN),
]
SENSES = {row[1]: row[-1] for row in EXPECTED}
GROUP = [
    ("vpc", "look up", "looked the New York office up"),
    ("idiom", "throw in the towel", "threw in the towel"),
]


def annotate(doc, kind, *rows):
    expressions = [
        Expression(kind, lemma, char_ranges(doc, members), *verdict, sense=SENSES.get(lemma))
        for lemma, members, *verdict in rows
    ]
    write_expressions(doc, kind, expressions)


@pytest.fixture
def doc(blank):
    doc = blank(TEXT)
    annotate(doc, "vpc", ("look up", [3, 8], True, 0.9), ("throw in", [10, 11], False, 0.7))
    towel, leg = range(10, 14), range(15, 18)
    annotate(
        doc, "idiom", ("throw in the towel", towel, True, 0.8), ("break a leg", leg, False, 0.1)
    )
    return doc


def named(spans):
    return [(span.label_, span.kb_id_, span.text) for span in spans]


def merged(doc, *bounds):
    with doc.retokenize() as retokenizer:
        for start, end in bounds:
            retokenizer.merge(doc[start:end])
    return doc


def through_doc_bin(doc):
    data = DocBin(docs=[doc], store_user_data=True).to_bytes()
    return next(DocBin(store_user_data=True).from_bytes(data).get_docs(Vocab()))


def after_a_split(doc):
    with doc.retokenize() as retokenizer:
        retokenizer.split(doc[0], ["Ma", "ry"], heads=[(doc[0], 1), (doc[0], 1)])
    return doc


TRIPS = {
    "as written": lambda doc: doc,
    "bytes": lambda doc: Doc(Vocab()).from_bytes(doc.to_bytes()),
    "pickle": lambda doc: pickle.loads(pickle.dumps(doc)),
    "DocBin": through_doc_bin,
    "copy": Doc.copy,
    "from_docs": lambda doc: Doc.from_docs([Doc(doc.vocab, ["Well", ","]), doc]),
    "merge": lambda doc: merged(doc, (0, 3), (5, 7)),
    "merge, then DocBin": lambda doc: through_doc_bin(merged(doc, (0, 3), (4, 8))),
    "split": after_a_split,
}


@pytest.mark.parametrize("trip", TRIPS)
def test_results_survive(doc, results, trip):
    doc = TRIPS[trip](doc)
    assert results(doc) == EXPECTED
    assert named(doc._.mwes) == named(doc.spans["mwe"]) == GROUP
    assert {token.text: len(token._.mwes) for token in doc if token._.mwes} == {
        "looked": 1, "up": 1, "threw": 1, "in": 1, "the": 1, "towel": 1,
    }  # fmt: skip


def test_a_merge_may_swallow_members(doc):
    merged(doc, (2, 4), (10, 14))
    assert [[token.text for token in span._.mwe_tokens] for span in doc._.mwes] == [
        ["Smith looked", "up"],
        ["threw in the towel"],
    ]
    assert [token.text for token in doc._.vpcs[1]._.mwe_tokens] == ["threw in the towel"]
    assert [span._.mwe_score for span in doc.spans["mwe"]] == [0.9, 0.8]
    assert named(doc[2]._.mwes) == [("vpc", "look up", "Smith looked the New York office up")]


def test_a_member_may_be_split(doc):
    with doc.retokenize() as retokenizer:
        retokenizer.split(doc[3], ["look", "ed"], heads=[(doc[3], 1), (doc[3], 1)])
    assert [token.text for token in doc._.vpcs[0]._.mwe_tokens] == ["look", "ed", "up"]
    assert named(doc[4]._.mwes) == GROUP[:1]


def test_a_slice_keeps_the_expressions_wholly_inside(doc, results):
    assert results(doc[5:16].as_doc(copy_user_data=True)) == [EXPECTED[0], EXPECTED[3]]


def test_equal_bounds_keep_their_own_values(blank):
    doc = blank("hang on")
    annotate(doc, "idiom", ("hang on", [0, 1], True, 0.6))
    annotate(doc, "vpc", ("hang on", [0, 1], False, 0.9))
    spans = doc._.idioms + doc._.vpcs
    assert [(s._.mwe_kind, s._.mwe_score) for s in spans] == [("idiom", 0.6), ("vpc", 0.9)]


def test_writing_replaces_one_kind_only(doc, results):
    annotate(doc, "vpc")
    assert results(doc) == EXPECTED[:2]
    assert named(doc.spans["mwe"]) == GROUP[1:2]


def test_other_spans_have_no_values(doc, blank):
    for span in (doc[0:2], doc[3:4], doc[4:9], doc[2:2], Span(doc, 3, 9, "idiom")):
        assert (span._.mwe_kind, span._.mwe_gloss, span._.mwe_tokens) == (None, None, [])
    assert doc[3:9]._.mwe_lemma == "look up"
    assert blank("no pipes ran")._.mwes == []


def test_gloss(doc):
    assert "defeat" in doc._.idioms[0]._.mwe_gloss


def test_records_of_version_1_are_read(blank):
    doc = blank("We gave it up")
    record = {"version": 1, "kind": "vpc", "lemma": "give up", "members": ((0, 4), (8, 10))}
    record |= {"is_idiomatic": True, "score": 0.5, "is_loose": False}
    doc[1]._.mwe_records = (record,)
    assert read_expressions(doc) == [Expression("vpc", "give up", ((3, 7), (11, 13)), True, 0.5)]
    doc = blank("We gave it up")
    doc[1]._.mwe_records = (record | {"version": 3},)
    with pytest.raises(ValueError, match="newer spacy_mwe"):
        read_expressions(doc)


def test_records_from_outside_a_span_do_not_land_on_another_docs_words(nlp):
    doc = nlp("We left early. They gave up the plan and spilled the beans about it.")
    other = nlp("The sky is very blue today and the sea is calm and wide, they said.")
    assert len(doc._.mwes) == 2
    assert Doc.from_docs([doc[:3].as_doc(copy_user_data=True), other])._.mwes == []
    assert Doc.from_docs([other, doc[14:].as_doc(copy_user_data=True)])._.mwes == []


def test_a_span_that_the_user_adds_to_the_group_follows_a_merge(nlp):
    doc = nlp("New York Times staff gave up on Monday.")
    doc.spans["mwe"].append(doc[7:8])
    with doc.retokenize() as retokenizer:
        retokenizer.merge(doc[:3])
    assert [span.text for span in doc.spans["mwe"]][-1] == "Monday"
    assert doc.spans["mwe"][0].text.startswith("gave up")
