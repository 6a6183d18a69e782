"""Code for the control flow of a procedure's body.

A goal with at most one solution is straight code that jumps when it fails. A goal with more is
loops nested around the code for what follows it, and fails by falling off their end:

    p(X), q(X), r(X, Y)         for X in p():
                                    if not q(X): continue
                                    for Y in r(X): yield Y

A goal that would need its continuation written twice, or that nests deeper than Python allows,
becomes a function of its own: a part.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial

from mdd.engine.codegen import calls, unifications
from mdd.engine.codegen.bindings import reads, types_bound_in
from mdd.engine.codegen.calls import Invocation
from mdd.engine.codegen.code import ALWAYS, Condition, result_of
from mdd.engine.codegen.context import Context
from mdd.engine.codegen.list_loops import ListCall, as_list_call
from mdd.engine.codegen.switches import write_switch
from mdd.engine.events import Port
from mdd.semantics import checked
from mdd.semantics.checked import Goal, outputs_of
from mdd.semantics.insts import Determinism
from mdd.semantics.typed import Variable

Jump = Callable[[], None]

_DEEPEST_NESTING = 40
_MOST_LOOPS = 12
_MOST_NESTED_DISJUNCTS = 8


@dataclass(frozen=True, slots=True)
class Ending:
    """What to emit where a goal succeeds, when nothing else follows it."""

    outputs: tuple[Variable, ...]
    succeed: Callable[[tuple[Variable, ...], Jump], None]
    is_small: bool = True
    tail_call: Callable[[calls.AnyCall], bool] | None = None
    """Offered a last call that has just these outputs; true if it has emitted all that is due."""
    list_call: Callable[[ListCall], Jump | None] | None = None
    """Offered a last call that list cells follow; it gives the way to go round instead."""


@dataclass(frozen=True, slots=True)
class Attempt:
    """A goal emitted up to its last test, and how to emit the rest once that test has passed."""

    condition: Condition = ALWAYS
    finish: Jump = lambda: None  # noqa: E731


class ControlWriter:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._bindings = context.bindings

    # Goals with at most one solution

    def once(self, goal: Goal, fail: Jump, ending: Ending | None = None) -> None:
        """With an ending, control never falls out of the code emitted."""
        if self._needs_part(goal, ending):
            self._guard(self._attempt_invocation(self._part(goal, has_many=False)), fail)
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
            self._guard(self._atomic(goal), fail)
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
            goals, ending = _without_last_assignments(goals, ending)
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
        context.event(Port.CONDITION, goal.condition, goal)
        with self._try(goal.condition):
            context.event(Port.THEN, goal.then, goal)
            arm(goal.then)
        with self._otherwise(falls_out):
            context.event(Port.ELSE, goal.otherwise, goal)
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
            self._context.event(Port.DISJUNCT, disjunct, goal)
            if index == len(goal.goals) - 1 or not disjunct.determinism.can_fail:
                return arm(disjunct)
            with self._try(disjunct):
                arm(None)
            if falls_out:
                with self._otherwise(falls_out):
                    return self._first_disjunct(goal, arm, fail, falls_out, index + 1)
        return fail()

    def _negation(self, goal: checked.Negation, fail: Jump) -> None:
        context = self._context
        context.event(Port.NEGATION_ENTER, goal.goal, goal)
        with self._try(goal.goal):
            context.event(Port.NEGATION_FAILURE, goal.goal, goal)
            fail()
        context.event(Port.NEGATION_SUCCESS, goal.goal, goal)

    @contextmanager
    def _try(self, goal: Goal) -> Iterator[None]:
        """Run a goal, and open the block that is entered if it succeeds."""
        before = dict(self._bindings.operands)
        attempt = self._attempt(goal)
        with self._context.branch(f"if {attempt.condition.holds}"):
            attempt.finish()
            yield
        self._bindings.operands = before

    @contextmanager
    def _otherwise(self, needs_block: bool) -> Iterator[None]:
        with self._context.branch("else") if needs_block else self._context.path():
            yield

    def _attempt(self, goal: Goal) -> Attempt:
        goals = [goal] if backtracks(goal) else conjuncts(goal)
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
            return self._atomic(goals[0])
        tests = self._bare_tests(goals)
        if tests:
            return Attempt(Condition.join("and", tests))
        flag = self._bindings.temporary("succeeded")
        context.code.emit(f"{flag} = False")
        with self._block() as fail:
            self._conjunction(goals, fail, None)
            context.code.emit(f"{flag} = True")
        return Attempt(Condition(flag, f"not {flag}"))

    def _bare_tests(self, goals: list[Goal]) -> list[Condition] | None:
        """The goals as Python tests, if they need no statement."""
        tests = []
        for goal in goals:
            if isinstance(goal, checked.Construct) and not goal.arguments + goal.type_arguments:
                unifications.construct(self._context, goal)
            elif test := self._bare_test(goal):
                tests.append(test)
            else:
                return None
        return tests

    def _bare_test(self, goal: Goal) -> Condition | None:
        context = self._context
        match goal:
            case checked.Test():
                return unifications.are_equal(context, goal)
            case checked.Deconstruct() if not any(goal.arguments) and not goal.type_results:
                return unifications.has_functor(context, goal.variable, goal.functor)
            case checked.Call():
                return calls.inline_test(context, goal)
            case checked.Negation() if context.is_silent:
                tests = self._bare_tests(conjuncts(goal.goal))
                return Condition.join("and", tests).negated if tests else None
        return None

    @contextmanager
    def _block(self) -> Iterator[Jump]:
        """Code that runs once, with a jump to its end."""
        leave = partial(self._jump, "break")
        with self._context.code.loop("while True"):
            yield leave
            leave()

    def _jump(self, statement: str) -> None:
        self._context.flush()
        self._context.code.emit(statement)

    def _unreachable(self) -> None:
        self._context.code.emit("raise AssertionError('a goal that cannot fail has failed')")

    # Atomic goals

    def _atomic(self, goal: checked.AtomicGoal) -> Attempt:
        context = self._context
        match goal:
            case checked.Construct():
                unifications.construct(context, goal)
            case checked.ConstructClosure():
                unifications.construct_closure(context, goal)
            case checked.Assign():
                self._bindings.operands[goal.target] = self._bindings.operand(goal.source)
            case checked.Test():
                return Attempt(unifications.are_equal(context, goal))
            case checked.Deconstruct():
                test = ALWAYS
                if goal.determinism.can_fail:
                    test = unifications.has_functor(context, goal.variable, goal.functor)
                return Attempt(test, partial(unifications.take_arguments, context, goal))
            case checked.Call() if inline := calls.inline_of(context, goal):
                return Attempt(calls.write_inline(context, goal, inline) or ALWAYS)
            case _:
                return self._attempt_invocation(calls.invoke(context, goal))
        return Attempt()

    def _attempt_invocation(self, invocation: Invocation) -> Attempt:
        code = self._context.code
        text, site = invocation.text, invocation.site
        if invocation.determinism.can_redo:
            text = f"next({text}, None)"
        targets = invocation.targets(self._context)
        if not invocation.determinism.can_fail:
            code.emit(f"{', '.join(targets)} = {text}" if targets else text, site)
            return Attempt()
        result = targets[0] if len(targets) == 1 else self._bindings.temporary("result")
        code.emit(f"{result} = {text}", site)
        if not targets:
            return Attempt(Condition(result, f"not {result}"))
        succeeded = Condition(f"{result} is not None", f"{result} is None")
        if len(targets) == 1:
            return Attempt(succeeded)
        return Attempt(succeeded, lambda: code.emit(f"{', '.join(targets)} = {result}"))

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
        goals, ending = _without_last_assignments(goals, ending)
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
            name = self._bindings.temporary("solutions")
            with context.code.each(targets, invocation.text, name, invocation.site):
                self.search(rest, partial(self._jump, "continue"), ending)
                context.flush()

    def _alternatives(self, goal: Goal, fail: Jump, ending: Ending) -> None:
        context = self._context

        def arm(branch: Goal, fail: Jump = fail) -> None:
            self.search(conjuncts(branch), fail, ending)
            context.flush()

        if isinstance(goal, checked.Disjunction):
            for disjunct in goal.goals[:-1]:
                context.event(Port.DISJUNCT, disjunct, goal)
                with context.path(), self._block() as leave:
                    arm(disjunct, leave)
                context.pending = ()
            context.event(Port.DISJUNCT, goal.goals[-1], goal)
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
            context.event(Port.THEN, goal.then, goal)
            arm(goal.then, fail)

        context.code.emit(f"{found} = False")
        context.event(Port.CONDITION, goal.condition, goal)
        with context.path(), self._block() as leave:
            self.search(conjuncts(goal.condition), leave, Ending((), succeed, is_small=False))
        context.pending = ()
        with context.branch(f"if not {found}"), self._block() as leave:
            context.event(Port.ELSE, goal.otherwise, goal)
            arm(goal.otherwise, leave)

    # Parts

    def _part(self, goal: Goal, has_many: bool) -> Invocation:
        """Compile a goal as a function of the variables that it reads."""
        context, bindings = self._context, self._bindings
        context.flush()
        used = dict.fromkeys(read for part in checked.walk(goal) for read in reads(part))
        inputs = [v for v in used if isinstance(bindings.operands.get(v), str)]
        types = list(dict.fromkeys(types_bound_in(goal)))
        shared = ["call"] if context.counts else ["recorder", "activation"] * context.records
        shared += bindings.type_names.values()
        name = context.machine.namespace.reserve(f"{context.routine.stem}_part")
        text = f"{name}({', '.join(shared + bindings.texts(inputs))})"

        def succeed(outputs: tuple[Variable, ...], _fail: Jump) -> None:
            result = result_of(bindings.texts(outputs) + [bindings.type_names[t] for t in types])
            self._jump(f"{'yield' if has_many else 'return'} {result}")

        with context.function(
            name, shared + [bindings.name(variable) for variable in inputs], has_many
        ):
            for variable in inputs:
                bindings.target(variable)
            self._part_body(goal, has_many, Ending(goal.binds, succeed))
        determinism = Determinism.SEMIDET if goal.determinism.can_fail else Determinism.DET
        return Invocation(
            text, Determinism.NONDET if has_many else determinism, [*goal.binds], types
        )

    def _part_body(self, goal: Goal, has_many: bool, ending: Ending) -> None:
        fail = partial(self._jump, "return None")
        if not (has_many or backtracks(goal)):
            self.once(goal, fail, ending)
            return
        self._alternatives(goal, fail, ending)
        fail()
        if has_many:
            self._context.code.emit("yield")


def conjuncts(goal: Goal) -> list[Goal]:
    """The goals of a conjunction, up to the first that cannot succeed."""
    if not isinstance(goal, checked.Conjunction):
        return [goal]
    goals = [part for conjunct in goal.goals for part in _flattened(conjunct)]
    last = next((i for i, part in enumerate(goals) if not part.determinism.can_succeed), len(goals))
    return goals[: last + 1]


def _flattened(goal: Goal) -> list[Goal]:
    return [goal] if backtracks(goal) and not goal.determinism.can_redo else conjuncts(goal)


def backtracks(goal: Goal) -> bool:
    """Whether running the goal means asking something for another solution."""
    if isinstance(goal, checked.Conjunction):
        return any(part.determinism.can_redo for part in goal.goals)
    if isinstance(goal, checked.IfThenElse) and goal.condition.determinism.can_redo:
        return True
    return goal.determinism.can_redo


def _without_last_assignments(goals: list[Goal], ending: Ending) -> tuple[list[Goal], Ending]:
    """Let the ending take the outputs from where they are, so that a last call stays last."""
    outputs, count = ending.outputs, len(goals)
    while count and isinstance(last := goals[count - 1], checked.Assign) and last.target in outputs:
        outputs = tuple(last.source if output is last.target else output for output in outputs)
        count -= 1
    return goals[:count], replace(ending, outputs=outputs)
