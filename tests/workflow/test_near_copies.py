from pathlib import Path

import pytest

from spacy_mwe.kinds import get_kinds
from spacy_mwe.lexicon.shipped import read_lemmas, read_senses
from spacy_mwe.storage.tables import read_table
from workflow.prepare.near_copies import near_copies

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize(
    ("sentence", "is_near"),
    [
        ("Soak the noodles in hot water.", True),
        ("She soaked the greasy pan in hot water overnight.", True),
        ("The salmon died in hot water below the dam.", False),
        ("Soak the pan in vinegar.", False),
    ],
)
def test_what_counts_as_near(sentence, is_near):
    assert any(near_copies(["Soak the pan [in] [hot] [water]."], [sentence])) == is_near


def test_no_written_training_sentence_is_near_a_case():
    cases = [row["text"] for row in read_table(ROOT / "tests/cases.tsv")]
    rows = [row for path in ROOT.glob("assets/sentences/*.tsv") for row in read_table(path)]
    senses = [s for kind in get_kinds() for x in read_lemmas(kind) for s in read_senses(kind, x)]
    written = [row["sentence"] for row in rows if row["split"] == "train"]
    assert list(near_copies(cases, written + [e for s in senses for e in s.examples])) == []
