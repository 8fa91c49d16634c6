from html.parser import HTMLParser

from hypothesis import given
from hypothesis import strategies as st

from spacy_mwe import render
from spacy_mwe.annotations.expression import Expression
from spacy_mwe.cli.pages.page import paragraph
from spacy_mwe.lexicon.senses import Sense


class Parsed(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data


def test_members_gaps_and_literal_uses(nlp):
    page = render(nlp("Look the word up. Soak the pan in hot water."))
    tags = Parsed(page[page.index("<p>") : page.index("</p>")]).tags[1:]
    assert [attributes["class"] for _, attributes in tags] == ["vpc", "gap vpc", "vpc", "literal"]
    assert tags[0][1]["data-note"].startswith("look up: ")
    assert page.startswith("<!DOCTYPE html>")
    assert "<body" not in page._repr_html_()


MARKUP = st.lists(st.sampled_from(["<script>", '"', "&amp;", "</p>", "a", " "]), min_size=4)


@given(
    MARKUP.map("".join), st.lists(st.lists(st.integers(0, 3), min_size=1, unique=True), max_size=3)
)
def test_markup_stays_text_however_expressions_overlap(text, places):
    members = [tuple((i, i + 1) for i in sorted(group)) for group in places]
    senses = (Sense(text, text),)
    found = [Expression("vpc", text, m, own_senses=senses) for m in members]
    parsed = Parsed(paragraph(text, found))
    assert parsed.text == text + "\n"
    assert {tag for tag, _ in parsed.tags} <= {"p", "mark", "span"}
    assert {name for _, a in parsed.tags for name in a} <= {
        "class",
        "tabindex",
        "data-note",
        "data-tags",
    }
