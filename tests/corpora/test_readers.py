import io
import lzma

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spacy_mwe.corpora.own import read_labels, sentence_hash
from spacy_mwe.corpora.particles import read_conllu
from spacy_mwe.corpora.raw import sentence_key, split_sentences
from spacy_mwe.corpora.text import read_paragraphs

CONLLU = """\
# text = Don't log me out.
1-2	Don't	_	_	_	_	_	_	_	_
1	Do	do	AUX	_	_	3	aux	_	_
2	n't	not	PART	_	_	3	advmod	_	_
3	log	log	VERB	_	_	0	root	_	_
4	me	I	PRON	_	_	3	obj	_	_
5	out	out	ADP	_	_	3	compound:prt	_	_
6	.	.	PUNCT	_	_	3	punct	_	_
"""


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_conllu(tmp_path, newline):
    path = tmp_path / "one.conllu"
    path.write_text(CONLLU, newline=newline)
    [passage] = read_conllu(path)
    assert [use.members for use in passage.marked] == [((6, 9), (13, 16))]


def test_labels_attach_by_hash(tmp_path):
    (tmp_path / "tales").mkdir()
    (tmp_path / "tales/0.txt.xz").write_bytes(lzma.compress(b"It rained. We ran up the hill.\n"))
    row = [sentence_hash("We ran up the hill."), "vpc", "run up", "3-6 7-9", "p", "dev"]
    path = tmp_path / "tales.tsv"
    path.write_text("sentence\tkind\tlemma\tmembers\tlabel\tsplit\n" + "\t".join(row))
    [(split, passage)] = read_labels(path, tmp_path)
    assert (split, passage.text, passage.marked) == ("dev", "We ran up the hill.", ())
    assert passage.rejected[0].members == ((3, 6), (7, 9))


def test_sentences():
    text = "Mr. Ng left. “Why?” Nobody knew."
    assert split_sentences(text) == ["Mr. Ng left.", "“Why?”", "Nobody knew."]
    assert sentence_key("He did n't go .") == sentence_key("he didn’t go") != sentence_key("he did")


def test_long_lines_are_paragraphs_and_short_ones_are_joined():
    long = "word " * 50 + "end."
    text = f"one\ntwo.\nthree\n \n{long}\n{long}\n"
    assert list(read_paragraphs(io.StringIO(text))) == ["one\ntwo.\nthree", long, long]


@given(st.lists(st.sampled_from(["a", "b.", "c" * 300, " ", "\n", "\n\n"])).map("".join))
def test_paragraphs_lose_no_word(text):
    assert "\n".join(read_paragraphs(io.StringIO(text))).split() == text.split()
