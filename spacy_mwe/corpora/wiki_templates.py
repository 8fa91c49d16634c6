"""What Wikipedia's common inline templates show. Any other template shows nothing."""

import re
from collections.abc import Callable

from mwparserfromhell.nodes import Template
from mwparserfromhell.wikicode import Wikicode


def _by_name(groups: dict[str, str]) -> dict[str, str]:
    return {name: value for value, names in groups.items() for name in names.split(",")}


_MARKS = _by_name({
    " ": "nbsp,space,spaces,thinsp", " – ": "snd,spnd,spaced ndash,spaced en dash,sndash",
    "–": "ndash,en dash,--", "—": "mdash,em dash", "’": "',`", "’s": "'s", " · ": "·,dot",
    "=": "=", "|": "!,pipe", "\"": "' \",\" ',-\",\"",
})  # fmt: skip
#: The parameters that may hold the text, best first.
_SHOWN = _by_name({
    "1 text": "nowrap,nobr,small,smaller,big,large,em,strong,sc,smallcaps,var,mvar,abbr,tooltip,"
    "nihongo,vanchor,visible anchor,flag,angbr,keypress,nts,val,isbn,not a typo",
    "2 text": "lang,wikt-lang,langx,script",
    "3 2": "transl,transliteration",
    "lt 1": "ill,interlanguage link",
})  # fmt: skip
_QUOTATIONS = frozenset({"quote", "blockquote", "quotation", "cquote"})
_SHIPS = frozenset({"uss", "hms", "ss", "rms"})
_NUMBER = re.compile(r"[-−+]?\d[\d,./+]*")


def _measure(parts: list[str]) -> str:
    """The figures as given, without their conversion: 5|to|8|km|mi is "5 to 8 km"."""
    end = 2
    while end < len(parts) - 1 and _NUMBER.fullmatch(parts[end]):
        end += 2
    return " ".join(parts[:end])


def template_text(template: Template, plain: Callable[[Wikicode], str]) -> str:
    written = " ".join(str(template.name).replace("_", " ").split())
    name = written.lower()
    values = {str(parameter.name).strip(): parameter.value for parameter in template.params}

    def first_of(keys: str) -> str:
        return next((plain(values[key]).strip() for key in keys.split() if key in values), "")

    def unnamed() -> list[str]:
        return [plain(value).strip() for key, value in values.items() if key.isdigit()]

    if name in _SHOWN or name.startswith("lang-"):
        return first_of(_SHOWN.get(name, "1 text"))
    if name in _QUOTATIONS:
        return f"\n\n{first_of('text quote 1')}\n\n"
    if name in ("convert", "cvt"):
        return _measure(unnamed())
    if name in ("frac", "sfrac"):
        parts = unnamed()
        return f"1/{parts[0]}" if len(parts) == 1 else " ".join([*parts[:-2], "/".join(parts[-2:])])
    if name in ("sic", "chem"):
        return "".join(unnamed())
    if name == "as of":
        return f"{name if 'lc' in values else name.capitalize()} {first_of('1')}"
    if name in _SHIPS or name in ("circa", "c.", "us$"):
        return f"{written} {first_of('1')}"
    if name.startswith("formatnum:"):
        return written.partition(":")[2]
    return _MARKS.get(name, "")
