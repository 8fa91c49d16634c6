import json
from math import log

import pytest

from spacy_mwe.cli.reports.groups import group_names

# Five words each.
GIVE, FIND, PLAIN = (
    "We gave it up today.",
    "We found it out today.",
    "Plain words stand here today.",
)
FILES = {
    "talk/2020/a.txt": [GIVE] * 6 + [FIND] + [PLAIN] * 3,
    "talk/b.txt": [GIVE] * 2 + [PLAIN] * 8,
    "news/c.txt": [GIVE] + [FIND] * 3 + [PLAIN] * 16,
    "law/d.txt": [PLAIN] * 10,
}


@pytest.fixture
def corpus(write, tmp_path, small_shards):
    for name, sentences in FILES.items():
        write(name, "\n\n".join(sentences))
    return tmp_path


def cells(rows, *names):
    return [tuple(row[name] for name in names) for row in rows]


def test_frequency_range_and_dispersion(command, corpus):
    give, _ = command.rows("report", corpus)
    shares = zip([6 / 9, 2 / 9, 1 / 9, 0], [0.2, 0.2, 0.4, 0.2], strict=True)
    assert (give["count"], give["per_million"], give["range"]) == ("9", "36000.0", "3")
    assert float(give["dispersion"]) == round(sum(abs(a - b) for a, b in shares) / 2, 3)


@pytest.mark.parametrize("format", ["table", "html"])
def test_totals_are_of_the_whole_corpus(command, corpus, format):
    report = command.output("report", corpus, "--top=1", "--format", format)
    assert "13 uses of 2 expressions in 250 words" in report
    assert "find out" not in report


def test_by_folder(command, corpus):
    rows = command.rows("report", corpus, "--by=folder", "--top=1")
    assert cells(rows, "range", "group", "group_count", "group_per_million") == [
        ("2", "news", "1", "10000.0"),
        ("2", "talk", "8", "80000.0"),
    ]
    assert "    talk: 8 (80,000.0 per million)" in command.output("report", corpus, "--by=folder")


@pytest.mark.parametrize(
    ("by", "names"),
    [("folder", ["x", "y", "c.zip"]), ("file", ["x/1/a.txt", "y/a.txt", "a.txt"])],
)
def test_groups_are_named_below_what_all_files_share(by, names):
    sources = ["data/c.zip/x/1/a.txt", "data/c.zip/y/a.txt", "data/c.zip/a.txt"]
    assert list(group_names(sources, by).values()) == names


def test_by_a_field(command, write):
    records = [{"text": GIVE, "Year": year} for year in (2020, 2020, 2021, None)]
    path = write("a.jsonl", "\n".join(map(json.dumps, records)))
    rows = command.rows("report", path, "--by=year")
    assert cells(rows, "group", "group_count") == [("(none)", "1"), ("2020", "2"), ("2021", "1")]
    assert "No record has a field 'genre'" in command.error("report", path, "--by=genre")


def test_keyness(command, corpus):
    arguments = "report", corpus, "--by=folder", "--compare", f"{corpus}/talk/"
    give, find = command.rows(*arguments, "--compare=news")
    assert float(give["keyness"]) == round(2 * (8 * log(8 / 4.5) + log(1 / 4.5)), 2)
    assert cells([give, find], "log_ratio", "commoner_in") == [("3.0", "talk"), ("-1.58", "news")]
    give, _ = command.rows(*arguments)
    assert float(give["keyness"]) == round(2 * (8 * log(8 / 3.6) + log(1 / 5.4)), 2)
    assert "Target: talk (100 words). Reference: the rest (150 words)." in command.output(
        *arguments
    )
    assert "There are: law, news, talk." in command.error(*arguments, "--compare=blogs")
    assert "no other group" in command.error(*arguments, "--compare=talk")
