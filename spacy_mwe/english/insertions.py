"""The words that speakers put inside a fixed expression: "join the [bloody] club"."""

from .gaps import Gap, is_adverb
from .word_classes import word_set

EXPLETIVES = word_set(
    """bleeding blooming bloody damn damned dang darn darned effing flaming flipping freaking
    fricking friggin frigging fucking goddam goddamn goddamned motherfucking ruddy sodding"""
)
INTENSIFIERS = EXPLETIVES | word_set(
    """absolute actual big biggest complete entire exact huge literal major massive metaphorical
    old perfect proper proverbial pure real right royal serious sheer total true utter very whole"""
)
# These change what is said, or start something else.
_NEVER_INSIDE = word_set("again all not never so then too way well yet more less much far only")
_NO_ADVERBS = word_set(
    """ally apply assembly belly bully early family fly holy italy jelly july lily rally rely
    reply supply"""
)


def is_insertion(word: str) -> bool:
    if word in INTENSIFIERS:
        return True
    return is_adverb(word) and word not in _NEVER_INSIDE and word not in _NO_ADVERBS


def are_insertions(gap: Gap) -> bool:
    return all(map(is_insertion, gap))


def are_adverbial(gap: Gap) -> bool:
    """What may stand before a function word: "on [exactly] the same page"."""
    return all(word in EXPLETIVES or (is_adverb(word) and is_insertion(word)) for word in gap)


def are_expletives(gap: Gap) -> bool:
    return EXPLETIVES.issuperset(gap)


def may_replace_article(word: str) -> bool:
    """As in "[total] dark horse", or a mark before "Small world!"."""
    return word in INTENSIFIERS or not (word[0].isalnum() or word == "'s")
