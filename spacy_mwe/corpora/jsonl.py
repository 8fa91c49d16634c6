"""JSON lines: plain documents, `annotate`'s own output, and MAGPIE."""

from collections.abc import Iterator
from typing import Any, TextIO

from ..annotations.expression import Expression, Range
from ..kinds import IDIOM, get_kinds
from ..storage.errors import FormatError
from ..storage.user_rows import find_name, read_objects
from .passages import Options, Passage, known_place, numbered_lines

_MAGPIE_SPLITS = {"training": "train", "development": "dev"}
_RECORDS_TO_SHOW_THE_KEY = 100


def _members(ranges: Any, text: str) -> tuple[Range, ...]:
    def is_range(pair: Any) -> bool:
        is_pair = isinstance(pair, list) and list(map(type, pair)) == [int, int]
        return is_pair and 0 <= pair[0] < pair[1] <= len(text)

    if not isinstance(ranges, list) or not ranges or not all(map(is_range, ranges)):
        raise ValueError(f"{ranges!r} is not a list of [start, end] ranges within the text.")
    return tuple(sorted((start, end) for start, end in ranges))


def _magpie(row: dict[str, Any]) -> Passage:
    """Its label f means "not this expression"; o and ? say nothing."""
    context, label, split = row["context"], row.get("label"), str(row.get("split", ""))
    if not isinstance(context, list) or len(context) < 3 or not isinstance(context[2], str):
        raise ValueError("its context has no middle sentence.")
    # Some copies hold only unanimous rows. With the rest apart, all give the same splits.
    split = "disputed" if row.get("confidence", 1) < 1 else _MAGPIE_SPLITS.get(split, split)
    place = known_place(text_id=row.get("document_id"), sent_id=row.get("sentence_no"))
    passage = Passage(context[2], split=split, fields=row, place=place)
    if not row.get("offsets") or label not in ("i", "l", "f"):
        return passage
    # A few of MAGPIE's ranges are empty, or run past the sentence.
    ranges = [
        [a, min(b, len(context[2]))] for a, b in row["offsets"] if a < min(b, len(context[2]))
    ]
    use = Expression(IDIOM, str(row["idiom"]), _members(ranges, context[2]))
    if label == "f":
        return passage._replace(rejected=(use,))
    return passage._replace(marked=(use._replace(is_idiomatic=label == "i"),))


def _use(mwe: Any, text: str) -> Expression:
    if not isinstance(mwe, dict) or mwe.get("kind") not in get_kinds():
        raise ValueError(f"each of its mwes needs a kind, one of: {', '.join(get_kinds())}.")
    for key in ("is_idiomatic", "rejected"):
        if not isinstance(mwe.get(key), bool | None):
            raise ValueError(f"{key} is {mwe[key]!r}. Write true or false, without quotes.")
    members = _members(mwe.get("members"), text)
    use = Expression(mwe["kind"], str(mwe.get("lemma") or ""), members)
    if mwe.get("rejected"):
        return use
    return use._replace(
        is_idiomatic=mwe.get("is_idiomatic"), sense=str(mwe.get("sense") or "") or None
    )


def _document(row: dict[str, Any], key: str) -> Passage:
    text, mwes = row.get(key), row.get("mwes")
    if isinstance(text, list | dict):
        raise ValueError(f"it has no string under {key!r}. Name the text's key with --column.")
    if not isinstance(text, str):
        # Exports write an empty cell as null or NaN, and a cell of digits as a number.
        text = ""
    if isinstance(mwes, dict) and "members" in mwes:
        raise ValueError("its mwes is not a list.")
    if not isinstance(mwes, list) or not any(isinstance(mwe, dict) for mwe in mwes):
        mwes = []  # The user's own field of that name.
    # JSON can spell half of a character, which spaCy cannot store.
    text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    uses = [(_use(mwe, text), mwe.get("rejected")) for mwe in mwes]
    marked, rejected = (tuple(u for u, no in uses if bool(no) == side) for side in (False, True))
    return Passage(
        text, marked, rejected, split=str(row.get("split", "")), fields=row, text_key=key
    )


def _is_magpie(row: dict[str, Any], options: Options) -> bool:
    return {"idiom", "context"} <= row.keys() and not options.column


def _keyed_rows(file: TextIO, options: Options) -> Iterator[tuple[int, dict[str, Any], str]]:
    """Exports leave out an empty field, so it is enough that an early record has the key."""
    wanted, key = options.column or "text", None
    waiting = []
    for number, row in read_objects(numbered_lines(file.readline)):
        waiting.append((number, row))
        if key := wanted if _is_magpie(row, options) else find_name(row, wanted) or key:
            yield from ((*held, key) for held in waiting)
            waiting.clear()
        elif len(waiting) == _RECORDS_TO_SHOW_THE_KEY:
            break
    if waiting:
        cause = f"it has no key {wanted!r}. Name the text's key with --column."
        raise FormatError(waiting[0][0], cause)


def read_jsonl(file: TextIO, options: Options) -> Iterator[Passage]:
    for record, (number, row, key) in enumerate(_keyed_rows(file, options), 1):
        try:
            passage = _magpie(row) if _is_magpie(row, options) else _document(row, key)
        except (ValueError, TypeError) as error:
            raise FormatError(number, str(error)) from error
        yield passage._replace(place={"line": number, "record": record} | (passage.place or {}))
