"""The three automata: a verb, then a particle at most five words later."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np
from numpy.typing import NDArray
from spacy.tokens import Doc

from ...english.word_classes import PARTICLES
from ...kinds import VPC
from ...lexicon.lexicon import Lexicon
from ...matching.candidates import Decision
from ...matching.words import Words
from ...pipeline.method import Batch, Method
from .symbols import Pair, as_decisions, read_tags

REACH = 5

Flags = NDArray[np.bool_]


def run_automaton(
    words: Words, is_verb: Flags, is_particle: Flags, fit: Callable[[int, int], bool]
) -> Iterator[Pair]:
    """The state is the verbs among the last five words. The nearest one that fits is accepted."""
    state: list[int] = []
    sentence = -1
    events = np.flatnonzero(is_verb | is_particle)
    columns = events, words.sentence_of[events], is_verb[events], is_particle[events]
    for position, number, opens, closes in np.stack(columns, 1).tolist():
        if number != sentence:
            state, sentence = [], number
        state = [verb for verb in state if position - verb <= REACH]
        if closes and (fitting := [verb for verb in state if fit(verb, position)]):
            yield fitting[-1], position
            state = []
        elif opens:
            state.append(position)


class Dfa(Method):
    kind = VPC
    by_tag = by_word = False

    def pairs(self, docs: Sequence[Doc], words: Words, lexicon: Lexicon) -> Iterator[Pair]:
        matcher, text = lexicon.matcher(VPC), words.text
        is_verb = is_particle = np.ones(len(text), bool)
        if self.by_word:
            is_verb, is_particle = words.among(matcher.listed_forms), words.among(PARTICLES)
        if self.by_tag:
            tags = read_tags(docs, words)
            is_verb = is_verb & np.array([tag.startswith("VB") for tag in tags], bool)
            is_particle = is_particle & np.array([tag == "RP" for tag in tags], bool)

        def fit(verb: int, particle: int) -> bool:
            return not self.by_word or matcher.listed(text[verb], text[particle]) is not None

        return run_automaton(words, is_verb, is_particle, fit)

    def find(self, batch: Batch) -> list[Decision]:
        pairs = self.pairs(batch.docs, batch.words, batch.lexicon)
        return as_decisions(pairs, batch.words, batch.lexicon)


class TagDfa(Dfa):
    by_tag = True


class WordDfa(Dfa):
    by_word = True


class BothDfa(Dfa):
    by_tag = by_word = True
