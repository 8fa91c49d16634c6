"""A report as a page, with charts."""

from collections import Counter
from collections.abc import Iterator

import jinja2

from ..meanings import kind_name
from ..pages import page
from ..places import cite
from ..sheets import printable
from .summary import Summary
from .tables import shown_figures


def report_page(summary: Summary) -> Iterator[str]:
    uses, literal = Counter[str](), Counter[str]()
    for row in summary.all_rows:
        uses[row.key.kind] += row.count
        literal[row.key.kind] += row.literal
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(page.TEMPLATES), autoescape=True, trim_blocks=True
    )
    parts = templates.get_template("report.html").generate(
        summary=summary,
        kinds=[(kind, count, literal[kind]) for kind, count in uses.most_common()],
        columns=shown_figures(summary),
        kind_name=kind_name,
        cite=cite,
        format=format,
    )
    yield page.page_start(page.TITLE)
    yield from map(printable, parts)
    yield page.PAGE_END
