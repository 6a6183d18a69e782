"""Code for the control flow of a procedure's body.

A goal with at most one solution is straight code that jumps when it fails. A goal with more is
loops nested around the code for what follows it, and fails by falling off their end:

    p(X), q(X), r(X, Y)         for X in p():
                                    if not q(X): continue
                                    for Y in r(X): yield Y

A goal that would need its continuation written twice, or that nests deeper than Python allows,
becomes a function of its own (`parts.py`).
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from mdd.mercury.engine.backjumps import Backjump, may_backjump, obeying
from mdd.mercury.engine.codegen import calls
from mdd.mercury.engine.codegen.atomic import (
    Attempt,
    attempt_atomic,
    attempt_invocation,
    bare_tests,
)
from mdd.mercury.engine.codegen.calls import Invocation
from mdd.mercury.engine.codegen.conjunctions import backtracks, conjuncts, stages
from mdd.mercury.engine.codegen.context import Context
from mdd.mercury.engine.codegen.endings import Ending, Jump, without_last_assignments
from mdd.mercury.engine.codegen.list_loops import as_list_call
from mdd.mercury.engine.codegen.parts import write_part
from mdd.mercury.engine.codegen.switches import write_switch
from mdd.mercury.engine.python_code import ALWAYS, Condition
from mdd.mercury.semantics import checked
from mdd.mercury.semantics.checked import Goal, outputs_of
from mdd.mercury.semantics.typed import Variable

_DEEPEST_NESTING = 40
_MOST_LOOPS = 12
_MOST_NESTED_DISJUNCTS = 8


class ControlWriter:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._bindings = context.bindings

    # Goals with at most one solution

    def once(self, goal: Goal, fail: Jump, ending: Ending | None = None) -> None:
        """With an ending, control never falls out of the code emitted."""
        if self._needs_part(goal, ending):
            part = self._part(goal, has_many=False)
            self._guard(attempt_invocation(self._context, part), fail)
        elif isinstance(goal, checked.Conjunction):
            return self._conjunction(conjuncts(goal), fail, ending)
        elif isinstance(goal, checked.IfThenElse | checked.Disjunction | checked.Switch):
            return self._branching(goal, fail, ending)
        elif isinstance(goal, checked.Commit):
            return self.once(goal.goal, fail, ending)
        elif isinstance(goal, checked.Negation):
            self._negation(goal, fail)
        elif ending and self._ends_in_tail_call(goal, ending):
            return None
        else:
            self._guard(attempt_atomic(self._context, goal), fail)
        return ending.succeed(ending.outputs, fail) if ending else None

    def _needs_part(self, goal: Goal, ending: Ending | None) -> bool:
        if isinstance(goal, checked.AtomicGoal):
            return False
        if isinstance(goal, checked.Disjunction) and len(goal.goals) > _MOST_NESTED_DISJUNCTS:
            return ending is None or goal.determinism.can_redo
        return backtracks(goal) or self._is_too_deep()

    def _is_too_deep(self) -> bool:
        code = self._context.code
        return code.depth > _DEEPEST_NESTING or code.loops > _MOST_LOOPS

    def _conjunction(self, goals: list[Goal], fail: Jump, ending: Ending | None) -> None:
        if ending:
            goals, ending = without_last_assignments(goals, ending)
            if self._ends_in_list_call(goals, fail, ending):
                return
        for goal in goals:
            is_last = goal is goals[-1] or not goal.determinism.can_succeed
            self.once(goal, fail, ending if is_last else None)
            if is_last:
                return
        if ending:
            ending.succeed(ending.outputs, fail)

    def _guard(self, attempt: Attempt, fail: Jump) -> None:
        if attempt.condition is not ALWAYS:
            with self._context.branch(f"if {attempt.condition.fails}"):
                fail()
        attempt.finish()

    def _branching(
        self,
        goal: checked.IfThenElse | checked.Disjunction | checked.Switch,
        fail: Jump,
        ending: Ending | None,
    ) -> None:
        context = self._context

        def arm(branch: Goal | None) -> None:
            if branch is not None:
                self.once(branch, fail, ending)
            elif ending:
                ending.succeed(ending.outputs, fail)
            if not ending:
                self._join(goal)

        with context.path():
            if isinstance(goal, checked.Switch):
                write_switch(context, goal, arm, fail)
            elif isinstance(goal, checked.IfThenElse):
                self._if_then_else(goal, arm, falls_out=not ending)
            else:
                self._first_disjunct(goal, arm, fail, falls_out=not ending)
        context.pending = ()
        for variable in goal.binds:
            self._bindings.target(variable)

    def _join(self, goal: Goal) -> None:
        """End one branch of a goal: what it has bound must be where the other branches put it."""
        self._context.flush()
        for variable in goal.binds:
            name, text = self._bindings.name(variable), self._bindings.text(variable)
            if name != text:
                self._context.code.emit(f"{name} = {text}")

    def _if_then_else(
        self, goal: checked.IfThenElse, arm: Callable[[Goal], None], falls_out: bool
    ) -> None:
        context = self._context
        context.enter(goal.condition)
        with self._try(goal.condition, falls_out):
            context.enter(goal.then)
            arm(goal.then)
        with self._otherwise(falls_out):
            context.enter(goal.otherwise)
            arm(goal.otherwise)

    def _first_disjunct(
        self,
        goal: checked.Disjunction,
        arm: Callable[[Goal | None], None],
        fail: Jump,
        falls_out: bool,
        start: int = 0,
    ) -> None:
        for index in range(start, len(goal.goals)):
            disjunct = goal.goals[index]
            self._context.enter(disjunct)
            if index == len(goal.goals) - 1 or not disjunct.determinism.can_fail:
                return arm(disjunct)
            with self._try(disjunct, falls_out):
                arm(None)
            if falls_out:
                with self._otherwise(falls_out):
                    return self._first_disjunct(goal, arm, fail, falls_out, index + 1)
        return fail()

    def _negation(self, goal: checked.Negation, fail: Jump) -> None:
        context = self._context
        context.enter(goal.goal)
        with self._try(goal.goal, falls_out=False):
            context.leave_negation(goal, holds=False)
            fail()
        context.leave_negation(goal, holds=True)

    @contextmanager
    def _try(self, goal: Goal, falls_out: bool) -> Iterator[None]:
        """Run a goal, and open the block that is entered if it succeeds. Unless control falls out
        of that block, no `else` need follow, and so each test can have an `if` of its own."""
        before = dict(self._bindings.operands)
        goals = [goal] if backtracks(goal) else conjuncts(goal)
        with self._nested_tests([goals] if falls_out else stages(goals)):
            yield
        self._bindings.operands = before

    @contextmanager
    def _nested_tests(self, tests: list[list[Goal]]) -> Iterator[None]:
        """Every failure comes to the same place, so all must leave the same events to count."""
        context, (first, *rest) = self._context, tests
        attempt = self._attempt(first)
        pending = context.pending
        with context.branch(f"if {attempt.condition.holds}"):
            attempt.finish()
            with self._nested_tests(rest) if rest else context.path():
                yield
            if context.pending == pending or not rest:
                return
            context.flush()
        if pending:
            with context.code.block("else"):
                context.flush()

    @contextmanager
    def _otherwise(self, needs_block: bool) -> Iterator[None]:
        with self._context.branch("else") if needs_block else self._context.path():
            yield

    def _attempt(self, goals: list[Goal]) -> Attempt:
        failing = [index for index, part in enumerate(goals) if part.determinism.can_fail]
        first, last = (failing[0], failing[-1] + 1) if failing else (0, 0)
        self._conjunction(goals[:first], self._unreachable, None)
        attempt = self._attempt_all(goals[first:last])

        def finish() -> None:
            attempt.finish()
            self._conjunction(goals[last:], self._unreachable, None)

        return Attempt(attempt.condition, finish)

    def _attempt_all(self, goals: list[Goal]) -> Attempt:
        context = self._context
        if not goals:
            return Attempt()
        if len(goals) == 1 and isinstance(goals[0], checked.AtomicGoal):
            return attempt_atomic(self._context, goals[0])
        tests = bare_tests(context, goals)
        if tests:
            return Attempt(Condition.join("and", tests))
        flag = self._bindings.temporary("succeeded")
        context.code.emit(f"{flag} = False")
        with self._block() as fail:
            self._conjunction(goals, fail, None)
            context.code.emit(f"{flag} = True")
        return Attempt(Condition(flag, f"not {flag}"))

    @contextmanager
    def _block(self) -> Iterator[Jump]:
        """Code that runs once, with a jump to its end."""
        leave = partial(self._context.jump, "break")
        with self._context.code.loop("while True"):
            yield leave
            leave()

    def _unreachable(self) -> None:
        self._context.code.emit("raise AssertionError('a goal that cannot fail has failed')")

    # Last calls

    def _ends_in_list_call(self, goals: list[Goal], fail: Jump, ending: Ending) -> bool:
        if ending.list_call is None or self._context.code.loops:
            return False
        found = as_list_call(goals, ending.outputs)
        go_round = ending.list_call(found) if found else None
        if found is None or go_round is None:
            return False
        self._conjunction(found.before, fail, None)
        go_round()
        return True

    def _ends_in_tail_call(self, goal: Goal, ending: Ending) -> bool:
        return (
            isinstance(goal, calls.AnyCall)
            and ending.tail_call is not None
            and self._context.code.loops == 0
            and tuple(outputs_of(goal)) == ending.outputs
            and ending.tail_call(goal)
        )

    # Goals with any number of solutions

    def search(self, goals: list[Goal], fail: Jump, ending: Ending) -> None:
        """Control falls out of the code emitted when there are no more solutions."""
        goals, ending = without_last_assignments(goals, ending)
        for index, goal in enumerate(goals):
            if goal.determinism.can_redo:
                return self._search_from(goal, goals[index + 1 :], fail, ending)
            self.once(goal, fail)
            if not goal.determinism.can_succeed:
                return None
        return ending.succeed(ending.outputs, fail)

    def _search_from(self, goal: Goal, rest: list[Goal], fail: Jump, ending: Ending) -> None:
        context = self._context
        if self._is_too_deep():
            binds = tuple(variable for part in (goal, *rest) for variable in part.binds)
            whole = checked.Conjunction([goal, *rest], span=goal.span, binds=binds)
            invocation, rest = self._part(whole, has_many=True), []
        elif isinstance(goal, calls.AnyCall):
            if not rest and self._ends_in_tail_call(goal, ending):
                return
            invocation = calls.invoke(context, goal)
        elif rest or not ending.is_small:
            invocation = self._part(goal, has_many=True)
        else:
            self._alternatives(goal, fail, ending)
            return
        with context.path():
            targets = ", ".join(invocation.targets(context)) or "_"
            with self._each_solution(targets, invocation):
                if context.hands_over:
                    context.code.emit("if heat: heat()")
                self.search(rest, partial(self._context.jump, "continue"), ending)
                context.flush()

    @contextmanager
    def _each_solution(self, targets: str, invocation: Invocation) -> Iterator[None]:
        context, code = self._context, self._context.code
        name = self._bindings.temporary("solutions")
        if not may_backjump(context.machine.program):
            with code.each(targets, invocation.text, name, invocation.site):
                yield
            return
        jumps = self._bindings.temporary("jumps")
        solutions = f"{context.refer(obeying, 'obeying')}({invocation.text}, {jumps} := [])"
        with code.each(targets, solutions, name, invocation.site):
            with code.loop("try"):
                yield
            jump = self._bindings.temporary("jump")
            code.emit(f"except {context.refer(Backjump, 'Jump')} as {jump}: {jumps}.append({jump})")

    def _alternatives(self, goal: Goal, fail: Jump, ending: Ending) -> None:
        context = self._context

        def arm(branch: Goal, fail: Jump = fail) -> None:
            self.search(conjuncts(branch), fail, ending)
            context.flush()

        if isinstance(goal, checked.Disjunction):
            for disjunct in goal.goals[:-1]:
                context.enter(disjunct)
                with context.path(), self._block() as leave:
                    arm(disjunct, leave)
                context.pending = ()
            context.enter(goal.goals[-1])
            with context.path():
                arm(goal.goals[-1])
        elif isinstance(goal, checked.Switch):
            write_switch(context, goal, arm, fail)
        elif isinstance(goal, checked.IfThenElse) and goal.condition.determinism.can_redo:
            self._if_any_then_else(goal, arm)
        elif isinstance(goal, checked.IfThenElse):
            self._if_then_else(goal, arm, falls_out=True)
        else:
            arm(goal.goal if isinstance(goal, checked.Commit) else goal)
        context.pending = ()

    def _if_any_then_else(
        self, goal: checked.IfThenElse, arm: Callable[[Goal, Jump], None]
    ) -> None:
        context = self._context
        found = self._bindings.temporary("found")

        def succeed(_outputs: tuple[Variable, ...], fail: Jump) -> None:
            context.code.emit(f"{found} = True")
            context.enter(goal.then)
            arm(goal.then, fail)

        context.code.emit(f"{found} = False")
        context.enter(goal.condition)
        with context.path(), self._block() as leave:
            self.search(conjuncts(goal.condition), leave, Ending((), succeed, is_small=False))
        context.pending = ()
        with context.branch(f"if not {found}"), self._block() as leave:
            context.enter(goal.otherwise)
            arm(goal.otherwise, leave)

    # Parts

    def _part(self, goal: Goal, has_many: bool) -> Invocation:
        return write_part(self._context, goal, has_many, partial(self._part_body, goal, has_many))

    def _part_body(self, goal: Goal, has_many: bool, ending: Ending) -> None:
        fail = partial(self._context.jump, "return None")
        if not (has_many or backtracks(goal)):
            self.once(goal, fail, ending)
            return
        self._alternatives(goal, fail, ending)
        fail()
        if has_many:
            self._context.code.emit("yield")
