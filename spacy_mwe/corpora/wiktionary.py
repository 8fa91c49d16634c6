"""Lexicon entries from Wiktextract's dump of Wiktionary."""

import io
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from ..english.word_classes import ADVERBS, FUNCTION_WORDS, PARTICLES, PREPOSITIONS
from ..kinds import IDIOM, PREPOSITIONAL_VERB, VPC, get_kinds
from ..lexicon.changes import Change, parse_change
from ..lexicon.entries import lemma_key
from ..lexicon.shipped import read_lemmas
from ..storage.errors import FormatError
from ..storage.user_rows import read_objects
from .opening import Input, naming, open_input
from .passages import numbered_lines

_PHRASAL = "English phrasal verbs"
_UNWANTED = frozenset("obsolete archaic alt-of form-of misspelling no-gloss".split())
_MOST_SENSES = 3
# Entries that hold nothing else meet by chance all the time: "I do", "go to", "you know".
_LIGHT_WORDS = (
    FUNCTION_WORDS
    | PARTICLES
    | ADVERBS
    | set("be come get give go know make one one's put say see someone something take".split())
)


def _categories(holder: dict[str, Any]) -> list[str]:
    """The raw dump names a category, and kaikki.org's edited one describes it."""
    return [c["name"] if isinstance(c, dict) else c for c in holder.get("categories", ())]


def _kind(words: list[str], *, is_phrasal: bool) -> str:
    if (
        is_phrasal
        and words[1] in PARTICLES
        and len(words) < 4
        and PREPOSITIONS.issuperset(words[2:])
    ):
        return VPC
    is_pair = len(words) == 2 and words[1] in PREPOSITIONS
    return PREPOSITIONAL_VERB if is_phrasal and is_pair else IDIOM


def _entries(record: dict[str, Any]) -> Iterator[dict[str, str]]:
    words = lemma_key(record.get("word", "")).split()
    if record.get("lang_code") == "en" and len(words) > 1:
        for sense in record.get("senses", ()):
            tags, glosses = set(sense.get("tags", ())), sense.get("glosses")
            is_phrasal = _PHRASAL in _categories(record) + _categories(sense)
            is_pointer = not glosses or glosses[-1].startswith("Used other than figuratively")
            if (is_phrasal or "idiomatic" in tags) and not is_pointer and not tags & _UNWANTED:
                kind = _kind(words, is_phrasal=is_phrasal)
                if kind == VPC or not _LIGHT_WORDS.issuperset(words):
                    yield {"kind": kind, "lemma": record["word"], "gloss": glosses[-1].rstrip(".")}


def read_wiktionary(
    path: Path, *, new_only: bool = True, count: Callable[[], object] = lambda: None
) -> list[Change]:
    """`count` is called for each record. What the notation cannot express is left out."""
    shipped = {lemma_key(lemma): kind for kind in get_kinds() for lemma in read_lemmas(kind)}
    senses: dict[str, list[Change]] = {}

    def promising(lines: Iterator[tuple[int, str]]) -> Iterator[tuple[int, str]]:
        """Parsing all ten million records would take most of the time."""
        for number, line in lines:
            count()
            if number == 1 or '"idiomatic"' in line or _PHRASAL in line:
                yield number, line

    with naming(path), open_input(Input(path)) as raw, io.TextIOWrapper(raw, "utf-8-sig") as file:
        for number, record in read_objects(promising(numbered_lines(file.readline))):
            try:
                rows = list(_entries(record))
            except (AttributeError, KeyError, TypeError) as error:
                raise FormatError(number, "it is not a Wiktextract record.") from error
            for row in rows:
                with suppress(ValueError):
                    change = parse_change(row)
                    senses.setdefault(lemma_key(change.lemma), []).append(change)
    return [
        found[0]._replace(
            kind=shipped.get(key, found[0].kind),
            gloss="; ".join(dict.fromkeys(sense.gloss for sense in found[:_MOST_SENSES])),
        )
        for key, found in sorted(senses.items())
        if not (new_only and key in shipped)
    ]
