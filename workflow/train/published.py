"""Fits the published methods on the workflow's corpora, and makes pipelines of them."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import spacy
from spacy.language import Language
from spacy.tokens import Doc
from tqdm import tqdm

from spacy_mwe.cli.pipelines import needs_tags
from spacy_mwe.corpora.docs import make_references
from spacy_mwe.kinds import IDIOM, VPC, get_kinds
from spacy_mwe.lexicon.lexicon import shipped_lexicon
from spacy_mwe.published.idioms import methods as idioms
from spacy_mwe.published.vpcs import methods as vpcs
from spacy_mwe.storage.arrays import dump_arrays, read_model_file
from spacy_mwe.storage.whole_files import write_whole

from ..prepare.sources import TREEBANKS, Sources
from ..prepare.tagging import load_tagger

METHODS = {IDIOM: list(idioms.PUBLISHED), VPC: list(vpcs.PUBLISHED)}
_LEARNED_FROM_SENTENCES = ("hmm_word", "hmm_tag", "scfg_word", "scfg_tag")


def fit_published(sources: Sources, scored: set[str], tagged: list[Doc], output: Path) -> None:
    nlp, sets = spacy.blank("en"), sources.labelled_sets(scored)
    own = sources.own_labels()

    knn = idioms.Knn(1)
    knn.fit(list(make_references(nlp, sets["magpie", "train"] + own)).copy, shipped_lexicon(IDIOM))
    parts = dict(knn.own_parts)

    gold = [passage for name in ("ewt", *TREEBANKS) for passage in sets[name, "train"]]
    gold += [passage for passage in own if VPC in passage.complete_kinds]
    docs = [*make_references(nlp, gold), *tagged]
    for name in tqdm(_LEARNED_FROM_SENTENCES, "Fitting HMMs and SCFGs", disable=None):
        method: Any = vpcs.PUBLISHED[name]()
        usable = [doc for doc in docs if not needs_tags(name) or doc.has_annotation("TAG")]
        method.fit(usable.copy, shipped_lexicon(VPC))
        parts |= method.own_parts
    write_parts(parts, output)


def write_parts(parts: dict[str, Any], output: Path) -> None:
    for name, part in parts.items():
        write_whole(output / f"{name}.npz", dump_arrays(part.to_arrays()))


def loaded(method: Any, parameters: Path) -> Any:
    method.load(lambda name: read_model_file(parameters / name))
    return method


def make_pipeline(
    kind: str, method: Any, parameters: Path, host: Language | None = None
) -> Language:
    """A pipeline with one published method, whose parameters are those in the folder."""
    nlp = host or spacy.blank("en")
    pipe: Any = nlp.add_pipe(get_kinds()[kind].preset, config={"method": method})
    loaded(pipe.method, parameters)
    return nlp


def published_pipelines(parameters: Path) -> Iterator[tuple[str, str, Language]]:
    """Each method's kind, name and pipeline. Those that need tags are left out without a tagger."""
    for kind, methods in METHODS.items():
        for method in methods:
            host = load_tagger() if needs_tags(method) else spacy.blank("en")
            if host:
                yield kind, method, make_pipeline(kind, method, parameters, host)
