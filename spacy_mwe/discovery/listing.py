"""Asks the lexicon's matchers which findings are entries already."""

from collections.abc import Sequence

from ..english.placeholders import as_phrase
from ..english.shapes import OPEN_WORDS, SOMETHING
from ..english.word_classes import ADVERBIAL_PARTICLES, PREPOSITIONS
from ..kinds import get_kinds
from ..lexicon.lexicon import Lexicon
from ..lexicon.lookup import words_of
from ..matching.candidates import Candidate

_LINKS = PREPOSITIONS - ADVERBIAL_PARTICLES


def _covers(candidate: Candidate, span: range, text: Sequence[str]) -> bool:
    if candidate.is_loose or candidate.is_reordered or candidate.members[-1] not in span:
        return False
    rest = [i for i in span if i not in candidate.members and text[i] not in OPEN_WORDS]
    # "come up with" is not "come up", and "let the cat out" is not "let out".
    if get_kinds()[candidate.kind].core_members is not None:
        return not rest
    # But "pay close attention to" is "pay attention".
    outside = [i for i in rest if not candidate.members[0] < i < candidate.members[-1]]
    return not outside or (outside == [span[-1]] and text[span[-1]] in _LINKS)


class Listing:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        # A matcher also coins verbs that no table has.
        self._names = {(e.kind, e.lemma) for kind in lexicon.kinds for e in lexicon.entries(kind)}

    def entries(self, lemmas: Sequence[str]) -> list[tuple[str, str] | None]:
        """For each lemma, the kind and lemma of an entry that has all of its fixed words."""
        phrases = [" ".join(w.split("/")[0] for w in as_phrase(lemma).split()) for lemma in lemmas]
        # Some entries match only before an object.
        words = words_of(text for phrase in phrases for text in (phrase, f"{phrase} {SOMETHING}"))
        kinds, ranked = self._lexicon.kinds, []
        for candidate in self._lexicon(words):
            doc, name = words.doc_of.item(candidate.members[0]), (candidate.kind, candidate.lemma)
            number = doc // 2
            span = words.within(doc, 0, len(phrases[number]))
            if name in self._names and _covers(candidate, span, words.text):
                rank = candidate.lemma == lemmas[number], len(candidate.members)
                ranked.append((rank, -kinds.index(candidate.kind), number, name))
        best = {number: name for _, _, number, name in sorted(ranked)}
        return [best.get(number) for number in range(len(lemmas))]
