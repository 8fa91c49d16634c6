"""A deck for Anki: a text file whose headers tell Anki how to import it."""

import csv
import io
from collections.abc import Iterator
from html import escape
from pathlib import PurePath

from ..meanings import explain, kind_name
from ..places import cite
from ..sheets import printable
from .examples import Line
from .summary import Summary
from .tally import Row

#: Anki knows a note again by this and the sense, whatever its sentence.
NOTE_ID = "spacy-mwe:"

_HEADERS = """#separator:tab
#html:true
#notetype:Cloze
#deck:Idioms and phrasal verbs
#guid column:1
#tags column:4
"""
# To Anki these would start a cloze, a hint, a sound or a formula.
_ENTITIES = {ord(mark): f"&#{ord(mark)};" for mark in "{}[\\"}


def _text(text: str) -> str:
    return escape(printable(text), quote=False).translate(_ENTITIES).replace("::", ":&#58;")


def _marked(line: Line, opening: str, closing: str) -> str:
    """Members that stand together make one gap."""
    runs: list[list[int]] = []
    for start, end in line.members:
        if runs and not any(map(str.isalnum, line.words[runs[-1][1] : start])):
            runs[-1][1] = end
        else:
            runs.append([start, end])
    parts, position = [_text(line.left)], 0
    for start, end in runs:
        parts += [_text(line.words[position:start]), opening, _text(line.words[start:end]), closing]
        position = end
    return "".join([*parts, _text(line.right)])


def _note(row: Row) -> list[str]:
    key, meaning, line = row.key, row.key.meaning, row.example
    about = explain("", kind_name(key.kind), meaning.level, meaning.labels)
    back = [f"<b>{_text(key.lemma)}</b> {_text(about)}"]
    if line:
        cloze = _marked(line, "<b>{{c1::", "}}</b>")
        back.append(f"<small>{_text(cite(line.place, PurePath(line.source).name))}</small>")
    else:
        cloze = "<b>{{c1::" + _text(key.lemma) + "}}</b>"
    front = f"{cloze}<br><br><i>{_text(meaning.gloss)}</i>" if meaning.gloss else cloze
    tags = " ".join(filter(None, ["spacy-mwe", key.kind, meaning.level]))
    return [NOTE_ID + (meaning.sense or key.lemma), front, "<br>".join(back), tags]


def deck(summary: Summary) -> Iterator[str]:
    """Unlike a sheet's cells, these are HTML and need no guard against formulas."""
    file = io.StringIO()
    rows = (row for row in summary.rows if not row.key.is_senseless)
    csv.writer(file, delimiter="\t", lineterminator="\n").writerows(map(_note, rows))
    yield _HEADERS + file.getvalue()
