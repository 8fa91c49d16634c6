"""What `annotate` prints: one class for each format."""

import json
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import typer
from spacy.tokens import Token

from ..annotations.extensions import member_tokens
from ..annotations.records import Expression, make_span, read_expressions
from ..corpora.conll import CATEGORIES, parseme_members
from ..matching.words import Words
from .context import sentence_parts
from .documents import Document
from .pages import page
from .sheets import printable, sheet_rows


class Settings(NamedTuple):
    lists_literal: bool
    names_source: bool
    has_color: bool


class View:
    start = end = ""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings

    def listed(self, document: Document) -> list[Expression]:
        found = document.expressions()
        return (
            found if self.settings.lists_literal else [e for e in found if not e.is_literal_idiom]
        )

    def show(self, document: Document) -> str:
        raise NotImplementedError


class Text(View):
    """The text with members in brackets, which also show in a pipe, then a line for each result."""

    def _styled(self, text: str, **style: bool | str | None) -> str:
        return typer.style(text, **style) if self.settings.has_color else text  # type: ignore[arg-type]

    def show(self, document: Document) -> str:
        text = printable(document.passage.text)
        expressions = list(filter(page.worth_showing, self.listed(document)))
        members = {member for e in expressions if not e.is_literal_idiom for member in e.members}
        parts, position = [], 0
        for start, end in sorted(members):
            parts += [
                text[position:start],
                self._styled(f"[{text[start:end]}]", fg="cyan", bold=True),
            ]
            position = end
        lines = ["".join(parts) + text[position:]]
        width = max((len(found.lemma) for found in expressions), default=0)
        kinds = [page.kind_name(found.kind) for found in expressions]
        kind_width = max([12, *map(len, kinds)])
        for found, kind in zip(expressions, kinds, strict=True):
            verdict = "idiomatic" if found.is_idiomatic else "literal"
            words = " ".join(text[slice(*found.extent)].split())
            name = f"{found.lemma:{width}}  {kind:{kind_width}}"
            line = f"  {name}  {verdict:9}  {found.score:.2f}  {words}"
            lines.append(self._styled(printable(line), dim=found.is_literal_idiom or None))
        return "\n".join(lines) + "\n\n"


class JsonLines(View):
    def show(self, document: Document) -> str:
        passage, keys = (
            document.passage,
            ("kind", "lemma", "members", "is_idiomatic", "score", "gloss"),
        )
        mwes = [{key: getattr(found, key) for key in keys} for found in self.listed(document)]
        source = {"source": passage.source} if self.settings.names_source else {}
        return (
            json.dumps({**source, **(passage.fields or {}), "text": passage.text, "mwes": mwes})
            + "\n"
        )


class Csv(View):
    start = sheet_rows(
        ["source document kind lemma words is_idiomatic score gloss start end sentence".split()]
    )

    def show(self, document: Document) -> str:
        def rows() -> Iterator[list]:
            for found in self.listed(document):
                parts = sentence_parts(document.passage.text, *found.extent)
                place = document.passage.source, document.number
                verdict = found.is_idiomatic, found.score, found.gloss
                yield [
                    *place,
                    found.kind,
                    found.lemma,
                    parts[1],
                    *verdict,
                    *found.extent,
                    "".join(parts),
                ]

        return sheet_rows(rows())


class Html(View):
    start, end = page.page_start("Idioms and phrasal verbs") + page.legend(), page.PAGE_END

    def show(self, document: Document) -> str:
        return page.paragraph(document.passage.text, self.listed(document))


class Cupt(View):
    """PARSEME's format, which has no place for a literal use."""

    start = "# global.columns = ID FORM LEMMA UPOS XPOS FEATS HEAD DEPREL DEPS MISC PARSEME:MWE\n"

    def show(self, document: Document) -> str:
        blocks: list[str] = []
        for _, doc in document.docs:
            words, by_first = Words([doc]), defaultdict(list)
            for found in read_expressions(doc):
                if found.is_idiomatic and found.kind in document.kinds:
                    marked = found._replace(members=parseme_members(found))
                    tokens = member_tokens(make_span(doc, marked), marked)
                    by_first[tokens[0].i].append((CATEGORIES[found.kind], tokens))
            for tokens in words.sentence_tokens(doc):
                uses = [use for token in tokens for use in by_first.get(token.i, ())]
                name = f"{document.number}-{len(blocks) + 1}"
                blocks.append(f"# source_sent_id = . . {name}\n{_sentence(tokens, uses)}\n")
        return "".join(blocks)


def _sentence(tokens: list[Token], uses: list[tuple[str, list[Token]]]) -> str:
    codes = defaultdict(list)
    for number, (category, members) in enumerate(uses, 1):
        for member in members:
            codes[member.i].append(f"{number}:{category}" if member == members[0] else str(number))
    text = tokens[0].doc[tokens[0].i : tokens[-1].i + 1].text
    lines = [f"# text = {' '.join(text.split())}"]
    for number, (token, following) in enumerate(zip(tokens, [*tokens[1:], None], strict=True), 1):
        is_joined = following is not None and following.idx == token.idx + len(token)
        cells = [token.text, token.lemma_, token.pos_, token.tag_, str(token.morph), "", "", ""]
        cells += ["SpaceAfter=No" * is_joined, ";".join(codes[token.i]) or "*"]
        lines.append("\t".join([str(number), *(" ".join(cell.split()) or "_" for cell in cells)]))
    return "\n".join(lines) + "\n"


VIEWS: dict[str, type[View]] = {
    "text": Text,
    "jsonl": JsonLines,
    "csv": Csv,
    "html": Html,
    "cupt": Cupt,
}
