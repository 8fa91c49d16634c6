import re
from html import unescape

import pytest

from spacy_mwe.cli.selection import parse_levels

FILM = """1
00:00:01,000 --> 00:00:02,000
She looked the word up in a dictionary.

2
00:01:02,000 --> 00:01:03,000
=Tom spilled the beans about the secret party.
"""
TEXT = "She looked the word up in a dictionary. Tom spilled the beans about the secret party."


@pytest.fixture
def collection(tmp_path, needs):
    needs("anki")
    from anki.collection import Collection

    collection = Collection(str(tmp_path / "collection.anki2"))
    yield collection
    collection.close()


def import_deck(collection, path):
    """With the settings that Anki's dialog proposes."""
    from anki.collection import ImportCsvRequest

    metadata = collection.get_csv_metadata(str(path), None)
    collection.import_csv(ImportCsvRequest(path=str(path), metadata=metadata))
    return [collection.get_card(card) for card in sorted(collection.find_cards(""))]


def shown(html):
    return unescape(re.sub(r"(?s)<style>.*?</style>|<[^<>]*>", "", html.replace("<br>", " ")))


@pytest.mark.filterwarnings("ignore")  # Anki warns about its own internals.
def test_anki_imports_a_deck_once(command, write, tmp_path, collection):
    film, deck = write("film.srt", FILM), tmp_path / "deck.txt"
    command.output("report", film, "--format=anki", "-o", deck)
    _, idiom = import_deck(collection, deck)
    sense = command.rows("report", film)[1]
    assert collection.decks.name(idiom.did) == "Idioms and phrasal verbs"
    assert shown(idiom.question()) == f"=Tom [...] about the secret party.  {sense['gloss']}"
    for part in ("spilled the beans", sense["level"], "film.srt, cue 2, 0:01:02"):
        assert part in shown(idiom.answer())
    assert len(import_deck(collection, deck)) == 2
    command.output("report", write("book.txt", TEXT), "--format=anki", "-o", deck)
    assert len(import_deck(collection, deck)) == 2


@pytest.mark.filterwarnings("ignore")
def test_a_sentence_stays_text_in_anki(command, tmp_path, collection):
    rest = '; it said {{c2::a}} [sound:b] <b>1</b> "twice".'
    deck = tmp_path / "deck.txt"
    command.output("report", "--format=anki", "-o", deck, input=f"She looked the word up{rest}")
    [card] = import_deck(collection, deck)
    assert shown(card.question()).startswith(f"She [...] the word [...]{rest}")
    assert card.question_av_tags() == []


def test_a_deck_is_no_package(command, tmp_path):
    assert ".txt" in command.error("report", "--format=anki", "-o", tmp_path / "a.apkg", input=TEXT)


def test_examples_are_short_whole_and_clean(command, small_shards):
    best, coarse = "Tom spilled the beans about the party.", "Tom spilled the damn beans on us."
    sentences = [
        "Tom spilled the beans about the party, " + "and the cake, " * 9 + "and the rest.",
        "and so Tom... spilled the beans about the party",
        "That bastard spilled the beans about the party.",
        coarse,
        best,
    ]
    assert command.rows("report", input="\n\n".join(sentences * 3))[0]["example"] == best
    table = command.output("report", "--lines=9", input="\n\n".join(sentences * 3))
    assert table.count("[spilled") == 3
    assert "bastard" not in table
    assert "bastard" in command.output("report", "--explicit", input=sentences[2])
    assert "{{c1::spill the beans}}" in command.output(
        "report", "--format=anki", input=sentences[2]
    )


@pytest.mark.xfail(reason="Amid nonsense the small network is just too unsure of the verb.")
def test_an_example_without_full_stops_is_cut_short(command):
    [row] = command.rows("report", input="word " * 50 + "we gave it up" + " word" * 50)
    assert row["example"] == "… " + "word " * 9 + "we gave it up" + " word" * 10 + " …"


@pytest.mark.parametrize(
    ("text", "levels"),
    [("B1-B2", "B1 B2"), ("b2+", "B2 C1 C2"), ("C1, a1", "A1 C1"), ("B2 - B1", "B1 B2")],
)
def test_levels(text, levels):
    assert parse_levels(text) == tuple(levels.split())


@pytest.mark.parametrize("text", ["B3", "", "A1-A2-B1"])
def test_bad_levels(command, text):
    assert "is no level" in command.error("annotate", "--level", text, input=TEXT)


@pytest.mark.parametrize(
    "known",
    [
        "look up",
        "\ufeff\r\nLooked  Up\r\nzzz\r\n",
        "Mine\nLemma;Seen\nlook up;1",
        "look up\tsearch",
    ],
)
def test_known_expressions_are_left_out(command, write, known):
    for name in ("annotate", "report"):
        rows = command.rows(name, "--known", write("known.txt", known), input=TEXT)
        assert [row["lemma"] for row in rows] == ["spill the beans"]


@pytest.mark.parametrize("format", ["csv", "anki"])
def test_an_earlier_list_says_what_is_known(command, tmp_path, format):
    known = tmp_path / "known.txt"
    command.output("report", "--top=1", "--format", format, "-o", known, input=TEXT)
    result = command("report", "--known", known, input=TEXT)
    assert ("look up" in result.stdout, "the beans" in result.stdout) == (False, True)
    assert result.stderr == ""
    assert "both input and output" in command.error("report", "--known", known, "-o", known)
