"""How likely each suspect is to be erroneous, if one procedure is at fault.

A fault lies in the text, so a thousand calls of one procedure are hardly more suspect than ten, and
each call that proves right makes its procedure less so. Let the faulty procedure go wrong in some
share of its calls, any share being as likely. It then passes `n` calls with chance `1 / (n + 1)`,
and passes `c` but fails one of `n` more with chance `1 / (c + 1) - 1 / (c + n + 1)`.

A set of nodes is held as the bits of an integer, since the results of one call share descendants.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import reduce
from operator import or_
from typing import Generic

from mdd.base.records import immutable
from mdd.search.rows import Run
from mdd.search.suspects import SearchSpace, Suspect
from mdd.search.tree import Node, Scale, Traits, Tree, Verdict

_HEAVIEST = 20_000
_LONGEST_RUN = 200
_LEAST_WEIGHT = 2
_MOST_EDGES = 100_000
_MOST_UNWEIGHED = 5000
"""A node can rest on others that its weight leaves out, as on those that filled a memo table."""


class Census(Generic[Node]):
    """The nodes under each node that has been counted, and those of each procedure."""

    def __init__(self, tree: Tree[Node], scale: Scale[Node], traits: Traits[Node]) -> None:
        self._tree = tree
        self._scale = scale
        self._traits = traits
        self._under: dict[Node, int] = {}
        self._in_runs: dict[Node, int] = {}
        self.of_procedure: dict[Hashable, int] = {}
        self.extents: dict[Hashable, int] = {}
        self._edges = 0
        self._has_given_up = False

    def count(self, top: Node) -> bool:
        """False for a run, if there is too much below the node, or if any count has proved so."""
        if isinstance(top, Run) or (weight := self._scale.weight(top)) > _HEAVIEST:
            return False
        room = weight // _LEAST_WEIGHT + _MOST_UNWEIGHED
        waiting: list[tuple[Node, Sequence[Node] | None]] = [(top, None)]
        while waiting and not self._has_given_up:
            node, children = waiting.pop()
            if node in self._under:
                continue
            if isinstance(node, Run):
                if len(node) > _LONGEST_RUN:
                    return False
                waiting += ((node.row[index], None) for index in node.indices)
            elif children is not None:
                self._add(node, children)
            elif room and self._edges < _MOST_EDGES and self._scale.weight(node) <= _HEAVIEST:
                children = self._tree.children(node)
                room -= 1
                self._edges += len(children)
                waiting += [(node, children), *((child, None) for child in children)]
            else:
                self._has_given_up = True
        return top in self._under

    def _add(self, node: Node, children: Sequence[Node]) -> None:
        nodes = bit = 1 << len(self._under)
        procedure = self._traits.procedure(node)
        if procedure not in self.extents:
            self.extents[procedure] = self._traits.extent(node)
        self.of_procedure[procedure] = self.of_procedure.get(procedure, 0) | bit
        for child in children:
            nodes |= self.under(child)
        self._under[node] = nodes

    def under(self, node: Node) -> int:
        """No nodes, if it has not been counted. A run is only its steps, however it is cut."""
        if not isinstance(node, Run):
            return self._under.get(node, 0)
        if node not in self._in_runs:
            if node.first not in self._under:
                return 0
            self._in_runs[node] = reduce(or_, map(self.under, node.row[node.start : node.stop]))
        return self._in_runs[node]


@immutable
class _Record:
    """Of one procedure: its nodes in the suspect area, and how many others have proved right."""

    suspect: int
    passed: int
    extent: int


class Odds(Generic[Node]):
    """As they are now, for a search whose root has been counted."""

    def __init__(
        self, space: SearchSpace[Node], census: Census[Node], unlikely: Iterable[Suspect[Node]]
    ) -> None:
        self._under = census.under
        cleared = list(cleared_below(space.top))
        passed = self._union(each for each in cleared if each.verdict is Verdict.CORRECT)
        area = self._under(space.head.node) & ~self._union([*cleared, *unlikely])
        self._records = [
            _Record(suspect, (nodes & passed).bit_count(), census.extents[procedure])
            for procedure, nodes in census.of_procedure.items()
            if (suspect := nodes & area)
        ]
        self._total = self._evidence(area)

    def of(self, suspect: Suspect[Node]) -> float:
        evidence = 0 if suspect.is_cleared else self._evidence(self._under(suspect.node))
        return evidence / self._total if evidence else 0

    def _evidence(self, nodes: int) -> float:
        return sum(
            each.extent / (each.passed + 1)
            - each.extent / (each.passed + (nodes & each.suspect).bit_count() + 1)
            for each in self._records
        )

    def _union(self, suspects: Iterable[Suspect[Node]]) -> int:
        return reduce(or_, (self._under(each.node) for each in suspects), 0)


def cleared_below(top: Suspect[Node]) -> Iterator[Suspect[Node]]:
    waiting = [top]
    for suspect in waiting:
        if suspect.is_cleared:
            yield suspect
        else:
            waiting += suspect.below.values()
