"""Basirat's training text: sentences with a known VPC, and Wikipedia's, mostly without."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import islice

import spacy
from spacy.language import Language
from spacy.tokens import Doc
from spacy.util import minibatch
from tqdm import tqdm

from spacy_mwe.corpora.docs import make_doc
from spacy_mwe.corpora.inputs import as_passages
from spacy_mwe.corpora.passages import Passage
from spacy_mwe.english.stems import ADJECTIVE, ADVERB, DETERMINER, NOUN, OTHER, VERB
from spacy_mwe.kinds import VPC
from spacy_mwe.lexicon.lexicon import shipped_lexicon
from spacy_mwe.matching.words import Words, normalize
from spacy_mwe.published.vpcs.dfa import WordDfa

from .raw import split_sentences
from .sources import ENCYCLOPEDIAS, Sources, has_any

TAGGER = "en_core_web_sm"

# The paper has 42,545 in all.
_SENTENCES_PER_SIDE = 21_000
_CLASSES = {"NN": NOUN, "VB": VERB, "JJ": ADJECTIVE, "RB": ADVERB, "DT": DETERMINER}
_LEAST_SHARE = 0.03


def load_tagger() -> Language | None:
    return (
        spacy.load(TAGGER, enable=["tok2vec", "tagger"]) if spacy.util.is_package(TAGGER) else None
    )


def _sentences(sources: Sources, name: str, scored: set[str]) -> Iterator[Passage]:
    """A passage with tags of its own stays whole. Every other one is left out, to reach further."""
    for passage in islice(as_passages(sources.raw_text(name)), 0, None, 2):
        parts = [passage] if passage.tags else map(Passage, split_sentences(passage.text))
        yield from (
            part for part in parts if len(part.text) < 2000 and not has_any(part.text, scored)
        )


def _with_a_vpc(nlp: Language, docs: Iterable[Doc]) -> Iterator[Doc]:
    for batch in minibatch(docs, 1000):
        words = Words(batch)
        pairs = WordDfa().pairs(batch, words, shipped_lexicon(VPC))
        yield from (batch[n] for n in sorted({words.doc_of.item(verb) for verb, _ in pairs}))


def tagged_sentences(sources: Sources, scored: set[str]) -> Iterator[Doc]:
    """Without the tagger, only a corpus that has tags, such as the BNC, gives tagged Docs."""
    nlp, names = load_tagger() or spacy.blank("en"), list(sources.raw_corpora())
    for is_negative in (False, True):
        side = [name for name in names if (name in ENCYCLOPEDIAS) == is_negative]
        for name in side:
            docs: Iterable[Doc] = (make_doc(nlp, p) for p in _sentences(sources, name, scored))
            count = _SENTENCES_PER_SIDE // len(side)
            docs = islice(docs if is_negative else _with_a_vpc(nlp, docs), count)
            # The tagger leaves a corpus's own tags as they are.
            yield from tqdm(nlp.pipe(docs, batch_size=128), f"Tagging {name}", count, disable=None)


def word_class_table(docs: Iterable[Doc]) -> str:
    """The text of word_classes.tsv. Names are left out, since lower case hides them."""
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for token in (token for doc in docs for token in doc):
        word = normalize(token.text)
        if word.lstrip("'").isalpha() and token.tag and not token.tag_.startswith("NNP"):
            is_possessive = token.tag_ == "PRP$"
            counts[word][DETERMINER if is_possessive else _CLASSES.get(token.tag_[:2], OTHER)] += 1
    rows = ["word\tclasses\n"]
    for word, seen in sorted(counts.items()):
        if seen.total() > 1:
            least = _LEAST_SHARE * seen.total()
            rows.append(f"{word}\t{''.join(c for c, n in seen.most_common() if n >= least)}\n")
    return "".join(rows)
