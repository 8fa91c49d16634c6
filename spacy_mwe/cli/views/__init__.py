"""What `annotate` writes: one class for each format."""

from .base import Settings, View
from .conll import Conllu, Cupt
from .html import Html
from .plain import Plain
from .records import Csv, JsonLines
from .subtitles import Subtitles
from .text import Text

__all__ = ["VIEWS", "Settings", "View"]

VIEWS: dict[str, type[View]] = {
    "text": Text,
    "jsonl": JsonLines,
    "csv": Csv,
    "html": Html,
    "subtitles": Subtitles,
    "plain": Plain,
    "conllu": Conllu,
    "cupt": Cupt,
}
