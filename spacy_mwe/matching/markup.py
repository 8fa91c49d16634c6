"""What in a text is not its words: tags, entities, link targets, notes and line-end hyphens."""

import html
import re
from collections.abc import Sequence

from ..english.speech import NOISES
from ..english.stems import is_known

_NOISE = "|".join(sorted(NOISES))
MARKUP = re.compile(
    rf"""(?=[-<&\[\]{{(‐¬\xad\u200b-\u200f\u2060\ufeff¹²³⁰⁴-⁹†‡™®])(?:
    </?(?P<tag>[a-z][\w:.-]{{0,30}})
        (?:\s+[\w:-]{{1,40}}\s?=\s?
            (?:"[^"<>]{{0,2000}}"|'[^'<>]{{0,2000}}'|[^\s"'<>]{{1,2000}})){{0,30}}\s?/?>
    | <!--[^<>]{{0,2000}}--> | <\d[\d:.]{{4,12}}>
    | (?P<entity>&(?:amp;)?(?:[a-z]{{2,8}}|\#\d{{1,6}}|\#x[\da-f]{{1,5}});)
    | (?P<note>
        \]\([^\s()\[\]]{{0,2000}}(?:\([^\s()]{{0,200}}\)[^\s()\[\]]{{0,200}})?
            (?:\ "[^"]{{0,200}}")?\)
        | \[\[[^][|]{{1,200}}\|
        | \[(?:\^\w{{1,20}}|\d[\d,\ –-]{{0,20}}|(?:note|nb)\ \d+|\w{{1,20}}\ needed)\](?!\()
        | [\[(](?:{_NOISE})[\ \d:]{{0,10}}[\])](?!\()
        | [¹²³⁰⁴-⁹†‡™®\u200b]+)
    | \[/?(?:[bius]|url|color|size|quote|spoiler)(?:=[^][\s]{{1,2000}})?\]
    | \{{\\[^{{}}]{{1,200}}\}}
    | (?P<hyphen>(?<=[^\W\d_])[-‐¬\xad](?:[\ \t]{{0,3}}\r?\n[\ \t]{{0,40}}|\ )(?=[^\W\d_]))
    | [\xad\u200c-\u200f\u2060\ufeff]+
    )""",
    re.VERBOSE | re.IGNORECASE,
)
_SIGN = re.compile(r"[<\[\]{]|&(?:$|\w+$|#)|.[-‐¬\xad]$")
_INLINE_TAGS = frozenset(
    "a abbr b c cite code del em font i ins mark q s small span strike strong sub sup u".split()
)
_BLOCK_TAGS = frozenset(
    "blockquote dd div dt h1 h2 h3 h4 h5 h6 hr li ol p pre section td th title tr ul".split()
)
_LAST_WORD = re.compile(r"[^\W\d_]+$")
_FIRST_WORD = re.compile(r"[^\W\d_]+")
_LONGEST_HALF = 30


def may_reach_further(token: str) -> bool:
    """Whether the token may be part of markup that the tokenizer has cut up."""
    return token.lower() in NOISES if token.isalpha() else bool(_SIGN.search(token))


def _line_end_hyphen(match: re.Match[str]) -> str:
    """Nothing in "fig-ured", and a hyphen in "drop-off"."""
    text, (start, end) = match.string, match.span()
    halves = (
        _LAST_WORD.search(text, max(start - _LONGEST_HALF, 0), start),
        _FIRST_WORD.match(text, end, end + _LONGEST_HALF),
    )
    first, second = (half[0] if half else "" for half in halves)
    if second[0].isupper() and not first.isupper():
        return match[0]
    is_word = is_known((first + second).lower())
    are_words = is_known(first.lower()) and is_known(second.lower())
    if match[0][0] in "¬\xad":
        return ""
    if "\n" not in match[0]:
        return "" if is_word and not are_words else match[0]
    return "-" if are_words and not is_word else ""


def _stands_for(match: re.Match[str]) -> str:
    if match["entity"]:
        return html.unescape(html.unescape(match[0]))
    if match["hyphen"]:
        return _line_end_hyphen(match)
    if tag := (match["tag"] or "").lower().partition(".")[0]:
        if tag in _BLOCK_TAGS:
            return "\n\n"
        return "" if tag in _INLINE_TAGS else "\n" if tag == "br" else " "
    return " " if match["note"] else ""


def without_markup(text: str) -> tuple[str, Sequence[int], Sequence[int]]:
    """The text that a reader sees, and where each of its characters starts and ends in `text`."""
    kept: list[str] = []
    starts: list[int] = []
    ends: list[int] = []
    position = 0
    for match in MARKUP.finditer(text):
        if (seen := _stands_for(match)) != match[0]:
            start, end = match.span()
            kept += text[position:start], seen
            starts += [*range(position, start), *[start] * len(seen)]
            ends += [*range(position + 1, start + 1), *[end] * len(seen)]
            position = end
    if not position:
        return text, range(len(text)), range(1, len(text) + 1)
    starts += range(position, len(text))
    ends += range(position + 1, len(text) + 1)
    return "".join(kept) + text[position:], starts, ends
