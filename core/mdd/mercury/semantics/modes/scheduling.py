"""Putting the goals of a conjunction in an order in which they can run.

Goals run in the order written, except that one which cannot run yet is set aside, and is tried
again, before any later goal, as soon as a variable that it waits for has changed.
One that would destroy a variable waits until the other goals that use it have run.
"""

from __future__ import annotations

import heapq
from collections.abc import Callable
from functools import partial

from mdd.mercury.semantics import moded, typed
from mdd.mercury.semantics.modes import messages
from mdd.mercury.semantics.modes.bindings import Bindings, Obstacle
from mdd.mercury.semantics.modes.occurrences import Occurrences, flattened
from mdd.mercury.semantics.modes.states import FREE
from mdd.mercury.semantics.typed import Variable
from mdd.mercury.semantics.types import Kind, Purity

Attempt = Callable[[typed.Goal, bool], list[moded.Goal]]
"""Analyses a goal, perhaps as a last resort, or raises an `Obstacle`."""


def _is_expression(goal: typed.Goal) -> bool:
    """Whether the goal may be part of an argument, and so have no place of its own in the order."""
    if isinstance(goal, typed.Call):
        return goal.predicate.kind is Kind.FUNCTION and goal.predicate.purity is Purity.PURE
    return isinstance(
        goal,
        typed.UnifyVariables
        | typed.UnifyFunctor
        | typed.UnifyClosure
        | typed.UnifyLambda
        | typed.Coerce,
    )


class Schedule:
    def __init__(
        self,
        goals: list[typed.Goal],
        bindings: Bindings,
        occurrences: Occurrences,
        attempt: Attempt,
    ) -> None:
        self._goals = flattened(goals)
        self._bindings = bindings
        self._occurrences = occurrences
        self._attempt = attempt
        self._ready = list(range(len(self._goals)))
        self._delayed: dict[int, Obstacle] = {}
        self._waiting_for: dict[Variable, list[int]] = {}
        self._ordered: list[moded.Goal] = []
        self._delayed_impure: int | None = None

    def run(self) -> list[moded.Goal]:
        bindings, nonlocals = self._bindings, self._occurrences.nonlocals
        for goal in self._goals:
            bindings.add_uses(nonlocals(goal))
        try:
            while bindings.is_reachable and (self._ready or self._delayed):
                if self._ready:
                    self._check_order(self._ready[0])
                    self._try(heapq.heappop(self._ready), as_last_resort=False)
                elif not self._force_a_unification():
                    raise self._deadlock()
        finally:
            for index in (*self._ready, *self._delayed):
                bindings.remove_uses(nonlocals(self._goals[index]))
        return self._ordered

    def _try(self, index: int, as_last_resort: bool) -> bool:
        bindings, goal = self._bindings, self._goals[index]
        variables = self._occurrences.nonlocals(goal)
        mark = bindings.mark()
        bindings.remove_uses(variables)
        try:
            self._ordered += self._attempt(goal, as_last_resort)
        except Obstacle as obstacle:
            bindings.undo(mark)
            bindings.add_uses(variables)
            self._delay(index, obstacle.with_traceback(None))
            return False
        self._delayed.pop(index, None)
        if self._delayed:
            last_used = [variable for variable in variables if bindings.uses_to_come(variable) == 1]
            for variable in bindings.changed_since(mark) + last_used:
                for woken in self._waiting_for.pop(variable, ()):
                    if self._delayed.pop(woken, None) is not None:
                        heapq.heappush(self._ready, woken)
        return True

    def _delay(self, index: int, obstacle: Obstacle) -> None:
        self._delayed[index] = obstacle
        for variable in obstacle.waiting:
            self._waiting_for.setdefault(variable, []).append(index)
        if self._occurrences.is_impure(self._goals[index]):
            self._delayed_impure = index

    def _check_order(self, index: int) -> None:
        """Refuses to run a goal before an earlier one if either is impure."""
        goal = self._goals[index]
        if not self._delayed:
            return
        if self._occurrences.is_impure(goal):
            passed = [i for i in self._delayed if not _is_expression(self._goals[i])]
        elif self._delayed_impure in self._delayed and not _is_expression(goal):
            passed = [self._delayed_impure]
        else:
            return
        if passed and min(passed) < index:
            obstacle = self._delayed[min(passed)]
            explain = partial(messages.passes_impure_goal, obstacle.explain())
            raise Obstacle(obstacle.span, self._all_awaited(), explain)

    def _force_a_unification(self) -> bool:
        """Later goals come first, since they are the inner parts of terms."""
        return any(
            self._try(index, as_last_resort=True)
            for index in sorted(self._delayed, reverse=True)
            if isinstance(self._goals[index], typed.UnifyVariables | typed.UnifyFunctor)
        )

    def _all_awaited(self) -> list[Variable]:
        return list({v: None for obstacle in self._delayed.values() for v in obstacle.waiting})

    def _deadlock(self) -> Obstacle:
        """Blames a goal that waits for something which no other waiting goal could supply."""
        indices = sorted(self._delayed)
        users: dict[Variable, int] = {}
        for index in indices:
            for variable in self._occurrences.nonlocals(self._goals[index]):
                users[variable] = users.get(variable, 0) + 1

        def innocence(index: int) -> tuple[bool, bool]:
            free = [v for v in self._delayed[index].waiting if self._bindings[v] is FREE]
            could_be_helped = any(users.get(variable, 0) > 1 for variable in free)
            is_plain = isinstance(self._goals[index], typed.UnifyVariables | typed.UnifyFunctor)
            return could_be_helped, is_plain

        culprit = self._delayed[min(indices, key=innocence)]
        return Obstacle(culprit.span, self._all_awaited(), culprit.explain, culprit.code)
