"""The ways in which one word gets written, and its standard spelling."""

import re
import unicodedata
from functools import cache

from .stems import is_known, verb_stems

#: A word within what was written: how many characters it takes there, and its spelling.
Part = tuple[int, str]

#: What a word of a pattern also matches.
SAME_WORDS = {
    "a": frozenset({"a", "an"}),
    "an": frozenset({"a", "an"}),
    "is": frozenset({"is", "'s"}),
    "has": frozenset({"has", "'s"}),
    "had": frozenset({"had", "'d"}),
    "would": frozenset({"would", "'d"}),
}

_PLAIN_MARKS = str.maketrans("’‘ʼ´`“”„«»‐‑", "'''''\"\"\"\"\"--")
_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve".split()
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh".split()
_IN_FULL = {
    "n't": "not", "ca": "can", "wo": "will", "sha": "shall",
    "'m": "am", "'re": "are", "'ve": "have", "'ll": "will",
    **{str(number): word for number, word in enumerate(_NUMBERS)},
    **{f"{number}{word[-2:]}": word for number, word in enumerate(_ORDINALS, 1)},
}  # fmt: skip
_INFORMAL = {
    "&": "and", "'n'": "and", "'n": "and", "n'": "and", "an'": "and", "o'": "of", "th'": "the",
    "'em": "them", "'im": "him", "'er": "her", "'til": "until", "'bout": "about",
    "'round": "around", "'cause": "because", "cuz": "because", "ol'": "old", "y'": "you",
    "gon": "going", "nt": "n't", "ve": "'ve", "thru": "through", "tho": "though", "yer": "your",
    "w/": "with", "w/o": "without", "b4": "before", "abt": "about", "nite": "night",
    "nothin": "nothing", "somethin": "something", "anythin": "anything",
    "everythin": "everything", "bein": "being", "mornin": "morning", "evenin": "evening",
    "--": "—", "---": "—", "…": "...", "``": '"',
}  # fmt: skip
# With a capital these are names, letters or abbreviations.
_INFORMAL_IN_LOWER_CASE = {
    "u": "you", "ur": "your", "ya": "you", "em": "them", "n": "and", "o": "of", "til": "until",
    "na": "to", "ta": "to",
}  # fmt: skip
_RUN_TOGETHER = {
    written.replace("|", ""): tuple(zip(map(len, written.split("|")), full.split("+"), strict=True))
    for written, _, full in (
        item.partition("=")
        for item in """out|ta=out+of out|a=out+of kind|a=kind+of sort|a=sort+of lot|ta=lot+of
        lots|a=lots+of coupl|a=couple+of bunch|a=bunch+of full|a=full+of hell|uv|a=hell+of+a
        gon|na=going+to got|ta=got+to wan|na=want+to haf|ta=have+to has|ta=has+to
        ought|a=ought+to use|ta=used+to tryn|a=trying+to gim|me=give+me lem|me=let+me
        could|a=could+have should|a=should+have would|a=would+have must|a=must+have
        might|a=might+have du|n|no=do+n't+know c'm|on=come+on cm|on=come+on can|not=can+not
        do|nt=do+n't ca|nt=ca+n't did|nt=did+n't does|nt=does+n't is|nt=is+n't ai|nt=ai+n't
        y'|know=you+know y'|all=you+all d'|you=do+you""".split()
    )
}
_CLITIC = re.compile(r"(?<=\w)(?:n't|'(?:s|m|d|re|ve|ll|em))$")
_DRAWN_OUT = re.compile(r"([a-z])\1{2,}")
_TITLES = frozenset("mr. mrs. ms. dr. st. prof. vs. v. e.g. i.e. cf.".split())
# What follows an apostrophe that the tokenizer took for part of a word: "the beans'and more".
_AFTER_A_QUOTE = re.compile(r"'(?=(?:and|or|but|with|in|to)$)")


def plain_marks(text: str) -> str:
    """With straight quotes and plain hyphens, and of the same length."""
    return text if text.isascii() else text.translate(_PLAIN_MARKS)


def normalize(text: str) -> str:
    """Lower case, with plain quotes, no accents, and contractions and numbers written out."""
    word = text.lower()
    if not word.isascii():
        letters = unicodedata.normalize("NFKD", plain_marks(word))
        word = "".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Cf")) or word
    if len(word) == 2 and word[0].isalpha() and word[1] == ".":
        return word[0]  # The tokenizer keeps the full stop in "from A to Z."
    word = _INFORMAL.get(word) or _INFORMAL_IN_LOWER_CASE.get(word, word)
    return word[:-1] + "g" if word.endswith("in'") else _IN_FULL.get(word, word)


def possessive_mark(word: str) -> str | None:
    """What a bare apostrophe after this word may stand for."""
    return "'s" if word.endswith("s") else None


def is_title(text: str) -> bool:
    """Whether it is an abbreviation that never ends a sentence."""
    return text.lower() in _TITLES


@cache
def abbreviations() -> frozenset[str]:
    from spacy.lang.en.tokenizer_exceptions import TOKENIZER_EXCEPTIONS

    return frozenset(text for text in TOKENIZER_EXCEPTIONS if text.endswith(".") and len(text) > 2)


def _in_case_of(written: str, word: str) -> str:
    if written.isupper() and len(written) > 1:
        return word.upper()
    return word.capitalize() if written[0].isupper() else word


def standard_spelling(written: str) -> str:
    """As in "pickin'", "thru" and "sooo". Any other word stays as it is."""
    word = plain_marks(written).lower()
    if full := _INFORMAL.get(word) or _INFORMAL_IN_LOWER_CASE.get(written):
        return _in_case_of(written, full)
    if word.endswith(("in", "in'")) and len(clipped := word.rstrip("'")) > 3:
        is_verb = f"{clipped}g" in verb_stems() and not is_known(clipped)
        if is_verb or clipped in _INFORMAL or (word != clipped and not is_known(clipped)):
            return _in_case_of(written, f"{clipped}g")
    elif _DRAWN_OUT.search(word) and not is_known(word):
        shorter = [_DRAWN_OUT.sub(letters, word) for letters in (r"\1", r"\1\1")]
        # "offf" is "off" and "goood" is "good", but "sooo" is "so".
        for form in shorter if word.endswith("ooo") else reversed(shorter):
            if len(form) > 1 and is_known(form):
                return _in_case_of(written, form)
    return written


def parts(written: str) -> list[Part]:
    """The words that were written as one: "outta", "DON'T"."""
    word = plain_marks(written).lower()
    if together := _RUN_TOGETHER.get(word):
        (length, first), *rest = together
        rest = [(n, text.upper() if written.isupper() else text) for n, text in rest]
        return [(length, _in_case_of(written, first)), *rest]
    if "'" in word and len(word) == len(written):
        if clitic := _CLITIC.search(word):
            cuts = [written[: clitic.start()], written[clitic.start() :]]
            return [(len(text), standard_spelling(text)) for text in cuts]
        if (quote := _AFTER_A_QUOTE.search(word)) and quote.start():
            cuts = [written[: quote.start()], written[quote.start()], written[quote.end() :]]
            return [(len(text), standard_spelling(text)) for text in cuts]
    return [(len(written), standard_spelling(written))]
