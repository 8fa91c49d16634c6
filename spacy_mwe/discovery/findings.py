"""Turns a candidate and its evidence into a row: its lemma, its kind and its score."""

from collections import Counter
from math import sqrt
from typing import NamedTuple

from ..english.letters import PARTICLE, POSSESSIVE, PREPOSITION, SLOT, TO
from ..english.possessors import ANOTHERS, OWN
from ..english.shapes import SOMETHING, is_gerund, kind_of_pair, refined_kind, shape_of
from ..english.stems import ADJECTIVE, NOUN, VERB, verb_stems
from ..published.idioms.fixedness import Ranked, lemma_of
from .evidence import Evidence
from .grams import GramCounts
from .stretches import Gram

# A form with this share of the uses is part of the expression: "in my opinion", "supposed to".
_FROZEN = 0.9
# Fewer contexts than this cannot tell an expression from a repeated sentence.
_LEAST_CONTEXTS = 3
# The count at which a score is halved for want of evidence.
_DOUBT = 4


class Finding(NamedTuple):
    lemma: str
    kind: str
    score: float
    frequency: int
    examples: list[str]
    #: The papers' figures, if it is a verb with its object.
    pair: Ranked | None = None
    is_listed: bool = False


def promise(counts: GramCounts, gram: Gram) -> float:
    """What the counts alone say for a string."""
    count = counts.counts[gram]
    return (0.8 * counts.cohesion(gram) + 0.2 * sqrt(counts.share(gram))) * count / (count + _DOUBT)


def _independence(evidence: Evidence) -> float:
    """Low for boilerplate, and for the term of a single passage."""
    return evidence.variety("context") * evidence.variety("passage") ** 0.4


def _completeness(evidence: Evidence, goes_on: str) -> float:
    """Low for a piece of something longer, which mostly has the same neighbour."""
    uses = {use.context: use for use in evidence.uses}.values()
    sides = Counter(u.before for u in uses if u.before), Counter(u.after for u in uses if u.after)
    # Some neighbour is always the commonest, so its first use says nothing.
    bound = max(max(side.values(), default=1) for side in sides) - 1
    unfinished = sum(use.next_letter in goes_on for use in uses)
    return min(1.0, 1.55 * (1 - max(bound, unfinished) / len(uses)))


def _is_compound(evidence: Evidence) -> bool:
    """As "baking soda" is, though it looks like a verb with its object."""
    words, share = evidence.commonest("words")
    is_pair = evidence.commonest("letters")[0] == VERB + NOUN
    return is_pair and share >= _FROZEN and is_gerund(words.split(" ")[0])


def _lemma(gram: Gram, letters: str, evidence: Evidence) -> str:
    forms = [use.words.split(" ") for use in evidence.uses]
    words = evidence.commonest("words")[0].split(" ")
    is_verbal = letters[0] == VERB
    for i, letter in enumerate(letters):
        is_frozen = sum(form[i] == words[i] for form in forms) >= _FROZEN * len(forms)
        if letter == POSSESSIVE and (is_verbal or not is_frozen):
            words[i] = OWN if evidence.is_own else ANOTHERS
        elif letter == SLOT:
            words[i] = "" if letters[i + 1 :] == PARTICLE else SOMETHING
        elif i == 0 and is_verbal and not (is_frozen and letters[1:] in (PREPOSITION, TO)):
            words[i] = verb_stems().get(words[i], words[i])
    # A compound that has a singular is listed under it, unlike "men and women".
    if set(letters) <= {ADJECTIVE, NOUN} and any(form[-1] == gram[-1] for form in forms):
        words[-1] = gram[-1]
    return " ".join(filter(None, words))


def string_finding(counts: GramCounts, gram: Gram, evidence: Evidence) -> Finding | None:
    letters, _ = evidence.commonest("letters")
    if _is_compound(evidence):
        letters = NOUN + NOUN
    shape = shape_of(letters)
    if shape is None or len({use.context for use in evidence.uses}) < _LEAST_CONTEXTS:
        return None
    score = shape.weight * promise(counts, gram)
    score *= _independence(evidence) * _completeness(evidence, shape.goes_on)
    lemma, kind = _lemma(gram, letters, evidence), refined_kind(shape.kind, gram[0])
    return Finding(lemma, kind, score, evidence.count, evidence.examples) if score > 0 else None


def pair_finding(counts: GramCounts, ranked: Ranked, evidence: Evidence) -> Finding:
    lemma = lemma_of(ranked.pair, ranked.patterns)
    if evidence.is_own:
        lemma = lemma.replace(ANOTHERS, OWN)
    verb, noun = ranked.pair.split(" ", 1)
    count = evidence.count
    share = count / max(count, counts.counts.get((noun,), 0))
    score = (0.65 * ranked.overall + 0.45 * sqrt(share)) * count / (count + _DOUBT)
    score *= _independence(evidence) * max(0.1, _completeness(evidence, NOUN))
    # "start talking" has no noun.
    score *= 1 - 0.8 * sum(NOUN not in use.letters for use in evidence.uses) / len(evidence.uses)
    if _is_compound(evidence):
        score /= 2
    return Finding(lemma, kind_of_pair(verb), score, count, evidence.examples, ranked)
