import pickle

import numpy as np
import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st

from spacy_mwe.annotations.expression import Expression
from spacy_mwe.corpora.docs import make_references
from spacy_mwe.corpora.passages import Passage
from spacy_mwe.published.idioms.cooccurrence import as_vector, unit
from spacy_mwe.published.idioms.examples import Group
from spacy_mwe.published.idioms.methods import PUBLISHED
from workflow.prepare.own import unbracket

# In this corpus the plural is canonical, which is not so in English.
CORPUS = [
    *["The angry manager hit the roofs about money."] * 12,
    *["Heavy rain hit the roof near the window."] * 3,
    *["Heavy rain fell on the roof near the window."] * 20,
]


def pipeline(method, **config):
    nlp = spacy.blank("en")
    return nlp, nlp.add_pipe("idiom_classifier", config={"method": method, **config})


def verdicts(nlp, text):
    return [span._.is_idiomatic for span in nlp(text)._.idioms]


@pytest.mark.parametrize("method", PUBLISHED)
def test_each_works_at_once_and_after_saving(method, results, tmp_path):
    nlp, _ = pipeline(method)
    text = "By and large, the minister has lost face with the party over the new tax."
    assert results(nlp(text))[0][:4] == ("idiom", "by and large", ["By", "and", "large"], True)
    nlp.to_disk(tmp_path)
    for copy in (spacy.load(tmp_path), pickle.loads(pickle.dumps(nlp))):
        assert results(copy(text)) == results(nlp(text))
    assert (len(nlp(text)._.idioms), nlp("")._.idioms) == (2, [])


def test_cform_follows_the_corpus_that_it_is_fitted_on(tmp_path):
    nlp, pipe = pipeline("cform")
    text = "She hit the roof. They hit the roofs."
    assert verdicts(nlp, text) == [True, False]
    pipe.fit(lambda: map(nlp.make_doc, CORPUS))
    nlp.to_disk(tmp_path)
    assert verdicts(spacy.load(tmp_path), text) == [False, True]
    assert verdicts(pipeline("baseline")[0], text) == [True, True]
    # A pair that the corpus lacks has its lemma's form.
    assert verdicts(nlp, "We buried the hatchet. The hatchet was buried.") == [True, False]


@pytest.mark.parametrize("method", ["diff_ncf", "diff_comp", "context"])
def test_context_overrules_form(method):
    nlp, pipe = pipeline(method)
    pipe.fit(map(nlp.make_doc, CORPUS))
    assert verdicts(nlp, "The angry manager hit the roof about money.") == [True]
    assert verdicts(nlp, "Heavy rain hit the roofs near the window.") == [False]


@pytest.mark.parametrize(("k", "is_idiomatic"), [(1, False), (2, False), (3, True)])
def test_knn_takes_a_vote(k, is_idiomatic):
    nlp, pipe = pipeline("knn", k=k)
    uses = {"Rain [hit] [the] [roof].": False, "Dad [hit] [the] [roof].": True}
    uses["Mother [hit] [the] [roof]."] = True
    passages = [
        Passage(text, (Expression("idiom", "hit the roof", members, usage),))
        for (text, members), usage in zip(map(unbracket, uses), uses.values(), strict=True)
    ]
    pipe.fit(make_references(nlp, passages))
    assert verdicts(nlp, "Rain hit the roof.") == [is_idiomatic]


def test_what_cannot_be_fitted():
    with pytest.raises(ValueError, match="at least 1"):
        pipeline("knn", k=0)
    for method, message in (("knn", "marked as idiomatic or literal"), ("fast", "nlp.update")):
        nlp, pipe = pipeline(method)
        with pytest.raises(ValueError, match=message):
            pipe.fit(map(nlp.make_doc, CORPUS))


BAGS = st.lists(st.integers(0, 5), max_size=6).map(lambda numbers: np.array(numbers, int))


@given(st.lists(BAGS, min_size=1, max_size=5), BAGS)
def test_sparse_similarities_agree_with_their_definitions(bags, query):
    group = Group.from_uses([(bag, True) for bag in bags])
    cosines = [unit(as_vector(bag)) @ unit(as_vector(query)) for bag in bags]
    jaccards = [len({*bag} & {*query}) / max(len({*bag, *query}), 1) for bag in bags]
    assert group.cosines(query) == pytest.approx(cosines, abs=1e-6)
    assert group.jaccards(query) == pytest.approx(jaccards)


def test_spans_from_an_earlier_component_are_judged():
    nlp = spacy.blank("en")
    nlp.add_pipe("span_ruler").add_patterns(
        [
            {"label": "X", "pattern": "a wet blanket"},
            {"label": "X", "pattern": "spilled the jellybeans", "id": "spill the jellybeans"},
        ]
    )
    nlp.add_pipe("idiom_classifier", config={"spans_key": "ruler"})
    doc = nlp(
        "He spilled the jellybeans about the merger. I hung a wet blanket on the line to dry."
    )
    assert [(span._.mwe_lemma, span._.is_idiomatic) for span in doc._.idioms] == [
        ("spill the jellybeans", True),
        ("a wet blanket", False),
    ]
