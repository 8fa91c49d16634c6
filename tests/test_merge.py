import spacy

from spacy_mwe import lemmas

TEXT = "They threw in\nthe towel, looked the word up and gave up."


def test_unsplit_expressions_become_tokens(make_nlp, nlp, results):
    merging = make_nlp()
    merging.add_pipe("merge_mwes")
    doc = merging(TEXT)
    assert [(t.text, t.lemma_) for t in doc if t.lemma_] == [
        ("threw in\nthe towel", "throw in the towel"),
        ("gave up", "give up"),
    ]
    assert [span.kb_id_ for span in doc.spans["mwe"]] == [s.kb_id_ for s in nlp(TEXT)._.mwes]
    assert lemmas(doc) == lemmas(nlp(TEXT))


def test_lemmas_without_a_lemmatizer(nlp):
    expected = "they|throw in the towel|,|look up|the|word|and|give up|."
    assert lemmas(nlp(TEXT)) == expected.split("|")


def test_lemmas_of_the_host(make_nlp, small_pipeline):
    doc = make_nlp(small_pipeline)("The mice handed the keys over.")
    assert lemmas(doc) == ["the", "mouse", "hand over", "the", "key", "."]


def test_literal_uses_and_plain_docs_stay(nlp):
    merge = spacy.blank("en").add_pipe("merge_mwes")
    for doc in (nlp("Soak the pan in hot water."), nlp.make_doc("We gave up."), nlp("")):
        before = len(doc)
        assert len(merge(doc)) == before
