"""One use of an expression among the words of its sentence, and how new words are put there."""

import re
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from ...lexicon.entries import Entry, ParticleEntry
from ...lexicon.senses import Sense
from ..capitals import MINOR_WORDS
from ..conjugation import forms_of
from ..spelling import normalize, parts

OBJECT, POSSESSOR = "<obj>", "<poss>"

_VOWEL_SOUND = re.compile(r"(?!eu|one\b|once|uni[^mn]|unan|u[bcrst][aeiou])[aeiou]|hono|hones|hour")
_NOT_A_WORD = re.compile(r"[\s\-‐‑,]*")


class UnsafeError(Exception):
    """The wording cannot be trusted to fit. The message says why."""


def require(condition: object, fault: str) -> None:
    if not condition:
        raise UnsafeError(fault)


class Edit(NamedTuple):
    start: int
    end: int
    text: str


class Kept(str):
    """Words of the text, whose letter case is left alone."""


class Replacement(NamedTuple):
    #: The first and the last word that it takes the place of.
    first: int
    last: int
    words: list[str]


def split_words(text: str) -> list[str]:
    """A lemma or an example as the words of a text would be read."""
    tokens = re.findall(r"[\w'’]+|[^\s\w-]", text)
    return [normalize(word) for token in tokens for _, word in parts(token)]


@dataclass
class Site:
    text: str
    #: The normalized words around the expression, and where each stands in the text.
    words: list[str]
    starts: list[int]
    ends: list[int]
    members: list[int]
    entry: Entry
    sense: Sense

    @property
    def first(self) -> int:
        return self.members[0]

    @property
    def last(self) -> int:
        return self.members[-1]

    @cached_property
    def lemma(self) -> list[str]:
        return split_words(self.entry.lemma)

    @cached_property
    def said(self) -> list[str]:
        return [self.words[i] for i in self.members]

    @property
    def wording(self) -> list[str]:
        return (self.sense.plain or "").split()

    @property
    def gaps(self) -> list[range]:
        """The runs of other words between the members."""
        runs = (range(left + 1, right) for left, right in pairwise(self.members))
        return [run for run in runs if not _NOT_A_WORD.fullmatch("".join(self.read(run)))]

    @cached_property
    def verb(self) -> str | None:
        """The dictionary form of the first member, if that is a verb."""
        if isinstance(self.entry, ParticleEntry):
            verbs = [spelling.split()[0] for spelling in (self.entry.lemma, *self.entry.variants)]
        else:
            heads = (pattern.split()[0] for pattern in self.entry.patterns)
            verbs = [v for head in heads if head.endswith(":v") for v in head[:-2].split("|")]
        word = self.said[0]
        if word == self.lemma[0] and word not in verbs:
            return None  # "armed to the teeth"
        return next((v for v in verbs if forms_of(word, v) or (v, word) == ("be", "'s")), None)

    def word(self, i: int) -> str:
        """Empty beyond the sentence."""
        return self.words[i] if 0 <= i < len(self.words) else ""

    def read(self, run: range) -> list[str]:
        return self.words[run.start : run.stop]

    def written(self, run: range) -> Kept:
        return Kept(self.text[self.starts[run[0]] : self.ends[run[-1]]])

    def as_written(self, i: int) -> Kept:
        return self.written(range(i, i + 1))

    def touches_next(self, i: int) -> bool:
        return 0 <= i < len(self.words) - 1 and self.ends[i] == self.starts[i + 1]

    def check_edges(self) -> None:
        for inner, outer in ((self.first, self.first - 1), (self.last, self.last + 1)):
            is_joined = self.touches_next(min(inner, outer)) and self.word(outer) in ("-", "/")
            require(not is_joined, "part of a compound")
        follows = self.word(self.last + 1)
        require(not (self.touches_next(self.last) and follows[0].isalnum()), "part of a word")
        for i in range(self.first, self.last):
            # Markup, fillers and repeats are no words, and would be lost.
            require(not self.text[self.ends[i] : self.starts[i + 1]].strip(), "interrupted")

    def edit(self, first: int, last: int, words: list[str]) -> Edit:
        """With the capitals of the old words, and "a" or "an" to suit the new ones."""
        if self.word(first - 1) in ("a", "an") and self.text[self.ends[first - 1]].isspace():
            first -= 1
            words = ["an" if _VOWEL_SOUND.match(words[0].lower()) else "a", *words]
        start, end = self.starts[first], self.ends[last]
        text = " ".join(self._in_case(words))
        if self.text[start].isupper() and (first == 0 or self.words[first] != "i"):
            is_name = first > 0 and self.word(first - 1).isalpha() and not self._is_styled
            text = text if is_name else text[0].upper() + text[1:]
        if self.touches_next(first - 1) and self.word(first - 1).isalnum():
            is_same = text.startswith(self.as_written(first))
            require(is_same or self.words[first] != "not", "a contraction")
            text = text if is_same else f" {text}"
        require(text != self.text[start:end], "nothing to change")
        return Edit(start, end, text)

    @property
    def _is_styled(self) -> bool:
        """Whether the members have capitals that the lemma lacks, as a title's words do."""
        later = (self.as_written(i) for i in self.members[1:])
        return any(w[0].isupper() and w != "I" and w not in self.entry.lemma for w in later)

    def _in_case(self, words: list[str]) -> list[str]:
        if not self._is_styled:
            return words
        if self.written(range(self.first, self.last + 1)).isupper():
            return [word.upper() for word in words]
        others = [i for i, word in enumerate(self.words) if word.isalpha() and len(word) > 4]
        if all(self.as_written(i).isupper() for i in self.members[1:]):
            return [word if isinstance(word, Kept) else word.upper() for word in words]
        require(all(self.as_written(i)[0].isupper() for i in others), "a name")
        return [w if isinstance(w, Kept) or w in MINOR_WORDS else w.capitalize() for w in words]
