import gzip
import json
import lzma

import pytest
from hypothesis import given
from hypothesis import strategies as st
from spacy.tokens import DocBin
from spacy.util import registry

from spacy_mwe.annotations.records import read_expressions
from spacy_mwe.corpora.inputs import CorpusError, read_passages
from spacy_mwe.corpora.reader import read_docs
from spacy_mwe.corpora.text import join_paragraphs
from workflow.prepare.own import read_labels, sentence_hash
from workflow.prepare.raw import sentence_key, split_sentences

CONLLU = """\
# text = Don't log me out.
1-2	Don't	_	_	_	_	_	_	_	_
1	Do	do	AUX	VB	_	3	aux	_	_
2	n't	not	PART	RB	_	3	advmod	_	_
3	log	log	VERB	VB	_	0	root	_	_
4	me	I	PRON	PRP	_	3	obj	_	_
5	out	out	ADP	RP	_	3	compound:prt	_	SpaceAfter=No
6	.	.	PUNCT	.	_	3	punct	_	_
"""
SRT = """1
00:00:01,000 --> 00:00:02,000
<i>Don't give
it</i>

2
00:00:02,100 --> 00:00:03,000
up.
"""
VTT = """WEBVTT

NOTE A remark.

intro
00:01.000 --> 00:02.000 align:start
<v Ann>Don't give
it</v>

outro
00:02.100 --> 00:03.000
up.
"""


def columns(*words, width):
    """Each word is its form and the cells from the eleventh on."""
    rows = ([str(i), w[0], w[0], *"_" * 7, *w[1:]] for i, w in enumerate(map(str.split, words), 1))
    return "".join("\t".join(row + ["_"] * (width - len(row))) + "\n" for row in rows)


MAGPIE = {"context": ["", "", "He kicked the bucket .", "", ""], "idiom": "kick bucket"}
MAGPIE |= {"label": "l", "offsets": [[3, 9], [14, 20]], "split": "training"}
USE = {"kind": "vpc", "lemma": "log out", "members": [[0, 3], [4, 7]], "is_idiomatic": True}
LABELLED = {
    "a.conllu": (CONLLU, [("vpc", "log out", None)]),
    "b.conllu": (CONLLU.partition("\n")[2], [("vpc", "log out", None)]),
    "a.cupt": (
        columns("take 1:LVC.full;2:VPC.full", "up 2", "walks 1", width=11),
        [("light_verb", "take walks", True), ("vpc", "take up", True)],
    ),
    "a.conllulex": (
        columns("do 1:1 V.LVC.full", "a 1:2", "job 1:3", "ice 2:1 N", "tea 2:2", width=19),
        [("light_verb", "do job", True)],
    ),
    "magpie.jsonl": (json.dumps(MAGPIE), [("idiom", "kicked the bucket", False)]),
    "own.jsonl": (json.dumps({"text": "Log out.", "mwes": [USE]}), [("vpc", "Log out", True)]),
    "a.tok": ("I||hit||roof||Dad &apos;s hit the roof .\n", [("idiom", "hit the roof", True)]),
}


def marks(doc):
    return [
        (e.kind, " ".join(doc.text[a:b] for a, b in e.members), e.is_idiomatic)
        for e in read_expressions(doc)
    ]


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize("name", LABELLED)
def test_labelled_formats_and_their_doc_bins(blank, tmp_path, name, newline):
    content, expected = LABELLED[name]
    path = tmp_path / f"{name}.gz"
    path.write_bytes(gzip.compress(content.replace("\n", newline).encode("utf-8-sig")))
    [doc] = read_docs(blank, path)
    assert marks(doc) == expected
    DocBin(docs=[doc], store_user_data=True).to_disk(tmp_path / "a.spacy")
    reader = registry.resolve({"r": {"@readers": "spacy_mwe.Corpus.v1", "path": str(tmp_path)}})
    assert [marks(example.reference) for example in reader["r"](blank)] == [expected] * 2


