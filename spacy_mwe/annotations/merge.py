"""Expressions as single units: the `merge_mwes` component, and a Doc's lemmas."""

from collections.abc import Iterator

from spacy.language import Language
from spacy.tokens import Doc, Span, Token

from .extensions import member_tokens
from .records import SPANS_KEY, make_span, reported, write_expressions


def _units(doc: Doc) -> Iterator[tuple[str, Span, list[Token]]]:
    """The lemma, span and tokens of each of `doc._.mwes`. Of two that overlap, the longer wins."""
    taken: set[int] = set()
    for found in sorted(reported(doc), key=lambda found: -len(found.members)):
        span = make_span(doc, found)
        tokens = member_tokens(span, found)
        # A line break, a hyphen or a comma inside an expression does not split it.
        if all(token in tokens or token.is_space or token.text in "-‐‑," for token in span):
            tokens = list(span)
        if taken.isdisjoint(token.i for token in tokens):
            taken.update(token.i for token in tokens)
            yield found.lemma, span, tokens


@Language.component("merge_mwes", retokenizes=True, assigns=["token.lemma"])
def merge_mwes(doc: Doc) -> Doc:
    """Make each unsplit expression one token, with the expression's lemma."""
    with doc.retokenize() as retokenizer:
        for lemma, span, tokens in _units(doc):
            if len(tokens) == len(span):
                retokenizer.merge(span, attrs={"LEMMA": lemma})
    if SPANS_KEY in doc.spans:
        # Writing nothing builds the span group anew.
        write_expressions(doc, (), ())
    return doc


def lemmas(doc: Doc) -> list[str]:
    """The Doc's lemmas, with each expression as one item in the place of its first member.

    Where the pipeline has no lemmatizer, the other words are given in lower case.
    """
    items = [token.lemma_ or token.lower_ for token in doc]
    for lemma, span, tokens in _units(doc):
        for token in tokens:
            items[token.i] = ""
        items[span.start] = lemma
    return [item for item in items if item.strip()]
