"""EPUB 2 and 3: the prose in reading order, with the chapters of the table of contents."""

import posixpath
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import BinaryIO
from urllib.parse import unquote, urldefrag
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import ParseError, fromstring

from ..storage.errors import FormatError
from .archives import UnreadableError, open_member, open_zip
from .html_prose import html_blocks
from .passages import LONGEST_TEXT, NoTextError, Options, Passage, known_place

CONTAINER = "META-INF/container.xml"
_ENCRYPTION = "META-INF/encryption.xml"

#: Opens a part of the book by its name, or raises KeyError.
OpenPart = Callable[[str], BinaryIO]


def _part(open_part: OpenPart, name: str) -> bytes:
    with open_part(name) as file:
        content = file.read(LONGEST_TEXT + 1)
    if len(content) > LONGEST_TEXT:
        raise UnreadableError(f"its part {name} has over {LONGEST_TEXT:,} bytes")
    return content


def _tree(open_part: OpenPart, name: str) -> Element:
    try:
        return fromstring(_part(open_part, name).lstrip())
    except (ParseError, DefusedXmlException) as error:
        raise UnreadableError(f"its part {name} is malformed ({error})") from error


def _target(base: str, link: str) -> tuple[str, str]:
    """The part that a link names, and the anchor in it."""
    path, anchor = map(unquote, urldefrag(link))
    name = posixpath.normpath(posixpath.join(posixpath.dirname(base), path)) if path else base
    return name, anchor


def _words(element: Element | None) -> str:
    return "" if element is None else " ".join("".join(element.itertext()).split())


def _contents(open_part: OpenPart, name: str) -> dict[tuple[str, str], str]:
    """Titles by their targets, from EPUB 3's navigation page or EPUB 2's NCX."""
    try:
        tree = _tree(open_part, name)
    except (KeyError, UnreadableError):
        return {}  # The headings serve.
    links = [
        (content.get("src", ""), _words(point.find("{*}navLabel")))
        for point in tree.iterfind(".//{*}navPoint")
        for content in point.iterfind("{*}content")
    ]
    for nav in tree.iterfind(".//{*}nav"):
        if "toc" in nav.get("{http://www.idpf.org/2007/ops}type", "").split():
            links += [(link.get("href", ""), _words(link)) for link in nav.iterfind(".//{*}a")]
    return {_target(name, link): title for link, title in links}


def _encrypted_parts(open_part: OpenPart) -> set[str]:
    try:
        references = _tree(open_part, _ENCRYPTION).iterfind(".//{*}CipherReference")
    except KeyError:
        return set()
    return {unquote(reference.get("URI", "")) for reference in references}


def _layout(open_part: OpenPart) -> tuple[str, list[str], dict[tuple[str, str], str]]:
    """The book's title, its pages in reading order, and its table of contents."""
    root = _tree(open_part, CONTAINER).find(".//{*}rootfile")
    base = "" if root is None else root.get("full-path", "")
    package = _tree(open_part, base)
    names, others = {}, set()
    contents: dict[tuple[str, str], str] = {}
    for item in package.iterfind("{*}manifest/{*}item"):
        name = names[item.get("id")] = _target(base, item.get("href", ""))[0]
        media, is_nav = item.get("media-type", ""), "nav" in item.get("properties", "").split()
        if is_nav or "ncx" in media:
            contents |= _contents(open_part, name)
        if is_nav or media.startswith("image/"):
            others.add(name)
    spine = (names[ref.get("idref")] for ref in package.iterfind("{*}spine/{*}itemref"))
    pages = [name for name in dict.fromkeys(spine) if name not in others]
    if _encrypted_parts(open_part).intersection(pages):
        raise UnreadableError("it is encrypted (DRM)")
    return _words(package.find(".//{*}title")), pages, contents


def _read_book(open_part: OpenPart) -> Iterator[Passage]:
    chapter, is_empty = None, True
    try:
        title, pages, contents = _layout(open_part)
        for name in pages:
            chapter = contents.get((name, ""), chapter)
            for block in html_blocks(_part(open_part, name).decode("utf-8-sig")):
                for anchor in block.anchors:
                    chapter = contents.get((name, anchor), chapter)
                if block.is_heading and len(contents) < 2:
                    chapter = " ".join(block.text.split())
                place, is_empty = known_place(title=title, chapter=chapter), False
                yield Passage(block.text, place=place, is_heading=block.is_heading)
    except KeyError as error:
        raise UnreadableError(f"it is no whole EPUB book: it lacks {error}") from error
    except UnicodeError as error:
        raise UnreadableError(f"its part {name} is not UTF-8") from error
    except FormatError as error:
        raise UnreadableError(f"in its part {name}, {str(error).rstrip('.')}") from error
    if is_empty:
        raise NoTextError


def read_zipped_book(archive: ZipFile) -> Iterator[Passage]:
    members = {member.filename: member for member in archive.infolist()}
    return _read_book(lambda name: open_member(archive, members[name]))


def read_epub(file: BinaryIO, options: Options) -> Iterator[Passage]:
    with open_zip(file) as archive:
        yield from read_zipped_book(archive)


def _open_inside(folder: Path, name: str) -> BinaryIO:
    path = (folder / name).resolve()
    if not path.is_relative_to(folder.resolve()) or not path.is_file():
        raise KeyError(name)
    return path.open("rb")


def read_unpacked_book(folder: Path) -> Iterator[Passage]:
    return _read_book(partial(_open_inside, folder))
