"""A component's share of the user's entries: where they come from, and how they are saved."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from spacy.language import Language

from ..lexicon.changes import Change, parse_change
from ..lexicon.lexicon import Lexicon, make_lexicon
from ..lexicon.user_files import read_changes
from ..storage.arrays import Arrays, pack_strings, unpack_strings

_FILE = "lexicon.npz"
_META_KEY = "mwe_lexicons"


class OwnEntries:
    def __init__(
        self, nlp: Language, name: str, kinds: Sequence[str], path: str | Path | None
    ) -> None:
        self.kinds = tuple(kinds)
        self._name = name
        self._lexicon = make_lexicon(kinds)
        self._unread = path
        if path is not None:
            # A saved config still names the file, which may be gone. Such a pipeline's meta says
            # so, and its saved entries will be loaded before anything asks for the file.
            named = nlp.meta.setdefault(_META_KEY, {})
            if named.get(name) != str(path):
                self._read()
                named[name] = str(path)

    def _read(self) -> None:
        if self._unread is not None:
            self._lexicon = make_lexicon(self.kinds, read_changes(Path(self._unread)))
            self._unread = None

    @property
    def lexicon(self) -> Lexicon:
        self._read()
        return self._lexicon

    def add(self, entries: str | Path | Iterable[Mapping[str, Any] | Change]) -> None:
        """A file may also hold the other component's kinds. A bad row changes nothing."""
        if isinstance(entries, str | Path):
            changes = read_changes(Path(entries))
        else:
            changes = [self._parse(row) for row in entries]
        self._lexicon = make_lexicon(self.kinds, self.lexicon.changes + changes)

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
        rows = ("\t".join([*c[:-1], str(int(c.enabled))]) for c in self.lexicon.changes)
        return {_FILE: {"rows": pack_strings(rows)}}

    def load(self, read: Callable[[str], Arrays]) -> None:
        changes = []
        for row in unpack_strings(read(_FILE)["rows"]):
            kind, lemma, gloss, pattern, literal, enabled = row.split("\t")
            changes.append(Change(kind, lemma, gloss, pattern, literal, enabled == "1"))
        self._lexicon, self._unread = make_lexicon(self.kinds, changes), None
