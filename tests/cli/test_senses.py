"""Senses, levels and kinds in every output. A user's entries give values that never change."""

import pytest

import spacy_mwe

LEXICON = """lemma,kind,gloss,level,labels,literal
comb the llama,idiom,waste time,C1,informal,never
milk the toaster,idiom,cheat,A2,vulgar,never
"""
TEXT = "Stop combing the llama and write the report. He milked the toaster and took our money."
TAKE_OFF = [
    "The plane took off from the runway at noon.",
    "Our flight takes off from the airport in an hour.",
    "She took off her coat and hung it on the hook.",
]


@pytest.fixture
def own(write):
    return "--lexicon", write("own.csv", LEXICON), write("text.txt", TEXT)


def test_jsonl_has_the_library_s_records(command, nlp):
    text = f"{TAKE_OFF[0]} After ten rounds the tired boxer threw in the towel."
    [document] = command.records("--text", text)
    assert document["mwes"] == spacy_mwe.records(nlp(text))
    verb, idiom, *inside = document["mwes"]
    assert (verb["lemma"], idiom["lemma"]) == ("take off", "throw in the towel")
    # A boxer's towel may be a real one, and only an idiomatic use hides its verb.
    assert [mwe["lemma"] for mwe in inside] == ([] if idiom["is_idiomatic"] else ["throw in"])


@pytest.mark.parametrize(
    "view",
    [
        *(f"annotate {format}" for format in ("text", "jsonl", "csv", "html")),
        *(f"report {format}" for format in ("table", "csv", "html", "anki")),
    ],
)
def test_every_view_shows_the_sense_and_obeys_the_level(command, own, view):
    name, format = view.split()
    output = command.output(name, *own, "--format", format, "--level=C1+")
    assert all(part in output for part in ("waste time", "C1", "informal"))
    assert "cheat" not in output
    assert "waste time" not in command.output(name, *own, "--format", format, "--level=A1-B2")


def test_report_counts_by_sense(command, write):
    text = "\n\n".join(TAKE_OFF)
    plane, coat = command.rows("report", input=text)
    assert [(row["lemma"], row["count"]) for row in (plane, coat)] == [
        ("take off", "2"),
        ("take off", "1"),
    ]
    assert coat["example"] == TAKE_OFF[2]
    assert command.output("report", input=text).startswith("3 uses of 1 expression")
    listed = command.output("lookup", "took off")
    for row in (plane, coat):
        assert f"take off (phrasal verb): {row['gloss']}\n  {row['level']}, " in listed
        assert row["sense"] in listed
    known = write("known.csv", command.output("report", "--top=1", "--format=csv", input=text))
    assert command.rows("report", "--known", known, input=text) == [coat]


def test_a_study_list_leaves_out_coarse_senses_and_their_sentences(command, own):
    own[-1].write_text("He milked the toaster while combing the llama.")
    result = command("report", *own)
    assert result.stdout.startswith("2 uses of 2 expressions")
    assert ("toaster" in result.stdout, "waste time" in result.stdout) == (False, True)
    assert "Left out 1 vulgar, sexual or offensive sense." in result.stderr
    for option in ("--explicit", "--by=file", "--lemma=milk the toaster"):
        assert "cheat (A2, vulgar)" in command.output("report", *own, option)


def test_plain_words_for_what_is_selected(command, write):
    rows = (
        "comb the llama,idiom,waste time,dawdle,C1,never",
        "milk the toaster,idiom,lie,lie,A2,never",
    )
    lexicon = write("own.csv", "\n".join(["lemma,kind,gloss,plain,level,literal", *rows]))
    arguments = "annotate", "--format=plain", "--lexicon", lexicon
    text = "She combed the llama.\n\nHe milks the toaster."
    assert command.output(*arguments, input=text) == "She dawdled.\n\nHe lies.\n\n"
    hard = command.output(*arguments, "--level=C1", input=text)
    assert hard == "She dawdled.\n\nHe milks the toaster.\n\n"


def test_other_kinds_when_asked_for(command):
    text = "We won in spite of the rain, and so we all ate ice cream."

    def kinds(*options):
        return {row["kind"] for row in command.rows("annotate", *options, input=text)}

    assert kinds() == set()
    assert kinds("--kind=all") == {"phrase", "compound"}
    assert kinds("--kind=compound") == {"compound"}
    [line] = command.rows("report", "--lemma=ice creams", input=text)
    assert line["words"] == "ice cream"
    assert command.output("lookup", "in spite of").startswith("in spite of (phrase): ")


def test_a_model_that_lacks_a_kind_says_so(command, nlp, tmp_path):
    nlp.to_disk(tmp_path)
    message = command.error("annotate", "--model", tmp_path, "--kind=phrase", input=TEXT)
    assert "does not find the kind phrase" in message
