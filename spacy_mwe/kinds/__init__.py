"""The kinds of expression. Each module here that has a `KIND` adds one."""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .kind import Kind

#: The names that corpus formats and the published methods speak of.
IDIOM, LIGHT_VERB = "idiom", "light_verb"
VPC, PREPOSITIONAL_VERB, DIRECTIONAL = "vpc", "prepositional_verb", "directional"

#: The two factories that each find some of the kinds.
IDIOM_CLASSIFIER, VPC_RECOGNIZER = "idiom_classifier", "vpc_recognizer"


@cache
def get_kinds() -> dict[str, "Kind"]:
    """By name: the default kinds first, and within each factory in the order of their turns."""
    modules = [import_module(f"{__name__}.{module.name}") for module in iter_modules(__path__)]
    kinds = [module.KIND for module in modules if hasattr(module, "KIND")]
    kinds.sort(key=lambda k: (not k.is_default, k.preset, k.turn, k.published is None, k.name))
    return {kind.name: kind for kind in kinds}


def default_kinds() -> tuple[str, ...]:
    return tuple(name for name, kind in get_kinds().items() if kind.is_default)


def presets() -> list[str]:
    return list(dict.fromkeys(kind.preset for kind in get_kinds().values()))
