import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spacy_mwe.corpora.inputs import CorpusError, read_passages
from spacy_mwe.storage.user_rows import distinct_names


def test_every_column_survives(read):
    [passage] = read("a.csv", "Title\n,ReviewID,Body,text,n,n,mwes\n0,7,Hi,t,1,2\n", column="body")
    assert (passage.text, passage.text_key) == ("Hi", "Body")
    assert passage.place == {"line": 3, "record": 1}
    assert list(passage.fields.items()) == [
        *[("column 1", "0"), ("ReviewID", "7"), ("Body", "Hi"), ("text", "t")],
        *[("n", "1"), ("n (2)", "2"), ("mwes", "")],
    ]


@given(st.lists(st.sampled_from(["a", "b", "a (2)", "a (3)", "a (2) (2)"])))
def test_names_are_distinct_and_the_first_of_each_stays(names):
    distinct = distinct_names(names)
    assert len(set(distinct)) == len(names)
    assert all(distinct[names.index(name)] == name for name in names)


def test_every_key_survives(read):
    line = '{"Body": "Hi", "text": "t", "mwes": ["x"], "source": 1, "source": 2}'
    [passage] = read("a.jsonl", line, column="body")
    assert passage.fields == {
        "Body": "Hi",
        "text": "t",
        "mwes": ["x"],
        "source": 1,
        "source (2)": 2,
    }
    assert (passage.text, passage.text_key) == ("Hi", "Body")


def test_the_first_record_may_lack_the_key(read):
    passages = read("a.jsonl", '{"id": 1}\n{"text": "Hi"}')
    assert [(p.text, p.fields) for p in passages] == [("", {"id": 1}), ("Hi", {"text": "Hi"})]


def test_a_record_without_text_does_not_end_the_file(read):
    passages = read("a.jsonl", '{"text": null}\n\n{"id": 2}\n{"text": NaN}\n{"text": "Hi"}')
    assert [passage.text for passage in passages] == ["", "", "", "Hi"]
    assert passages[-1].place == {"line": 5, "record": 4}


@pytest.mark.parametrize(
    "content",
    [
        "id,type,body\n1,text,Hi\n2,mail,Go\n",
        "name,type,body\nAnn,mail,Hi\nBob,Text,Go\n",
        "Survey\n,type,body\n\n0,text,Hi\n",
        "id\tbody\n1\tcall, text, or write\n",
        'id,body\n1,"Send a\ntext\nnow"\n',
        "body\ntext\nHi\n",
    ],
)
def test_a_data_row_is_no_header(read, content):
    with pytest.raises(CorpusError, match=r"no header names the column text.*--column"):
        read("a.csv", content)


@pytest.mark.parametrize("title", ["Our survey\n", "Survey, spring\n", "Rows,25\n", "By,Ann\n,\n"])
def test_a_title_is_no_header(read, title):
    assert [passage.text for passage in read("a.csv", f"{title}id,text\n1,text\n")] == ["text"]


@pytest.mark.parametrize(
    ("name", "good", "line"),
    [
        ("a.txt", "Hi.\n\nGo.\n", 4),
        ("a.md", "Hi.\n\nGo.\n", 4),
        ("a.html", "<p>Hi.\n<p>Go.\n", 3),
        ("a.csv", "text\nHi.\nGo.\n", 4),
        ("a.jsonl", '{"text": "Hi."}\n{"text": "Go."}\n', 3),
        ("a.srt", "0:0:1,0 --> 0:0:2,0\nHi.\n\n0:0:3,0 --> 0:0:4,0\nGo.\n", 6),
    ],
)
def test_a_bad_byte_loses_nothing_before_it(tmp_path, name, good, line):
    (tmp_path / name).write_bytes(good.encode() + b"caf\xe9\n")
    passages = read_passages(tmp_path / name)
    assert [next(passages).text, next(passages).text] == ["Hi.", "Go."]
    with pytest.raises(CorpusError, match=f"is not utf-8 text.*--encoding.*in line {line}"):
        next(passages)


def test_magpie_has_the_same_splits_with_or_without_its_disputed_rows(read):
    row = {"context": ["", "", "Hit it .", "", ""], "idiom": "hit it", "label": "i"}
    row |= {"offsets": [[0, 3], [4, 6]], "split": "test"}
    lines = (json.dumps(row | {"confidence": confidence}) for confidence in (1.0, 0.75))
    assert [passage.split for passage in read("a.jsonl", "\n".join(lines))] == ["test", "disputed"]


def test_a_sentence_keeps_its_lines_and_parseme_2_labels(read):
    def row(number, form, code):
        return "\t".join([number, form, form, *"_" * 7, code])

    lines = ["# global.columns = ID FORM", "# newdoc id = d", "# sent_id = d-1"]
    lines += [row("1-2", "gimme", "*"), row("1", "gim", "1:IVPC.full"), row("2", "me", "*")]
    lines += [row("2.1", "it", "*"), row("3", "back", "1")]
    [passage] = read("a.cupt", "\n".join([lines[0], "", *lines[1:]]))
    assert passage.conll == (tuple(lines), ((4, (0, 3)), (5, (3, 5)), (7, (6, 10))), "cupt")
    assert [(use.kind, use.members) for use in passage.marked] == [("vpc", ((0, 3), (6, 10)))]
    assert passage.place == {"line": 1, "text_id": "d", "sent_id": "d-1"}
