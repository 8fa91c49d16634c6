"""From a method's probabilities to results: the threshold, the conflicts and the sense."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence

from ..kinds import get_kinds
from ..lexicon.lexicon import Lexicon
from ..lexicon.senses import Sense
from ..matching.candidates import Decision
from .method import Judged

# Another sense takes the commonest one's place only if it is this many times as likely.
_ODDS_AGAINST_THE_COMMONEST = 1.15
# A vulgar, sexual or offensive sense needs this share of the probability.
_LEAST_FOR_A_COARSE_SENSE = 0.8
# A use that none of the entry's senses fits needs this probability.
_LEAST_WITHOUT_A_SENSE = 0.9


def choose_sense(senses: Sequence[Sense], chances: Sequence[float], usage: bool) -> Sense | None:
    """`chances` may be empty, or padded."""
    padded = [*chances, *[0.0] * len(senses)]
    fitting = [(sense, p) for sense, p in zip(senses, padded, strict=False) if sense.fits(usage)]
    least = _LEAST_FOR_A_COARSE_SENSE * sum(p for _, p in fitting)
    allowed = [(sense, p) for sense, p in fitting if not sense.is_coarse or p > least] or fitting
    if not allowed:
        return None
    (commonest, its_chance), (likeliest, most) = allowed[0], max(allowed, key=lambda row: row[1])
    return likeliest if most > _ODDS_AGAINST_THE_COMMONEST * its_chance else commonest


def _with_sense(decision: Decision, judged: Judged, lexicon: Lexicon) -> Decision:
    candidate, usage, score = decision.candidate, decision.is_idiomatic, decision.score
    senses = lexicon.senses(candidate.kind, candidate.lemma)
    if not senses or (not usage and get_kinds()[candidate.kind].lists_literal_uses):
        return decision
    if len(senses) == 1 and senses[0].fits(usage):
        return Decision(candidate, usage, score, senses[0].id, 1.0)
    sense = choose_sense(senses, judged.senses, usage)
    if not sense and max(judged.idiomatic, 1 - judged.idiomatic) < _LEAST_WITHOUT_A_SENSE:
        usage = not usage
        sense = choose_sense(senses, judged.senses, usage)
    if not sense:
        return Decision(candidate, usage, score)
    fitting = {s.id: p for s, p in zip(senses, judged.senses, strict=False) if s.fits(usage)}
    share = round(fitting[sense.id] / total, 4) if (total := sum(fitting.values())) else None
    return Decision(candidate, usage, score, sense.id, share)


def _pooled(found: Iterable[Judged]) -> Iterable[Judged]:
    """Rival kinds may list one lemma, as with "look over". The likelier gets both chances."""
    kinds = get_kinds()
    likeliest: dict[tuple, Judged] = {}
    for judged in found:
        name, lemma, members, _ = judged.candidate
        key = lemma, members, kinds[name].preset, kinds[name].turn
        if rival := likeliest.get(key):
            both = min(judged.present + rival.present, 1.0)
            judged = max(rival, judged, key=lambda each: each.present)._replace(present=both)
        likeliest[key] = judged
    return likeliest.values()


def decide(found: Iterable[Judged], *, lexicon: Lexicon, threshold: float) -> list[Decision]:
    kinds, turns = get_kinds(), defaultdict(list)
    for judged in _pooled(found):
        kind = kinds[judged.candidate.kind]
        if lexicon.changes and lexicon.is_never_literal(kind.name, judged.candidate.lemma):
            judged = judged._replace(idiomatic=1.0)
        if decision := kind.decide(judged.candidate, judged.present, judged.idiomatic, threshold):
            turns[kind.preset, kind.turn].append((kind.rank(decision), kind, decision, judged))
    # Words are taken within a preset only, so that one pipe and two give the same results.
    taken: dict[str, set[Hashable]] = defaultdict(set)
    results = []
    for (preset, _), rivals in sorted(turns.items()):
        for _, kind, decision, judged in sorted(rivals, key=lambda rival: rival[0]):
            if taken[preset].isdisjoint(kind.needs(decision)):
                taken[preset].update(kind.takes(decision))
                results.append(_with_sense(decision, judged, lexicon))
    return results
