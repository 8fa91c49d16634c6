"""The methods of Basirat, by name."""

from collections.abc import Callable

from ...pipeline.method import Method
from .dfa import BothDfa, TagDfa, WordDfa
from .hmm import TagHmm, WordHmm
from .scfg import TagScfg, WordScfg

PUBLISHED: dict[str, Callable[[], Method]] = {
    "dfa_tag": TagDfa,
    "dfa_word": WordDfa,
    "dfa_both": BothDfa,
    "hmm_tag": TagHmm,
    "hmm_word": WordHmm,
    "scfg_tag": TagScfg,
    "scfg_word": WordScfg,
}


def maker(name: str) -> Callable[[int], Method]:
    return lambda _: PUBLISHED[name]()
