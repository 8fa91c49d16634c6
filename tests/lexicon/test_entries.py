import re
from collections import Counter

import pytest

from spacy_mwe.kinds import get_kinds
from spacy_mwe.lexicon.entries import PatternEntry
from spacy_mwe.lexicon.lexicon import shipped_lexicon
from spacy_mwe.lexicon.senses import LABELS, LEVELS
from spacy_mwe.lexicon.shipped import read_entries, read_frequency, read_lemmas, read_senses
from spacy_mwe.matching.words import Words
from spacy_mwe.storage.tables import read_table

LEAST = {
    "idiom": 8000,
    "vpc": 3000,
    "light_verb": 500,
    "prepositional_verb": 600,
    "phrase": 500,
    "compound": 2000,
    "directional": 250,
}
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
    bare = re.sub("[{}]", "", pattern).split()
    elements = (FILLERS.get(element.strip("()"), element) for element in bare)
    return " ".join(filter(None, (e.strip("()[]").split(":")[0].split("|")[0] for e in elements)))


def unmatched(blank, matcher, examples):
    words = Words([blank(text) for _, text in examples])
    found = {(candidate.lemma, words.doc_of[candidate.members[0]]) for candidate in matcher(words)}
    return [example for i, example in enumerate(examples) if (example[0], i) not in found]


def senses_of(kind):
    return [(lemma, sense) for lemma in read_lemmas(kind) for sense in read_senses(kind, lemma)]


@pytest.mark.parametrize(("kind", "least"), LEAST.items())
def test_rows_are_complete_and_distinct(kind, least):
    rows, entries = read_table(get_kinds()[kind].table), read_entries(kind)
    assert len(entries) >= least
    assert [lemma for lemma, n in Counter(e.lemma.lower() for e in entries).items() if n > 1] == []
    assert sum(bool(row["literal"]) for row in rows) == len(entries)
    assert {entry.literal for entry in entries} <= {"never", "rarely", "often", "mostly"}
    assert all(read_frequency(kind, entry.lemma) is not None for entry in entries)
    for lemma, sense in senses_of(kind):
        assert sense.gloss
        assert sense.gloss.lower() != lemma.lower()
        assert sense.examples, sense.id
        assert sense.level in LEVELS
        assert set(sense.labels) <= set(LABELS)
        assert sense.polarity in (-1, 0, 1)


def test_sense_ids_are_distinct():
    ids = Counter(sense.id for kind in get_kinds() for _, sense in senses_of(kind))
    assert ids.most_common(1)[0][1] == 1


def test_swearing_is_labelled():
    swears = re.compile(r"\b(fuck|shit|piss|arse\b|crap\b|bitch|bollocks)")
    rows = [row for kind in get_kinds() for row in senses_of(kind) if swears.search(row[0])]
    assert len(rows) > 50
    assert [sense.id for _, sense in rows if not sense.is_coarse] == []


@pytest.mark.parametrize("kind", LEAST)
def test_every_pattern_and_spelling_gives_its_lemma(blank, kind):
    examples = [
        (entry.lemma, text)
        for entry in read_entries(kind)
        for text in (
            map(spell_out, entry.patterns)
            if isinstance(entry, PatternEntry)
            else (entry.lemma, *entry.variants)
        )
    ]
    assert unmatched(blank, shipped_lexicon(kind), examples) == []


@pytest.mark.parametrize("kind", LEAST)
def test_every_example_uses_its_entry(blank, kind):
    examples = [(lemma, text) for lemma, sense in senses_of(kind) for text in sense.examples]
    assert unmatched(blank, shipped_lexicon(kind), examples) == []


@pytest.mark.parametrize(
    ("text", "other"),
    [
        ("They fell out of love.", "fall in love"),
        ("Can I have a word?", "have words"),
        ("What on earth is that?", "why on earth"),
    ],
)
def test_different_expressions_share_no_lemma(blank, text, other):
    found = {c.lemma for c in shipped_lexicon("idiom")(Words([blank(text)])) if not c.is_loose}
    assert found
    assert other not in found
