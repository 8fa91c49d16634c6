"""CoNLL-U, and PARSEME's CUPT. A treebank keeps its own sentences, words and columns."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from ...annotations.expression import Expression, Range
from ...corpora.conll import CATEGORIES, parseme_members
from ..documents import Document
from ..meanings import meaning_of, worth_showing
from ..running import Run
from ..sheets import printable
from .base import View
from .sentences import MISC, Sentence, sentences_of

_HEADER = "# global.columns"
_OUR_ATTRIBUTES = ("Mwe=", "MweLemma=", "MweSense=", "MweLiteral=")

#: An expression, with the indexes of its members' lines.
Use = tuple[Expression, list[int]]


def _uses(sentences: list[Sentence], expressions: Iterable[Expression]) -> dict[int, list[Use]]:
    """By sentence. A word is a member if any of its characters is."""
    words = [
        (start, end, number, line)
        for number, sentence in enumerate(sentences)
        for line, (start, end) in sentence.words
        if start < end
    ]
    ends = [end for _, end, _, _ in words]

    def overlapping(member: Range) -> Iterator[tuple[int, int]]:
        index = bisect_right(ends, member[0])
        while index < len(words) and words[index][0] < member[1]:
            yield words[index][2:]
            index += 1

    uses = defaultdict(list)
    for found in expressions:
        if members := sorted({word for member in found.members for word in overlapping(member)}):
            uses[members[0][0]].append((found, [line for _, line in members]))
    return uses


def _codes(uses: list[Use], labels: Iterable[str]) -> dict[int, str]:
    """For each member's line: "1:VID" on the first member, and "1" on the others."""
    codes = defaultdict(list)
    for number, ((_, lines), label) in enumerate(zip(uses, labels, strict=True), 1):
        for line in lines:
            codes[line].append(f"{number}:{label}" if line == lines[0] else str(number))
    return {line: ";".join(parts) for line, parts in codes.items()}


class _Conll(View):
    def marked(self, document: Document) -> list[Expression]:
        raise NotImplementedError

    def lines(self, sentence: Sentence, uses: list[Use]) -> Iterable[str]:
        raise NotImplementedError

    def show(self, document: Document) -> str:
        marked = self.marked(document)
        sentences = sentences_of(document, marked, self.source(document))
        uses = _uses(sentences, marked)
        blocks = (self.lines(sentence, uses[n]) for n, sentence in enumerate(sentences))
        return printable("".join("\n".join(lines) + "\n\n" for lines in blocks))


class Conllu(_Conll):
    """Our layer goes into the column MISC."""

    def marked(self, document: Document) -> list[Expression]:
        return list(filter(worth_showing, self.listed(document)))

    def lines(self, sentence: Sentence, uses: list[Use]) -> list[str]:
        attributes: dict[int, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
        for line, code in _codes(uses, (found.kind for found, _ in uses)).items():
            attributes[line]["Mwe"].append(code)
        for number, (found, members) in enumerate(uses, 1):
            literal = "" if found.is_idiomatic else "Yes"
            values = {"Lemma": found.lemma, "Sense": meaning_of(found).sense, "Literal": literal}
            for name, value in values.items():
                if value:
                    plain = value.replace("|", "/").replace(";", ",")
                    attributes[members[0]][f"Mwe{name}"].append(f"{number}:{plain}")
        lines = list(sentence.lines)
        for line, _ in sentence.words:
            cells = lines[line].split("\t")
            misc = [a for a in cells[MISC].split("|") if not a.startswith(_OUR_ATTRIBUTES)]
            if ours := [f"{name}={';'.join(v)}" for name, v in attributes[line].items()]:
                misc = [attribute for attribute in misc if attribute != "_"] + ours
            cells[MISC] = "|".join(misc) if misc else "_"
            lines[line] = "\t".join(cells)
        return lines


class Cupt(_Conll):
    """It has no place for a literal use, or for a kind that PARSEME does not mark."""

    def marked(self, document: Document) -> list[Expression]:
        return [
            found._replace(members=parseme_members(found))
            for found in self.listed(document)
            if found.is_idiomatic and found.kind in CATEGORIES
        ]

    def lines(self, sentence: Sentence, uses: list[Use]) -> Iterator[str]:
        codes = _codes(uses, (CATEGORIES[found.kind] for found, _ in uses))
        comments = {line.partition("=")[0].strip("# ") for line in sentence.lines if line[0] == "#"}
        if "source_sent_id" not in comments:
            yield f"# source_sent_id = . . {sentence.name}"
        if "text" not in comments:
            yield f"# text = {sentence.text}"
        for number, line in enumerate(sentence.lines):
            if not line.startswith("#"):
                yield "\t".join([*line.split("\t")[: MISC + 1], codes.get(number, "*")])
            elif not line.startswith(_HEADER):
                yield line

    def join(self, results: Iterable[str], run: Run) -> Iterator[str]:
        header = f"{_HEADER} = ID FORM LEMMA UPOS XPOS FEATS HEAD DEPREL DEPS MISC PARSEME:MWE\n"
        results = iter(results)
        # The first result shows that the settings work, before anything is printed.
        first = list(islice(results, 1))
        yield from chain([header], first, results)
