import json
import zipfile

import pytest
from typer.testing import CliRunner

from spacy_mwe.cli.main import app
from spacy_mwe.corpora import passages

TEXT = "She looked the word up, then spilled the beans about the café."


def run(*arguments, **options):
    return CliRunner().invoke(app, ["annotate", *map(str, arguments)], **options)


def lemmas(result):
    return [
        [mwe["lemma"] for mwe in json.loads(line)["mwes"]] for line in result.stdout.splitlines()
    ]


def test_text_view():
    first, verb, idiom, _ = run("--text", TEXT).stdout.splitlines()
    assert first == "She [looked] the word [up], then [spilled] [the] [beans] about the café."
    assert verb.split()[:5] == ["look", "up", "phrasal", "verb", "idiomatic"]
    assert idiom.split()[:5] == ["spill", "the", "beans", "idiom", "idiomatic"]


def test_jsonl():
    document = json.loads(run("--text", TEXT, "--format", "jsonl").stdout)
    verb = document["mwes"][0]
    assert document["text"] == TEXT
    keys = "kind lemma members is_idiomatic score gloss sense level labels polarity"
    assert list(verb) == keys.split()
    assert [TEXT[start:end] for start, end in verb["members"]] == ["looked", "up"]


def test_literal_uses():
    text = "Your sandwiches are in the bag on the kitchen table."
    assert "in the bag  idiom         literal" in run("--text", text).stdout
    assert run("--text", text, "--no-literal").stdout.strip() == text


def test_loose_literal_uses_are_for_jsonl_only():
    text = "The sandwiches came in a paper bag."
    assert run("--text", text).stdout.strip() == text
    assert lemmas(run("--text", text, "--format", "jsonl")) == [["in the bag"]]


def test_standard_input():
    result = run("--format", "jsonl", input=f"{TEXT}\n\nWe gave it\nup.\n".encode())
    assert lemmas(result) == [["look up", "spill the beans"], ["give up"]]


@pytest.mark.parametrize(("encoding", "newline"), [("utf8", "\r\n"), ("utf-8-sig", "\r")])
def test_files_as_people_save_them(tmp_path, encoding, newline):
    clean, saved = tmp_path / "clean.txt", tmp_path / "saved.txt"
    content = f"{TEXT}\n\nWe gave it\nup.\n"
    clean.write_text(content, "utf8")
    saved.write_text(f"\n{content}\n\n", encoding, newline=newline)
    assert "give up" in run(clean).stdout
    one_lower = run(clean).stdout.replace("[line 3]", "[line 4]").replace("[line 1]", "[line 2]")
    assert run(saved).stdout == one_lower


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-16-le"])
def test_another_encoding_must_be_named(tmp_path, encoding):
    path = tmp_path / "old.txt"
    path.write_text(TEXT, encoding)
    result = run(path)
    assert (result.exit_code, result.stdout) == (1, "")
    assert "old.txt is not utf-8 text. Name its encoding with --encoding" in result.stderr
    assert run(path, "--encoding", encoding).stdout == run(input=TEXT.encode()).stdout


def test_a_bad_file_does_not_stop_the_others(tmp_path, monkeypatch):
    (tmp_path / "good.txt").write_text(TEXT, "utf8")
    (tmp_path / "long.txt").write_text("word " * 21)
    monkeypatch.setattr(passages, "LONGEST_TEXT", 100)
    result = run(
        *(tmp_path / f"{name}.txt" for name in ("absent", "long", "good")), "--format=jsonl"
    )
    assert (result.exit_code, lemmas(result)) == (1, [["look up", "spill the beans"]])
    assert "absent.txt cannot be read" in result.stderr
    assert "long.txt, line 1: it is longer than 100 characters" in result.stderr


def test_a_bad_archive_or_member_does_not_stop_the_others(tmp_path):
    (tmp_path / "a.zip").write_text("words")
    with zipfile.ZipFile(tmp_path / "b.zip", "w") as archive:
        archive.writestr("1.jsonl", "words")
        archive.writestr("2.txt", TEXT)
    result = run(tmp_path, "--format=jsonl")
    assert (result.exit_code, lemmas(result)) == (1, [["look up", "spill the beans"]])
    assert json.loads(result.stdout)["source"].endswith("b.zip/2.txt")
    assert "a.zip cannot be read" in result.stderr
    assert "b.zip/1.jsonl, line 1: it is not JSON" in result.stderr


@pytest.mark.parametrize(
    ("option", "message"),
    [("--threshold=2", "from 0 to 1"), ("--method=x", "no method"), ("--encoding=x", "encoding")],
)
def test_bad_options(option, message):
    result = run(option, input=TEXT)
    assert result.exit_code == 1
    assert message in result.stderr


@pytest.mark.parametrize("text", ["", " \n "])
def test_blank_input_prints_nothing(text):
    for result in (run("--text", text), run(input=text)):
        assert (result.exit_code, result.stdout) == (0, "")


def test_escape_codes_stay_out_of_the_terminal():
    assert "\x1b]" not in run("--text", "\x1b]0;title\x07 We gave up.", color=True).stdout
