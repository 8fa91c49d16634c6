import bz2
import zipfile
from xml.sax.saxutils import escape

import pytest

from spacy_mwe.corpora.inputs import CorpusError, read_passages
from spacy_mwe.corpora.reader import read_docs

WRITTEN = """<bncDoc xml:id="Z00"><teiHeader><title>No text</title><p>Nor this.</p></teiHeader>
<wtext type="FICTION"><div level="1"><head><s n="1">\
<w c5="NN2" hw="kite" pos="SUBST">Kites</w></s></head>
<p><s n="2"><mw c5="AV0"><w c5="PRF">Of </w><w c5="NN1">course  </w></mw><w c5="PNP">she </w>\
<w c5="VDD">did</w><w c5="XX0">n't </w><hi rend="it"><w c5="VVI">give </w></hi><pb n="2"/>\
<w c5="AVP-PRP">up</w><c c5="PUN">.</c></s>
<s n="3"><w c5="NP0">R&amp;D </w><w c5="VVD-VVN">won</w><c c5="PUN">!</c></s>\
</p></div></wtext></bncDoc>"""
SPOKEN = """<bncDoc xml:id="Z01"><teiHeader/><stext type="CONVRSN"><u who="PS1"><s n="1">\
<align with="A"/><trunc><w c5="UNC">Pu </w></trunc><pause/><w c5="VVB">put </w><unclear/>\
<vocal desc="laugh"/><w c5="PNP">it</w><gap desc="name"/><w c5="AVP">down</w></s></u>
<u who="PS2"><event desc="door"/><s n="2"><shift new="soft"/>\
<w c5="ITJ">Mm</w><c c5="PUN">.</c></s>
</u></stext></bncDoc>"""
TEXTS = ["Kites", "Of course she didn't give up. R&D won!", "Pu put it down", "Mm."]


def texts(path):
    return [passage.text for passage in read_passages(path)]


def test_bnc_as_a_zip_or_a_folder(tmp_path):
    with zipfile.ZipFile(tmp_path / "2554.zip", "w") as archive:
        archive.writestr("download/Texts/Z/Z0/Z01.xml", SPOKEN)
        archive.writestr("download/Texts/Z/Z0/Z00.xml", WRITTEN)
        archive.writestr("download/README.txt", "Read me.")
        archive.writestr("download/XML/bncHdr.xml", "<bnc/>")
        archive.extractall(tmp_path / "unpacked")
    assert texts(tmp_path / "2554.zip") == texts(tmp_path / "unpacked") == TEXTS


def test_c5_tags_become_penn_tags(blank, tmp_path):
    (tmp_path / "Z00.xml").write_text(WRITTEN)
    _, doc = read_docs(blank, tmp_path / "Z00.xml")
    assert [token.tag_ for token in doc] == "IN NN PRP VBD RB VB RP . NNP VBD .".split()


def page(title, space, text, extra=""):
    revision = f"<revision><comment>An edit.</comment><text>{escape(text)}</text></revision>"
    return f"<page><title>{title}</title><ns>{space}</ns>{extra}{revision}</page>"


ARTICLE = """{{Infobox|name=Kite}}
A '''kite''' ({{IPA|k}}) is [[Flight|flown]] on a [[line]]s&nbsp;end.<ref>''zine.</ref><!-- No. -->
[[File:K.jpg|thumb|A [[red]] kite.]]
== History ==
It [http://example.org took off] early.
* A list item.
{| class="wikitable"
| A cell.
|}
[[Category:Toys]]"""


def test_only_the_prose_of_articles(tmp_path):
    pages = page("Kite", 0, ARTICLE) + page("Talk:Kite", 1, "Chat.")
    pages += page("Kites", 0, "Go there.", '<redirect title="Kite"/>')
    dump = f'<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.10/">{pages}</mediawiki>'
    path = tmp_path / "enwiki-pages-articles1.xml-p1p9.bz2"
    path.write_bytes(bz2.compress(dump.encode()))
    assert texts(path) == ["A kite is flown on a lines end.", "It took off early."]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (WRITTEN.replace("</hi>", ""), r"line 3: the XML is malformed \(mismatched tag"),
        (WRITTEN[:-20], "line 4: the XML is malformed"),
        ('\n<!DOCTYPE bncDoc [<!ENTITY a "aa">]><bncDoc>&a;</bncDoc>', "line 2: .*XML entity"),
        ("<html/>", "line 1: <html> is the root of neither"),
    ],
)
def test_bad_xml_is_named(tmp_path, content, message):
    (tmp_path / "bad.xml").write_text(content)
    with pytest.raises(CorpusError, match=f"bad.xml, {message}"):
        texts(tmp_path / "bad.xml")


def test_a_bnc_line_can_be_cited(read):
    header = '<teiHeader><classCode scheme="DLEE">S conv</classCode></teiHeader>'
    place = {"text_id": "Z01", "genre": "S conv", "text_type": "CONVRSN"}
    assert [passage.place for passage in read("a.xml", SPOKEN.replace("<teiHeader/>", header))] == [
        place | {"speaker": speaker} for speaker in ("PS1", "PS2")
    ]
    assert [p.sentence_numbers for p in read("b.xml", WRITTEN)] == [((0, 1),), ((0, 2), (30, 3))]


@pytest.mark.parametrize(
    ("wikitext", "prose"),
    [
        ("In [[CSI: Miami]] and [[Up: A Tale|it]].[[fr:Kite]]", "In CSI: Miami and it."),
        ("It rose {{convert|5|to|8|km|mi|0|abbr=on}} up.", "It rose 5 to 8 km up."),
        ("It rose {{Convert|6|ft|2|in|m}}{{snd}}high.{{cn|date=x}}", "It rose 6 ft 2 in – high."),
        ("{{As of|2020}}, {{lang|fr|[[ciel]]}} {{nowrap|gave in}}.", "As of 2020, ciel gave in."),
        ("{{quote|text=We set off.|author=Ann}}", "We set off."),
    ],
)
def test_links_and_inline_templates(read, wikitext, prose):
    [passage] = read("a.xml", f"<mediawiki>{page('Kite', 0, wikitext)}</mediawiki>")
    assert (passage.text, passage.place) == (prose, {"title": "Kite"})
