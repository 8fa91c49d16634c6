import csv
import gzip
import io
import json
from collections import Counter

import pytest
from typer.testing import CliRunner

from spacy_mwe.cli.main import app
from spacy_mwe.corpora.inputs import read_passages
from spacy_mwe.lexicon.user_files import read_changes

BOOK = """=1+1, so we gave up. <b>Soak the pan in hot water.</b>

Mr. Ng gave it
up too. Now he is in hot water with the tax office. Your keys are in the bag by the door.
"""


def run(*arguments, **options):
    return CliRunner().invoke(app, list(map(str, arguments)), **options)


def rows(result, **options):
    assert result.exit_code == 0, result.stderr
    return list(csv.DictReader(io.StringIO(result.stdout), **options))


def test_annotate_as_csv():
    first, *_ = rows(run("annotate", "--format", "csv", input=BOOK))
    assert (first["lemma"], first["sentence"]) == ("give up", "'=1+1, so we gave up.")
    assert BOOK[int(first["start"]) : int(first["end"])] == first["words"] == "gave up"


def test_annotate_as_cupt_reads_back(tmp_path):
    run("annotate", "--format", "cupt", "-o", tmp_path / "a.cupt", input=BOOK)
    passages = list(read_passages(tmp_path / "a.cupt"))
    marks = [(e.kind, [p.text[a:b] for a, b in e.members]) for p in passages for e in p.marked]
    assert marks == [("vpc", ["gave", "up"])] * 2 + [("idiom", ["in", "hot", "water"])]


@pytest.mark.parametrize("command", ["annotate", "report"])
def test_pages_keep_markup_as_text(command):
    page = run(command, "--format", "html", input=BOOK).stdout
    assert "<b>" not in page
    assert "&lt;b&gt;Soak the pan" in page
    assert page.endswith("</html>\n")


def test_a_study_list():
    cards = rows(run("report", "--format", "csv", input=BOOK))
    uses = Counter(card["lemma"] for card in cards for _ in range(int(card["count"])))
    assert uses == {"give up": 2, "in hot water": 2}
    shares = {(card["lemma"], card["literal_share"]) for card in cards}
    assert shares == {("give up", "0.0"), ("in hot water", "0.5")}
    [idiom] = [card for card in cards if card["kind"] == "idiom"]
    assert idiom["gloss"] == "in trouble"
    assert idiom["example"] == "Now he is in hot water with the tax office."


def test_a_concordance_from_an_inflected_form():
    lines = rows(run("report", "--lemma", "given up", "--format", "csv", input=BOOK))
    assert [(line["left"], line["words"], line["right"]) for line in lines][1:] == [
        ("Mr. Ng ", "gave it up", " too.")
    ]
    table = run("report", "--lemma", "in hot water", input=BOOK).stdout
    assert [line.split()[0] for line in table.splitlines()[-2:]] == ["idiomatic", "literal"]


@pytest.mark.parametrize(
    ("query", "lemma"),
    [
        ("spilt the beans", "spill the beans"),
        ("Pulling sb's leg", "pull someone's leg"),
        ("took off", "take off"),
        ("made a decision", "make a decision"),
        ("looks after", "look after"),
    ],
)
def test_lookup(query, lemma):
    assert run("lookup", query).stdout.startswith(f"{lemma} (")


def test_lookup_offers_near_matches():
    result = run("lookup", "spil the beens")
    assert result.exit_code == 1
    assert "Near matches:\n  spill the beans" in result.stderr


def test_import_wiktionary(tmp_path):
    def record(word, gloss, language="en", **sense):
        return {"word": word, "lang_code": language, "senses": [{"glosses": [gloss], **sense}]}

    phrasal, idiomatic = {"categories": ["English phrasal verbs"]}, {"tags": ["idiomatic"]}
    records = [
        record("comb the llama", "To dawdle.", **idiomatic),
        record("comb the llama", "To fuss.", **idiomatic),
        record("zorb up", "To roll.", **phrasal),
        record("zorb at", "To chase.", **phrasal),
        record("spill the beans", "To tell.", **idiomatic),
        record("go to", "To attend.", **idiomatic),
        record("green llama", "A llama."),
        record("peigner la girafe", "To dawdle.", "fr", **idiomatic),
    ]
    dump, output = tmp_path / "dump.jsonl.gz", tmp_path / "out.csv"
    dump.write_bytes(gzip.compress("\n".join(map(json.dumps, records)).encode()))
    assert run("import-wiktionary", dump, "-o", output).exit_code == 0
    assert [change[:3] for change in read_changes(output)] == [
        ("idiom", "comb the llama", "To dawdle; To fuss"),
        ("prepositional_verb", "zorb at", "To chase"),
        ("vpc", "zorb up", "To roll"),
    ]


def test_corrected_output_converts(tmp_path):
    document = json.loads(run("annotate", "--format", "jsonl", "--text", BOOK).stdout)
    document["mwes"][0]["rejected"] = True
    (tmp_path / "a.jsonl").write_text(json.dumps(document))
    for option, is_complete in (("--complete", True), ("--partial", False)):
        result = run("convert", tmp_path / "a.jsonl", "-o", tmp_path / "a.spacy", option)
        assert "1 documents, 4 expressions and 1 rejections" in result.stdout
        [passage] = read_passages(tmp_path / "a.spacy")
        assert (passage.rejected[0].lemma, bool(passage.complete_kinds)) == ("give up", is_complete)
    result = run("convert", tmp_path / "a.jsonl", "-o", tmp_path / "b.spacy", "--split", "dev")
    assert "marks no expression in the split 'dev'" in result.stderr
    assert not (tmp_path / "b.spacy").exists()
