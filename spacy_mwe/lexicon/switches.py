"""Finds the shipped entry that a row with `enabled=false` means, however the row writes it."""

from collections.abc import Sequence

from ..kinds import get_kinds
from .changes import Change
from .entries import lemma_key
from .lexicon import shipped_lexicon
from .lookup import matching_entries, near_lemmas
from .shipped import read_lemmas, retired_glosses

# The search for near matches is slow, and a long list of them helps nobody.
_MOST_MESSAGES = 10


def _advice(change: Change) -> str:
    others = matching_entries(shipped_lexicon(), change.lemma)
    near = [f"{lemma!r} of the kind {kind}" for kind, lemma in others]
    near = near or list(map(repr, near_lemmas(change.lemma, read_lemmas(change.kind))))
    hint = f" Did you mean {' or '.join(near[:3])}?" if near else ""
    return f"no {get_kinds()[change.kind].title} {change.lemma!r} is there to switch off.{hint}"


def resolve_switches(changes: Sequence[Change]) -> tuple[list[Change], list[str]]:
    """The rows with those lemmas put right, and a message for each that names no entry."""
    if all(change.enabled for change in changes):
        return list(changes), []
    kinds = {change.kind for change in changes}
    known = {(kind, lemma_key(lemma)) for kind in kinds for lemma in read_lemmas(kind)}
    known |= {(c.kind, lemma_key(c.lemma)) for c in changes if c.enabled}
    known |= {(kind, lemma_key(lemma)) for kind, lemma in retired_glosses()}
    resolved, unmatched = [], []
    for change in changes:
        meant = []
        if not change.enabled and (change.kind, lemma_key(change.lemma)) not in known:
            meant = matching_entries(shipped_lexicon(change.kind), change.lemma)
            if not meant:
                unmatched.append(change)
        resolved += [change._replace(lemma=lemma) for _, lemma in meant] or [change]
    return resolved, list(map(_advice, unmatched[:_MOST_MESSAGES]))
