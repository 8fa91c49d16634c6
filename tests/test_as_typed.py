from pathlib import Path

import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st

from spacy_mwe.annotations.records import read_expressions
from spacy_mwe.matching.words import Words

LINES = (Path(__file__).parent / "as_typed.tsv").read_text("utf8").splitlines()[1:]
PAIRS = [line.replace("\\n", "\n").replace("\\r", "\r").split("\t") for line in LINES]


def texts(words):
    return [words.texts[i] for i in words.type_of]


def verdicts(doc):
    return [(e.lemma, e.is_idiomatic, e.score) for e in read_expressions(doc)]


def members(doc, lemma):
    [found] = [e for e in read_expressions(doc) if e.lemma == lemma]
    return [doc.text[start:end] for start, end in found.members]


@pytest.mark.parametrize(("clean", "typed"), PAIRS)
def test_typed_text_reads_as_clean_text(nlp, clean, typed):
    docs = nlp(clean), nlp(typed)
    assert Words(docs[1:]).text == Words(docs[:1]).text
    assert texts(Words(docs[1:]))[1:] == texts(Words(docs[:1]))[1:]
    assert [span._.mwe_lemma for span in docs[1]._.mwes] == [s._.mwe_lemma for s in docs[0]._.mwes]
    assert docs[0]._.mwes


@pytest.mark.parametrize(
    "text",
    [
        "Dr. Ng paid $3.50 to AT&T at 5 p.m. in the U.S., via example.com or jo@example.org.",
        "We had had to hand it in in time, so it went on and on and on.",
        "I saw Inside Out with O'Brien at the ER, and re-read my_notes.txt in 'Berlin'.",
        "In Roe v. Wade they had to have to have it one-on-one and toe-to-toe, with tom-toms.",
        "If a < b and c > d, err on the side of -5.",
    ],
)
def test_clean_text_stays_as_it_is(blank, text):
    doc = blank(text)
    assert texts(Words([doc])) == [token.text for token in doc if token.text != ">"]


@pytest.mark.parametrize(
    ("text", "lemma", "expected"),
    [
        ("Hi.\n-Slow down!It's icy.", "slow down", ["Slow", "down"]),
        ("We <b>gave</b>&nbsp;up[2] early.", "give up", ["gave", "up"]),
        ("We fig-\nured it out.", "figure out", ["fig-\nured", "out"]),
        ("He is on cloud 9 today.", "on cloud nine", ["on", "cloud", "9"]),
    ],
)
def test_members_are_the_exact_words(nlp, text, lemma, expected):
    assert members(nlp(text), lemma) == expected


@pytest.mark.parametrize("text", ["They are glorpin it up.", "ured it out in the end."])
def test_no_lemma_is_made_of_a_fragment(nlp, text):
    assert not read_expressions(nlp(text))


@pytest.mark.parametrize("text", ["what did we give\n- up north", "give<li>up", "give... Up here"])
def test_list_items_and_ellipses_part_sentences(blank, text):
    assert len(Words([blank(text)]).sentences()) == 2


def test_sentence_starts_of_the_doc_are_honoured(nlp):
    doc = nlp.make_doc("they always give up north it is different")
    doc[3].is_sent_start = True
    assert Words([doc]).sentences() == [(0, 3), (3, 8)]
    assert "give up" not in [found.lemma for found in read_expressions(nlp(doc))]


def test_a_sentencizer_changes_nothing(nlp, make_nlp):
    host = spacy.blank("en")
    host.add_pipe("sentencizer")
    text = 'He said, "Slow down." Then she spilled the beans! (We gave up.) Off we went.'
    assert verdicts(make_nlp(host)(text)) == verdicts(nlp(text))


@pytest.mark.parametrize("bounds", [(1, 5), (5, 9), (0, 14)])
def test_merged_tokens_lose_nothing(nlp, bounds):
    text = "She spilled the beans, so Dr. Ng's team didn't give up."
    doc = nlp.make_doc(text)
    with doc.retokenize() as retokenizer:
        retokenizer.merge(doc[slice(*bounds)])
    assert read_expressions(nlp(doc)) == read_expressions(nlp(text)) != []


def test_a_second_run_after_merging_loses_nothing(make_nlp):
    nlp = make_nlp()
    nlp.add_pipe("merge_mwes")
    doc = nlp("She spilled the beans and gave up.")
    first = read_expressions(doc)
    assert len(doc) == 5
    assert read_expressions(nlp(doc)) == first


BITS = "<b> </p> &amp; & ]( ) [ [1] - -- ' … ... , . * the it um like fig ured UP outta in o İ ﬁ 😂"
TYPED = st.lists(
    st.sampled_from([*BITS.split(), " ", " ", "\n", "\n\n"]) | st.characters(codec="utf8")
)


@given(st.lists(TYPED.map("".join), max_size=3))
def test_words_are_in_order_and_do_not_depend_on_the_batch(blank, typed):
    docs = list(blank.pipe(typed))
    words, alone = Words(docs), [Words([doc]) for doc in docs]
    assert texts(words) == [text for each in alone for text in texts(each)]
    assert words.start_of.tolist() == [start for each in alone for start in each.start_of]
    for doc, each in zip(docs, alone, strict=True):
        assert (each.start_of < each.end_of).all()
        assert sorted(each.start_of) == list(each.start_of)
        for token, start in zip(each.token_of, each.start_of, strict=True):
            assert doc[token].idx <= start < doc[token].idx + len(doc[token].text_with_ws)


@pytest.mark.parametrize("merger", ["merge_entities", "merge_noun_chunks"])
def test_merging_components_before_ours_lose_nothing(nlp, make_nlp, small_pipeline, merger):
    text = "Mr. Smith spilled the beans in New York, and his son's team gave up at the 11th hour."
    small_pipeline.add_pipe(merger)
    doc = make_nlp(small_pipeline)(text)
    assert len(doc) < len(nlp(text))
    assert read_expressions(doc) == read_expressions(nlp(text)) != []
