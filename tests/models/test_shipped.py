import os
import subprocess
import sys
from pathlib import Path

import pytest

from spacy_mwe.models.shipped import HEADS, MODELS, NETWORK, shipped_weights
from spacy_mwe.storage.arrays import unpack_strings
from workflow.train.provenance import provenance

ROOT = Path(__file__).parents[2]


def test_the_weights_were_made_from_this_lexicon_and_these_labels():
    """After a change to either, run `spacy project run models`."""
    for name, digest in provenance(ROOT / "assets", MODELS).items():
        for file in (NETWORK, HEADS):
            assert unpack_strings(shipped_weights(file)[name]) == unpack_strings(digest), name


def test_no_file_is_too_large_for_a_repository_host():
    assert max(path.stat().st_size for path in MODELS.iterdir()) < 50_000_000


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_a_run_leaves_a_new_home_folder_empty(tmp_path, jobs):
    """Left to itself, ONNX Runtime stores a device id there and queues events for upload."""
    home, text = tmp_path / "home", tmp_path / "a.txt"
    home.mkdir()
    lexicon = tmp_path / "own.csv"
    # An entry with a literal example always goes to the encoder.
    lexicon.write_text("lemma,kind,literal_example\nbreak the ice,idiom,A ship broke the ice.\n")
    text.write_text("A joke broke the ice.")
    kept = {k: v for k, v in os.environ.items() if not k.startswith(("ORT_", "XDG_", "CI"))}
    command = [
        sys.executable,
        "-m",
        "spacy_mwe",
        "annotate",
        text,
        "--lexicon",
        lexicon,
        "-j",
        jobs,
    ]
    homes = dict.fromkeys(["HOME", "USERPROFILE"], str(home))
    result = subprocess.run(command, env=kept | homes, capture_output=True, text=True)
    assert "break the ice" in result.stdout, result.stderr
    assert list(home.rglob("*")) == []
