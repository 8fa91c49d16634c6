"""What the HMMs and the SCFGs share: each is learned from sentences with their pairs marked."""

from collections.abc import Callable, Iterator, Sequence
from typing import ClassVar, NamedTuple

from spacy.tokens import Doc

from ...annotations.records import COMPLETE
from ...english.word_classes import PARTICLES
from ...kinds import VPC
from ...lexicon.lexicon import Lexicon
from ...matching.candidates import Decision
from ...matching.words import Words
from ...pipeline.method import Batch, Counted, DocSource, in_batches
from ...pipeline.supervision import marked_candidates
from .dfa import BothDfa, WordDfa
from .symbols import Pair, as_decisions, has_tags


class Sentence(NamedTuple):
    symbols: list[str]
    pairs: list[Pair]


def marked_pairs(docs: Sequence[Doc], words: Words, lexicon: Lexicon) -> list[Pair]:
    """A Doc's own marks if it has any or is complete. Otherwise a DFA's, as in the paper."""
    own = [(c.members[0], c.members[1]) for c, _ in marked_candidates(docs, words, VPC)]
    is_gold = [VPC in (doc._.get(COMPLETE) or ()) for doc in docs]
    for verb, _ in own:
        is_gold[words.doc_of[verb]] = True
    guessed = (BothDfa() if has_tags(docs) else WordDfa()).pairs(docs, words, lexicon)
    return own + [pair for pair in guessed if not is_gold[words.doc_of[pair[0]]]]


class SequenceMethod(Counted):
    """Its one part has `from_sentences` to learn and `pairs` to decode."""

    kind = VPC
    read_symbols: ClassVar[Callable[[Sequence[Doc], Words], list[str]]]

    def find(self, batch: Batch) -> list[Decision]:
        [name], words = self.part_classes, batch.words
        symbols = type(self).read_symbols(batch.docs, words)
        possible = set(words.sentence_of[words.among(PARTICLES)].tolist())
        bounds = [(a, b) for a, b in words.sentences() if words.sentence_of.item(a) in possible]
        pairs = self.part(name).pairs(symbols, bounds)
        return as_decisions(
            (pair for pair in pairs if words.text[pair[1]] in PARTICLES), words, batch.lexicon
        )

    def fit(self, get_docs: DocSource, lexicon: Lexicon) -> None:
        def get_sentences() -> Iterator[Sentence]:
            for docs, words in in_batches(get_docs()):
                symbols = type(self).read_symbols(docs, words)
                particle_of = dict(marked_pairs(docs, words, lexicon))
                for start, end in words.sentences():
                    verbs = (v for v in range(start, end) if v < particle_of.get(v, -1) < end)
                    pairs = [(verb - start, particle_of[verb] - start) for verb in verbs]
                    yield Sentence(symbols[start:end], pairs)

        if not any(sentence.pairs for sentence in get_sentences()):
            raise ValueError("These Docs hold no verb with a particle to learn from.")
        [(name, owner)] = self.part_classes.items()
        self.own_parts[name] = owner.from_sentences(get_sentences)
