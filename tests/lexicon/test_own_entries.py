import json
import pickle

import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st

from spacy_mwe.kinds import get_kinds
from spacy_mwe.lexicon.changes import parse_change
from spacy_mwe.lexicon.lexicon import Lexicon
from spacy_mwe.lexicon.user_files import read_changes
from spacy_mwe.matching.words import Words

ROWS = [
    ["lemma", "kind", "gloss", "enabled"],
    ["shave the yak", "idiom", "do chores, not the task", ""],
    ["frobnicate up", "vpc", "", ""],
    ["Spill the Beans", "idiom", "blab", ""],
    ["give up", "vpc", "", "false"],
]
TEXT = (
    "I spent all week shaving the yak, frobnicated it up, spilled the beans about it and gave up."
)
EXPECTED = [
    ("shave the yak", "do chores, not the task"),
    ("frobnicate up", None),
    ("spill the beans", "blab"),
]


def sheet(separator, quote=""):
    return "".join(separator.join(f"{quote}{cell}{quote}" for cell in row) + "\n" for row in ROWS)


def glossed(doc):
    return [(span._.mwe_lemma, span._.mwe_gloss) for span in doc._.mwes]


@pytest.fixture
def path(tmp_path):
    (tmp_path / "mine.tsv").write_text(sheet("\t"))
    return tmp_path / "mine.tsv"


def test_entries_are_added_replaced_and_switched_off(make_nlp, nlp, path):
    assert glossed(make_nlp(lexicon=str(path))(TEXT)) == EXPECTED
    assert "give up" in dict(glossed(nlp(TEXT)))


def test_entries_are_saved_with_the_pipeline(make_nlp, path, tmp_path):
    nlp = make_nlp(lexicon=str(path), method="fast")
    nlp.to_disk(tmp_path / "saved")
    path.unlink()
    from_bytes = make_nlp(method="fast").from_bytes(nlp.to_bytes())
    for copy in (spacy.load(tmp_path / "saved"), from_bytes, pickle.loads(pickle.dumps(nlp))):
        assert glossed(copy(TEXT)) == EXPECTED


def test_adding_later_and_a_bad_row_changes_nothing(make_nlp):
    nlp = make_nlp()
    pipe = nlp.get_pipe("idiom_classifier")
    pipe.add_entries([{"lemma": "shave the yak"}])
    for bad, message in [
        ({"lemma": "x"}, "two words"),
        ({"lemma": "go on", "kind": "vpc"}, "only"),
    ]:
        with pytest.raises(ValueError, match=message):
            pipe.add_entries([{"lemma": "shave the yak", "enabled": False}, bad])
    assert glossed(nlp(TEXT))[0] == ("shave the yak", None)


SAVED = {
    "comma.csv": sheet(",", '"').encode(),
    "semicolon.csv": sheet(";").replace("\n", "\r\n").encode("utf-8-sig"),
    "title.csv": ("My idioms;;;\n;;;\n" + sheet(";").replace("\n", "\n;;;\n")).encode(),
    "case.txt": sheet(" \t ").replace("lemma", "LEMMA").replace("vpc", "Phrasal verb").encode(),
    "mac.tsv": sheet("\t").replace("\n", "\r").replace("false", "FALSE").encode(),
    "lines.jsonl": "\n\n".join(
        json.dumps(dict(zip(ROWS[0], r, strict=True))) for r in ROWS[1:]
    ).encode(),
}


@pytest.mark.parametrize("name", SAVED)
def test_files_as_people_save_them(path, name):
    path.with_name(name).write_bytes(SAVED[name])
    assert read_changes(path.with_name(name)) == read_changes(path)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"lemma,kind\n\nrun amok,idom\n", "line 3: the kind is 'idom'"),
        (b"lemma,kind\n,idiom\n", "line 2: the lemma is missing"),
        (b"lemma,kind\nlook after,vpc\n", "line 2: .*prepositional_verb"),
        (b"lemma,kind\nrun amok,idiom,go,wild\n", "line 2: it has more cells"),
        (b'lemma,kind,gloss\na b,idiom,"wild\nc d,idiom,x\n', "line 2: .*quotation mark"),
        (b"lemma,kind,pattern\nrun amok,idiom,run {a} amok\n", "line 2: The braces in"),
        (b"lemma,kind,pattern\nrun amok,idiom,{(to)} run amok\n", "line 2: The braces in"),
        (b"lemma,kind,pattern\nrun amok,idiom,{run:v} amok\n", "too few words"),
        (b"lemma,kind,pattern\nrun amok,idiom,run:x amok\n", "line 2: 'run:x' is not a pattern"),
        (b"run amok,idiom\n", "no header names the columns lemma, kind"),
        (b"lemma,kind\nfa\xe7ade falls,idiom\n", "not UTF-8"),
    ],
)
def test_a_bad_row_is_named_when_the_component_is_added(make_nlp, path, content, message):
    path.write_bytes(content)
    with pytest.raises(ValueError, match=f"mine.tsv.*{message}"):
        make_nlp(lexicon=str(path))


