"""MediaWiki XML dumps: the prose of the articles."""

import re
from collections.abc import Callable, Iterator

import mwparserfromhell
from mwparserfromhell import nodes
from mwparserfromhell.wikicode import Wikicode

from .passages import Markup
from .wiki_templates import template_text

_INLINE_TAGS = frozenset(
    "abbr b big blockquote cite em font i nowiki p q s small span strong sub sup u var".split()
)
_LIST_TAGS = frozenset({"li", "dd", "dt", "hr"})
_HIDDEN_LINK = re.compile(r"\s*(file|image|category)\s*:", re.I)
# In lower case and without a label, unlike [[CSI: Miami]] and [[doi:10.1/2|a paper]].
_OTHER_LANGUAGE = re.compile(r"\s*([a-z]{2,3}(-[a-z]+)*|simple):")
_NOT_PROSE = "\0"
_PROSE_END = re.compile(r"[.!?:][\"'”’)]*$")
# What removed templates leave behind: "Paris (; ) is".
_EMPTY_BRACKETS = re.compile(r" ?\([ ;,]*\)|(?<=\()[ ;,]+")


class DumpReader:
    def __init__(self, emit: Callable[[Markup], None]) -> None:
        self._emit = emit
        self._page: dict[str, list[str]] = {}
        self._open: list[str] | None = None

    def start(self, name: str, attributes: dict[str, str]) -> None:
        if name == "page":
            self._page = {}
        # Of several revisions, the last one stays.
        if name in ("title", "ns", "text", "redirect"):
            self._open = self._page[name] = []

    def data(self, text: str) -> None:
        if self._open is not None:
            self._open.append(text)

    def end(self, name: str) -> None:
        self._open = None
        if name == "page" and "redirect" not in self._page:
            title, space, text = ("".join(self._page.get(k, ())) for k in ("title", "ns", "text"))
            # Old dumps have no <ns>.
            if space.strip() == "0" or (not space and ":" not in title):
                self._emit(Markup(text, place={"title": title}))


def _plain(code: Wikicode) -> str:
    return "".join(_visible(code))


def _link_text(link: nodes.Wikilink) -> str:
    title = str(link.title)
    if _HIDDEN_LINK.match(title) or (not link.text and _OTHER_LANGUAGE.match(title)):
        return ""
    return _plain(link.text) if link.text else _plain(link.title).removeprefix(":")


def _visible(code: Wikicode) -> Iterator[str]:
    for node in code.nodes:
        if isinstance(node, nodes.Text):
            yield node.value
        elif isinstance(node, nodes.HTMLEntity):
            yield node.normalize()
        elif isinstance(node, nodes.Wikilink):
            yield _link_text(node)
        elif isinstance(node, nodes.Template):
            yield template_text(node, _plain)
        elif isinstance(node, nodes.ExternalLink) and node.title:
            yield from _visible(node.title)
        elif isinstance(node, nodes.Heading):
            yield "\n"
        elif isinstance(node, nodes.Tag):
            name = str(node.tag).strip().lower()
            if name in _INLINE_TAGS:
                yield from _visible(node.contents)
            else:
                yield _NOT_PROSE if name in _LIST_TAGS else " " * (name == "br")


def prose_paragraphs(wikitext: str) -> Iterator[str]:
    """Without headings, lists, tables, captions, references and templates that are no prose."""
    # Unbalanced quotation marks would make the parser give up on the table or link around them.
    code = mwparserfromhell.parse(wikitext, skip_style_tags=True)
    lines = re.sub(r"'{2,}|__[A-Z]+__", "", _plain(code)).split("\n")
    is_markup = re.compile(rf"\s*(?:{_NOT_PROSE}|[|!]|\{{\|)").match
    for block in "\n".join("" if is_markup(line) else line.strip() for line in lines).split("\n\n"):
        paragraph = " ".join(_EMPTY_BRACKETS.sub("", block).replace(_NOT_PROSE, "").split())
        if _PROSE_END.search(paragraph):
            yield paragraph
