import multiprocessing
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st
from spacy.tokens import Doc

TEXTS = [
    "She looked the word up, then spilled the beans about the merger.",
    "",
    "Nothing to see.",
    "The offer was turned down, so we threw in the towel.",
    "He wiped the mud off and put it in the bag.",
]
NAMES = ["idiom_classifier", "vpc_recognizer", "mwe_recognizer"]
PHRASES = "she|gave|it|up|spill|the beans|looked|out|pull|his leg|.|,|-|'|\n|\n\n|put up with|in"
TEXT = st.lists(st.sampled_from(PHRASES.split("|")) | st.text(max_size=5), max_size=25).map(
    " ".join
)


@pytest.mark.parametrize("method", ["neural", "fast"])
def test_ready_as_soon_as_added(make_nlp, method):
    doc = make_nlp(method=method)(TEXTS[0])
    assert [(span.label_, span.kb_id_, span.text) for span in doc.spans["mwe"]] == [
        ("vpc", "look up", "looked the word up"),
        ("idiom", "spill the beans", "spilled the beans"),
    ]


@pytest.mark.parametrize("text", ["", " ", "\n\n\t "])
def test_blank_text_gives_nothing(nlp, text):
    doc = nlp(text)
    assert (doc._.idioms, doc._.vpcs, doc._.mwes, list(doc.spans["mwe"])) == ([], [], [], [])


def test_a_second_run_changes_nothing(nlp, results):
    doc = nlp(TEXTS[3])
    before = results(doc)
    assert len(before) == 3
    assert results(nlp(doc)) == before
    assert len(doc.spans["mwe"]) == 2


@pytest.mark.filterwarnings("ignore:This process .* is multi-threaded")
def test_two_processes_agree_with_one(nlp, results):
    apart = nlp.pipe(TEXTS, n_process=2, batch_size=2)
    assert list(map(results, apart)) == list(map(results, nlp.pipe(TEXTS)))


def test_the_host_pipeline_makes_no_difference(nlp, make_nlp, small_pipeline, results):
    hosted = make_nlp(small_pipeline)
    hosted.add_pipe("merge_entities")
    texts = [*TEXTS, "The New York Times handed the Pentagon Papers over."]
    for doc, expected in zip(hosted.pipe(texts), nlp.pipe(texts), strict=True):
        assert results(doc) == results(expected)
        assert [s.text for s in doc.spans["mwe"]] == [s.text for s in expected._.mwes]


def test_the_longer_of_two_overlapping_results_wins(nlp):
    doc = nlp("Nobody should put up with such rudeness every now and then.")
    assert [span._.mwe_lemma for span in doc._.vpcs + doc._.idioms] == [
        "put up with",
        "every now and then",
    ]


def test_threshold(make_nlp):
    text = "The soup spilled over and he put the bowl in the bag."
    assert [span._.is_idiomatic for span in make_nlp(threshold=0)(text)._.idioms] == [True]
    assert [span._.is_idiomatic for span in make_nlp(threshold="1")(text)._.idioms] == [False]
    assert len(make_nlp(threshold=0)(text)._.vpcs) > len(make_nlp(threshold=0.5)(text)._.vpcs)


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize(
    ("language", "config", "message"),
    [
        ("de", {}, "English only.*'de'.*spacy.blank"),
        ("en", {"method": "magic"}, "no method 'magic'.*neural, fast"),
        ("en", {"threshold": 1.5}, "1.5.*from 0 to 1"),
        ("en", {"threshold": -0.1}, "from 0 to 1"),
    ],
)
def test_bad_settings_name_the_mend(name, language, config, message):
    with pytest.raises(ValueError, match=message):
        spacy.blank(language).add_pipe(name, config=config)


def test_other_pipelines_pay_for_no_data():
    script = """if True:
        import sys
        opened = []
        sys.addaudithook(lambda event, args: event == "open" and opened.append(str(args[0])))
        import spacy
        assert spacy.blank("en").has_factory("vpc_recognizer")
        print([path for path in opened if path.endswith((".tsv", ".npz", "verbs.txt"))])
        print([name for name in sys.modules if name.startswith(("onnx", "workflow", "tokenizers"))])
        print(sum(name.startswith("spacy_mwe") for name in sys.modules) <= 20)
        spacy.blank("en").add_pipe("mwe_recognizer")
        unneeded = "spacy_mwe.published", "spacy_mwe.cli", "spacy_mwe.corpora"
        print([name for name in sys.modules if name.startswith(unneeded)])
    """
    output = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert output.stdout.split() == ["[]", "[]", "True", "[]"], output.stderr


@given(st.lists(TEXT, max_size=4))
def test_any_text_gives_sound_results_whatever_its_neighbours(nlp, results, texts):
    for text, doc in zip(texts, nlp.pipe(texts), strict=True):
        assert results(doc) == results(nlp(text))
        for span in doc._.idioms + doc._.vpcs:
            members = [token.i for token in span._.mwe_tokens]
            assert members == sorted(set(members))
            assert (members[0], members[-1]) == (span.start, span.end - 1)
            assert 0 <= span._.mwe_score <= 1


@given(st.lists(st.text(min_size=1, max_size=4) | st.sampled_from(["a b", "\u0301", "\u200b"])))
def test_docs_from_other_tokenizers(nlp, words):
    doc = nlp(Doc(nlp.vocab, [*words, ".", "We", "gave", "it", "up", "."]))
    assert doc._.vpcs[-1].text == "gave it up"


def test_one_pipeline_serves_several_threads(nlp, make_nlp, results):
    shared, texts = make_nlp(), [f"{n} {text}" for n in range(20) for text in TEXTS]
    with ThreadPoolExecutor(4) as pool:
        docs = list(pool.map(shared, texts))
    assert list(map(results, docs)) == list(map(results, nlp.pipe(texts)))


def test_a_spawned_process_agrees(nlp, results):
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        assert results(pool.submit(nlp, TEXTS[0]).result()) == results(nlp(TEXTS[0]))


def test_inside_a_memory_zone(make_nlp, nlp, results):
    zoned, sizes = make_nlp(), set()
    for n in range(3):
        with zoned.memory_zone():
            assert results(zoned(f"Word{n}. {TEXTS[0]}")) == results(nlp(TEXTS[0]))
        sizes.add(len(zoned.vocab.strings))
    assert len(sizes) == 1


def test_a_long_text_with_no_sentence_end(make_nlp):
    doc = make_nlp(method="fast")("then they gave it up and " * 2000 + "x" * 100_000)
    assert len(doc._.vpcs) == 2000
