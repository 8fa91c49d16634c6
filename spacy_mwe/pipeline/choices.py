"""Turns a component's `method` and `kinds` settings into a method and a list of kinds."""

from collections.abc import Callable, Iterator, Sequence
from importlib import import_module
from typing import Any

from thinc.api import Model

from ..kinds import get_kinds
from ..kinds.kind import Kind
from ..models.methods import NETWORK_METHODS
from .combination import Intersection, Union
from .method import Method

_COMBINATIONS = {"union": Union, "intersection": Intersection}


def _offered(preset: str | None) -> list[Kind]:
    return [kind for kind in get_kinds().values() if preset in (None, kind.preset)]


def published_methods(preset: str | None = None) -> Iterator[tuple[str, Callable[[int], Method]]]:
    """Each by name, with a function that makes it from `k`. This is what imports them."""
    for kind in _offered(preset):
        if kind.published:
            module = import_module(kind.published)
            yield from ((name, module.maker(name)) for name in module.PUBLISHED)


def has_method(preset: str, name: str) -> bool:
    return name in NETWORK_METHODS or name in dict(published_methods(preset))


def choose_method(name: str, setting: Any, model: Model, k: int, preset: str | None) -> Method:
    if isinstance(setting, str) and setting in NETWORK_METHODS:
        return NETWORK_METHODS[setting](model)
    published = dict(published_methods(preset))
    if isinstance(setting, str) and setting in published:
        return published[setting](k)
    if isinstance(setting, dict) and len(setting) == 1:
        [(how, members)] = setting.items()
        if how in _COMBINATIONS and isinstance(members, list | tuple) and members:
            return _COMBINATIONS[how]([choose_method(name, m, model, k, preset) for m in members])
    choices = [*NETWORK_METHODS, *published, *(f'{{"{how}": [...]}}' for how in _COMBINATIONS)]
    raise ValueError(f"{name} has no method {setting!r}. Use one of: {', '.join(choices)}.")


def choose_kinds(
    name: str, wanted: Sequence[str] | None, method: Method, preset: str | None
) -> list[str]:
    possible = [kind for kind in _offered(preset) if method.finds(kind.name)]
    names = [kind.name for kind in possible]
    if wanted is None:
        return [kind.name for kind in possible if kind.is_default or preset is None]
    if not wanted or not set(wanted) <= set(names):
        raise ValueError(
            f"{name} got the kinds {list(wanted)}. With this method it can find: "
            f"{', '.join(names)}."
        )
    return [kind for kind in names if kind in wanted]
