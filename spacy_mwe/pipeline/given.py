"""Candidates from the spans that an earlier component put in `doc.spans`."""

from collections.abc import Sequence

from spacy.tokens import Doc

from ..kinds import IDIOM
from ..matching.candidates import Candidate, Traits
from ..matching.words import Words


def add_given_spans(
    candidates: list[Candidate], docs: Sequence[Doc], words: Words, key: str
) -> list[Candidate]:
    """A span's lemma is its id or kb_id, or that of the lexicon's idiom there, or its text."""
    listed = {(c.members[0], c.members[-1]): c for c in candidates if c.kind == IDIOM}
    given = {}
    for number, doc in enumerate(docs):
        for span in doc.spans.get(key, ()):
            if members := tuple(words.within(number, span.start_char, span.end_char)):
                extent, lemma = (members[0], members[-1]), " ".join(span.text.lower().split())
                found = listed.get(extent) or Candidate(IDIOM, lemma, members, Traits("often"))
                given[extent] = found._replace(
                    lemma=span.id_ or span.kb_id_ or found.lemma,
                    traits=found.traits._replace(is_given=True),
                )
    return [*given.values(), *candidates]
