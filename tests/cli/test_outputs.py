"""The file that --output names, and the shards beside it."""

import os
import stat

import pytest
import spacy

from spacy_mwe.cli import annotate
from spacy_mwe.cli.jobs import Store
from spacy_mwe.storage.whole_files import whole_file

CORPUS = "".join(f"{n}: We gave it up. They milked those servers.\n\n" for n in range(40))


@pytest.fixture
def corpus(write, small_shards):
    return write("corpus.txt", CORPUS)


@pytest.fixture
def seen(monkeypatch):
    """The shards that were processed. Ctrl-C is pressed during the fourth."""
    numbers, process = [], annotate.process

    def interrupt_once(recipe, shard):
        numbers.append(shard[0][0])
        if len(numbers) == 4:
            raise KeyboardInterrupt
        return process(recipe, shard)

    monkeypatch.setattr(annotate, "process", interrupt_once)
    return numbers


def test_an_interrupted_run_leaves_no_output_and_resumes(command, corpus, tmp_path, seen):
    output = tmp_path / "out.txt"
    assert command("annotate", corpus, "-o", output).exit_code != 0
    assert not output.exists()
    command.output("annotate", corpus, "-o", output)
    assert [number for number in set(seen) if seen.count(number) > 1] == [seen[3]]
    assert output.read_text() == command.output("annotate", corpus)
    assert sorted(os.listdir(tmp_path)) == ["corpus.txt", "out.txt"]


def test_no_shard_outlasts_a_change_to_the_model(command, corpus, tmp_path, seen):
    nlp, output = spacy.blank("en"), tmp_path / "out.conllu"
    nlp.to_disk(tmp_path / "model")
    arguments = "annotate", corpus, "--model", tmp_path / "model", "--format=cupt", "-o", output
    assert command(*arguments).exit_code != 0
    nlp.tokenizer.add_special_case("servers", [{"ORTH": "serv"}, {"ORTH": "ers"}])
    nlp.to_disk(tmp_path / "model")
    command.output(*arguments)
    assert output.read_text().count("\tserv\t") == 40


def test_only_their_owner_can_read_shards(command, corpus, write, seen):
    output = write("out.txt", "")
    output.chmod(0o600)
    command("annotate", corpus, "-o", output)
    folder = Store(output).folder
    assert stat.S_IMODE(folder.stat().st_mode) == 0o700
    assert {stat.S_IMODE(path.stat().st_mode) for path in folder.iterdir()} == {0o600}
    command.output("annotate", corpus, "-o", output)
    assert stat.S_IMODE(output.stat().st_mode) == 0o600


def test_a_second_run_with_one_output_is_refused(command, corpus, tmp_path):
    output = tmp_path / "out.txt"
    with (store := Store(output)).claimed():
        store.write("first", b"shard")
        assert "Another run is writing" in command.error("report", corpus, "-o", output)
        assert store.read("first") == b"shard"
    command.output("report", corpus, "-o", output)


def test_two_writers_never_mix_their_bytes(tmp_path):
    with whole_file(tmp_path / "out") as first:
        first.write(b"one")
        with whole_file(tmp_path / "out") as second:
            second.write(b"another")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"one"]


@pytest.mark.parametrize("through", ["corpus.txt", ".", "link.txt"])
def test_the_input_is_never_written_over(command, corpus, tmp_path, through):
    (tmp_path / "link.txt").symlink_to(corpus)
    assert "both input and output" in command.error("annotate", tmp_path / through, "-o", corpus)
    assert corpus.read_text() == CORPUS


@pytest.mark.parametrize("name", ["absent.txt", "empty.txt"])
def test_an_input_without_text_spares_an_earlier_output(command, corpus, write, name):
    folder = write("empty.txt", "\n").parent
    assert name in command.error("report", folder / name, "-o", corpus)
    assert corpus.read_text() == CORPUS
    assert sorted(os.listdir(folder)) == ["corpus.txt", "empty.txt"]


def test_files_that_are_passed_over_are_named(command, write, tmp_path):
    for number in range(12):
        write(f"{number:02}.xyz", "")
    write("read.txt", "We gave up.")
    result = command("annotate", tmp_path)
    assert result.exit_code == 0
    assert result.stderr.startswith("Passed over 12 files (")
    assert result.stderr.endswith("09.xyz and 2 more\n")
