"""The part of the EDT that the search has seen, with what is known of each node.

The suspects form a tree with gaps. Below an expanded suspect are exactly its children. Below any
other are those descendants, however distant, that the search has reached by a leap; expanding it
hands them on to the child that encloses them. So a chain of millions of calls needs few suspects.

One node can be a child of many, as an answer in a memo table is, and then has a suspect under each.
The paths to it may be exponentially many, so a walk that expands suspects takes each node once.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Any, Generic

from mdd.base.records import immutable
from mdd.search.journal import Journal
from mdd.search.rows import Row, Run
from mdd.search.tree import Node, Oracle, Tree, Verdict

_SHORTER_AFTER_A_SKIP = 4


@dataclass(slots=True, eq=False, repr=False)
class Suspect(Generic[Node]):
    node: Node
    parent: Suspect[Node] | None
    below: dict[Node, Suspect[Node]] = field(default_factory=dict)
    is_expanded: bool = False
    verdict: Verdict | None = None
    skipped_at: int = 0
    """When the question was last skipped; 0 if it never was."""

    @property
    def is_unknown(self) -> bool:
        return self.verdict is None and not self.skipped_at

    @property
    def is_cleared(self) -> bool:
        """A run is left undecided only when nothing within it can be decided either."""
        if self.verdict is Verdict.UNDECIDED:
            return isinstance(self.node, Run)
        return self.verdict is not None and self.verdict.clears_subtree

    @property
    def calls(self) -> int:
        """How many results its question is about."""
        return len(self.node) if isinstance(self.node, Run) else 1

    def ancestors(self) -> Iterator[Suspect[Node]]:
        """Nearest first."""
        suspect = self.parent
        while suspect is not None:
            yield suspect
            suspect = suspect.parent

    def runs_around(self) -> Iterator[Suspect[Node]]:
        """The runs that it is a step or a part of, shortest first."""
        return takewhile(lambda above: isinstance(above.node, Run), self.ancestors())


def unmet(suspects: Iterable[Suspect[Node]], met: set[Node]) -> Iterator[Suspect[Node]]:
    """Those that are not cleared and whose nodes a walk has not met. Now it has."""
    for suspect in suspects:
        if not suspect.is_cleared and suspect.node not in met:
            met.add(suspect.node)
            yield suspect


@immutable
class _Skip:
    """No run of the row is to be asked about that has more steps than `longest`."""

    longest: int
    number: int


class SearchSpace(Generic[Node]):
    """Every change goes through the journal."""

    def __init__(self, tree: Tree[Node], oracle: Oracle[Node], start: Node, journal: Journal):
        self.tree = tree
        self.top: Suspect[Node] = Suspect(start, None)
        self.root: Suspect[Node] | None = None
        self._oracle = oracle
        self._journal = journal
        self._in_area: dict[Suspect[Node], bool] = {}
        self._favoured: dict[Row[Any], Sequence[int]] = {}
        self._skips: dict[Row[Any], _Skip] = {}

    @property
    def head(self) -> Suspect[Node]:
        """The highest node of the suspect area."""
        return self.root or self.top

    def in_area(self, suspect: Suspect[Node]) -> bool:
        path = []
        reached: Suspect[Node] | None = suspect
        while reached is not None and reached not in self._in_area:
            if reached.is_cleared or reached is self.head:
                self._in_area[reached] = not reached.is_cleared
            else:
                path.append(reached)
                reached = reached.parent
        answer = reached is not None and self._in_area[reached]
        self._in_area.update(dict.fromkeys(path, answer))
        return answer

    def judge(self, suspect: Suspect[Node], verdict: Verdict) -> None:
        self._journal.assign(suspect, verdict=verdict)
        if verdict is Verdict.ERRONEOUS:
            self._journal.assign(self, root=suspect)
        if verdict is Verdict.ERRONEOUS or suspect.below or suspect in self._in_area:
            self._area_changed()
        self._sum_up(suspect.parent)

    def _sum_up(self, run: Suspect[Node] | None) -> None:
        """A run needs no question once all its parts have had theirs."""
        if run and isinstance(run.node, Run) and run.verdict is None and run.is_expanded:
            verdicts = {part.verdict for part in run.below.values()}
            if verdicts.isdisjoint({None, Verdict.ERRONEOUS}):
                self.judge(
                    run, Verdict.CORRECT if verdicts == {Verdict.CORRECT} else Verdict.TRUSTED
                )

    def skip(self, suspect: Suspect[Node], number: int) -> None:
        """Whoever cannot judge a run is not asked about others that are nearly as long."""
        self._journal.assign(suspect, skipped_at=number)
        if isinstance(run := suspect.node, Run):
            skip = _Skip(len(run) // _SHORTER_AFTER_A_SKIP, number)
            self._journal.assign(self, _skips={**self._skips, run.row: skip})
            waiting = [suspect, *suspect.runs_around()][-1:]
            for each in waiting:
                self._heed_skips(each)
                waiting += (part for part in each.below.values() if isinstance(part.node, Run))

    def _heed_skips(self, suspect: Suspect[Node]) -> None:
        run = suspect.node
        if isinstance(run, Run) and (skip := self._skips.get(run.row)) and len(run) > skip.longest:
            self._journal.assign(suspect, skipped_at=skip.number)

    def favour(self, run: Suspect[Node], steps: Sequence[int]) -> None:
        """Cut the run afresh, so as to halve these steps of its row."""
        assert isinstance(run.node, Run)
        if self._favoured.get(run.node.row) is steps:
            return
        self._journal.assign(self, _favoured={**self._favoured, run.node.row: steps})
        kept, waiting = {}, list(run.below.values())
        for part in waiting:
            if isinstance(part.node, Run) and not part.is_cleared:
                waiting += part.below.values()
            else:
                kept[part.node] = part
                self._journal.assign(part, parent=run)
        self._journal.assign(run, below=kept, is_expanded=False)
        self._area_changed()

    def consult(self, suspect: Suspect[Node]) -> None:
        """Take the oracle's word on a suspect that has no verdict, if it has one to give."""
        if suspect.verdict is None and (verdict := self._oracle.judge(suspect.node)):
            self.judge(suspect, verdict)

    def pass_over(self, runs: Iterable[Suspect[Node]]) -> None:
        """These runs were taken to be wrong, the root among them, but are not to blame."""
        for run in runs:
            self._journal.assign(run, verdict=Verdict.TRUSTED)
        self.reopen(())

    def reopen(self, suspects: Collection[Suspect[Node]]) -> None:
        """Withdraw the verdicts on the root and on some of its descendants."""
        for suspect in suspects:
            self._journal.assign(suspect, verdict=None, skipped_at=0)
        above = (s for s in self.head.ancestors() if s.verdict is Verdict.ERRONEOUS)
        self._journal.assign(self, root=next(above, None))
        self._area_changed()

    def children(self, suspect: Suspect[Node]) -> Collection[Suspect[Node]]:
        """Expand the suspect. The oracle is consulted on the children, so the root may move."""
        if not suspect.is_expanded:
            known = suspect.below
            below = {
                node: known.get(node) or Suspect(node, suspect)
                for node in self._nodes_below(suspect.node)
            }
            self._journal.assign(suspect, below=below, is_expanded=True)
            for descendant in known.values():
                if descendant.node not in below:
                    self._hand_down(descendant, below.values())
            for child in below.values():
                self._heed_skips(child)
                if self.in_area(suspect):
                    self.consult(child)
            self._sum_up(suspect)
        return suspect.below.values()

    def _nodes_below(self, node: Node) -> Sequence[Any]:
        if isinstance(node, Run):
            return node.parts(self._favoured.get(node.row, ()))
        return self.tree.children(node)

    def widen(self) -> Suspect[Node] | None:
        """Add the parent of the top, if it has one."""
        node = self.tree.parent(self.top.node)
        if node is None:
            return None
        return self._put_on_top(node, is_parent=True)

    def _put_on_top(self, node: Node, *, is_parent: bool = False) -> Suspect[Node]:
        """An ancestor of the top. Below any but the parent there is a gap."""
        above = Suspect(node, None, {self.top.node: self.top})
        self._journal.assign(self.top, parent=above)
        self._journal.assign(self, top=above)
        self._area_changed()
        if is_parent:
            self.children(above)
        if self.root is None:
            self.consult(above)
        return above

    def place(self, node: Node, near: Suspect[Node], *, leap: bool) -> Suspect[Node] | None:
        """The suspect for a result of the node's call, or None if the EDT has none.

        It is sought from `near`. With `leap`, a gap is left between it and those that are
        known; otherwise the suspects on the way to it are expanded.
        """
        holder: Suspect[Node] | None = near
        while holder is not None and not self.tree.encloses(holder.node, node):
            is_far_above = leap and holder is self.top and self.tree.encloses(node, holder.node)
            holder = self._put_on_top(node) if is_far_above else holder.parent or self.widen()
        while holder is not None and not self.tree.encloses(node, holder.node):
            if not leap:
                self.children(holder)
            lower = holder.below.get(node) or self._enclosing(node, holder.below.values())
            if lower is None and not holder.is_expanded:
                return self._insert(node, holder)
            holder = lower
        return holder

    def _insert(self, node: Node, holder: Suspect[Node]) -> Suspect[Node]:
        suspect = Suspect(node, holder)
        beside = {node: suspect}
        for known in holder.below.values():
            if self.tree.encloses(node, known.node):
                suspect.below[known.node] = known
                self._journal.assign(known, parent=suspect)
            else:
                beside[known.node] = known
        self._journal.assign(holder, below=beside)
        if self.in_area(holder):
            self.consult(suspect)
        return suspect

    def _hand_down(self, descendant: Suspect[Node], children: Collection[Suspect[Node]]) -> None:
        """A descendant that no child encloses was backtracked over, and leaves the tree."""
        child = self._enclosing(descendant.node, children)
        if child is not None and not self.tree.encloses(descendant.node, child.node):
            self._journal.assign(child, below={**child.below, descendant.node: descendant})
            self._journal.assign(descendant, parent=child)

    def _enclosing(self, node: Node, among: Collection[Suspect[Node]]) -> Suspect[Node] | None:
        return next((s for s in among if self.tree.encloses(s.node, node)), None)

    def _area_changed(self) -> None:
        self._in_area.clear()
        self._journal.note(self._in_area.clear)
