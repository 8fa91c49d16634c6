"""VNC-Tokens and SemEval-2013. Each line marks one use of one idiom."""

import re
from collections.abc import Iterator
from html import unescape
from itertools import product
from pathlib import Path
from typing import TextIO

from ..annotations.expression import Expression, Range
from ..english.inflection import noun_forms, verb_forms
from ..kinds import IDIOM
from ..storage.errors import FormatError
from .passages import Options, Passage, numbered_lines

#: The division of Cook, Fazly and Stevenson (2008). Their other expressions are "skewed".
VNC_SPLITS = {
    "dev": """blow trumpet,find foot,get nod,hit road,hit roof,kick heel,lose head,make face,\
make pile,pull leg,pull plug,pull weight,see star,take heart""".split(","),
    "test": """blow top,blow whistle,cut figure,get sack,get wind,have word,hit wall,hold fire,\
lose thread,make hay,make hit,make mark,make scene,pull punch""".split(","),
}


def _nearest_pair(text: str, verb: str, noun: str) -> tuple[Range, ...]:
    """VNC-Tokens names the verb and the noun but not their places. The verb tends to come first."""
    words = [(match[0].lower(), match.span()) for match in re.finditer(r"'?\w+", text)]
    forms = verb_forms(verb) | ({"'ve", "'d"} if verb == "have" else set()), noun_forms(noun)
    places = ([i for i, (word, _) in enumerate(words) if word in group] for group in forms)
    pairs = sorted(
        product(*places), key=lambda p: p[1] - p[0] if p[1] > p[0] else 2 * (p[0] - p[1])
    )
    return tuple(sorted(words[i][1] for i in pairs[0])) if pairs else ()


def read_vnc_tokens(file: TextIO, options: Options) -> Iterator[Passage]:
    """`fields` has the pair and the label: I for idiomatic, L for literal, Q for unknown."""
    for number, line in numbered_lines(file.readline):
        if line.strip():
            label, *cells = line.split("||", 3)
            if len(cells) != 3 or label not in ("I", "L", "Q"):
                raise FormatError(number, "it is not label||verb||noun||sentence, with I, L or Q.")
            verb, noun, text = map(unescape, cells)
            pair, members = f"{verb} {noun}", _nearest_pair(text, verb, noun)
            usage = None if label == "Q" else label == "I"
            yield Passage(
                text,
                (Expression(IDIOM, pair, members, usage),) if members else (),
                split=next((name for name in VNC_SPLITS if pair in VNC_SPLITS[name]), "skewed"),
                fields={"pair": pair, "label": label},
                place={"line": number},
            )


def read_semeval(folder: Path) -> Iterator[Passage]:
    """SemEval-2013 task 5b, whose members stand between <b> and </b>."""
    for path in sorted(folder.glob("*_dev.txt")):
        for line in filter(None, path.read_text("utf8").split("\n")):
            _, idiom, label, marked = line.split("\t", 3)
            text, members = "", []
            for i, part in enumerate(re.split("</?b>", marked)):
                if i % 2:
                    members.append((len(text), len(text) + len(part)))
                text += part
            if members and label in ("figuratively", "literally"):
                use = Expression(IDIOM, idiom, tuple(members), label == "figuratively")
                yield Passage(text, (use,))
