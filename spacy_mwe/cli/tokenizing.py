"""Keeps the tokenizer's time linear."""

import re

from spacy.language import Language
from spacy.tokens import Doc

_LONG_RUN = re.compile(r"(?<!\S)\S{200,}")
# A word that is glued to either end of a run is still found.
_EDGE = 30


def tokenize(nlp: Language, text: str) -> Doc:
    """spaCy strips marks off a run one by one, so the middle of a very long one is left whole."""

    def tokens_of(part: str) -> list[tuple[str, bool]]:
        return [(token.text, bool(token.whitespace_)) for token in nlp.make_doc(part)]

    tokens: list[tuple[str, bool]] = []
    position = 0
    for run in _LONG_RUN.finditer(text):
        start, end = run.start() + _EDGE, run.end() - _EDGE
        tokens += [*tokens_of(text[position:start]), (text[start:end], False)]
        position = end
    if not tokens:
        return nlp.make_doc(text)
    words, spaces = zip(*tokens, *tokens_of(text[position:]), strict=True)
    return Doc(nlp.vocab, list(words), list(spaces))
