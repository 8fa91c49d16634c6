"""What `annotate` prints for a Doc."""

import json
import re

import typer
from spacy.tokens import Doc

from ..annotations import Expression, read_expressions
from ..lexicon.entries import IDIOM, read_glosses

# Escape codes in the input must not steer the terminal.
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def _listed(doc: Doc, literal: bool) -> list[Expression]:
    return [found for found in read_expressions(doc) if literal or not found.is_literal_idiom]


def as_json_line(doc: Doc, *, literal: bool) -> str:
    mwes = [
        {
            "kind": found.kind,
            "lemma": found.lemma,
            "members": found.members,
            "is_idiomatic": found.is_idiomatic,
            "score": found.score,
            "gloss": read_glosses(found.kind).get(found.lemma),
        }
        for found in _listed(doc, literal)
    ]
    return json.dumps({"text": doc.text, "mwes": mwes})


def as_text(doc: Doc, *, literal: bool) -> str:
    """The text with members in brackets, which also show in a pipe, then a line for each result."""
    text = _CONTROL.sub(" ", doc.text)
    # No reader wonders whether "in his later works" is the idiom "in the works".
    expressions = [e for e in _listed(doc, literal) if not (e.is_literal_idiom and e.is_loose)]
    members = {member for e in expressions if not e.is_literal_idiom for member in e.members}
    parts, position = [], 0
    for start, end in sorted(members):
        parts += [text[position:start], typer.style(f"[{text[start:end]}]", fg="cyan", bold=True)]
        position = end
    lines = ["".join(parts) + text[position:]]
    width = max((len(found.lemma) for found in expressions), default=0)
    for found in expressions:
        kind = "idiom" if found.kind == IDIOM else "phrasal verb"
        verdict = "idiomatic" if found.is_idiomatic else "literal"
        words = " ".join(text[found.members[0][0] : found.members[-1][1]].split())
        line = f"  {found.lemma:{width}}  {kind:12}  {verdict:9}  {found.score:.2f}  {words}"
        lines.append(typer.style(line, dim=found.is_literal_idiom or None))
    return "\n".join(lines) + "\n"
