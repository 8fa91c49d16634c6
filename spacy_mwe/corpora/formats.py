"""The formats that are read, and the names of some that are not."""

import bz2
import gzip
import lzma
import re
from collections.abc import Callable, Iterator
from pathlib import PurePath
from typing import Any, NamedTuple

from .conll import read_conllu, read_conllulex, read_cupt
from .docs import read_doc_bin
from .epub import read_epub
from .html_prose import read_html, read_markdown
from .idioms import read_vnc_tokens
from .jsonl import read_jsonl
from .passages import Markup, Options, Passage
from .subtitles import read_subtitles
from .text import read_column, read_text
from .xml_files import read_xml


class Format(NamedTuple):
    read: Callable[[Any, Options], Iterator[Passage | Markup]]
    suffixes: str
    is_binary: bool = False


FORMATS = {
    "text": Format(read_text, ".txt .text"),
    "markdown": Format(read_markdown, ".md .markdown"),
    "html": Format(read_html, ".html .htm .xhtml"),
    "epub": Format(read_epub, ".epub", is_binary=True),
    "subtitles": Format(read_subtitles, ".srt .vtt .ass .ssa"),
    "csv": Format(read_column, ".csv .tsv"),
    "jsonl": Format(read_jsonl, ".jsonl .ndjson"),
    "xml": Format(read_xml, ".xml", is_binary=True),
    "docbin": Format(read_doc_bin, ".spacy", is_binary=True),
    "conllu": Format(read_conllu, ".conllu"),
    "cupt": Format(read_cupt, ".cupt"),
    "conllulex": Format(read_conllulex, ".conllulex"),
    "vnc-tokens": Format(read_vnc_tokens, ".tok"),
}
BY_SUFFIX = {suffix: name for name in FORMATS for suffix in FORMATS[name].suffixes.split()}
DECOMPRESSORS: dict[str, Callable] = {".gz": gzip.open, ".bz2": bz2.open, ".xz": lzma.open}


class Unread(NamedTuple):
    name: str
    remedy: str
    suffixes: str = ""
    #: A pattern for its first bytes.
    signature: bytes = b""


_SAVE, _UNPACK = "Save it as text, HTML or EPUB", "Unpack it first"
_UNREAD = (
    Unread("a PDF file", _SAVE, ".pdf", rb"%PDF-\d"),
    Unread("a Word file", _SAVE, ".doc .docx"),
    Unread("an RTF file", _SAVE, ".rtf", rb"\{\\rtf"),
    Unread("an office document", _SAVE, ".odt .odp .pages .ppt .pptx", rb"\xd0\xcf\x11\xe0"),
    Unread("a Kindle book", _SAVE, ".mobi .azw .azw3", rb".{60}BOOKMOBI"),
    Unread("a workbook", "Save it as CSV", ".xls .xlsx .ods .numbers"),
    Unread("a Parquet file", "Save it as CSV or JSONL", ".parquet"),
    Unread("a JSON file", "If each line is an object, use --input-format jsonl", ".json"),
    Unread("a subtitle file of another kind", "Save it as SRT", ".sub .sbv .smi .ttml .dfxp .sup"),
    Unread("a tar archive", _UNPACK, ".tar .tgz", rb".{257}ustar(  )?\x00"),
    Unread("a 7z, RAR or Zstandard archive", _UNPACK, ".7z .rar .zst", rb"7z\xbc\xaf|Rar!\x1a"),
    Unread("an image", _SAVE, ".png .jpg .jpeg .gif .webp", rb"\x89PNG|\xff\xd8\xff"),
    Unread("sound or video", "Give its subtitles", ".mp3 .m4a .wav .mp4 .mkv .avi .mov .webm"),
    Unread("a zip archive under another name", "End its name in .zip or .epub", "", rb"PK\x03\x04"),
    Unread(
        "a compressed file under another name",
        "End its name in .gz, .bz2 or .xz",
        signature=rb"\x1f\x8b|BZh\d1AY&SY|\xfd7zXZ",
    ),
)


def suffix_of(name: str) -> str:
    """Without that of its compression."""
    plain = PurePath(name.lower())
    plain = plain.with_suffix("") if plain.suffix in DECOMPRESSORS else plain
    # Wikipedia's parts are named like "articles1.xml-p1p41242.bz2".
    return re.sub(r"^\.xml-.*", ".xml", plain.suffix)


def unread_by_name(name: str) -> Unread | None:
    if re.search(r"multistream-index[^/]*$|wiki-\w+-(md5|sha1)sums\.txt$", name):
        return Unread("the index of a MediaWiki dump", "Give the dump's XML file")
    suffix = suffix_of(name)
    return next((other for other in _UNREAD if suffix in other.suffixes.split()), None)


def unread_by_content(head: bytes) -> Unread | None:
    return next(
        (other for other in _UNREAD if other.signature and re.match(other.signature, head, re.S)),
        None,
    )
