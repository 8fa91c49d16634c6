"""The file of `--known`: a list of expressions, a study list, or a deck."""

from collections.abc import Iterator
from pathlib import Path

from ..corpora.opening import naming
from ..lexicon.changes import LONGEST_LEMMA
from ..lexicon.entries import lemma_key
from ..storage.user_rows import MissingHeaderError, read_sheet
from .dictionary import Dictionary
from .messages import counted, some_of, tell
from .pipelines import Recipe
from .reports.anki import NOTE_ID


def _names(lines: list[str]) -> Iterator[str]:
    try:
        for _, row in read_sheet(lines, "lemma"):
            yield row.get("sense") or row.get("lemma", "")
    except MissingHeaderError:
        for line in lines:
            if not line.startswith("#"):
                yield line.split("\t")[0].strip().strip('"').removeprefix(NOTE_ID)


def read_known(path: Path, recipe: Recipe) -> dict[str, None]:
    """Lemmas' keys and senses' ids. A name may be inflected, as for `lookup`."""
    try:
        lines = path.read_text("utf-8-sig").splitlines(keepends=True)
    except UnicodeError as error:
        raise ValueError(f"{path} is not UTF-8 text. Save it as that.") from error
    with naming(path):
        names = [" ".join(name.split()) for name in _names(lines) if name.strip()]
    dictionary, known, strange = Dictionary(recipe), [], []
    for name in names:
        if name in dictionary.sense_ids:
            known.append(name)
        elif len(name) <= LONGEST_LEMMA and (entries := dictionary.find(name)):
            known += [lemma_key(entry.lemma) for entry in entries]
        else:
            # The matcher coins some verbs that have no entry.
            known.append(lemma_key(name))
            strange.append(name[:40])
    if strange:
        count = len(strange)
        tell(f"The lexicon lacks {counted(count, 'line')} of {path}: {some_of(strange, count)}")
    return dict.fromkeys(sorted(known))
