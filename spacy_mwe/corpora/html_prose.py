"""The prose of HTML and Markdown: a passage for each paragraph, heading, item and cell."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from html.parser import HTMLParser
from typing import NamedTuple, TextIO

from ..storage.errors import FormatError
from .passages import NoTextError, Options, Passage, known_place, read_whole

#: Stands for code or a formula in a sentence, so that the words around it do not meet.
OMITTED = "□"

_HEADINGS = frozenset("h1 h2 h3 h4 h5 h6".split())
_BLOCKS = _HEADINGS | set(
    """address article aside blockquote body button caption center dd details dialog div dl dt
    fieldset figcaption figure footer form header hgroup hr legend li main nav ol p pre section
    summary table td th tr ul""".split()
)
_EMPTY = frozenset("area base br col embed hr img input link meta param source track wbr".split())
_CODE = frozenset("code kbd math samp".split())
_UNREAD = _CODE | set(
    """audio button canvas iframe nav noscript pre rp rt script select style svg template textarea
    title video""".split()
)
#: Menus, and the numbers of notes, pages and lines, as roles and as classes.
_UNREAD_ROLES = frozenset(
    "navigation noteref backlink pagebreak pagenum lnum linenum reference headerlink".split()
)
#: Elements whose end tag may be left out, and the start tags that then end them.
_ENDED_BY = {"p": _BLOCKS, "li": {"li"}, "dt": {"dt", "dd"}, "dd": {"dt", "dd"}, "tr": {"tr"}}
_ENDED_BY |= dict.fromkeys(("td", "th"), frozenset({"td", "th", "tr"}))
# Soft hyphens, zero-width spaces and word joiners are typesetting.
_INVISIBLE = dict.fromkeys(map(ord, "\xad\u200b\u2060\ufeff"))
_FRONT_MATTER = re.compile(r"\A(---|\+\+\+) *\n(?=#|[\w-]+ *[:=])(?s:.*?)\n(?:\1|\.\.\.) *$", re.M)
_FOOTNOTE_MARK = re.compile(r"\[\^[\w-]+\]:?")


class Block(NamedTuple):
    text: str
    line: int
    is_heading: bool
    #: The ids that stand between the last block's text and the end of this one's.
    anchors: tuple[str, ...]


def _is_unread(tag: str, attributes: dict[str, str | None]) -> bool:
    roles = f"{attributes.get('epub:type')} {attributes.get('role')}".replace("doc-", "").split()
    if tag in ("span", "sup", "a"):
        roles += (attributes.get("class") or "").split()
    is_hidden = "hidden" in attributes or re.search(
        r"display: *none", attributes.get("style") or ""
    )
    return tag in _UNREAD or bool(is_hidden) or not _UNREAD_ROLES.isdisjoint(roles)


class _Prose(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.blocks: list[Block] = []
        self._parts: list[str] = []
        self._anchors: list[str] = []
        self._line = 0
        #: The open elements, each with whether it or one around it is unread.
        self._open: list[tuple[str, bool]] = []
        self._counts = Counter[str]()

    @property
    def _is_reading(self) -> bool:
        return not (self._open and self._open[-1][1])

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        while self._open and tag in _ENDED_BY.get(self._open[-1][0], ()):
            self.handle_endtag(self._open[-1][0])
        attributes = dict(attrs)
        if self._is_reading:
            if tag in _BLOCKS:
                self.flush()
            elif tag == "br":
                self._break_line()
            elif tag in _CODE:
                self.handle_data(OMITTED)
        if anchor := attributes.get("id") or attributes.get("name"):
            self._anchors.append(anchor)
        if tag not in _EMPTY:
            self._open.append((tag, not self._is_reading or _is_unread(tag, attributes)))
            self._counts[tag] += 1

    def handle_endtag(self, tag: str) -> None:
        while self._counts[tag]:
            name = self._open[-1][0]
            if name in _BLOCKS and self._is_reading:
                self.flush()
            self._open.pop()
            self._counts[name] -= 1
            if name == tag:
                break

    def handle_data(self, data: str) -> None:
        if self._is_reading:
            if not self._line and data.strip():
                above = data.count("\n", 0, len(data) - len(data.lstrip()))
                self._line = self.getpos()[0] + above
            if data.strip() or self._parts[-1:] != ["\n"]:
                self._parts.append(re.sub(r"\s+", " ", data))

    def parse_marked_section(self, i: int, report: int = 1) -> int:
        # As in a browser. Older Pythons fail on those that they do not know.
        return self.parse_bogus_comment(i)

    def _break_line(self) -> None:
        if self._parts[-1:] == ["\n"] and not self._in_heading():
            self.flush()
        else:
            self._parts.append("\n")

    def _in_heading(self) -> bool:
        return any(self._counts[name] for name in _HEADINGS)

    def flush(self) -> None:
        lines = "".join(self._parts).translate(_INVISIBLE).split("\n")
        text = "\n".join(filter(None, (" ".join(line.split()) for line in lines)))
        if text.strip(f"{OMITTED} \n"):
            self.blocks.append(Block(text, self._line, self._in_heading(), tuple(self._anchors)))
            self._anchors = []
        self._parts, self._line = [], 0


def html_blocks(html: str, *, may_be_cut: bool = False) -> Iterator[Block]:
    parser = _Prose()
    # `close` would read a tag that never ends as text, and in quadratic time.
    parser.feed(f"{html}\n")
    parser.flush()
    yield from parser.blocks
    if parser.rawdata.strip() and not may_be_cut:
        raise FormatError(parser.getpos()[0], "a tag, a script or a comment here never ends.")


def _markdown_blocks(markdown: str) -> Iterator[Block]:
    from markdown_it import MarkdownIt

    parser = MarkdownIt("js-default", {"html": True})
    body = _FRONT_MATTER.sub(lambda found: "\n" * found[0].count("\n"), markdown)
    line, is_heading = 0, False
    for token in parser.parse(_FOOTNOTE_MARK.sub("", body)):
        line = token.map[0] if token.map else line
        if token.type in ("inline", "html_block"):
            html = parser.renderer.render([token], parser.options, {})
            for block in html_blocks(html, may_be_cut=True):
                yield block._replace(
                    line=line + block.line, is_heading=is_heading or block.is_heading
                )
        is_heading = token.type == "heading_open"


def _passages(blocks: Iterable[Block]) -> Iterator[Passage]:
    chapter, is_empty = None, True
    for block in blocks:
        chapter = " ".join(block.text.split()) if block.is_heading else chapter
        place, is_empty = known_place(line=block.line, chapter=chapter), False
        yield Passage(block.text, place=place, is_heading=block.is_heading)
    if is_empty:
        raise NoTextError


def read_html(file: TextIO, options: Options) -> Iterator[Passage]:
    return read_whole(file, lambda html: _passages(html_blocks(html)))


def read_markdown(file: TextIO, options: Options) -> Iterator[Passage]:
    return read_whole(file, lambda markdown: _passages(_markdown_blocks(markdown)))
