"""A weighted synchronous grammar that translates a sentence into 0s and 1s, and its chart parser.

Beside its rules for X it has the glue rules S → ⟨S X, S X⟩, S → ⟨X, X⟩ and X → ⟨X X, X X⟩, and
X → ⟨w, 0⟩ for a word that no rule covers alone. These four have the weight 1.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from .symbols import Pair

#: The non-terminal on a rule's source side. No word is empty.
X = ""
#: The most words that a rule's X may cover.
WIDEST_GAP = 7

Source = tuple[str, ...]


class Rule(NamedTuple):
    source: Source
    #: One character for each source symbol: "0", "X", "1" for a verb, and "+" for the particle
    #: that is aligned with the same 1. So ⟨knock X out, 1 X⟩ has "1X+".
    target: str
    log_weight: float


class Match(NamedTuple):
    source: Source
    #: Where each symbol of the source starts, and then where the last one ends.
    cuts: tuple[int, ...]


class SourceIndex:
    """A trie of source sides."""

    def __init__(self, sources: Iterable[Source]) -> None:
        self._root: dict[Any, Any] = {}
        for source in sources:
            node = self._root
            for symbol in source:
                node = node.setdefault(symbol, {})
            node[None] = source

    def matches(self, symbols: Sequence[str], start: int) -> Iterator[Match]:
        pending: list[tuple[dict, tuple[int, ...]]] = [(self._root, (start,))]
        while pending:
            node, cuts = pending.pop()
            if None in node:
                yield Match(node[None], cuts)
            if (position := cuts[-1]) < len(symbols):
                if child := node.get(symbols[position]):
                    pending.append((child, (*cuts, position + 1)))
                if child := node.get(X):
                    ends = range(position + 1, min(position + WIDEST_GAP, len(symbols)) + 1)
                    pending += [(child, (*cuts, end)) for end in ends]


#: A log weight, and the pairs that become 1s as a tree, so that joining two costs nothing.
_Derivation = tuple[float, tuple]


class Parser:
    """No rule starts with X, and X is narrow, so time and memory are linear in the sentence."""

    def __init__(self, rules: Iterable[Rule]) -> None:
        # Of the rules with one source side, only the heaviest can be in a best parse.
        self._best = {rule.source: rule for rule in sorted(rules, key=lambda r: r.log_weight)}
        self._index = SourceIndex(self._best)

    def parse(self, symbols: Sequence[str]) -> tuple[float, list[Pair]]:
        """The best derivation's log weight, and the pairs that it translates into 1s."""
        # By start: the X items that come from one rule. By span: the best X, glue included.
        items: dict[int, dict[int, _Derivation]] = {}
        chart: dict[Pair, _Derivation] = {}

        def best_x(start: int, end: int) -> _Derivation:
            if start == end:
                return 0.0, ()
            if (start, end) not in chart:
                ways = ((x, best_x(cut, end)) for cut, x in items[start].items() if cut <= end)
                chart[start, end] = _best_join(ways)
            return chart[start, end]

        rest: dict[int, _Derivation] = {len(symbols): (0.0, ())}
        for start in reversed(range(len(symbols))):
            here = items[start] = {}
            for source, cuts in self._index.matches(symbols, start):
                _, target, weight = self._best[source]
                tree: tuple = ()
                if "1" in target:
                    tree = (cuts[target.index("1")], cuts[target.index("+")])
                for i in (i for i, symbol in enumerate(source) if symbol == X):
                    inner, below = best_x(cuts[i], cuts[i + 1])
                    weight, tree = weight + inner, (tree, below)
                if cuts[-1] not in here or weight > here[cuts[-1]][0]:
                    here[cuts[-1]] = weight, tree
            here.setdefault(start + 1, (0.0, ()))
            rest[start] = _best_join((x, rest[cut]) for cut, x in here.items())
        weight, tree = rest[0]
        return weight, sorted(_leaves(tree))


def _best_join(ways: Iterable[tuple[_Derivation, _Derivation]]) -> _Derivation:
    left, right = max(ways, key=lambda way: way[0][0] + way[1][0])
    return left[0] + right[0], (left[1], right[1]) if left[1] else right[1]


def _leaves(tree: tuple) -> Iterator[Any]:
    pending = [tree]
    while pending:
        node = pending.pop()
        if node and isinstance(node[0], int):
            yield node
        else:
            pending += node
