"""Text with its expressions highlighted, as one page that needs nothing else."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from html import escape
from itertools import groupby, pairwise
from pathlib import Path

from spacy.tokens import Doc

from ...annotations.records import Expression, read_expressions
from ...lexicon.entries import KINDS, VPC

TEMPLATES = Path(__file__).parent / "templates"
PAGE_END = "</div>\n</body>\n</html>\n"


def kind_name(kind: str) -> str:
    return "phrasal verb" if kind == VPC else kind.replace("_", " ")


def worth_showing(expression: Expression) -> bool:
    """No reader wonders whether "in his later works" is the idiom "in the works"."""
    return not (expression.is_literal_idiom and expression.is_loose)


@cache
def _style() -> str:
    return f"<style>\n{(TEMPLATES / 'style.css').read_text('utf8')}</style>\n"


def page_start(title: str) -> str:
    return (
        '<!DOCTYPE html>\n<html lang="en">\n<head>\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        '<meta name="color-scheme" content="light dark">\n'
        f'<title>{escape(title)}</title>\n{_style()}</head>\n<body>\n<div class="mwe">\n'
    )


def legend() -> str:
    marks = [f'<mark class="{kind}">{kind_name(kind)}</mark>' for kind in KINDS]
    return f'<div class="legend">{" ".join(marks)} <mark class="literal">literal use</mark></div>\n'


def _note(found: Expression) -> str:
    usage = "" if found.is_idiomatic is not False else ", literal here"
    score = "" if found.score is None else f", score {found.score:.2f}"
    gloss = f": {found.gloss}" if found.gloss else ""
    return f"{found.lemma}{gloss} ({kind_name(found.kind)}{usage}{score})"


def _style_class(found: Expression) -> str:
    return "literal" if found.is_literal_idiom else escape(found.kind)


def _pieces(text: str, expressions: Sequence[Expression]) -> Iterator[str]:
    """The text is cut at every member's bounds, so that no tags need to nest or cross."""
    cuts = sorted({0, len(text), *(i for e in expressions for member in e.members for i in member)})
    number = {cut: i for i, cut in enumerate(cuts)}
    members: dict[int, list[Expression]] = defaultdict(list)
    gaps: dict[int, list[Expression]] = defaultdict(list)
    for found in sorted(expressions, key=lambda e: (e.is_literal_idiom, -len(e.members))):
        for start, end in found.members:
            for i in range(number[start], number[end]):
                members[i].append(found)
        for (_, start), (end, _) in pairwise(found.members):
            is_split = any(map(str.isalnum, text[start:end]))
            for i in range(number[start], number[end]):
                (gaps if is_split else members)[i].append(found)
    runs = groupby(enumerate(pairwise(cuts)), lambda piece: (members[piece[0]], gaps[piece[0]][:1]))
    for (own, around), pieces in runs:
        words = escape("".join(text[start:end] for _, (start, end) in pieces))
        if own:
            note = escape("\n".join(map(_note, own)))
            attributes = f'class="{_style_class(own[0])}" tabindex="0" data-note="{note}"'
            words = f"<mark {attributes}>{words}</mark>"
        elif around:
            words = f'<span class="gap {_style_class(around[0])}">{words}</span>'
        yield words


def paragraph(text: str, expressions: Iterable[Expression]) -> str:
    return f"<p>{''.join(_pieces(text, list(filter(worth_showing, expressions))))}</p>\n"


class Page(str):
    """The HTML of a whole page. A notebook shows it in place."""

    def _repr_html_(self) -> str:
        return _style() + self[self.index('<div class="mwe">') : self.rindex("</body>")]


def render(docs: Doc | Iterable[Doc], *, title: str = "Idioms and phrasal verbs") -> Page:
    docs = [docs] if isinstance(docs, Doc) else docs
    paragraphs = (paragraph(doc.text, read_expressions(doc)) for doc in docs)
    return Page("".join([page_start(title), legend(), *paragraphs, PAGE_END]))
