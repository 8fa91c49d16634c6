"""Streams an XML corpus to the reader that its root element calls for."""

import re
from collections.abc import Callable, Iterator
from typing import BinaryIO, Protocol

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser, ParseError

from ..storage.errors import FormatError
from .bnc import BncReader
from .mediawiki import DumpReader
from .passages import Markup, Options, Passage

_CHUNK = 1 << 16


class ElementReader(Protocol):
    """Gets each event of the file, and calls back with each passage."""

    def start(self, name: str, attributes: dict[str, str]) -> None: ...
    def data(self, text: str) -> None: ...
    def end(self, name: str) -> None: ...


_READERS: dict[str, Callable[[Callable], ElementReader]] = {
    "bncDoc": BncReader,
    "mediawiki": DumpReader,
}


def has_corpus_root(head: str) -> bool:
    return bool(re.search(rf"<(\w+:)?({'|'.join(_READERS)})\b", head))


class _Target:
    """Builds no tree, so memory stays flat."""

    def __init__(self) -> None:
        self.ready: list[Passage | Markup] = []
        self._reader: ElementReader | None = None

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        name = tag.rpartition("}")[2]
        if self._reader is None:
            if name not in _READERS:
                raise FormatError(1, f"<{name}> is the root of neither BNC nor MediaWiki XML.")
            self._reader = _READERS[name](self.ready.append)
        self._reader.start(name, attributes)

    def data(self, text: str) -> None:
        self._reader.data(text)  # type: ignore[union-attr]

    def end(self, tag: str) -> None:
        self._reader.end(tag.rpartition("}")[2])  # type: ignore[union-attr]


def read_xml(file: BinaryIO, options: Options) -> Iterator[Passage | Markup]:
    target = _Target()
    parser = DefusedXMLParser(target=target)
    expat = parser.parser
    try:
        while chunk := file.read(_CHUNK):
            parser.feed(chunk)
            yield from target.ready
            target.ready.clear()
        parser.close()
        yield from target.ready
    except DefusedXmlException as error:
        cause = "it declares an XML entity, and those are not expanded."
        raise FormatError(expat.CurrentLineNumber, cause) from error
    except ParseError as error:
        yield from target.ready
        cause = f"the XML is malformed ({str(error).partition(':')[0]})."
        raise FormatError(error.position[0], cause) from error
