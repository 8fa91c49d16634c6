"""`spacy-mwe discover`."""

from collections import defaultdict
from contextlib import closing
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any

import typer

from ..corpora.passages import Options
from ..kinds import IDIOM
from ..lexicon.lexicon import shipped_lexicon
from ..matching.words import Words
from ..published.idioms.acquire import verb_noun_pairs
from ..published.idioms.fixedness import lemma_of, rank_pairs
from ..verb_noun.forms import canonical_patterns
from ..verb_noun.syntax import PATTERNS, find_verb_nouns
from . import options as o
from .context import sentence_parts
from .documents import process
from .jobs import Workers
from .pair_counts import PairCounts
from .pipelines import TOKENIZER
from .running import Run, Shard
from .sheets import lexicon_rows

_EXAMPLES = 2
_COLUMNS = "lemma kind fixedness syntactic lexical pmi count canonical_forms is_listed examples"


@dataclass(frozen=True)
class PairCounting:
    def __call__(self, shard: Shard) -> dict[str, Any]:
        """For each pair: the count of each pattern, and its first sentences."""
        docs = [doc for document in process(TOKENIZER, shard) for _, doc in document.docs]
        words, text_of = Words(docs), cache(lambda number: docs[number].text)
        pairs: dict[str, tuple[list[int], list[str]]] = defaultdict(lambda: ([0] * PATTERNS, []))
        for token in find_verb_nouns(words):
            counts, examples = pairs[f"{token.verb} {token.noun}"]
            counts[token.pattern - 1] += 1
            if len(examples) < _EXAMPLES:
                number = words.doc_of.item(token.members[0])
                verb = docs[number][words.token_of.item(token.members[0])]
                sentence = "".join(sentence_parts(text_of(number), verb.idx, verb.idx + len(verb)))
                examples += [sentence] * (sentence not in examples)
        return dict(pairs)


def discover(
    files: o.Files = None,
    min_count: Annotated[int, typer.Option(min=1, help="Rank pairs seen this often.")] = 5,
    top: Annotated[int, typer.Option(min=1, help="How many pairs to list.")] = 200,
    output: o.Output = None,
    input_format: o.InputFormat = None,
    encoding: o.Encoding = "utf-8-sig",
    column: o.Column = None,
    jobs: o.Jobs = 1,
    scheduler: o.Scheduler = None,
) -> None:
    """Rank a corpus's verb-noun pairs by fixedness, as a lexicon file."""
    run = Run(files, Options(input_format, encoding, column), output)
    with run.writing() as write, closing(PairCounts()) as counts:
        for pairs in run.job(PairCounting(), Workers(jobs, scheduler)):
            counts.add(pairs)
        listed, rows = set(verb_noun_pairs(shipped_lexicon(IDIOM))), []
        for pair, patterns, *scores in rank_pairs(counts, min_count)[:top]:
            forms = " ".join(map(str, canonical_patterns(patterns)))
            figures = [*(round(score, 3) for score in scores), int(patterns.sum()), forms]
            examples = " | ".join(counts.examples(pair))
            rows.append([lemma_of(pair, patterns), IDIOM, *figures, pair in listed, examples])
        if not rows:
            typer.echo(f"No pair occurs {min_count} times. Lower --min-count.", err=True)
        write(lexicon_rows(_COLUMNS.split(), rows, output))