@pytest.mark.parametrize(
    ("kind", "lemma", "text", "members"),
    [
        ("idiom", "get on someone's wick", "It got on my aunt's wick", "got on wick"),
        (
            "idiom",
            "to feed sb to the lions",
            "They fed the intern to the lions",
            "fed to the lions",
        ),
        ("idiom", "yeet the baby", "The baby was yeeted", "the baby yeeted"),
        ("idiom", "purple squirrel", "We hunt purple squirrels", "purple squirrels"),
        ("idiom", "can't grok it", "I cannot grok it", "can not grok it"),
        ("idiom", "herd (the) cats/kittens", "She herds kittens", "herds kittens"),
        ("idiom", "Gantt-chart oneself", "I gantt chart myself", "gantt chart"),
        ("idiom", "the captain's chair", "in the captain’s chair", "the captain 's chair"),
        ("vpc", "to zorb something up", "He zorbed the whole lot up", "zorbed up"),
        ("light_verb", "cut a release", "We cut our first release", "cut release"),
        ("prepositional_verb", "rebase onto", "It rebases cleanly onto main", "rebases onto"),
    ],
)
def test_a_dictionary_lemma_inflects_by_itself(blank, kind, lemma, text, members):
    change, words = parse_change({"kind": kind, "lemma": lemma}), Words([blank(text)])
    [found] = [c for c in Lexicon([kind], [change])(words) if c.lemma == change.lemma]
    assert " ".join(words.text[member] for member in found.members) == members


PARTS = "the a someone one's up ( ) / , . - ' 's be go yak <obj> | : n't".split()


@given(
    st.sampled_from(list(get_kinds())),
    st.lists(st.sampled_from(PARTS) | st.text(max_size=3), max_size=6),
)
def test_any_lemma_is_refused_or_usable(blank, kind, parts):
    try:
        change = parse_change({"kind": kind, "lemma": " ".join(parts)})
    except ValueError:
        return
    of_kind = get_kinds()[kind]
    matcher = of_kind.matcher([of_kind.own_entry(change.lemma, change.pattern, change.literal)])
    assert all(len(found.members) > 0 for found in matcher(Words([blank(change.lemma)])))


@pytest.mark.parametrize(
    ("name", "kinds", "labels"),
    [
        ("idiom_classifier", None, ["light_verb", "idiom"]),
        ("idiom_classifier", ["light_verb"], ["light_verb"]),
        ("vpc_recognizer", None, ["prepositional_verb", "vpc"]),
        ("vpc_recognizer", ["vpc"], ["vpc"]),
    ],
)
def test_kinds(name, kinds, labels):
    nlp = spacy.blank("en")
    nlp.add_pipe(name, config={"kinds": kinds})
    doc = nlp("We made a hard decision out of the blue: look after the dog and sell off the farm.")
    assert [span.label_ for span in doc._.mwes] == labels
    assert len(doc._.idioms + doc._.vpcs) == sum(label in ("idiom", "vpc") for label in labels)


@pytest.mark.parametrize("config", [{"kinds": ["vpc"]}, {"kinds": ["light_verb"], "method": "knn"}])
def test_kinds_that_cannot_be_found(config):
    with pytest.raises(ValueError, match="it can find: idiom"):
        spacy.blank("en").add_pipe("idiom_classifier", config=config)


def saved_with(tmp_path, lemma):
    path = tmp_path / f"{lemma}.csv"
    path.write_text(f"lemma,kind,literal\n{lemma},idiom,never\n")
    return path


def own_lemmas(nlp):
    return [change.lemma for change in nlp.get_pipe("idiom_classifier").lexicon.changes]


def test_a_sourced_component_loads_without_its_file(make_nlp, tmp_path):
    path, nlp = saved_with(tmp_path, "shave the yak"), spacy.blank("en")
    nlp.add_pipe("idiom_classifier", source=make_nlp(lexicon=str(path)))
    nlp.to_disk(tmp_path / "saved")
    path.unlink()
    assert own_lemmas(spacy.load(tmp_path / "saved")) == ["shave the yak"]


def test_a_new_file_given_to_load_replaces_the_saved_one(make_nlp, tmp_path):
    nlp = make_nlp(lexicon=str(saved_with(tmp_path, "shave the yak")))
    nlp.get_pipe("idiom_classifier").add_entries([{"lemma": "feed the hamsters"}])
    nlp.to_disk(tmp_path / "saved")
    config = {"components.idiom_classifier.lexicon": str(saved_with(tmp_path, "paint the shed"))}
    loaded = spacy.load(tmp_path / "saved", config=config)
    assert own_lemmas(loaded) == ["paint the shed", "feed the hamsters"]


@pytest.mark.parametrize("lemma", ["pull one's leg", "pulling my leg", "Pull Someone’s Leg"])
def test_an_entry_is_switched_off_however_the_row_writes_it(make_nlp, lemma):
    nlp = make_nlp()
    nlp.get_pipe("idiom_classifier").add_entries([{"lemma": lemma, "enabled": False}])
    assert nlp("You are pulling my leg.")._.idioms == []


def test_a_row_that_switches_nothing_off_is_named(make_nlp):
    with pytest.warns(UserWarning, match="no idiom 'spil the beens'.*'spill the beans'"):
        make_nlp().get_pipe("idiom_classifier").add_entries(
            [{"lemma": "spil the beens", "enabled": 0}]
        )


def test_a_column_that_a_file_had_for_its_own_ends_does_no_harm(make_nlp):
    nlp = make_nlp()
    with pytest.warns(UserWarning, match="level 'hard' is ignored"):
        nlp.get_pipe("idiom_classifier").add_entries([{"lemma": "shave the yak", "level": "hard"}])
    assert own_lemmas(nlp) == ["shave the yak"]
