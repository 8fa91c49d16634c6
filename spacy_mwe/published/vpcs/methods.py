"""The values of the VPC recognizer's `method`."""

from collections.abc import Callable
from typing import Any

from ...lexicon.entries import VPC
from ...models.methods import NETWORK_METHODS
from ...models.network import Network
from ...pipeline.combination import Intersection, Union
from ...pipeline.method import Method
from ...pipeline.pipe import unknown_method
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
_COMBINATIONS = {"union": Union, "intersection": Intersection}


def make_method(component: str, setting: Any, model: Network) -> Method:
    if isinstance(setting, str) and setting in NETWORK_METHODS:
        return NETWORK_METHODS[setting](model, VPC)
    if isinstance(setting, str) and setting in PUBLISHED:
        return PUBLISHED[setting]()
    if isinstance(setting, dict) and len(setting) == 1:
        [(name, members)] = setting.items()
        if name in _COMBINATIONS and isinstance(members, list | tuple) and members:
            return _COMBINATIONS[name]([make_method(component, m, model) for m in members])
    combinations = (f'{{"{name}": [...]}}' for name in _COMBINATIONS)
    raise unknown_method(component, setting, [*NETWORK_METHODS, *PUBLISHED, *combinations])