@pytest.mark.parametrize(
    ("name", "content", "options", "texts"),
    [
        ("a.srt", SRT, {}, ["Don't give\nit\nup."]),
        ("a.vtt", VTT, {}, ["Don't give\nit\nup."]),
        (
            "a.csv",
            'Survey\nid;Body\n1;"We gave\nup; sadly"\n;\n2;\n',
            {"column": "body"},
            ["We gave\nup; sadly", ""],
        ),
        ("a.jsonl", '{"body": "Hi \\ud83d"}\n\n', {"column": "body"}, ["Hi \ufffd"]),
        ("a.dat", SRT, {"format": "subtitles"}, ["Don't give\nit\nup."]),
    ],
)
def test_unlabelled_formats(tmp_path, name, content, options, texts):
    (tmp_path / name).write_text(content)
    assert [passage.text for passage in read_passages(tmp_path / name, **options)] == texts


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.conllu", CONLLU.replace("\tPRON", ""), "line 6: .*10 columns"),
        ("a.conllu", CONLLU.replace("3\tcompound", "9\tcompound"), "line 7: its head, 9"),
        ("a.cupt", columns("go *", "on 4", width=11), "line 2: '4' is no code"),
        ("a.tok", "\nI||hit||roof\n", "line 2: it is not label"),
        ("a.jsonl", '{"text": ""}\n{"text"', "line 2: it is not JSON"),
        ("a.jsonl", '{"body": ""}', "line 1: .*--column"),
        ("a.jsonl", json.dumps({"text": "Hi", "mwes": [USE]}), "line 1: .*ranges within the text"),
        ("a.csv", "id,body\n", "line 1: no header names the column text.*--column"),
        ("a.srt", "Just words.", "line 1: it has no subtitle timing"),
        ("a.spacy", "words", "not a DocBin"),
        ("a.txt.gz", "words", "cannot be read"),
        ("a.zip", "words", "cannot be read"),
    ],
)
def test_a_malformed_file_gives_its_name_the_line_and_the_cause(tmp_path, name, content, message):
    (tmp_path / name).write_text(content)
    with pytest.raises(CorpusError, match=f"{name}.*{message}"):
        list(read_passages(tmp_path / name))


def test_a_folder(tmp_path):
    for name in ("b/2.txt", "a.TXT", "index.tsv", "cover.png", ".git/3.txt"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(name)
    assert [passage.text for passage in read_passages(tmp_path)] == ["a.TXT", "b/2.txt"]


def test_labels_attach_by_hash(tmp_path):
    (tmp_path / "tales").mkdir()
    (tmp_path / "tales/0.txt.xz").write_bytes(lzma.compress(b"It rained. We ran up the hill.\n"))
    row = [sentence_hash("We ran up the hill."), "vpc", "run up", "3-6 7-9", "p", "dev"]
    path = tmp_path / "tales.tsv"
    path.write_text("sentence\tkind\tlemma\tmembers\tlabel\tsplit\n" + "\t".join(row))
    [passage] = read_labels(path, tmp_path)
    # A short sentence comes with the one before it.
    assert (passage.split, passage.marked) == ("dev", ())
    assert passage.text == "It rained. We ran up the hill."
    assert passage.rejected[0].members == ((14, 17), (18, 20))


def test_sentences():
    text = "Mr. Ng left. “Why?” Nobody knew."
    assert split_sentences(text) == ["Mr. Ng left.", "“Why?”", "Nobody knew."]
    assert sentence_key("He did n't go .") == sentence_key("he didn’t go") != sentence_key("he did")


def test_long_lines_are_paragraphs_and_short_ones_are_joined():
    long = "word " * 50 + "end."
    lines = ["one", "two.", "three", " ", long, long]
    assert [text for _, text in join_paragraphs(enumerate(lines))] == [
        "one\ntwo.\nthree",
        long,
        long,
    ]


@given(st.lists(st.sampled_from(["a", "b.", "c" * 300, " ", "\n", "\n\n"])).map("".join))
def test_paragraphs_lose_no_word(text):
    paragraphs = join_paragraphs(enumerate(text.split("\n")))
    assert "\n".join(paragraph for _, paragraph in paragraphs).split() == text.split()
