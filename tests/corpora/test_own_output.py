import pysubs2
import pytest
from typer.testing import CliRunner

from spacy_mwe.cli.main import app
from spacy_mwe.corpora.inputs import find_inputs
from spacy_mwe.corpora.passages import Options

TEXT = "Nothing here.\n\nWe gave up the fight.\n"


def inputs(folder, **options):
    return [source.path.name for source in find_inputs(folder, Options(column="text", **options))]


@pytest.mark.parametrize(
    ("command", "format", "name"),
    [
        ("annotate", "text", "out.txt"),
        ("annotate", "jsonl", "out.jsonl"),
        ("annotate", "csv", "out.csv"),
        ("annotate", "html", "out.html"),
        ("annotate", "cupt", "out.cupt"),
        ("annotate", "conllu", "out.conllu"),
        ("report", "anki", "out.txt"),
        ("report", "table", "out.txt"),
        ("report", "csv", "out.csv"),
        ("report", "html", "out.html"),
    ],
)
def test_earlier_output_is_not_counted_again(tmp_path, command, format, name):
    (tmp_path / "a.txt").write_text(TEXT)
    arguments = [command, str(tmp_path), "--format", format, "-o", str(tmp_path / name)]
    result = CliRunner().invoke(app, arguments)
    assert result.exit_code == 0, result.output
    assert (tmp_path / name).exists()
    assert inputs(tmp_path) == ["a.txt"]


@pytest.mark.parametrize("format", ["srt", "vtt", "ass"])
def test_subtitles_with_meanings_are_not_counted_again(tmp_path, format):
    film = pysubs2.SSAFile()
    film.append(pysubs2.SSAEvent(0, 900, r"We gave up\Nthe fight."))
    film.save(path := str(tmp_path / f"a.{format}"))
    output = str(tmp_path / f"out.{format}")
    result = CliRunner().invoke(app, ["annotate", path, "--format", "subtitles", "-o", output])
    assert result.exit_code == 0, result.output
    assert (tmp_path / f"out.{format}").exists()
    assert inputs(tmp_path) == [f"a.{format}"]


def test_annotated_copies_are_read_alone_and_for_their_labels(tmp_path):
    (tmp_path / "a.jsonl").write_text('{"text": "Hi.", "mwes": []}\n')
    assert inputs(tmp_path) == ["a.jsonl"]
    (tmp_path / "b.txt").write_text(TEXT)
    assert inputs(tmp_path) == ["b.txt"]
    assert inputs(tmp_path, wants_labels=True) == ["a.jsonl", "b.txt"]
