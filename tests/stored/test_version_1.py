"""What was stored in version 1 of each format opens whole.

The files beside this one were written by commit 1c7900c. To keep pipelines.zip small it lacks the
old encoder and most word vectors, and of the shipped networks it has only the last layer.
"""

import json
import zipfile
from pathlib import Path

import pytest
import spacy
from spacy.tokens import DocBin

from spacy_mwe.annotations import read_expressions

HERE = Path(__file__).parent
OWN = "Shaving the yak got on my wick, so we cut a release that users depend on."
TAUGHT = {
    "She spilled the beans about the merger.": [],
    "The shoes are in the bag under the stairs.": ["in the bag"],
    "He gave it up last year.": [],
    "The cat ran up the tree.": ["run up"],
}


@pytest.fixture(scope="module")
def pipelines(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pipelines")
    with zipfile.ZipFile(HERE / "pipelines.zip") as archive:
        archive.extractall(folder)
    return folder


def lemmas(nlp, text):
    return [span._.mwe_lemma for span in nlp(text)._.mwes]


def own_glosses(nlp):
    return {e.lemma: e.senses[0].gloss for e in read_expressions(nlp(OWN))}


OWN_GLOSSES = {
    "shave the yak": "get lost in side tasks",
    "get on someone's wick": "annoy someone",
    "cut a release": "release a version",
}


def test_a_doc_bin_keeps_every_result_and_its_meaning(blank):
    docs = list(DocBin().from_disk(HERE / "results.spacy").get_docs(blank.vocab))
    found = [
        [
            [e.kind, e.lemma, [doc.text[a:b] for a, b in e.members], e.is_idiomatic, e.score]
            for e in read_expressions(doc)
        ]
        for doc in docs
    ]
    assert found == json.loads((HERE / "results.json").read_text())
    idiom, verb = docs[0]._.mwes
    assert "secret" in idiom._.mwe_gloss
    # No sense was chosen then, so all are given.
    assert verb._.mwe_sense is None
    assert verb._.mwe_senses[0] in verb._.mwe_gloss
    assert docs[2]._.mwes[-1]._.mwe_gloss == "release a version"
    assert all(span._.mwe_gloss for span in docs[3]._.mwes)


def test_a_lexicon_file(make_nlp):
    nlp = make_nlp(lexicon=str(HERE / "lexicon.csv"))
    assert own_glosses(nlp).items() >= {("cut a release", "release a version")}
    assert "depend on" not in own_glosses(nlp)
    assert nlp("I'm tired, so I'll hit the sack.")._.mwes[0]._.mwe_gloss == "turn in for the night"


def test_an_untrained_pipeline_gets_todays_models_and_keeps_its_entries(
    pipelines, nlp, results, tmp_path
):
    old, text = spacy.load(pipelines / "as_shipped"), "They put the match off and lost face."
    old.to_disk(tmp_path)
    for opened in (old, spacy.load(tmp_path)):
        assert results(opened(text)) == results(nlp(text)) != []
        assert own_glosses(opened) == OWN_GLOSSES


def test_a_trained_pipeline_keeps_what_it_was_taught(pipelines, nlp, tmp_path):
    assert all(lemmas(nlp, text) != taught for text, taught in TAUGHT.items())
    old = spacy.load(pipelines / "taught")
    old.to_disk(tmp_path)
    for opened in (old, spacy.load(tmp_path)):
        assert {text: lemmas(opened, text) for text in TAUGHT} == TAUGHT
        assert opened("The cat ran up the tree.")._.mwes[0]._.mwe_gloss


def test_the_model_settings_of_an_old_config_mean_the_default(make_nlp, nlp, results):
    old = make_nlp(model={"width": 96, "depth": 2, "context": 12})
    assert results(old("They gave it up.")) == results(nlp("They gave it up.")) != []
