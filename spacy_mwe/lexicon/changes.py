"""A user's own rows: each adds an entry or a sense, replaces one, or switches an entry off."""

import re
import warnings
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from ..kinds import get_kinds
from .senses import BETWEEN_EXAMPLES, LABELS, LEVELS, Sense, sense_id, split_examples

LONGEST_LEMMA = 500

_LITERAL = ("never", "rarely", "often", "mostly")
_SWITCH = dict.fromkeys(["", "true", "yes", "y", "1", "on"], True) | dict.fromkeys(
    ["false", "no", "n", "0", "off"], False
)
_POLARITIES = {"negative": "-1", "neutral": "0", "positive": "1", "+1": "1", "−1": "-1"}
#: The values that each of a sense's closed columns takes, by their spellings in lower case.
_CHOICES = {
    "level": {level.lower(): level for level in LEVELS},
    "labels": {label.lower(): label for label in LABELS},
    "polarity": _POLARITIES | {value: value for value in _POLARITIES.values()},
}


class Change(NamedTuple):
    """An empty field keeps the shipped entry's value, or takes the default."""

    kind: str
    lemma: str
    gloss: str = ""
    pattern: str = ""
    literal: str = ""
    enabled: bool = True
    sense: str = ""
    plain: str = ""
    level: str = ""
    labels: str = ""
    polarity: str = ""
    example: str = ""
    literal_example: str = ""

    def applied_to(self, sense: Sense) -> Sense:
        return sense._replace(
            id=self.sense or sense.id,
            gloss=self.gloss or sense.gloss,
            plain=self.plain or sense.plain,
            level=self.level or sense.level,
            labels=tuple(self.labels.split()) or sense.labels,
            polarity=int(self.polarity) if self.polarity else sense.polarity,
            examples=split_examples(self.example) + sense.examples,
        )


def own_senses(rows: Sequence[Change], shipped: tuple[Sense, ...]) -> tuple[Sense, ...]:
    """A row names the sense that it changes. Otherwise rows with a gloss are the entry's senses."""
    kind = get_kinds()[rows[0].kind]
    # A gloss holds for a phrasal verb's spatial uses too, but not for an idiom's literal ones.
    usage = True if kind.lists_literal_uses else kind.usage
    new = [row for row in rows if row.gloss and row.sense not in [s.id for s in shipped]]
    # Nothing would tell apart senses that have no examples.
    if not any(row.example for row in new):
        new = new[-1:]
    senses = [] if any(not row.sense for row in new) else list(shipped)
    numbers = {gloss: n for n, gloss in enumerate(dict.fromkeys(row.gloss for row in new), 1)}
    for row in rows:
        if row.gloss and row not in new and row.sense not in [sense.id for sense in senses]:
            continue
        own_id = sense_id(row.kind, row.lemma, f"own{numbers.get(row.gloss, 1)}")
        name = row.sense or (own_id if row.gloss or not senses else senses[0].id)
        place = next((i for i, sense in enumerate(senses) if sense.id == name), len(senses))
        old = senses[place] if place < len(senses) else Sense(name, is_idiomatic=usage)
        senses[place : place + 1] = [row.applied_to(old)]
    return tuple(senses)


def _cell(value: Any) -> str:
    if isinstance(value, list | tuple):
        return BETWEEN_EXAMPLES.join(map(_cell, value))
    return " ".join(str("" if value is None else value).split())


def _choices(column: str, cell: str, lemma: str) -> str:
    """A file may have had a column of this name for its own ends, so other values do no harm."""
    choices, words = _CHOICES[column], re.findall(r"[^\s,;/]+", cell.lower())
    if not all(word in choices for word in words) or (len(words) > 1 and column != "labels"):
        known = ", ".join(dict.fromkeys(choices.values()))
        warnings.warn(f"{lemma!r}: {column} {cell!r} is ignored. Use: {known}.", stacklevel=2)
        return ""
    return " ".join(choices[word] for word in words)


def _kind_name(cell: str) -> str:
    name = re.sub("[-_]", " ", cell.lower())
    for kind in get_kinds().values():
        if name in (kind.name.replace("_", " "), kind.title):
            return kind.name
    raise ValueError(f"the kind is {cell!r}. Use one of: {', '.join(get_kinds())}.")


def parse_change(row: Mapping[str, Any]) -> Change:
    """Raises a ValueError that says what is wrong with the row."""
    cells = {name: _cell(row.get(name)) for name in Change._fields}
    for name in ("example", "literal_example"):
        cells[name] = cells[name] or _cell(row.get(f"{name}s"))
    lemma, literal, switch = cells["lemma"], cells["literal"].lower(), cells["enabled"].lower()
    if not lemma:
        raise ValueError("the lemma is missing.")
    if max(len(lemma), len(cells["pattern"])) > LONGEST_LEMMA:
        raise ValueError(f"a lemma or pattern may have up to {LONGEST_LEMMA} characters.")
    kind = get_kinds()[_kind_name(cells["kind"])]
    if literal and literal not in _LITERAL:
        raise ValueError(f"literal is {literal!r}. Use one of: {', '.join(_LITERAL)}.")
    if switch not in _SWITCH:
        raise ValueError(f"enabled is {cells['enabled']!r}. Use true or false.")
    values: dict[str, Any] = cells | {
        "kind": kind.name,
        "lemma": kind.own_lemma(lemma),
        "literal": literal,
        "enabled": _SWITCH[switch],
        **{name: _choices(name, cells[name], lemma) for name in _CHOICES if cells[name]},
    }
    change = Change(**values)
    if change.enabled:
        kind.check(kind.own_entry(change.lemma, change.pattern, literal))
    return change
