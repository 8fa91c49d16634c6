"""The British National Corpus, XML Edition: a passage for each paragraph, heading or utterance."""

from collections.abc import Callable
from io import StringIO

from .passages import Passage, known_place

_PENN = {
    c5: penn
    for penn, group in {
        "JJ": "AJ0 ORD", "JJR": "AJC", "JJS": "AJS", "DT": "AT0 DT0", "RB": "AV0 XX0", "RP": "AVP",
        "WRB": "AVQ", "CC": "CJC", "IN": "CJS CJT PRF PRP", "CD": "CRD", "PRP$": "DPS",
        "WDT": "DTQ", "EX": "EX0", "UH": "ITJ", "NN": "NN0 NN1 PNI ZZ0", "NNS": "NN2",
        "NNP": "NP0", "PRP": "PNP PNX", "WP": "PNQ", "POS": "POS", "-LRB-": "PUL", ",": "PUN",
        "''": "PUQ", "-RRB-": "PUR", "TO": "TO0", "MD": "VM0",
    }.items()
    for c5 in group.split()
} | {
    # The second letter tells be, do and have from other verbs.
    f"V{verb}{form}": penn
    for verb in "BDHV"
    for form, penn in zip("BDGINZ", "VBP VBD VBG VB VBN VBZ".split(), strict=True)
}  # fmt: skip
_LONGEST_PASSAGE = 20_000
_WITHIN_PASSAGE = frozenset("pb pause align vocal event shift".split())
_XML_ID = "{http://www.w3.org/XML/1998/namespace}id"


def penn_tag(c5: str, text: str) -> str:
    """Of an uncertain pair such as AVP-PRP, the first is the likelier."""
    if c5 == "PUN" and text != ",":
        return "." if text in (".", "!", "?") else ":"
    return _PENN.get(c5[:3], "XX")


class BncReader:
    def __init__(self, emit: Callable[[Passage], None]) -> None:
        self._emit = emit
        self._text = StringIO()
        self._needs_space = False
        self._tags: list[tuple[int, str]] = []
        self._in_sentence = False
        self._c5: str | None = None
        self._word = ""
        self._numbers: list[tuple[int, int]] = []
        self._place: dict[str, str] = {}
        self._in_genre = False

    def start(self, name: str, attributes: dict[str, str]) -> None:
        if name in ("w", "c"):
            self._c5, self._word = attributes.get("c5", ""), ""
        elif name == "s":
            self._in_sentence = True
            if attributes.get("n", "").isdecimal():
                # A sentence without words leaves its offset to the next.
                if self._numbers and self._numbers[-1][0] == self._text.tell():
                    self._numbers.pop()
                self._numbers.append((self._text.tell(), int(attributes["n"])))
        elif name in ("gap", "unclear") and self._in_sentence:
            self._add_space()
        else:
            self._pass_boundary(name)
            self._note_place(name, attributes)

    def data(self, text: str) -> None:
        if self._c5 is not None:
            self._word += text
        elif self._in_genre:
            self._place["genre"] = self._place.get("genre", "") + text

    def end(self, name: str) -> None:
        self._in_genre = False
        if name in ("w", "c") and self._c5 is not None:
            if self._word[:1].isspace():
                self._add_space()
            if word := " ".join(self._word.split()):
                self._tags.append((self._text.tell(), penn_tag(self._c5, word)))
                self._text.write(word)
                self._needs_space = True
            if self._word[-1:].isspace():
                self._add_space()
            self._c5 = None
        elif name == "s":
            self._in_sentence = False
            self._add_space()
            # Without a full stop, nothing in the text would show that the sentence ends.
            stopped = "." in [tag for _, tag in self._tags[-2:]]
            if not stopped or self._text.tell() > _LONGEST_PASSAGE:
                self._flush()
        else:
            self._pass_boundary(name)
            if name in ("u", "sp"):
                self._place.pop("speaker", None)

    def _note_place(self, name: str, attributes: dict[str, str]) -> None:
        self._in_genre = name == "classCode"
        if name == "bncDoc":
            self._place["text_id"] = attributes.get(_XML_ID, "")
        elif name in ("wtext", "stext"):
            self._place["text_type"] = attributes.get("type", "")
        elif name in ("u", "sp"):
            self._place["speaker"] = attributes.get("who", "")

    def _add_space(self) -> None:
        if self._needs_space:
            self._text.write(" ")
            self._needs_space = False

    def _pass_boundary(self, name: str) -> None:
        if not self._in_sentence and name not in _WITHIN_PASSAGE:
            self._flush()

    def _flush(self) -> None:
        if text := self._text.getvalue().rstrip():
            tags, place = tuple(self._tags), known_place(**self._place)
            numbers = tuple(pair for pair in self._numbers if pair[0] < len(text))
            self._emit(Passage(text, tags=tags, place=place, sentence_numbers=numbers))
        self._text, self._tags, self._numbers, self._needs_space = StringIO(), [], [], False
