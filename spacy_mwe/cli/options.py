"""The options that several commands share."""

from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from ..corpora.inputs import FORMATS
from ..kinds import default_kinds, get_kinds, presets
from ..lexicon.user_files import read_changes
from ..models.methods import NETWORK_METHODS
from ..pipeline.choices import has_method, published_methods
from .digests import model_digest
from .known import read_known
from .pipelines import Recipe
from .selection import Selection, parse_levels

_INPUT, _PIPELINE, _WORK = "Input", "Pipeline", "Large corpora"
_FILTER = "Which results"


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
    _option("--method", help="neural, fast, or a published method.", panel=_PIPELINE),
]
Threshold = Annotated[
    float | None, _option(help="The least score, 0.5 by default.", panel=_PIPELINE)
]
Kinds = Annotated[
    list[str] | None,
    _option("--kind", help=f"all, or only these: {', '.join(get_kinds())}.", panel=_PIPELINE),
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


def chosen_kinds(names: list[str] | None) -> tuple[str, ...]:
    if unknown := set(names or ()) - {"all", *get_kinds()}:
        known = ", ".join(get_kinds())
        raise ValueError(f"There is no kind {min(unknown)!r}. Use all, or any of: {known}.")
    wanted = names or default_kinds()
    return tuple(kind for kind in get_kinds() if kind in wanted or "all" in wanted)


def make_recipe(
    model: str,
    methods: list[str] | None,
    threshold: float | None,
    kinds: list[str] | None,
    lexicon: Path | None,
) -> Recipe:
    configs: dict[str, dict[str, Any]] = {factory: {} for factory in presets()}
    for method in methods or ():
        if not (owners := [factory for factory in configs if has_method(factory, method)]):
            names = ", ".join([*NETWORK_METHODS, *dict(published_methods())])
            raise ValueError(f"There is no method {method!r}. Use one of: {names}.")
        for factory in owners:
            configs[factory]["method"] = method
    if threshold is not None:
        for config in configs.values():
            config["threshold"] = threshold
    changes = tuple(read_changes(lexicon)) if lexicon else ()
    return Recipe(model, tuple(configs.items()), chosen_kinds(kinds), changes, model_digest(model))


def make_selection(
    recipe: Recipe, literal: bool, level: str | None, known: Path | None
) -> Selection:
    levels = () if level is None else parse_levels(level)
    return Selection(literal, levels, read_known(known, recipe) if known else None)
