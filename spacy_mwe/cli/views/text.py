"""Text to read in a terminal."""

from typing import Any

import typer

from ...annotations.expression import Expression
from ..documents import Document
from ..meanings import kind_name, meaning_of, worth_showing
from ..places import Places, cite
from ..sheets import printable
from .base import View


class Text(View):
    """The text with members in brackets, which also show in a pipe, then a line for each result."""

    def _styled(self, text: str, **style: Any) -> str:
        return typer.style(text, **style) if self.settings.has_color else text

    def _bracketed(self, text: str, expressions: list[Expression]) -> str:
        members = {member for e in expressions if not e.is_literal_idiom for member in e.members}
        parts, position = [], 0
        for start, end in sorted(members):
            if end > position:
                word = f"[{text[max(start, position) : end]}]"
                parts += [text[position:start], self._styled(word, fg="cyan", bold=True)]
                position = end
        return "".join(parts) + text[position:]

    def show(self, document: Document) -> str:
        text, places = printable(document.passage.text), Places(document.passage)
        expressions = list(filter(worth_showing, self.listed(document)))
        lines = [self._bracketed(text, expressions)]
        width = max((len(found.lemma) for found in expressions), default=0)
        kinds = [kind_name(found.kind) for found in expressions]
        kind_width = max([12, *map(len, kinds)])
        for found, kind in zip(expressions, kinds, strict=True):
            verdict = "idiomatic" if found.is_idiomatic else "literal"
            words, meaning = " ".join(text[slice(*found.extent)].split()), meaning_of(found)
            line = f"  {found.lemma:{width}}  {kind:{kind_width}}  {verdict:9}  {found.score:.2f}"
            line += f"  {words}"
            if meaning.gloss:
                line += f" = {meaning}"
            if place := cite(places.of(found.extent), self.source(document)):
                line += f"  [{place}]"
            lines.append(self._styled(printable(line), dim=found.is_literal_idiom or None))
        return "\n".join(lines) + "\n\n"
