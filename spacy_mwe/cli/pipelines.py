"""The pipeline that a job's worker runs, built from a recipe that can be sent to it."""

import threading
from typing import Any, NamedTuple

import spacy
from spacy.language import Language

from ..kinds import default_kinds, get_kinds, presets
from ..lexicon.changes import Change
from ..pipeline.pipe import ExpressionPipe, enlarge_cache
from .digests import model_digest

BLANK = "blank:en"

# spaCy's vocabulary only grows, so a worker starts afresh when it holds this many strings.
_MOST_STRINGS = 400_000


def needs_tags(method: str) -> bool:
    return method.endswith(("_tag", "_both"))


def components(nlp: Language) -> list[ExpressionPipe]:
    return [pipe for _, pipe in nlp.pipeline if isinstance(pipe, ExpressionPipe)]


class Recipe(NamedTuple):
    #: A spaCy pipeline's name or folder. The components are added unless it has them.
    model: str = BLANK
    #: The components' own settings, by their factory.
    configs: tuple[tuple[str, dict[str, Any]], ...] = ()
    kinds: tuple[str, ...] = default_kinds()
    changes: tuple[Change, ...] = ()
    #: Of the model's files, so that no result or worker outlasts a change to them.
    digest: str = ""

    @property
    def reads_tags(self) -> bool:
        return any(needs_tags(config.get("method", "")) for _, config in self.configs)


TOKENIZER = Recipe(kinds=())


def _build(recipe: Recipe) -> Language:
    if recipe.digest and model_digest(recipe.model) != recipe.digest:
        raise ValueError(f"{recipe.model} has changed, or a worker has another copy of it.")
    nlp = spacy.load(recipe.model)
    enlarge_cache(nlp)
    kinds = get_kinds()
    found = {name for pipe in components(nlp) for name in pipe.labels}
    own = {kinds[name].preset for name in found}
    for factory in presets():
        chosen = [name for name in recipe.kinds if kinds[name].preset == factory]
        config = dict(recipe.configs).get(factory, {})
        if factory in own and config:
            raise ValueError(f"{recipe.model} has its own {factory}, whose settings are fixed.")
        lacking = [name for name in chosen if name not in found and not kinds[name].is_default]
        if factory in own and lacking:
            raise ValueError(
                f"{recipe.model} has its own {factory}, which does not find the kind {lacking[0]}. "
                "Name the others with --kind."
            )
        if factory not in own and chosen:
            # A published method finds fewer kinds, and is not to be asked for the others.
            is_usual = chosen == [n for n in default_kinds() if kinds[n].preset == factory]
            nlp.add_pipe(factory, config=config | {"kinds": None if is_usual else chosen})
    for pipe in components(nlp):
        pipe.add_entries(change for change in recipe.changes if change.kind in pipe.labels)
    return nlp


class _Loaded:
    lock = threading.Lock()
    recipe: Recipe | None = None
    nlp: Language
    strings = 0


def load_pipeline(recipe: Recipe) -> Language:
    """Built once for many shards. Ask again for each shard, and memory stays flat."""
    with _Loaded.lock:
        if _Loaded.recipe != recipe or len(_Loaded.nlp.vocab.strings) > _Loaded.strings:
            _Loaded.nlp, _Loaded.recipe = _build(recipe), recipe
            _Loaded.strings = len(_Loaded.nlp.vocab.strings) + _MOST_STRINGS
        return _Loaded.nlp
