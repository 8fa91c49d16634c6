"""A stretch of a corpus as plain lists, which a worker can send and a file can keep."""

from collections.abc import Iterator, Sequence
from itertools import compress
from typing import NamedTuple

import numpy as np
from spacy.tokens import Doc, Token

from ..english.letters import BARRIER, POSSESSIVE, SLOT, letters_of
from ..english.possessors import OWN, is_subjects_own
from ..english.shapes import OBJECT_BEFORE_LINK
from ..english.stems import ADVERB, NOUN, VERB, noun_stem, stem, verb_stems
from ..matching.words import Words
from ..verb_noun.syntax import VerbNoun, find_verb_nouns, vnc_pattern

LONGEST = 6
Gram = tuple[str, ...]


class Stretch(NamedTuple):
    """Its words, with a barrier after each sentence, and then the strings that have a slot."""

    texts: list[str]
    words: list[str]
    #: What is counted: the dictionary form, or nothing for a barrier.
    keys: list[str]
    letters: str
    #: Whether a string may start here. Of one with a slot, only the verb is no copy.
    opens: list[bool]
    #: The position among the sentences' words that each word is a copy of, or its own.
    origins: list[int]
    #: For each word of the sentences: its text, and where it starts there.
    text_of: list[int]
    start_of: list[int]
    #: The possessives that are their subject's own.
    own: list[int]
    #: Each "verb noun" with its two positions and its pattern.
    pairs: list[tuple[str, int, int, int]]

    def grams(self, length: int) -> Iterator[Gram]:
        """The keys from each of the `starts` on."""
        return compress(zip(*(self.keys[i:] for i in range(length)), strict=False), self.opens)

    def starts(self) -> Iterator[int]:
        return compress(range(len(self.keys)), self.opens)


def _parsed_pairs(words: Words, tokens: list[Token], letters: list[str]) -> Iterator[VerbNoun]:
    for noun, token in enumerate(tokens):
        if letters[noun] == NOUN and token.dep_ in ("dobj", "obj", "nsubjpass", "nsubj:pass"):
            head = token.head
            for verb in words.within(words.doc_of.item(noun), head.idx, head.idx + 1):
                if name := verb_stems().get(words.text[verb]):
                    start = words.sentence_start(min(verb, noun))
                    pattern = vnc_pattern(words.text, verb, noun, start)
                    yield VerbNoun(name, noun_stem(words.text[noun]), (verb, noun), pattern)


def _guessed_pairs(words: Words, letters: list[str]) -> Iterator[VerbNoun]:
    for pair in find_verb_nouns(words):
        verb, noun = pair.members
        if letters[noun] != ADVERB:
            yield pair
        elif noun - 1 > verb and letters[noun - 1] == NOUN:  # "paid the bill today"
            pattern = vnc_pattern(words.text, verb, noun - 1)
            yield VerbNoun(pair.verb, noun_stem(words.text[noun - 1]), (verb, noun - 1), pattern)


def _is_own(words: Words, position: int, letters: list[str], token: Token | None) -> bool:
    """`token` is the possessive, if its sentence is parsed."""
    possessive = words.text[position]
    for head in token.ancestors if token else ():
        if subject := next((t for t in head.children if t.dep_.startswith("nsubj")), None):
            is_noun = subject.pos_ != "PRON"
            return is_subjects_own(possessive, [subject.lower_], has_noun_subject=is_noun)
        # The second of two verbs shares the first one's subject.
        if head.pos_ == "VERB" and head.dep_ != "conj":
            break
    start = words.sentence_start(position)
    near = reversed(range(max(start, position - 3), position))
    verb = next((i for i in near if letters[i] == VERB), position)
    before = words.text[max(start, verb - 10) : verb]
    is_noun = verb > start and letters[verb - 1] == NOUN
    return is_subjects_own(possessive, before, has_noun_subject=is_noun)


def _letters(words: Words, tokens: list[Token]) -> list[str]:
    letters = letters_of(words.text, [token.pos_ for token in tokens] or [""] * len(words.text))
    has_capital = np.array([len(t) > 1 and t[0].isupper() for t in words.texts], bool)
    is_first = np.diff(words.sentence_of, prepend=-1) > 0
    goes_on = np.array([text.isalnum() or text == "," for text in words.texts], bool)
    is_first[1:] |= ~goes_on[words.type_of[:-1]]
    # A small number is normalized to its word.
    is_number = np.array([text.isdigit() for text in words.texts], bool)[words.type_of]
    is_name = has_capital[words.type_of] & ~is_first
    for i in np.flatnonzero(is_name | is_number | words.hyphenated).tolist():
        letters[i] = BARRIER
    return letters


def read_stretch(docs: Sequence[Doc]) -> Stretch:
    """Parts of speech and dependencies are used where the Docs have them."""
    words = Words(docs)
    is_parsed = any(doc.has_annotation("DEP") for doc in docs)
    tokens = []
    if is_parsed or any(doc.has_annotation("POS") for doc in docs):
        places = zip(words.doc_of.tolist(), words.token_of.tolist(), strict=True)
        tokens = [docs[doc][i] for doc, i in places]
    letters = _letters(words, tokens)
    pairs = _parsed_pairs(words, tokens, letters) if is_parsed else _guessed_pairs(words, letters)
    own = [
        i
        for i, letter in enumerate(letters)
        if letter == POSSESSIVE and _is_own(words, i, letters, tokens[i] if is_parsed else None)
    ]

    # The last of the words is a barrier, and the one before it a slot.
    count, barrier, slot = len(letters), -1, -2
    ends = [end for _, end in words.sentences()]
    layout: list[int] = np.insert(np.arange(count), ends, barrier).tolist()
    place: list[int] = np.flatnonzero(np.array(layout) >= 0).tolist()
    text, all_letters = [*words.text, SLOT, ""], [*letters, SLOT, BARRIER]
    origins, opens = list(range(len(layout))), [True] * len(layout)
    size = len(layout)
    for match in OBJECT_BEFORE_LINK.finditer("".join(all_letters[i] for i in layout)):
        verb, rest = match.start(), range(match.end(), min(size, match.end() + LONGEST - 2))
        layout += [layout[verb], slot, *(layout[i] for i in rest), barrier]
        origins += [verb, verb + 1, *rest, rest[-1]]
        opens += [True] + [False] * (len(rest) + 2)
    layout += [barrier] * LONGEST
    opens += [False] * LONGEST

    keys = [
        "" if letter == BARRIER else OWN if letter == POSSESSIVE else stem(word)
        for word, letter in zip(text, all_letters, strict=True)
    ]
    found = [
        (f"{p.verb} {p.noun}", place[p.members[0]], place[p.members[1]], p.pattern)
        for p in pairs
        if BARRIER not in (letters[p.members[0]], letters[p.members[1]])
    ]
    return Stretch(
        texts=[doc.text for doc in docs],
        words=[text[i] for i in layout],
        keys=[keys[i] for i in layout],
        letters="".join(all_letters[i] for i in layout),
        opens=opens,
        origins=origins,
        text_of=words.doc_of[layout[:size]].tolist(),
        start_of=words.start_of[layout[:size]].tolist(),
        own=[place[i] for i in own],
        pairs=found,
    )
