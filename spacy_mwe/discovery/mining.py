"""Ranks a corpus's strings and verb-noun pairs in one list."""

from collections.abc import Iterable, Iterator
from contextlib import closing
from heapq import nlargest
from itertools import chain
from tempfile import TemporaryFile

from ..kinds import get_kinds
from ..lexicon.lexicon import Lexicon
from ..published.idioms.fixedness import rank_pairs
from .corpus import Corpus
from .evidence import SentenceAt, gather
from .findings import Finding, pair_finding, promise, string_finding
from .grams import GramCounts
from .listing import Listing
from .pair_counts import PairCounts
from .stretches import LONGEST, Gram, Stretch

#: How many of the most promising strings, and of the most fixed pairs, are looked at in context.
SHORTLIST = 20_000
_AT_ONCE = 1000


def _is_usable(finding: Finding) -> bool:
    """One row that is no entry would make the whole file useless as a lexicon."""
    kind = get_kinds()[finding.kind]
    try:
        kind.check(kind.own_entry(kind.own_lemma(finding.lemma), "", ""))
    except ValueError:
        return False
    return True


def _as_entries(findings: list[Finding], lexicon: Lexicon) -> Iterator[Finding]:
    """Each once, and under the lexicon's name if it has one."""
    seen, listing = set(), Listing(lexicon)
    lemmas = [finding.lemma for finding in findings]
    batches = (lemmas[i : i + _AT_ONCE] for i in range(0, len(lemmas), _AT_ONCE))
    entries = chain.from_iterable(map(listing.entries, batches))
    for finding, entry in zip(findings, entries, strict=True):
        if entry:
            finding = finding._replace(kind=entry[0], lemma=entry[1], is_listed=True)
        if finding.lemma not in seen and (entry or _is_usable(finding)):
            seen.add(finding.lemma)
            yield finding


def mine(
    stretches: Iterable[Stretch],
    lexicon: Lexicon,
    sentence_at: SentenceAt,
    *,
    least: int,
    only_pairs: bool = False,
) -> Iterator[Finding]:
    """The best first. With `only_pairs`, the order is that of the papers' fixedness."""
    with TemporaryFile() as file, closing(PairCounts()) as pair_counts:
        corpus = Corpus(file)
        for stretch in stretches:
            corpus.add(stretch)
            pair_counts.add(stretch)
        pairs = rank_pairs(pair_counts, least)[:SHORTLIST]
        counts = GramCounts(corpus, least, longest=1 if only_pairs else LONGEST)
        strings = (gram for gram in counts.counts if len(gram) > 1)
        grams = nlargest(SHORTLIST, strings, key=lambda gram: promise(counts, gram))
        expected: dict[Gram | str, int] = {gram: counts.counts[gram] for gram in grams}
        expected |= {ranked.pair: int(ranked.patterns.sum()) for ranked in pairs}
        evidence = gather(corpus, expected, sentence_at)
    findings = [pair_finding(counts, ranked, evidence[ranked.pair]) for ranked in pairs]
    if not only_pairs:
        findings += filter(None, (string_finding(counts, g, evidence[g]) for g in grams))
        findings.sort(key=lambda finding: (-finding.score, finding.lemma))
    return _as_entries(findings, lexicon)
