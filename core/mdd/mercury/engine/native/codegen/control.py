"""C for the control flow of a procedure's body.

Each goal is written once. It jumps to a label when it fails, and a goal with more solutions gives
the label for its next, which is where the goals after it fail to:

    p(X), q(X)          owned[0] = the generator of p;
                  redo: if (next(owned[0], &X) == FAILED) goto fail;
                        if (q(X) == FAILED) goto redo;

The debugger must see the same variables as in generated Python. So this follows the same cases as
`engine/codegen/control.py`, and after a goal with branches just what it `binds` is added.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Protocol

from mdd.mercury.engine.codegen.conjunctions import backtracks, conjuncts
from mdd.mercury.engine.codegen.endings import before_last_assignments
from mdd.mercury.engine.native.codegen import calls, unifications
from mdd.mercury.engine.native.codegen.context import Context
from mdd.mercury.engine.native.codegen.flow import Label
from mdd.mercury.engine.native.codegen.joins import Join
from mdd.mercury.engine.native.codegen.switches import write_switch
from mdd.mercury.engine.native.codegen.words import WordKind
from mdd.mercury.semantics import checked
from mdd.mercury.semantics.checked import Goal
from mdd.mercury.semantics.typed import Variable

Outputs = tuple[Variable, ...]
"""Given to a goal whose success is the procedure's own: where the outputs will then be."""

Arm = Callable[[Goal, Label], None]


class Exits(Protocol):
    """See `ProcedureWriter`."""

    def succeed(self, outputs: Outputs, fail: Label) -> None: ...
    def tail_call(self, goal: Goal, outputs: Outputs, fail: Label) -> None: ...
    def list_call(self, goals: list[Goal], outputs: Outputs, fail: Label) -> None: ...


