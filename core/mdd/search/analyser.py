"""One search: it takes verdicts, and decides what to ask next or where the bug is."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Generic

from mdd.search.auto import AutoSearch, spare
from mdd.search.halving import (
    from_the_start,
    halve_changes,
    infer_wrong_part,
    keep_only,
    spare_later_steps,
    with_their_steps,
)
from mdd.search.journal import Journal
from mdd.search.rows import Run
from mdd.search.steps import Ask, Found, NeedsWidening, NoBug, Reason, Strategy, Why
from mdd.search.strategies import Bisection, binary, divide_and_query, top_down
from mdd.search.suspects import SearchSpace, Suspect
from mdd.search.tracking import Trail, follow, nearest_to_origin
from mdd.search.tree import AutoTraits, Chain, Lead, Node, Oracle, Relevance, Scale, Tree, Verdict


class Analyser(Generic[Node]):
    """Call `start`, then act on `step`, each time within a `turn`.

    `scales` gives the weights for each strategy that divides and queries. `auto` needs `traits`.
    """

    def __init__(
        self,
        tree: Tree[Node],
        oracle: Oracle[Node],
        scales: Mapping[Strategy, Scale[Node]],
        start: Node,
        strategy: Strategy,
        traits: AutoTraits[Node] | None = None,
    ) -> None:
        self.journal = Journal()
        self.space = SearchSpace(tree, oracle, start, self.journal)
        self.step: Ask[Node] | Found[Node] | NeedsWidening | NoBug = NoBug()
        self._oracle = oracle
        self._scales = scales
        scale = scales[Strategy.DIVIDE_AND_QUERY]
        self._auto: AutoSearch[Node] | None = None
        if traits is not None:
            self._auto = AutoSearch(self.space, scale, traits, self.journal)
        self._trail: Trail[Node] = Trail()
        self._fallback = strategy
        self._bisection: Bisection[Node] | None = None
        self._may_widen = False
        self._skips = 0
        self._turns: list[int] = []

    @property
    def strategy(self) -> Strategy:
        return Strategy.BINARY if self._bisection else self._fallback

    @property
    def asked(self) -> Suspect[Node]:
        assert isinstance(self.step, Ask)
        return self.step.suspect

    @contextmanager
    def turn(self, *, undoable: bool = True) -> Iterator[None]:
        """What is done within is taken back as one: by `undo`, or at once if it is interrupted."""
        position = self.journal.position
        try:
            yield
        except BaseException:
            self.journal.roll_back(position)
            raise
        if undoable:
            self._turns.append(position)

    def undo(self) -> bool:
        if not self._turns:
            return False
        self.journal.roll_back(self._turns.pop())
        return True

    def start(self) -> None:
        self._advance(Ask(self.space.top, Reason(Why.START)))

    def resume(self) -> None:
        """Ask the same question, unless the oracle has come to know the answer."""
        self._advance(self.step if isinstance(self.step, Ask) else None)

    def answer(self, verdict: Verdict) -> None:
        self._take(verdict, is_implied=False)
        self._advance()

    def narrow(self, matters: Callable[[Node], bool]) -> None:
        """The question's node is erroneous in a way that only some of its children bear on."""
        suspect = self.asked
        self._take(Verdict.ERRONEOUS, is_implied=False)
        for child in self.space.children(suspect):
            if isinstance(run := child.node, Run):
                keep_only(self.space, child, [at for at in run.indices if matters(run.row[at])])
            elif child.verdict is None and not matters(child.node):
                self.space.judge(child, Verdict.CORRECT)
        self._advance()

    def set_aside(self) -> None:
        """The node is right as far as this search needs it, which says nothing to later ones."""
        self.space.judge(self.asked, Verdict.CORRECT)
        self._advance()

    def sweep(self, settle: Callable[[Node], Verdict | None]) -> None:
        """Go through the area in order, up to a node that `settle` has no verdict for. Choosing
        each question afresh takes time in proportion to the area, and this does not."""
        self._advance(top_down(self.space, settle))

    def skip(self) -> None:
        self._skips += 1
        self.space.skip(self.asked, self._skips)
        self._advance()

    def point_at(self, node: Node) -> None:
        """Turn to a node within the run that is being asked about."""
        suspect = self.space.place(node, self.asked, leap=False)
        is_open = suspect is not None and suspect.verdict is None and self.space.in_area(suspect)
        if suspect is None or not is_open:
            self.skip()
            return
        self._advance(Ask(suspect, Reason(Why.POINTED_AT)))

    def track(
        self,
        chain: Chain[Node],
        verdict: Verdict | None,
        relevance: Relevance[Node] | None = None,
        lead: Lead[Node] | None = None,
    ) -> None:
        """Follow a subterm of the current question, which a mark also gives a verdict on."""
        suspect = self.asked
        if verdict is not None:
            self._take(verdict, is_implied=True)
        trail = follow(self.space, suspect, chain)
        trail.lead = lead if verdict is not None else None
        self.journal.assign(self, _bisection=None, _trail=trail)
        is_halving = self._fallback is Strategy.AUTO and verdict is not None
        if is_halving and verdict is Verdict.ERRONEOUS and relevance is not None:
            spare(self.space, suspect, trail, relevance)
        self._advance(None if is_halving else nearest_to_origin(self.space, trail))

    def switch(self, strategy: Strategy) -> None:
        if strategy is Strategy.BINARY:
            self.journal.assign(self, _bisection=Bisection(self.space.head, self.asked))
        else:
            self.journal.assign(self, _bisection=None, _fallback=strategy)
        self._advance()

    def widen(self) -> None:
        self.journal.assign(self, _may_widen=True)
        self._advance()

    def reject(self, is_doubted: Callable[[Node], bool] = lambda node: True) -> None:
        """The bug is no bug, so the answers that led straight to it are asked for again."""
        assert isinstance(self.step, Found)
        suspects = with_their_steps([self.step.buggy, *self.step.evidence])
        for suspect in suspects:
            if is_doubted(suspect.node):
                self._oracle.doubt(suspect.node, self.journal)
        self.space.reopen(suspects)
        self.journal.assign(self, _bisection=None)
        self._advance(Ask(suspects[0], Reason(Why.REVISED)))

    def _take(self, verdict: Verdict, *, is_implied: bool) -> None:
        suspect = self.asked
        if verdict.clears_subtree or verdict is Verdict.ERRONEOUS:
            self._oracle.learn(suspect.node, verdict, self.journal, is_implied=is_implied)
        self.space.judge(suspect, verdict)
        if verdict is Verdict.INADMISSIBLE:
            spare_later_steps(self.space, suspect)

    def _advance(self, first_choice: Ask[Node] | None = None) -> None:
        """Go on until there is a question that the oracle cannot answer, or none at all."""
        step = first_choice or self._next_step()
        while isinstance(step, Ask):
            self.space.consult(step.suspect)
            if step.suspect.verdict is None:
                self.journal.assign(self, _may_widen=True)
                break
            step = self._next_step()
        self.journal.assign(self, step=step)

    def _next_step(self) -> Ask[Node] | Found[Node] | NeedsWidening | NoBug:
        while True:
            infer_wrong_part(self.space)
            if ask := self._choose():
                return ask
            root = self.space.root
            if root is not None and isinstance(root.node, Run):
                if ask := self._leave(root):
                    return ask
            elif root is not None:
                return Found(root, _evidence(root))
            elif not self._may_widen:
                return NeedsWidening()
            elif self.space.widen() is None:
                return NoBug()

    def _leave(self, run: Suspect[Node]) -> Ask[Node] | None:
        """No step of a wrong run is wrong. If all are right, the runs were judged by something
        other than what they started from, so the longest is asked about again."""
        around = [each for each in run.runs_around() if each.verdict is Verdict.ERRONEOUS]
        is_contradicted = all(each.verdict is Verdict.CORRECT for each in _evidence(run))
        for each in (run, *around):
            self._oracle.doubt(each.node, self.journal)
        self.space.pass_over([run] if is_contradicted else [run, *around])
        if not (is_contradicted and around):
            return None
        self.space.reopen(around)
        return Ask(around[-1], Reason(Why.CONTRADICTED))

    def _choose(self) -> Ask[Node] | None:
        if self._bisection is not None:
            if ask := binary(self.space, self._bisection):
                return ask
            self.journal.assign(self, _bisection=None)
        if self._fallback is Strategy.AUTO:
            assert self._auto is not None
            return self._auto.choose(self._trail) or top_down(self.space)
        if ask := halve_changes(self.space, self._trail.loops):
            return ask
        if self._fallback in (Strategy.TOP_DOWN, Strategy.TRACK):
            return top_down(self.space)
        ask = divide_and_query(self.space, self._scales[self._fallback])
        return from_the_start(self.space, ask) if ask else top_down(self.space)


def _evidence(buggy: Suspect[Node]) -> list[Suspect[Node]]:
    evidence: dict[Node, Suspect[Node]] = {}
    waiting = list(reversed(buggy.below.values()))
    while waiting:
        suspect = waiting.pop()
        if suspect.verdict not in (None, Verdict.TRUSTED):
            evidence.setdefault(suspect.node, suspect)
        if not suspect.is_cleared:
            waiting.extend(reversed(suspect.below.values()))
    return list(evidence.values())
