"""The extractors, on invented files in the formats of their upstreams."""

import bz2
import hashlib
import io
import json
import re
import zipfile
from pathlib import Path

import pytest
import srsly
from weasel.cli.assets import convert_asset_url, project_assets

from workflow.extract.corpora import EXTRACTORS, extract_corpora
from workflow.extract.text import until
from workflow.prepare.assets import DOWNLOADS, listed_assets, make_manifest
from workflow.prepare.raw import CORPORA, read_paragraphs

PROJECT = Path(__file__).parents[2] / "project.yml"
LONG = "The ferry left at dawn and nobody on the quay had thought to bring a flask of tea."


def zipped(files, top="repository-abc/"):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(top + name, content)
    return buffer.getvalue()


def talks(*conversations):
    turns = ([{"message": text} for text in texts] for texts in conversations)
    return json.dumps({n: {"content": content} for n, content in enumerate(turns)}).encode()


def chapter(text, matter="bodymatter"):
    return f'<body epub:type="{matter}"><h2>I</h2><p>{text}</p></body>'


def save(data, corpus, files):
    """A project that lists just those files."""
    (folder := data / "upstream" / corpus).mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        (folder / name).write_bytes(content)
    assets = [{"dest": f"{DOWNLOADS}/upstream/{corpus}/{name}", "extra": True} for name in files]
    srsly.write_yaml(data / "project.yml", {"assets": assets})
    return data / "project.yml"


EPISODE = f"**Ann Lee:** \\[00:12\\] ...see [our *map*](https://a.example) first.\n\nNo.\n\n{LONG}"
BRIEFING = f"<p>MR. McKAY:\xa0 {LONG}</p><p>Q Isn’t it late? (Laughter.)</p>".encode()
TALE = f'<p>{LONG}<br/>Tom &amp; Ida waved.</p><div class="licensebox"><p>Cite this page</p>'
TURNS = [{"content": "Um , it 's a T_V_ {vocalsound} stand - in ."}, {"content": LONG}]
BOOK = (
    "Licence\r\n*** START OF IT ***\r\n\r\nONE\r\n\r\nIt _was_\r\nlate.\r\n*** END OF IT ***\r\nFin"
)
DUMP = f"<mediawiki><page><ns>0</ns><text>[[Ferry|{LONG}]]</text></page></mediawiki>"
CASES = {
    "podcasts": (
        {"transcripts.zip": zipped({"afk/1.md": EPISODE, "news/1.md": f"But {LONG}"})},
        [(0, "see our map first."), (0, LONG)],
    ),
    "briefings": (
        {"briefings.zip": zipped({"pressBriefings/1.html": f"<h1>Gaggle</h1>\n{BRIEFING!r}"})},
        [(0, LONG), (0, "Isn’t it late?")],
    ),
    "cooking": (
        {
            "cooking.csv.zip": zipped(
                {"cooking.csv": f'title,content\nWhy so flat ?,"<p>{LONG}</p>\n<p>2 + 2</p>"'}, ""
            )
        },
        [(0, "Why so flat?"), (0, LONG)],
    ),
    "meetings": (
        {
            "qmsum.zip": zipped(
                {"data/Product/all/a.json": json.dumps({"meeting_transcripts": TURNS})}
            )
        },
        [(0, "it's a TV stand-in."), (0, LONG)],
    ),
    "webfiction": (
        {"content_2008.json": json.dumps({"a": {"raw_content": TALE}}).encode()},
        [(0, LONG), (0, "Tom & Ida waved.")],
    ),
    "chat": (
        {"b.json": talks([LONG.upper()], [LONG, f"So {LONG}"]), "a.json": talks([LONG])},
        [(0, LONG), (1, f"So {LONG}")],
    ),
    "cabnc": (
        {
            "cabnc.zip": zipped(
                {
                    "data/cabnc_chat-v0.1/A.cha": "@Begin\n*ANN:\tOh , hello. •1_2•\n   Sit down"
                    " •2_3•\n*BOB:\t((cough)) •3_4•\n@End\n"
                }
            )
        },
        [(0, "Oh, hello. Sit down")],
    ),
    "standardebooks": (
        {
            "a.zip": zipped(
                {
                    "src/epub/text/chapter-10.xhtml": chapter("Ten\u2060—<br/>or so."),
                    "src/epub/text/chapter-2.xhtml": chapter('Two.<a epub:type="noteref">1</a>'),
                    "src/epub/text/colophon.xhtml": chapter("Set in type.", "backmatter"),
                }
            )
        },
        [(0, "Two."), (1, "Ten— or so.")],
    ),
    "gutenberg": (
        {"gutenberg.zip": zipped({"Twain, M/A.txt": BOOK, "Nobody, N/B.txt": BOOK})},
        [(0, "It was late.")],
    ),
    "oanc": (
        {
            "oanc.zip": zipped(
                {"data/slate/1/a.txt": " \n Hi\n \n It was\nlate.", "data/b.txt": "X"}
            )
        },
        [(0, "Hi"), (0, "It was late.")],
    ),
    "wikipedia": ({"pages-articles.xml.bz2": bz2.compress(DUMP.encode())}, [(0, LONG)]),
}


