"""VNC-Tokens as the paper's methods see it: the verb and the noun are given."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import spacy

from spacy_mwe.corpora.passages import Passage
from spacy_mwe.english.inflection import noun_forms
from spacy_mwe.matching.words import Words
from spacy_mwe.published.idioms import methods
from spacy_mwe.published.idioms.cooccurrence import Bag
from spacy_mwe.verb_noun.syntax import vnc_pattern
from spacy_mwe.verb_noun.tokens import IdiomToken

from ..train.published import loaded


class Use(NamedTuple):
    token: IdiomToken
    bag: Bag
    is_idiomatic: bool
    passage: Passage


def read_uses(passages: Sequence[Passage], parameters: Path) -> dict[str, list[Use]]:
    """By expression. A token whose two words cannot be found has no pattern."""
    method = loaded(methods.DiffNcf(), parameters)
    nlp, uses = spacy.blank("en"), defaultdict(list)
    for passage in passages:
        assert passage.fields
        pair, doc = passage.fields["pair"], nlp.make_doc(passage.text)
        words, pattern = Words([doc]), 0
        starts = words.start_of.tolist()
        ranges = passage.marked[0].members if passage.marked else ()
        members = tuple(bisect_right(starts, start) - 1 for start, _ in ranges)
        if members:
            is_noun_first = passage.text[slice(*ranges[0])].lower() in noun_forms(pair.split()[1])
            pattern = vnc_pattern(words.text, *(members[::-1] if is_noun_first else members))
        token = IdiomToken(
            pair, members, pair, pattern, pattern in method.part("forms").patterns(pair)
        )
        [bag] = method.part("vectors").content.bags(words, [members or (0,)])
        uses[pair].append(Use(token, bag, passage.fields["label"] == "I", passage))
    return uses
