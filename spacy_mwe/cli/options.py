"""The options that several commands share."""

from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from ..corpora.inputs import FORMATS
from ..lexicon.entries import IDIOM, KINDS, VPC
from ..lexicon.user_files import read_changes
from ..models.methods import NETWORK_METHODS
from ..published.idioms import methods as idioms
from ..published.vpcs import methods as vpcs
from .digests import model_digest
from .known import read_known
from .pipelines import Recipe
from .selection import Selection, parse_levels

_INPUT, _PIPELINE, _WORK = "Input", "Pipeline", "Large corpora"
_FILTER = "Which results"
_METHODS = {IDIOM: [*NETWORK_METHODS, *idioms.PUBLISHED], VPC: [*NETWORK_METHODS, *vpcs.PUBLISHED]}
_ALL_METHODS = ", ".join(dict.fromkeys(_METHODS[IDIOM] + _METHODS[VPC]))


def _option(*names: str, help: str, panel: str, **settings: Any) -> Any:
    return Option(*names, help=help, rich_help_panel=panel, **settings)


Files = Annotated[
    list[Path] | None,
    Argument(help="Files, folders or zip archives. Standard input if there are none, or for -."),
]
Output = Annotated[
    Path | None, Option("--output", "-o", help="Write here, whole or not at all, and resume.")
]
InputFormat = Annotated[
    str | None, _option(help=f"In place of the file's suffix: {', '.join(FORMATS)}.", panel=_INPUT)
]
Encoding = Annotated[str, _option(help="The encoding of the input.", panel=_INPUT)]
Column = Annotated[str | None, _option(help="The CSV column or JSON key to read.", panel=_INPUT)]
Model = Annotated[str, _option(help="A spaCy pipeline to start from.", panel=_PIPELINE)]
Methods = Annotated[
    list[str] | None,
    _option("--method", help=f"For the component that has it: {_ALL_METHODS}.", panel=_PIPELINE),
]
Threshold = Annotated[
    float | None, _option(help="The least score, 0.5 by default.", panel=_PIPELINE)
]
Kinds = Annotated[
    list[str] | None, _option("--kind", help=f"Only these: {', '.join(KINDS)}.", panel=_PIPELINE)
]
LexiconFile = Annotated[Path | None, _option(help="A file of your own entries.", panel=_PIPELINE)]
Literal = Annotated[bool, _option(help="Also the literal uses of idioms.", panel=_FILTER)]
Level = Annotated[str | None, _option(help="Only these levels: B2, B1-B2 or B2+.", panel=_FILTER)]
Known = Annotated[
    Path | None,
    _option(help="Leave out the expressions in this list, study list or deck.", panel=_FILTER),
]
Jobs = Annotated[int, _option("--jobs", "-j", help="Processes to use.", panel=_WORK, min=1)]
Scheduler = Annotated[str | None, _option(help="The address of a Dask scheduler.", panel=_WORK)]


def make_recipe(
    model: str,
    methods: list[str] | None,
    threshold: float | None,
    kinds: list[str] | None,
    lexicon: Path | None,
) -> Recipe:
    configs: dict[str, dict[str, Any]] = {IDIOM: {}, VPC: {}}
    for method in methods or ():
        if not (owners := [kind for kind in configs if method in _METHODS[kind]]):
            raise ValueError(f"There is no method {method!r}. Use one of: {_ALL_METHODS}.")
        for kind in owners:
            configs[kind]["method"] = method
    if threshold is not None:
        for config in configs.values():
            config["threshold"] = threshold
    if unknown := set(kinds or ()) - set(KINDS):
        raise ValueError(f"There is no kind {min(unknown)!r}. Use any of: {', '.join(KINDS)}.")
    chosen = tuple(kind for kind in KINDS if not kinds or kind in kinds)
    changes = tuple(read_changes(lexicon)) if lexicon else ()
    return Recipe(model, tuple(configs.items()), chosen, changes, model_digest(model))


def make_selection(
    recipe: Recipe, literal: bool, level: str | None, known: Path | None
) -> Selection:
    levels = () if level is None else parse_levels(level)
    return Selection(literal, levels, read_known(known, recipe) if known else None)