@pytest.mark.parametrize("corpus", CORPORA)
def test_a_corpus_is_extracted(tmp_path, corpus):
    files, paragraphs = CASES[corpus]
    extract_corpora(save(tmp_path, corpus, files), tmp_path)
    assert list(read_paragraphs(tmp_path / "raw" / corpus)) == paragraphs
    assert [path.name for path in (tmp_path / "raw").iterdir()] == [corpus]


def test_each_corpus_has_assets_that_are_pinned_and_fetched_as_written():
    assets = {p: a for p, a in listed_assets(PROJECT, Path()).items() if p.parts[0] == "upstream"}
    assert {path.parent.name for path in assets} == set(EXTRACTORS)
    for corpus in set(CORPORA) - {"chat", "standardebooks", "webfiction"}:
        assert Path("upstream", corpus, *CASES[corpus][0]) in assets
    for url in (asset["url"] for asset in assets.values() if "url" in asset):
        assert re.search(r"/[0-9a-f]{40}\b", url)
        assert convert_asset_url(url) == url


def test_a_word_limit_keeps_the_document_that_reaches_it():
    assert list(until(3, [["a b"], ["c", "d"], ["e"]])) == [["a b"], ["c", "d"]]


def test_an_extracted_corpus_is_left_alone(tmp_path):
    extract_corpora(save(tmp_path, "chat", {"a.json": talks([LONG])}), tmp_path)
    extract_corpora(save(tmp_path, "chat", {"a.json": talks([f"So {LONG}"])}), tmp_path)
    assert list(read_paragraphs(tmp_path / "raw/chat")) == [(0, LONG)]


def test_a_corpus_with_a_file_missing_is_refused_and_the_others_go_on(tmp_path):
    save(tmp_path, "chat", {"test_freq.json": talks([LONG])})
    save(tmp_path, "oanc", CASES["oanc"][0])
    with pytest.raises(ValueError, match=r"test_rare\.json is missing\. Save https:"):
        extract_corpora(PROJECT, tmp_path)
    assert [path.name for path in (tmp_path / "raw").iterdir()] == ["oanc"]


@pytest.mark.parametrize(
    ("corpus", "files", "message"),
    [
        ("chat", {"a.json": talks([LONG]), "b.json": b'{"cut'}, "cannot be read"),
        ("oanc", {"oanc.zip": CASES["oanc"][0]["oanc.zip"][:-30]}, "cut short"),
        ("oanc", {"oanc.zip": zipped({"other.txt": LONG})}, "none of its documents"),
        ("wikipedia", {"pages-articles.xml.bz2": bz2.compress(DUMP.encode())[:-9]}, "be read"),
    ],
)
def test_a_damaged_download_is_named_and_leaves_no_corpus(tmp_path, corpus, files, message):
    with pytest.raises(ValueError, match=f"{corpus}.*{message}.*Delete"):
        extract_corpora(save(tmp_path, corpus, files), tmp_path)
    assert not list(tmp_path.glob("raw/*/*"))


@pytest.mark.parametrize("extra", [False, True])
def test_the_remedy_for_a_damaged_asset_works(tmp_path, monkeypatch, extra):
    monkeypatch.chdir(tmp_path)
    (source := tmp_path / "source.txt").write_bytes(b"whole")
    (path := Path(DOWNLOADS, "a.txt")).parent.mkdir(parents=True)
    path.write_bytes(b"who")
    checksum = hashlib.md5(b"whole").hexdigest()
    asset = {"dest": path.as_posix(), "url": str(source), "checksum": checksum, "extra": extra}
    srsly.write_yaml("project.yml", {"assets": [asset]})
    remedy = f"Delete it first. Run `spacy project assets{' --extra' if extra else ''}`"
    with pytest.raises(FileNotFoundError, match=remedy):
        make_manifest(Path("project.yml"), path.parent, None, None)
    path.unlink()
    project_assets(tmp_path, extra=extra)
    assert b"a.txt" in make_manifest(Path("project.yml"), path.parent, None, None)
