"""A candidate as the published methods see it: a verb, a noun and a pattern."""

import re
from functools import lru_cache
from typing import NamedTuple

from ..english.stems import NOUN, VERB, noun_stem, verb_stems, word_classes
from ..english.word_classes import ARTICLES, FUNCTION_WORDS, PARTICLES, PREPOSITIONS
from ..kinds import IDIOM
from ..lexicon.lexicon import Lexicon
from ..matching.candidates import Candidate
from ..matching.words import Words
from .forms import CanonicalForms
from .syntax import vnc_pattern

_VERB_NOUN = re.compile(
    r"(?P<verb>[a-z]+)(?: someone)?(?: (?P<determiner>an?|the|(?:some)?one's)(?: own)?)?"
    rf" (?P<noun>[a-z]+)(?: (?:{'|'.join(PREPOSITIONS - {'up', 'down', 'off', 'out'})})"
    r"(?: some(?:one|thing))?)?"
)
# After these a bare word is mostly a complement, not an object: "go bananas".
_LINKING_VERBS = frozenset("become come fall go grow let lie look run sit stand stay".split())


class IdiomToken(NamedTuple):
    lemma: str
    members: tuple[int, ...]
    #: Empty, with the pattern 0, for an idiom that is not a verb with a noun.
    pair: str
    pattern: int
    is_canonical: bool


@lru_cache(maxsize=1 << 14)
def _dictionary_form(lemma: str) -> tuple[str, int] | None:
    parts = _VERB_NOUN.fullmatch(lemma.lower())
    if not parts or verb_stems().get(parts["verb"]) != parts["verb"]:
        return None
    verb, determiner, noun = parts.groups()
    if noun in FUNCTION_WORDS or noun in PARTICLES or noun.startswith(("some", "oneself")):
        return None
    if determiner:
        phrase = [verb, determiner if determiner in ARTICLES else "his", noun]
    elif verb in _LINKING_VERBS or noun.endswith("ing"):
        return None
    elif word_classes(noun).lstrip(VERB).startswith(NOUN):
        phrase = [verb, noun]
    else:
        return None
    return f"{verb} {noun_stem(noun)}", vnc_pattern(phrase, 0, len(phrase) - 1)


def dictionary_form(lemma: str, lexicon: Lexicon) -> tuple[str, int] | None:
    """A verb-noun idiom's pair and the pattern of its lemma: ("pull weight", 5)."""
    return _dictionary_form(lemma) if lemma in lexicon.matcher(IDIOM).verbal_lemmas else None


def pattern_of(
    candidate: Candidate, words: Words, lexicon: Lexicon, forms: CanonicalForms
) -> tuple[int | None, bool | None]:
    """A verb-noun idiom's pattern, and whether that is canonical."""
    if candidate.kind == IDIOM and (token := describe(candidate, words, lexicon, forms)).pair:
        return token.pattern, token.is_canonical
    return None, None


def describe(
    candidate: Candidate, words: Words, lexicon: Lexicon, forms: CanonicalForms
) -> IdiomToken:
    """Where the corpus says nothing, the lexicon's own form is the canonical one."""
    kind, lemma, members, _ = candidate
    form = dictionary_form(lemma, lexicon) if kind == IDIOM else None
    content = [m for m in members if words.text[m] not in FUNCTION_WORDS] if form else []
    if not form or not content:
        return IdiomToken(
            lemma, members, "", 0, not candidate.is_loose and not candidate.is_reordered
        )
    pair, own_pattern = form
    if candidate.is_reordered:
        noun = content[0]
        verb = next((member for member in members if member > noun), noun)
    else:
        verb, stem = members[0], pair.split()[1]
        noun = next(
            (m for m in content if m != verb and noun_stem(words.text[m]) == stem), content[-1]
        )
    pattern = vnc_pattern(words.text, verb, noun, words.sentence_start(noun))
    is_canonical = pattern in (forms.patterns(pair) or [own_pattern])
    return IdiomToken(lemma, members, pair, pattern, is_canonical)
