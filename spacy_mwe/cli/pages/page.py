"""Text with its expressions highlighted, as one page that needs nothing else."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from html import escape
from itertools import groupby, pairwise
from pathlib import Path

from spacy.tokens import Doc

from ...annotations.expression import Expression, Range
from ...annotations.records import listed
from ...kinds import get_kinds
from ..meanings import explain, kind_name, meaning_of, worth_showing
from ..sheets import printable

TEMPLATES = Path(__file__).parent / "templates"
TITLE = "Idioms and phrasal verbs"
PAGE_END = "</div>\n</body>\n</html>\n"

# A longer line was wrapped to fit some page, and a shorter one may be verse.
_WRAPPED_LINE = 56


def _text(text: str) -> str:
    return escape(printable(text))


@cache
def _embedded(tag: str, name: str) -> str:
    return f"<{tag}>\n{(TEMPLATES / name).read_text('utf8')}</{tag}>\n"


def page_start(title: str) -> str:
    return (
        '<!DOCTYPE html>\n<html lang="en">\n<head>\n<meta charset="utf-8">\n'
        '<meta name="generator" content="spacy-mwe">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        '<meta name="color-scheme" content="light dark">\n'
        f"<title>{_text(title)}</title>\n{_embedded('style', 'style.css')}"
        '</head>\n<body>\n<div class="mwe">\n'
    )


def reader_start(title: str) -> str:
    marks = [f'<mark class="{kind}">{kind_name(kind)}</mark>' for kind in get_kinds()]
    legend = f'<div class="legend">{" ".join(marks)} <mark class="literal">literal use</mark></div>'
    return f"{page_start(title)}{legend}\n"


def reader_end() -> str:
    return f"</div>\n{_embedded('script', 'reader.js')}</body>\n</html>\n"


def section(title: str, tag: str | None) -> str:
    """An entry in the list of chapters, with a heading unless the text has its own."""
    heading = f"<{tag}>{_text(title)}</{tag}>" if tag else ""
    return f'<div data-chapter="{_text(title)}">{heading}</div>\n'


def _style_class(found: Expression) -> str:
    return "literal" if found.is_literal_idiom else escape(found.kind)


def _note(found: Expression, place: str) -> str:
    sense, kind = meaning_of(found), kind_name(found.kind)
    score = "" if found.score is None else f"score {found.score:.2f}"
    if found.is_literal_idiom:
        meaning = explain("meant literally here", kind, score, place)
    else:
        meaning = explain(sense.gloss, kind, sense.level, sense.labels, score, place)
    return " ".join(f"{found.lemma}: {meaning}".split())


def _attributes(own: list[Expression], notes: dict[int, str], start: int) -> str:
    """Notes and tags have a line for each expression. The Tab key stops once for each."""
    note = "\n".join(notes[id(found)] for found in own)
    tags = "\n".join(f"{_style_class(found)} {meaning_of(found).level}" for found in own)
    stop = 0 if any(found.extent[0] == start for found in own) else -1
    data = f'data-note="{_text(note)}" data-tags="{tags}"'
    return f'class="{_style_class(own[0])}" tabindex="{stop}" {data}'


def _pieces(text: str, expressions: Sequence[Expression], notes: dict[int, str]) -> Iterator[str]:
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
    runs = groupby(range(len(cuts) - 1), lambda i: (members[i], gaps[i][:1]))
    for (own, around), run in runs:
        pieces = list(run)
        start, end = cuts[pieces[0]], cuts[pieces[-1] + 1]
        words = _text(text[start:end])
        if own:
            words = f"<mark {_attributes(own, notes, start)}>{words}</mark>"
        elif around:
            tags = f"{_style_class(around[0])} {meaning_of(around[0]).level}"
            words = f'<span class="gap {_style_class(around[0])}" data-tags="{tags}">{words}</span>'
        yield words


def paragraph(
    text: str,
    expressions: Iterable[Expression],
    *,
    tag: str = "p",
    margin: str = "",
    cite: Callable[[Range], str] = lambda extent: "",
) -> str:
    """`margin` is a time or a speaker, and `cite` says where an expression stands."""
    shown = list(filter(worth_showing, expressions))
    notes = {id(found): _note(found, cite(found.extent)) for found in shown}
    lines = text.strip().splitlines()
    is_wrapped = len(lines) > 1 and all(lines) and max(map(len, lines)) >= _WRAPPED_LINE
    attributes = ' class="wrapped"' if is_wrapped else ""
    attributes += f' data-margin="{_text(margin)}"' if margin else ""
    return f"<{tag}{attributes}>{''.join(_pieces(text, shown, notes))}</{tag}>\n"


class Page(str):
    """The HTML of a whole page. A notebook shows it in place, without the script."""

    def _repr_html_(self) -> str:
        body = self[self.index('<div class="mwe">') : self.rindex("<script>")]
        return _embedded("style", "style.css") + body


def render(docs: Doc | Iterable[Doc], *, title: str = TITLE) -> Page:
    docs = [docs] if isinstance(docs, Doc) else docs
    paragraphs = (paragraph(doc.text, listed(doc)) for doc in docs)
    return Page("".join([reader_start(title), *paragraphs, reader_end()]))
