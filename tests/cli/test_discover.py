import csv
import io
import itertools
import random
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st
from typer.testing import CliRunner

from spacy_mwe.cli.main import app
from spacy_mwe.discovery import grams
from spacy_mwe.discovery.listing import Listing
from spacy_mwe.discovery.stretches import LONGEST, read_stretch
from spacy_mwe.english.possessors import is_subjects_own
from spacy_mwe.kinds import get_kinds
from spacy_mwe.lexicon.changes import Change
from spacy_mwe.lexicon.lexicon import Lexicon, shipped_lexicon
from spacy_mwe.lexicon.user_files import read_changes

NOUNS = "table chair lamp window letter basket garden engine ticket bottle".split()
VERBS = "bought sold cleaned painted found moved".split()
ENDS = "today again yesterday twice early there slowly tonight".split()
SUBJECTS = {"I": "my", "We": "our", "She": "her", "He": "his", "They": "their"}
FRAMES = [
    "{s} {v} a gravel kettle {e}.",
    "{s} {v} the {n} by dint of {m}s.",
    "{s} ladled the {n} off {e}.",
    "{s} dragged the {n} into daylight {e}.",
    "{s} polished {own} antlers {e}.",
    "{s} rattled {other} teacup {e}.",
    "{s} gave up {e}.",
    "{s} {v} the {n} near Maple Harbor {e}.",
    "Kindly consult the printed leaflet for refund details.",
    *["{s} {v} the {n} {e}.", "{s} {v} a {n} by the {m}.", "{s} {v} {own} {n}s {e}."] * 6,
]


def run(*arguments, **options):
    return CliRunner().invoke(app, list(map(str, arguments)), **options)


def discover(*arguments, **options):
    result = run("discover", *arguments, **options)
    assert result.exit_code == 0, result.stderr
    return {row["lemma"]: row for row in csv.DictReader(io.StringIO(result.stdout), delimiter="\t")}


@pytest.fixture(scope="module")
def corpus():
    rng, sentences = random.Random(0), []
    for frame in FRAMES * 20:
        subject, other = rng.sample(list(SUBJECTS), 2)
        (n, m), v, e = rng.sample(NOUNS, 2), rng.choice(VERBS), rng.choice(ENDS)
        own = SUBJECTS[subject]
        sentences.append(
            frame.format(s=subject, v=v, n=n, m=m, e=e, own=own, other=SUBJECTS[other])
        )
    return "\n\n".join(sentences)


@pytest.fixture(scope="module")
def found(corpus):
    return discover(input=corpus)


@pytest.mark.parametrize(
    ("lemma", "kind"),
    [
        ("gravel kettle", "compound"),
        ("by dint of", None),
        ("ladle off", "vpc"),
        ("drag something into daylight", "idiom"),
        ("polish one's antlers", "idiom"),
        ("rattle someone's teacup", "idiom"),
    ],
)
def test_each_shape_comes_before_free_combinations(found, lemma, kind):
    assert lemma in list(found)[:10]
    assert found[lemma]["count"] == "20"
    assert kind in (None, found[lemma]["kind"])


def test_names_and_boilerplate_are_no_finds(found):
    assert not [lemma for lemma in found if "maple" in lemma.lower() or "harbor" in lemma.lower()]
    repeated = [float(row["score"]) for row in found.values() if "leaflet" in row["examples"]]
    assert max(repeated, default=0) < float(found["gravel kettle"]["score"]) / 5


def test_numbered_copies_are_boilerplate():
    text = "".join(f"{n}: Kindly consult the printed leaflet.\n\n" for n in range(30))
    assert list(discover(input=text)) == ["consult the leaflet"]


def test_only_new_or_only_pairs(corpus, found):
    assert found["give up"]["is_listed"] == "True"
    new = discover("--new", "--top", 8, input=corpus)
    assert list(new) == [lemma for lemma, row in found.items() if row["is_listed"] == "False"][:8]
    fixedness = [float(row["fixedness"]) for row in discover("--pairs", input=corpus).values()]
    assert len(fixedness) > 10
    assert fixedness == sorted(fixedness, reverse=True)


@pytest.mark.parametrize("name", ["found.tsv", "found.csv", "found.jsonl"])
def test_every_row_is_an_entry(corpus, found, tmp_path, name):
    run("discover", "-o", tmp_path / name, input=corpus)
    changes = read_changes(tmp_path / name)
    assert [change.lemma for change in changes] == list(found)
    lemmas = ["polish one's antlers", "drag something into daylight", "gravel kettle", "ladle off"]
    listed = Listing(Lexicon(get_kinds(), changes)).entries(lemmas)
    assert listed == [(found[lemma]["kind"], lemma) for lemma in lemmas]


