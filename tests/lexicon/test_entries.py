from collections import Counter

import pytest

from spacy_mwe.lexicon.lexicon import shipped_lexicon
from spacy_mwe.matching.words import Words
from spacy_mwe.storage.tables import read_table

FILLERS = {
    "<poss>": "her",
    "<own>": "my",
    "<self>": "myself",
    "<obj>": "them",
    "<det>": "",
    "[]": "",
    "*": "",
}


def spell_out(pattern):
    elements = (FILLERS.get(element.strip("()"), element) for element in pattern.split())
    return " ".join(filter(None, (e.strip("()[]").split(":")[0].split("|")[0] for e in elements)))


def unmatched(blank, matcher, examples):
    words = Words([blank(text) for _, text in examples])
    found = {(candidate.lemma, words.doc_of[candidate.members[0]]) for candidate in matcher(words)}
    return [example for i, example in enumerate(examples) if (example[0], i) not in found]


@pytest.mark.parametrize(
    ("kind", "least"),
    [("idiom", 5000), ("vpc", 2500), ("light_verb", 1000), ("prepositional_verb", 400)],
)
def test_rows_are_complete_and_distinct(kind, least):
    rows = read_table(FILES[kind])
    assert len(rows) >= least
    assert [lemma for lemma, n in Counter(row["lemma"] for row in rows).items() if n > 1] == []
    assert [row for row in rows if len(row) != 5 or not all(row.values())] == []
    assert {row["literal"] for row in rows} <= {"never", "rarely", "often", "mostly"}


@pytest.mark.parametrize("kind", ["idiom", "light_verb", "prepositional_verb"])
def test_every_pattern_can_match(blank, kind):
    examples = [
        (e.lemma, spell_out(pattern)) for e in read_pattern_entries(kind) for pattern in e.patterns
    ]
    assert unmatched(blank, shipped_lexicon(kind), examples) == []


def test_every_spelling_of_a_verb_gives_its_lemma(blank):
    examples = [(e.lemma, spelling) for e in read_vpcs() for spelling in (e.lemma, *e.variants)]
    assert unmatched(blank, shipped_lexicon("vpc"), examples) == []
