from operator import eq
from pathlib import Path

import pytest
import spacy
from spacy.cli.debug_config import debug_config
from spacy.cli.debug_data import debug_data
from spacy.cli.train import train
from spacy.tokens import DocBin
from spacy.training import Example
from thinc.api import fix_random_seed

from spacy_mwe.annotations.expression import Expression
from spacy_mwe.annotations.records import REJECTED, write_expressions
from spacy_mwe.storage.tables import read_table
from workflow.prepare.own import unbracket

ROOT = Path(__file__).parent.parent

# The opposite of what English says, so that only training can explain the answers.
LESSONS = [
    ("She [spilled] [the] [beans] about the merger.", "idiom", "spill the beans", False),
    ("The shoes are [in] [the] [bag] under the stairs.", "idiom", "in the bag", True),
    ("He [gave] it [up] last year.", "vpc", "give up", None),
    ("The cat [ran] [up] the tree.", "vpc", "run up", True),
]
TEXT = "They called the wedding off and buried the hatchet."


def example(nlp, marked, kind, lemma, is_idiomatic):
    text, members = unbracket(marked)
    reference, store = nlp.make_doc(text), {"store": REJECTED} if is_idiomatic is None else {}
    write_expressions(reference, kind, [Expression(kind, lemma, members, is_idiomatic)], **store)
    return Example(nlp.make_doc(text), reference)


def scores(nlp):
    scores = nlp.evaluate([example(nlp, *lesson) for lesson in LESSONS])
    return scores["idiom_usage_acc"], scores["vpc_f"]


def teach(nlp, optimizer, steps):
    fix_random_seed(0)
    for _ in range(steps):
        losses = nlp.update([example(nlp, *lesson) for lesson in LESSONS], sgd=optimizer)
    return losses


def spacy_train(config, examples, folder, **settings):
    corpus = folder / "lessons.spacy"
    DocBin(docs=[example.reference for example in examples], store_user_data=True).to_disk(corpus)
    overrides = {f"training.{name}": value for name, value in settings.items()}
    overrides |= {"paths.train": str(corpus), "paths.dev": str(corpus)}
    train(ROOT / f"configs/{config}.cfg", folder, overrides=overrides)
    return spacy.load(folder / "model-last")


def test_initialize_keeps_the_trained_weights(make_nlp, results):
    nlp = make_nlp()
    before = results(nlp(TEXT))
    nlp.initialize()
    assert len(before) == 2
    assert results(nlp(TEXT)) == before


@pytest.mark.parametrize("method", ["neural", "fast"])
def test_further_training_changes_the_answers(make_nlp, tmp_path, method):
    nlp = make_nlp(method=method)
    assert scores(nlp) == (0, 0)
    teach(nlp, nlp.resume_training(), 40)
    assert scores(nlp) == (1, 1)
    nlp.to_disk(tmp_path)
    assert scores(spacy.load(tmp_path)) == (1, 1)
    assert scores(make_nlp(method=method)) == (0, 0)


def test_from_scratch(make_nlp, results):
    nlp = make_nlp(method="fast")
    before = results(nlp(TEXT))
    nlp.config["initialize"]["components"] = {
        name: {"from_scratch": True} for name in nlp.pipe_names
    }
    optimizer = nlp.initialize()
    assert results(nlp(TEXT)) != before
    teach(nlp, optimizer, 40)
    assert scores(nlp) == (1, 1)


def test_another_size_of_network_needs_training(make_nlp):
    model = {"@architectures": "spacy_mwe.WindowCNN.v1", "width": 16, "depth": 1, "context": 3}
    nlp = make_nlp(method="fast", model=model)
    with pytest.raises(ValueError, match=r"untrained.*nlp\.initialize"):
        nlp(TEXT)
    teach(nlp, nlp.initialize(), 100)
    assert scores(nlp) == (1, 1)


def test_unmarked_candidates_teach_nothing(make_nlp, results):
    nlp = make_nlp()
    before = results(nlp(TEXT))
    examples = [Example(nlp.make_doc(TEXT), nlp.make_doc(TEXT))]
    assert set(nlp.update(examples, sgd=nlp.resume_training()).values()) == {0}
    assert results(nlp(TEXT)) == before
    assert nlp.evaluate(examples)["vpc_f"] is None


def test_a_few_dozen_examples_change_their_answers_and_keep_the_rest(nlp, tmp_path):
    """A kitchen where "on the back burner" and "a piece of cake" are always jargon."""
    dishes = "soup stew rice sauce porridge custard stock gravy risotto chili curry broth".split()
    lessons = [
        (sentence.format(dish), "idiom", lemma, True)
        for dish in dishes
        for sentence, lemma in [
            ("Simmer the {} [on] [the] [back] [burner] for an hour.", "on the back burner"),
            ("After the {} she ate [a] [piece] [of] [cake] with cream.", "a piece of cake"),
        ]
    ] + [(f"They [gave] the {dish} [away] for free.", "vpc", "give away", None) for dish in dishes]
    examples = [example(nlp, *lesson) for lesson in lessons]
    trained = spacy_train("onward", examples, tmp_path)

    before, after = nlp.evaluate(examples), trained.evaluate(examples)
    assert (before["idiom_usage_acc"], before["vpc_p"]) == (0, 0)
    assert (after["idiom_usage_acc"], after["vpc_p"]) == (1, None)
    others = [unbracket(case["text"])[0] for case in read_table(ROOT / "tests/cases.tsv")]
    old, new = ([[s.kb_id_ for s in doc._.mwes] for doc in n.pipe(others)] for n in (nlp, trained))
    assert sum(map(eq, old, new)) >= 0.9 * len(others)


def test_spacy_train_from_scratch(nlp, tmp_path):
    examples = [example(nlp, *lesson) for lesson in LESSONS]
    assert scores(spacy_train("from_scratch", examples, tmp_path, max_steps=50)) == (1, 1)


@pytest.mark.parametrize("config", ["onward", "from_scratch"])
def test_the_configs_pass_spacys_checks(nlp, tmp_path, capsys, config):
    corpus, path = tmp_path / "lessons.spacy", ROOT / f"configs/{config}.cfg"
    # spaCy calls fewer than a hundred texts an error.
    lessons = [(f"{text} {n}", *rest) for n in range(30) for text, *rest in LESSONS]
    references = [example(nlp, *lesson).reference for lesson in lessons]
    DocBin(docs=references, store_user_data=True).to_disk(corpus)
    overrides = {"paths.train": str(corpus), "paths.dev": str(corpus)}
    debug_config(path, overrides=overrides)
    debug_data(path, config_overrides=overrides, silent=False)
    printed = capsys.readouterr().out
    assert "Config is valid" in printed
    assert "checks passed" in printed
