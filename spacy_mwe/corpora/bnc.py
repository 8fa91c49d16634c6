"""The British National Corpus, XML Edition: a passage for each paragraph, heading or utterance."""

from collections.abc import Callable

from .passages import Passage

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


def penn_tag(c5: str, text: str) -> str:
    """Of an uncertain pair such as AVP-PRP, the first is the likelier."""
    if c5 == "PUN" and text != ",":
        return "." if text in (".", "!", "?") else ":"
    return _PENN.get(c5[:3], "XX")


class BncReader:
    def __init__(self, emit: Callable[[Passage], None]) -> None:
        self._emit = emit
        self._text = ""
        self._tags: list[tuple[int, str]] = []
        self._in_sentence = False
        self._c5: str | None = None
        self._word = ""

    def start(self, name: str, attributes: dict[str, str]) -> None:
        if name in ("w", "c"):
            self._c5, self._word = attributes.get("c5", ""), ""
        elif name == "s":
            self._in_sentence = True
        elif name in ("gap", "unclear") and self._in_sentence:
            self._add_space()
        else:
            self._pass_boundary(name)

    def data(self, text: str) -> None:
        if self._c5 is not None:
            self._word += text

    def end(self, name: str) -> None:
        if name in ("w", "c") and self._c5 is not None:
            if self._word[:1].isspace():
                self._add_space()
            if word := " ".join(self._word.split()):
                self._tags.append((len(self._text), penn_tag(self._c5, word)))
                self._text += word
            if self._word[-1:].isspace():
                self._add_space()
            self._c5 = None
        elif name == "s":
            self._in_sentence = False
            self._add_space()
            # Without a full stop, nothing in the text would show that the sentence ends.
            stopped = "." in [tag for _, tag in self._tags[-2:]]
            if not stopped or len(self._text) > _LONGEST_PASSAGE:
                self._flush()
        else:
            self._pass_boundary(name)

    def _add_space(self) -> None:
        self._text += " " * bool(self._text[-1:].strip())

    def _pass_boundary(self, name: str) -> None:
        if not self._in_sentence and name not in (
            "pb",
            "pause",
            "align",
            "vocal",
            "event",
            "shift",
        ):
            self._flush()

    def _flush(self) -> None:
        if self._text:
            self._emit(Passage(self._text.rstrip(), tags=tuple(self._tags)))
        self._text, self._tags = "", []
