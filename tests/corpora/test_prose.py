import io
import zipfile
from html import escape

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spacy_mwe.corpora.html_prose import html_blocks
from spacy_mwe.corpora.inputs import CorpusError, read_passages

PAGE = """<!DOCTYPE html><html><head><title>Tab</title><style>p {}</style>
<script>if (a<b) { go("<p>on</p>") }</script>
<body><nav><a href="/">Log in</a></nav><!-- Left out. -->
<h1>The<br>Kite</h1>
<p>
  It <em>took</em>
  off<sup class="reference">[1]</sup> &amp; fl&shy;ew.<img alt="No.">
<p hidden>Unseen.<p>Run <code>give up</code> out.<br> <br>Then rest.
<pre>break down</pre><![weird]><ul><li>One<li>Two</ul><table><tr><td>give<td>in</table>"""
MARKDOWN = """---
title: Left out
---
# The Kite

It **took**
[off](http://example.org "No")[^1] &amp; flew. ![No](k.png)

```sh
break down
```

    cut out

> - Run `give up` out. <!-- No. -->

| give | in |
| --- | --- |

<div><script>no()</script>Rest.</div>

[^1]: Really.
"""


def placed(passages):
    return [(passage.place["line"], passage.text) for passage in passages]


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_html_is_read_as_prose(read, newline):
    passages = read("a.HTM", PAGE.replace("\n", newline))
    assert placed(passages) == [
        *[(4, "The\nKite"), (6, "It took off & flew."), (8, "Run □ out."), (8, "Then rest.")],
        *[(9, "One"), (9, "Two"), (9, "give"), (9, "in")],
    ]
    assert [passage.is_heading for passage in passages[:2]] == [True, False]
    assert {passage.place["chapter"] for passage in passages} == {"The Kite"}


def test_markdown_is_read_as_prose(read):
    passages = read("a.md", MARKDOWN)
    assert placed(passages) == [
        *[(4, "The Kite"), (6, "It took off & flew."), (15, "Run □ out.")],
        *[(17, "give"), (17, "in"), (20, "Rest."), (22, "Really.")],
    ]
    assert {passage.place["chapter"] for passage in passages} == {"The Kite"}


def test_rules_are_no_front_matter(read):
    assert placed(read("a.md", "---\nWe set off.\n\n---\n")) == [(2, "We set off.")]


@given(st.lists(st.text("ab<>&;\"' ").filter(str.strip)), st.sampled_from(["p", "li", "div"]))
def test_markup_loses_no_text(texts, tag):
    page = "".join(f"<{tag}><b>{escape(text)}" for text in texts)
    assert [block.text for block in html_blocks(page)] == [" ".join(t.split()) for t in texts]


@pytest.mark.parametrize(
    ("content", "message"),
    [("<p>Hi.</p>\n<!-- <p>Lost.", "line 2: .*never ends"), ("<script>a</script>", "no text")],
)
def test_a_page_that_hides_its_text_is_an_error(read, content, message):
    with pytest.raises(CorpusError, match=message):
        read("a.html", content)


def test_plain_text_has_lines_and_chapters(read):
    text = "Part one of it failed.\n\n\nCHAPTER IV.\nThe Kite\n\nIt took\noff.\n"
    assert [passage.place for passage in read("a.txt", text)] == [
        {"line": 1},
        {"line": 4, "chapter": "CHAPTER IV. The Kite"},
        {"line": 7, "chapter": "CHAPTER IV. The Kite"},
    ]


NAV = """<html xmlns="http://www.w3.org/1999/xhtml" xmlns:epub="http://www.idpf.org/2007/ops">
<nav epub:type="toc"><a href="z%201.xhtml">Up</a><a href="a.xhtml#d">Down</a></nav>
<nav epub:type="page-list"><a href="a.xhtml">2</a></nav></html>"""
NCX = """<ncx xmlns="http://www.daisy.org/z3986/2005/ncx/"><navMap>
<navPoint><navLabel><text>Up</text></navLabel><content src="z%201.xhtml"/>
<navPoint><navLabel><text>Down</text></navLabel><content src="a.xhtml#d"/></navPoint>
</navPoint></navMap></ncx>"""


def book(contents=NAV, kind='properties="nav"'):
    package = f"""<package xmlns="http://www.idpf.org/2007/opf"><metadata>
    <title xmlns="http://purl.org/dc/elements/1.1/">Kites</title></metadata><manifest>
    <item id="a" href="a.xhtml"/><item id="z" href="z%201.xhtml"/><item id="t" href="toc" {kind}/>
    </manifest><spine><itemref idref="z"/><itemref idref="a"/></spine></package>"""
    return {
        "META-INF/container.xml": '<container><rootfile full-path="O/p.opf"/></container>',
        "O/p.opf": package,
        "O/toc": contents,
        "O/a.xhtml": '<p>It rose.</p><a id="d"/><h2>Down</h2><p>It fell.</p>',
        "O/z 1.xhtml": '<?xml version="1.0"?><title/><script src="a"/><h2>Up</h2>'
        '<p>It took<span epub:type="pagebreak">7</span> off.<a epub:type="noteref">1</a></p>',
    }


@pytest.mark.parametrize(
    "parts", [book(), book(NCX, 'media-type="application/x-dtbncx+xml"'), book("", "")]
)
def test_a_book_in_reading_order(read, zipped, tmp_path, parts):
    content = zipped(parts.items())
    zipfile.ZipFile(io.BytesIO(content)).extractall(tmp_path / "shelf/unpacked.epub")
    for passages in (
        read("a.epub", content),
        read("renamed.zip", content),
        read("shelf.zip", zipped([("a.epub", content)])),
        list(read_passages(tmp_path / "shelf")),
    ):
        assert [(p.place["chapter"], p.text) for p in passages] == [
            *[("Up", "Up"), ("Up", "It took off."), ("Up", "It rose.")],
            *[("Down", "Down"), ("Down", "It fell.")],
        ]
        assert passages[0].place["title"] == "Kites"


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"META-INF/encryption.xml": '<e><CipherReference URI="O/a.xhtml"/></e>'}, "DRM"),
        ({"O/a.xhtml": None}, "lacks 'O/a.xhtml'"),
        ({"O/a.xhtml": b"caf\xe9"}, "O/a.xhtml is not UTF-8"),
        ({"O/p.opf": "<package"}, "O/p.opf is malformed"),
        ({"O/a.xhtml": "<img/>", "O/z 1.xhtml": "<img/>"}, "holds no text"),
    ],
)
def test_a_book_that_cannot_be_read(read, zipped, change, message):
    parts = [(name, content) for name, content in (book() | change).items() if content]
    with pytest.raises(CorpusError, match=f"a.epub.*{message}"):
        read("a.epub", zipped(parts))
