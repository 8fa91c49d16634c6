"""What Basirat's methods read and report: stems or Penn tags in, verb-particle pairs out."""

from collections.abc import Iterable, Sequence

import numpy as np
from spacy.attrs import TAG
from spacy.tokens import Doc

from ...english.inflection import guess_verb
from ...english.stems import verb_stems
from ...kinds import VPC
from ...lexicon.lexicon import Lexicon
from ...matching.candidates import Candidate, Decision
from ...matching.words import Words
from ...pipeline.decisions import choose_sense

#: The positions of a verb and of its particle.
Pair = tuple[int, int]


def read_stems(docs: Sequence[Doc], words: Words) -> list[str]:
    stems = verb_stems()
    return words.spread([stems.get(word, word) for word in words.types])


def has_tags(docs: Sequence[Doc]) -> bool:
    return all(doc.has_annotation("TAG") for doc in docs)


def read_tags(docs: Sequence[Doc], words: Words) -> list[str]:
    if not has_tags(docs):
        raise ValueError(
            "This method of vpc_recognizer needs Penn tags, and the Doc has none. Add a `tagger` "
            "before it, for instance by starting from spacy.load('en_core_web_sm'), or choose a "
            "method that reads words only."
        )
    if not words.text:
        return []
    lengths = np.array([len(doc) for doc in docs])
    tags = np.concatenate([doc.to_array(TAG) for doc in docs if len(doc)])
    hashes = tags[(lengths.cumsum() - lengths)[words.doc_of] + words.token_of]
    used, first, inverse = np.unique(hashes, return_index=True, return_inverse=True)
    owners = words.doc_of[first].tolist()
    names = [
        docs[n].vocab.strings[tag] or "_" for n, tag in zip(owners, used.tolist(), strict=True)
    ]
    return np.array(names, object)[inverse].tolist()


def as_decisions(pairs: Iterable[Pair], words: Words, lexicon: Lexicon) -> list[Decision]:
    """These methods give no probabilities and no usage: the commonest usage and sense stand."""
    decisions = []
    for pair in pairs:
        verb, particle = (words.text[position] for position in pair)
        entry = lexicon.matcher(VPC).listed(verb, particle)
        lemma = entry.lemma if entry else f"{verb_stems().get(verb) or guess_verb(verb)} {particle}"
        if lexicon.is_enabled(VPC, lemma):
            usage = not entry or entry.literal != "mostly"
            sense = choose_sense(lexicon.senses(VPC, lemma), (), usage)
            decisions.append(Decision(Candidate(VPC, lemma, pair), usage, 1.0, sense and sense.id))
    return decisions
