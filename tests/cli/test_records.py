"""JSONL and CSV keep what a record had."""

import json

import pytest

TEXT = "We gave it up."


@pytest.fixture
def write_records(write):
    return lambda *records: write("in.jsonl", "".join(json.dumps(r) + "\n" for r in records))


def test_jsonl_keeps_every_field(command, write_records):
    record = {"ReviewID": 7, "text": "title", "body": TEXT, "source": [None], "place": "Oslo"}
    path = write_records(record)
    result, _ = command.records(path, path, "--column", "body")
    assert list(result.items())[:5] == list(record.items())
    assert (result["mwe_text"], result["mwe_source"]) == (TEXT, str(path))
    assert [TEXT[start:end] for start, end in result["mwes"][0]["members"]] == ["gave", "up"]


def test_jsonl_has_the_text_under_both_names(command, write_records):
    [result] = command.records(write_records({"body": TEXT}), "--column", "body")
    assert result["body"] == result["text"] == TEXT


def test_earlier_results_are_replaced(command, write_records):
    stale = {"kind": "idiom", "lemma": "stale", "members": [[0, 2]]}
    [result] = command.records(write_records({"text": TEXT, "mwes": [stale]}))
    assert [mwe["lemma"] for mwe in result["mwes"]] == ["give up"]


def test_csv_keeps_fields_that_only_a_late_record_has(command, write_records, small_shards):
    records = [{"text": TEXT, "id": n} for n in range(30)]
    last = {"text": TEXT, "score": -5, "Tags": ["a", "é"], "=f": "=1+1", "id": None}
    first, *_, final = command.rows("annotate", write_records(*records, last))
    assert (first["id"], first["score"], first["Tags"]) == ("0", "", "")
    assert [final[name] for name in ("id", "score", "Tags", "'=f")] == [
        "",
        "-5",
        '["a", "é"]',
        "'=1+1",
    ]
    assert 0.5 <= float(final["mwe_score"]) <= 1


def test_a_concordance_carries_a_record_s_fields(command, write_records):
    path = write_records({"text": TEXT, "Author": "Ng", "left": "own"})
    [line] = command.rows("report", path, "--lemma", "give up")
    assert (line["Author"], line["left"], line["mwe_left"]) == ("Ng", "own", "We ")


@pytest.mark.parametrize(
    "arguments",
    [
        *(
            ["annotate", "--format", name]
            for name in "text jsonl csv html plain conllu cupt".split()
        ),
        *(["report", "--by", "file", "--format", name] for name in "table csv html anki".split()),
        ["report", "--format", "csv", "--lemma", "give up"],
    ],
    ids=" ".join,
)
def test_no_escape_code_is_written(command, write, arguments):
    code = "\x1b]0;title\x07\x9b"
    record = json.dumps({"text": f"{code} We gave it {code}up. {TEXT}", code: f"{code}\ud800"})
    folder = write(f"{code}\udcff.jsonl", record).parent
    write(f"{code}.xyz", "")
    write(f"{code}.cupt", code)
    result = command(*arguments, folder, color=True)
    assert "]0;title" in result.stdout or "give up" in result.stdout
    assert "Passed over" in result.stderr
    assert "Error" in result.stderr
    assert not set(result.stdout + result.stderr) & set("\x1b\x07\x9b")


def test_csv_columns_come_back_as_they_were_named(command, write):
    path = write("a.csv", f"ReviewID,,Body,note,note\n7,a,{TEXT},b,c\n")
    fields = {"ReviewID": "7", "column 2": "a", "note": "b", "note (2)": "c"}
    assert command.records(path, "--column=body")[0].items() > (fields | {"Body": TEXT}).items()
    assert command.rows("annotate", path, "--column=body")[0].items() > fields.items()


def test_a_user_s_own_mwes_field_stays(command, write_records):
    [result] = command.records(write_records({"text": TEXT, "mwes": ["mine"]}))
    assert (result["mwes"], result["mwe_mwes"][0]["lemma"]) == (["mine"], "give up")


def test_a_result_says_where_it_stands(command, write):
    book = write("book.txt", f"Chapter 2\n\nSome words,\nand more. {TEXT}\n")
    assert command.records(book)[1]["place"] == {"line": 3, "chapter": "Chapter 2"}
    for name in ("annotate", "report"):
        [row] = command.rows(name, book)
        assert (row["line"], row["chapter"]) == ("4", "Chapter 2")
    [row] = command.rows("annotate", write("a.jsonl", '{"text": ""}\n{"text": "\\nWe gave up."}'))
    assert (row["line"], row["record"]) == ("2", "2")


def test_a_line_of_the_bnc_can_be_cited(command, write):
    def sentence(number, text):
        words = "".join(f'<w c5="NN1">{word} </w>' for word in text.split())
        return f'<s n="{number}">{words}<c c5="PUN">.</c></s>'

    turn = f'<u who="PS1">{sentence(7, "Well")}{sentence(8, "We gave it up")}</u>'
    path = write("KX1.xml", f'<bncDoc xml:id="KX1"><stext type="CONVRSN">{turn}</stext></bncDoc>')
    [line] = command.rows("report", path, "--lemma=give up")
    place = {"text_id": "KX1", "sentence_number": "8", "speaker": "PS1", "text_type": "CONVRSN"}
    assert line.items() > place.items()
    assert command.rows("report", path, "--by=speaker")[0]["group"] == "PS1"
