"""A component's share of the user's entries: where they come from, and how they are saved."""

import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from spacy.language import Language

from ..lexicon.changes import Change, parse_change
from ..lexicon.entries import lemma_key
from ..lexicon.lexicon import Lexicon, make_lexicon
from ..lexicon.switches import resolve_switches
from ..lexicon.user_files import read_changes
from ..storage.arrays import Arrays, pack_strings, unpack_strings

_FILE = "lexicon.npz"
_META_KEY = "mwe_lexicons"
_ENABLED = Change._fields.index("enabled")


def _pack(changes: Iterable[Change]) -> Any:
    rows = ([*c[:_ENABLED], str(int(c.enabled)), *c[_ENABLED + 1 :]] for c in changes)
    return pack_strings("\t".join(map(str, row)) for row in rows)


def _unpack(array: Any) -> Iterator[Change]:
    """The rows of version 1 end before the columns of a sense."""
    for row in unpack_strings(array):
        cells: list[Any] = row.split("\t")
        yield Change(*cells)._replace(enabled=cells[_ENABLED] == "1")


def _overlaid(old: Sequence[Change], new: Sequence[Change]) -> list[Change]:
    """An entry's new rows take the place of all its old ones."""
    renewed = {(change.kind, lemma_key(change.lemma)) for change in new}
    return [c for c in old if (c.kind, lemma_key(c.lemma)) not in renewed] + list(new)


class OwnEntries:
    def __init__(
        self, nlp: Language, name: str, kinds: Sequence[str], path: str | Path | None
    ) -> None:
        self.kinds = tuple(kinds)
        self._name, self._path = name, str(path or "")
        #: The rows of the file, or None until it is read, and the rows that were added after it.
        self._of_file: list[Change] | None = None if path else []
        self._added: list[Change] = []
        self._lexicon: Lexicon | None = None
        # A saved config still names the file, which may be gone or changed. Saved entries are
        # loaded before anything asks for it.
        self._path_in_meta = nlp.meta.get(_META_KEY, {}).get(name)
        if path and self._path_in_meta != self._path and Path(path).exists():
            self._of_file = self._own(read_changes(Path(path)))
            nlp.meta.setdefault(_META_KEY, {})[name] = self._path

    def _own(self, changes: Iterable[Change]) -> list[Change]:
        """A file may also hold another component's kinds."""
        own, unmatched = resolve_switches([c for c in changes if c.kind in self.kinds])
        for message in unmatched:
            warnings.warn(f"{self._name}: {message}", stacklevel=2)
        return own

    def _file_rows(self) -> list[Change]:
        if self._of_file is None:
            self._of_file = self._own(read_changes(Path(self._path)))
        return self._of_file

    @property
    def lexicon(self) -> Lexicon:
        if self._lexicon is None:
            self._lexicon = make_lexicon(self.kinds, _overlaid(self._file_rows(), self._added))
        return self._lexicon

    def add(self, entries: str | Path | Iterable[Mapping[str, Any] | Change]) -> None:
        """A bad row changes nothing."""
        if isinstance(entries, str | Path):
            changes = read_changes(Path(entries))
        else:
            changes = [self._parse(row) for row in entries]
        self._added, self._lexicon = _overlaid(self._added, self._own(changes)), None

    def _parse(self, row: Mapping[str, Any] | Change) -> Change:
        try:
            if not isinstance(row, Mapping | Change):
                raise ValueError('it is not a dict such as {"lemma": "shave the yak"}.')
            change = (
                row if isinstance(row, Change) else parse_change({"kind": self.kinds[0], **row})
            )
            if change.kind not in self.kinds:
                raise ValueError(f"this component finds only {' and '.join(self.kinds)}.")
        except ValueError as error:
            raise ValueError(f"{self._name} cannot take the entry {row!r}: {error}") from error
        return change

    def save(self) -> dict[str, Arrays]:
        arrays = {"path": pack_strings([self._path]), "file_rows": _pack(self._file_rows())}
        return {_FILE: arrays | {"rows": _pack(self._added)}}

    def load(self, read: Callable[[str], Arrays]) -> None:
        """The saved rows stand for the file, unless the config now names another."""
        saved = read(_FILE)
        rows = list(_unpack(saved["rows"]))
        if int(saved["version"]) == 1:
            # It kept all rows together, and noted the file's name in the meta at most.
            is_new = self._path != self._path_in_meta
            self._of_file, self._added = _overlaid(rows, (is_new and self._of_file) or []), []
        else:
            if not self._path or [self._path] == unpack_strings(saved["path"]):
                self._of_file = list(_unpack(saved["file_rows"]))
            self._added = rows
        self._lexicon = None
