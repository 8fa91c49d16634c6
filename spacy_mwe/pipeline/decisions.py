"""From a method's probabilities to results: the threshold, the conflicts and the sense."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence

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


def _pooled(found: Iterable[Judged]) -> Iterator[Judged]:
    """Rival kinds may list one lemma, as with "look over", and it must not be lost between them.

    The likeliest of a turn gets the chances of the whole turn. If those are less than even it gets
    those of earlier turns too, since it is reported only when none of them is.
    """
    kinds, twins = get_kinds(), defaultdict(list)
    for judged in found:
        name, lemma, members, _ = judged.candidate
        twins[lemma, members, kinds[name].preset].append((kinds[name].turn, judged))
    for rivals in twins.values():
        if len(rivals) == 1:
            yield rivals[0][1]
            continue
        for turn, likeliest in dict(sorted(rivals, key=lambda rival: rival[1].present)).items():
            own = sum(judged.present for its_turn, judged in rivals if its_turn == turn)
            earlier = sum(judged.present for its_turn, judged in rivals if its_turn < turn)
            yield likeliest._replace(present=min(own + earlier * (own < 0.5), 1.0))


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
