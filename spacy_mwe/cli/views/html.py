"""A page to read the text in."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, groupby, islice
from operator import attrgetter
from pathlib import PurePath
from typing import Any, NamedTuple

from ..documents import Document
from ..pages import page
from ..places import Places, cite, clock
from ..running import Run
from .base import View

# The page's headings give the rest of a place.
_NEAR = "line", "record", "sent_id", "sentence_number", "cue", "start_time"


class Block(NamedTuple):
    #: The file, book or article, and the chapter in it.
    work: str
    chapter: str
    starts_with_heading: bool
    html: str


def _cite_some(place: Mapping[str, Any], *names: str) -> str:
    return cite({name: place[name] for name in names if name in place})


class Html(View):
    def _block(self, document: Document) -> Block:
        passage, place = document.passage, document.passage.place or {}
        places, margin = Places(passage), _cite_some(place, "speaker", "record")
        html = page.paragraph(
            passage.text,
            self.listed(document),
            tag="h2" if passage.is_heading else "p",
            margin=clock(passage.cues[0].start_time) if passage.cues else margin,
            cite=lambda extent: _cite_some(places.of(extent), *_NEAR),
        )
        work = _cite_some(place, "title", "text_id") or cite({}, self.source(document))
        return Block(work, _cite_some(place, "chapter"), passage.is_heading, html)

    def pack(self, documents: list[Document]) -> list[Block]:
        runs = groupby(map(self._block, documents), attrgetter("work", "chapter"))
        sections = (list(blocks) for _, blocks in runs)
        return [s[0]._replace(html="".join(block.html for block in s)) for s in sections]

    def join(self, results: Iterable[list[Any]], run: Run) -> Iterator[str]:
        blocks = map(Block._make, chain.from_iterable(results))
        # The first result shows that the settings work, before anything is printed.
        first, work, chapter = list(islice(blocks, 1)), "", ""
        title = PurePath(str(run.inputs[0])).name if len(run.inputs) == 1 else page.TITLE
        yield page.reader_start(title)
        for block in chain(first, blocks):
            if block.work and block.work != work:
                yield page.section(block.work, "h1")
            if block.chapter and (block.work, block.chapter) != (work, chapter):
                yield page.section(block.chapter, None if block.starts_with_heading else "h2")
            work, chapter = block.work, block.chapter
            yield block.html
        yield page.reader_end()