def test_a_parser_finds_a_far_object(small_pipeline):
    text = "They sold the two very old and rather ugly wooden chairs.\n\n" * 5
    assert "sell the chairs" not in discover("--pairs", input=text)
    [row] = discover("--pairs", "--model", "en_core_web_sm", input=text).values()
    assert (row["lemma"].split()[0], row["lemma"].split()[-1]) == ("sell", "chairs")


def test_a_parser_finds_the_subject(small_pipeline, blank):
    text = "She told us about it and slowly raised her eyebrows."
    assert read_stretch([blank(text)]).own == []
    assert read_stretch([small_pipeline(text)]).own == [8]


@pytest.mark.parametrize("text", ["", "Hello.", "... 1 2 3", "la la la la la la la la la"])
def test_nothing_to_find(text):
    result = run("discover", input=text)
    assert (result.exit_code, len(result.stdout.splitlines())) == (0, 1)
    assert "Lower --min-count" in result.stderr


@pytest.mark.parametrize(
    ("kind", "lemma"),
    [
        ("idiom", "polish one's antlers"),
        ("vpc", "ladle off"),
        ("directional", "ladle back"),
        ("prepositional_verb", "ladle at"),
        ("light_verb", "take a ladle"),
        ("phrase", "in ladle of"),
        ("compound", "gravel kettle"),
    ],
)
def test_is_listed_knows_each_kind(kind, lemma):
    assert Listing(Lexicon([kind])).entries([lemma]) == [None]
    assert Listing(Lexicon([kind], [Change(kind, lemma)])).entries([lemma]) == [(kind, lemma)]


def test_a_longer_string_is_not_listed_for_its_part():
    lemmas = [
        "give up gravel",
        "give up beneath",
        "pay close attention to",
        "make this/that decision",
    ]
    entries = Listing(shipped_lexicon()).entries(lemmas)
    assert [entry and entry[1] for entry in entries] == [
        None,
        None,
        "pay attention",
        "make a decision",
    ]


@pytest.mark.parametrize(
    ("before", "possessive", "is_own"),
    [
        ("i will", "my", True),
        ("i will", "your", False),
        ("please", "your", True),
        ("it", "my", False),
        ("i told him to", "his", True),
    ],
)
def test_whose_it_is(before, possessive, is_own):
    assert is_subjects_own(possessive, before.split(), has_noun_subject=False) == is_own


@given(st.lists(st.lists(st.sampled_from(NOUNS[:3]), min_size=1, max_size=9), min_size=1))
def test_counts_agree_with_brute_force(blank, sentences):
    stretches = [read_stretch([blank(" ".join(words))]) for words in sentences]
    expected = Counter(
        tuple(words[i:j])
        for words in sentences
        for i, j in itertools.combinations(range(len(words) + 1), 2)
        if j - i <= LONGEST
    )
    counts = grams.GramCounts(stretches, 2, LONGEST).counts
    assert counts == {gram: count for gram, count in expected.items() if count >= 2}


def test_rare_strings_give_way(blank, monkeypatch):
    monkeypatch.setattr(grams, "MOST_STRINGS", 20)
    texts = [f"gravel kettle. {a} {b}." for a, b in itertools.permutations(NOUNS, 2)]
    counts = grams.GramCounts([read_stretch([blank(text)]) for text in texts], 1, 2).counts
    assert counts["gravel", "kettle"] == len(texts)
    assert len(counts) <= 10


def test_discover_gives_a_lexicon(make_nlp, tmp_path):
    free = [
        f"We {verb} {phrase}."
        for verb in ("bought", "sold", "cleaned")
        for noun in ("table", "chair")
        for phrase in (f"a {noun}", f"the {noun}", f"some {noun}s", f"our {noun}", f"the {noun}s")
    ]
    text = "\n\n".join([*free, *["They milked those servers again."] * 6])
    run("discover", "-o", tmp_path / "found.tsv", input=text)
    with open(tmp_path / "found.tsv") as file:
        first = next(csv.DictReader(file, delimiter="\t"))
    assert (first["lemma"], first["count"], first["canonical_forms"]) == (
        "milk these/those servers",
        "6",
        "8",
    )
    assert first["examples"] == "They milked those servers again."
    doc = make_nlp(lexicon=str(tmp_path / "found.tsv"))("She is milking those servers.")
    assert [span._.mwe_lemma for span in doc._.idioms] == ["milk these/those servers"]
