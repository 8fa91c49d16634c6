"""The Wiki50 corpus, whose marks stand in a file beside each article."""

import re
from collections.abc import Iterator
from pathlib import Path

from spacy_mwe.annotations.expression import Expression
from spacy_mwe.corpora.passages import Passage
from spacy_mwe.english.word_classes import PARTICLES
from spacy_mwe.kinds import VPC


def read_wiki50(folder: Path) -> Iterator[Passage]:
    """One passage an article. Wiki50's prepositional verbs are left out."""
    for path in sorted(folder.glob("*.short.txt")):
        text, marked = path.read_text("utf8"), []
        marks = Path(f"{path}.annotation").read_text("utf8")
        for start, end in re.findall(r"^MWE_VPC\t(\d+)\t(\d+)", marks, re.MULTILINE):
            words = list(re.compile(r"\w+").finditer(text, int(start), int(end)))
            if len(words) > 1 and words[-1].group().lower() in PARTICLES:
                marked.append(Expression(VPC, "", ((int(start), words[0].end()), words[-1].span())))
        yield Passage(text, tuple(marked), complete_kinds=(VPC,))