class ControlWriter:
    def __init__(self, context: Context, exits: Exits) -> None:
        self._context = context
        self._flow = context.flow
        self._exits = exits

    def _end(self, outputs: Outputs | None, fail: Label) -> None:
        if outputs is not None and self._flow.point.is_reachable:
            self._exits.succeed(outputs, fail)

    # Goals with at most one solution

    def once(self, goal: Goal, fail: Label, outputs: Outputs | None = None) -> None:
        if isinstance(goal, checked.AtomicGoal):
            if outputs is not None:
                self._exits.tail_call(goal, outputs, fail)
            height = self._flow.point.height
            if self._flow.point.is_reachable and self._atomic(goal, fail) is not fail:
                self._prune(height)
        elif backtracks(goal):
            self._first_solution(goal, fail)
        elif isinstance(goal, checked.Conjunction):
            return self.conjunction(conjuncts(goal), fail, outputs)
        elif isinstance(goal, checked.Commit):
            return self.once(goal.goal, fail, outputs)
        elif isinstance(goal, checked.Negation):
            self._negation(goal, fail)
        else:
            return self._branching(goal, fail, outputs)
        return self._end(outputs, fail)

    def conjunction(self, goals: list[Goal], fail: Label, outputs: Outputs | None) -> None:
        if outputs is not None:
            goals, outputs = before_last_assignments(goals, outputs)
            self._exits.list_call(goals, outputs, fail)
        for goal in goals:
            if self._flow.point.is_reachable:
                self.once(goal, fail, outputs if goal is goals[-1] else None)
        self._end(outputs, fail)

    def _atomic(self, goal: checked.AtomicGoal, fail: Label) -> Label:
        context, redo = self._context, fail
        match goal:
            case checked.Construct():
                unifications.construct(context, goal)
            case checked.ConstructClosure():
                unifications.construct_closure(context, goal)
            case checked.Assign():
                context.bind(goal.target, context.operand(goal.source))
            case checked.Test():
                test = unifications.equality(context, goal.left.type, goal.left, goal.right)
                self._flow.jump(fail, f"!{test}")
            case checked.Deconstruct():
                unifications.deconstruct(context, goal, fail)
            case _:
                redo = calls.call(context, goal, fail)
        if not goal.determinism.can_succeed:
            self._flow.emit(f"report_impossible(); {self._flow.leave}")
            self._flow.point.is_reachable = False
        return redo

    def _first_solution(self, goal: Goal, fail: Label) -> None:
        before = self._flow.point.copy()
        self._alternatives(goal, fail, None)
        point = self._flow.point
        if point.is_reachable:
            point.operands = before.operands | {v: self._context.operand(v) for v in goal.binds}
            point.latest = before.latest
            self._prune(before.height)

    def _prune(self, height: int) -> None:
        if self._flow.point.is_reachable:
            for index in reversed(range(height, self._flow.point.height)):
                self._flow.emit(f"owned[{index}] = pruned(owned[{index}]);")

    def _negation(self, goal: checked.Negation, fail: Label) -> None:
        context, flow = self._context, self._flow
        context.enter(goal.goal)
        holds = flow.label("negation_holds")
        self.once(goal.goal, holds)
        if flow.point.is_reachable:
            context.leave_negation(goal, holds=False)
            flow.jump(fail)
        if flow.place(holds):
            context.leave_negation(goal, holds=True)

    def _branching(self, goal: Goal, fail: Label, outputs: Outputs | None) -> None:
        join = Join(self._context, goal)

        def arm(branch: Goal, branch_fail: Label) -> None:
            # A disjunct that may yet be given up must not make a tail call.
            self.once(branch, branch_fail, outputs if branch_fail is fail else None)
            self._end(outputs, fail)
            join.arrive()

        self._branches(goal, fail, arm, has_many=False)
        join.finish()

    # Either kind of goal

    def _branches(self, goal: Goal, fail: Label, arm: Arm, has_many: bool) -> None:
        """Control never falls out of an arm."""
        context, flow = self._context, self._flow
        if isinstance(goal, checked.Switch):
            write_switch(context, goal, arm, fail)
        elif isinstance(goal, checked.IfThenElse):
            self._if_then_else(goal, fail, arm)
        else:
            assert isinstance(goal, checked.Disjunction)
            for disjunct in goal.goals:
                context.enter(disjunct)
                if disjunct is goal.goals[-1] or not (has_many or disjunct.determinism.can_fail):
                    return arm(disjunct, fail)
                otherwise = flow.label("next_disjunct")
                arm(disjunct, otherwise)
                if not flow.place(otherwise):
                    return None
            flow.jump(fail)
        return None

    def _if_then_else(self, goal: checked.IfThenElse, fail: Label, arm: Arm) -> None:
        context, flow = self._context, self._flow
        context.enter(goal.condition)
        otherwise, redo, found = flow.label("otherwise"), fail, None
        if goal.condition.determinism.can_redo:
            found = context.temporary("t_found", WordKind.INTEGER).text
            flow.emit(f"{found} = 0;")
            redo = self.search(conjuncts(goal.condition), otherwise, None)
            flow.emit(f"{found} = 1;")
        else:
            self.once(goal.condition, otherwise)
        if flow.point.is_reachable:
            context.enter(goal.then)
            arm(goal.then, redo)
        if flow.place(otherwise):
            if found:
                flow.jump(fail, found)
            context.enter(goal.otherwise)
            arm(goal.otherwise, fail)

    # Goals with any number of solutions. Each result is where to jump for the next.

    def search(self, goals: list[Goal], fail: Label, outputs: Outputs | None) -> Label:
        if outputs is not None:
            goals, outputs = before_last_assignments(goals, outputs)
        for goal in goals:
            last = outputs if goal is goals[-1] else None
            if not self._flow.point.is_reachable:
                break
            if not goal.determinism.can_redo:
                self.once(goal, fail)
            elif not isinstance(goal, checked.AtomicGoal):
                fail = self._alternatives(goal, fail, last)
            else:
                if last is not None:
                    self._exits.tail_call(goal, last, fail)
                if self._flow.point.is_reachable:
                    fail = self._atomic(goal, fail)
        self._end(outputs, fail)
        return fail

    def _alternatives(self, goal: Goal, fail: Label, outputs: Outputs | None) -> Label:
        if not isinstance(goal, checked.Switch | checked.IfThenElse | checked.Disjunction):
            inner = goal.goal if isinstance(goal, checked.Commit) else goal
            return self.search(conjuncts(inner), fail, outputs)
        join = Join(self._context, goal)

        def arm(branch: Goal, branch_fail: Label) -> None:
            join.arrive(self.search(conjuncts(branch), branch_fail, outputs))

        self._branches(goal, fail, arm, has_many=True)
        return join.finish() or fail
