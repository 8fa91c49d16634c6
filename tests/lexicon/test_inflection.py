import pytest

from spacy_mwe.english.inflection import adjective_forms, guess_verb, noun_forms, verb_forms


@pytest.mark.parametrize(
    "forms",
    [
        "hop hops hopped hopping",
        "hope hopes hoped hoping",
        "tidy tidies tidied tidying",
        "tie ties tied tying",
        "fix fixes fixed fixing",
        "panic panics panicked panicking",
        "quit quits quitted quitting",
        "go goes went gone going",
        "spill spills spilled spilt spilling",
        "free frees freed freeing",
    ],
)
def test_verb_forms(forms):
    assert verb_forms(forms.split()[0]) == set(forms.split())


def test_both_countries_double_as_they_like():
    assert {"leveled", "levelled"} <= verb_forms("level")


@pytest.mark.parametrize(
    ("noun", "other"),
    [("foot", "feet"), ("teeth", "tooth"), ("penny", "pennies"), ("fox", "foxes")],
)
def test_noun_forms(noun, other):
    assert other in noun_forms(noun)


def test_adjective_forms():
    assert adjective_forms("thin") == {"thin", "thinner", "thinnest"}


@pytest.mark.parametrize(
    ("form", "verb"),
    [("yeeted", "yeet"), ("glammed", "glam"), ("vibing", "vibe"), ("zombified", "zombify")],
)
def test_coined_verbs(form, verb):
    assert guess_verb(form) == verb
