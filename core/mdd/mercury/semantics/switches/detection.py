"""Chooses the variable on which each disjunction is a switch, and builds its arms."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Callable, Collection, Iterator
from dataclasses import replace

from mdd.base.source import Span
from mdd.mercury.semantics import checked, moded
from mdd.mercury.semantics.insts import Determinism
from mdd.mercury.semantics.moded import (
    Arm,
    Atom,
    Conjunction,
    Disjunction,
    FunctorKey,
    Goal,
    IfThenElse,
    Negation,
    Scope,
    Switch,
    conjoin,
    conjuncts,
    disjoin,
    key_of,
)
from mdd.mercury.semantics.switches.hoisting import SharedTest, deconstruction, hoist_leading_tests
from mdd.mercury.semantics.switches.partitions import (
    NAMES_A_SWITCH,
    Aliases,
    Partition,
    Splitter,
    plainly_fails,
)
from mdd.mercury.semantics.typed import Functor, Variable


def _binds_anything(test: checked.Deconstruct) -> bool:
    return bool(test.type_results) or any(test.arguments)


def _only_tests(goal: Goal) -> bool:
    """Whether it is like `( X = a ; X = b )`, past which the search for a test may go on."""
    return isinstance(goal, Disjunction) and all(
        isinstance(part, Atom)
        and isinstance(part.goal, checked.Deconstruct)
        and not _binds_anything(part.goal)
        for disjunct in goal.goals
        for part in conjuncts(disjunct)
    )


def detect_switches(procedure: moded.Procedure) -> Goal:
    return _Detector(procedure).goal(procedure.body, ())


class _Detector:
    def __init__(self, procedure: moded.Procedure) -> None:
        self._heads = procedure.clause_heads
        self._true = Conjunction([], procedure.span)

    def goal(self, goal: Goal, requested: Collection[Variable]) -> Goal:
        """`requested` are the variables that an enclosing scope says are switched on."""
        match goal:
            case Conjunction():
                return conjoin([self.goal(part, requested) for part in goal.goals], goal.span)
            case Disjunction():
                return self._disjunction(goal, requested)
            case IfThenElse():
                condition, then, otherwise = [self.goal(part, ()) for part in moded.subgoals(goal)]
                return IfThenElse(condition, then, otherwise, goal.span)
            case Negation():
                return Negation(self.goal(goal.goal, ()), goal.span)
            case Scope():
                if goal.written.kind in NAMES_A_SWITCH:
                    requested = goal.written.variables
                return Scope(goal.written, self.goal(goal.goal, requested), goal.span)
        return goal

    def _disjunction(self, goal: Disjunction, requested: Collection[Variable]) -> Goal:
        disjuncts = [disjunct for disjunct in goal.goals if not plainly_fails(disjunct)]
        if len(disjuncts) < 2:
            return self.goal(disjuncts[0], requested) if disjuncts else Disjunction([], goal.span)
        if not requested and (hoisted := hoist_leading_tests(disjuncts, goal.span)):
            return self.goal(hoisted, requested)
        variables = {v: None for disjunct in disjuncts for v in self._tested(disjunct, {})}
        partitions = [self._partition(disjuncts, v, self._as_sure_test) for v in variables]
        usable = [p for p in partitions if len(p.by_functor) > 1 or not p.left_over]
        if not usable:
            return disjoin([self.goal(disjunct, ()) for disjunct in disjuncts], goal.span)
        best = max(usable, key=lambda partition: partition.merit(requested))
        if len(best.by_functor) == 1:
            return self.goal(self._hoist(disjuncts, best, goal.span), requested)
        switch = self._switch(best, goal.span)
        if not best.left_over:
            return switch
        return disjoin([switch, self.goal(disjoin(best.left_over, goal.span), ())], goal.span)

    def _switch(self, partition: Partition, span: Span) -> Switch:
        functors: dict[FunctorKey, Functor] = {}
        for test in map(deconstruction, partition.tests):
            functors.setdefault(key_of(test.functor), test.functor)
        arms: dict[tuple[Goal, ...], Arm] = {}
        for key in sorted(partition.by_functor):
            goals = tuple(partition.by_functor[key])
            if goals not in arms:
                whole = goals[0].span.through(goals[-1].span)
                arms[goals] = Arm([], self.goal(disjoin(goals, whole), ()))
            arms[goals].functors.append(functors[key])
        return Switch(partition.variable, list(arms.values()), partition.missing(), span)

    def _as_sure_test(self, test: Atom) -> Goal:
        taken = deconstruction(test)
        if not _binds_anything(taken):
            return self._true
        return Atom(replace(taken, determinism=Determinism.DET), [key_of(taken.functor)])

    def _hoist(self, disjuncts: list[Goal], partition: Partition, span: Span) -> Goal:
        shared = SharedTest(partition.variable, partition.tests)
        (rest,) = self._partition(disjuncts, partition.variable, shared.remnant).by_functor.values()
        return conjoin([shared.test, disjoin(rest, span)], span)

    def _partition(
        self, disjuncts: list[Goal], variable: Variable, rewrite: Callable[[Atom], Goal]
    ) -> Partition:
        """A disjunct is copied for several functors only if that leaves none over."""
        partition = self._sort(disjuncts, variable, rewrite, may_copy=True)
        if partition.left_over and partition.tests:
            return self._sort(disjuncts, variable, rewrite, may_copy=False)
        return partition

    def _sort(
        self,
        disjuncts: list[Goal],
        variable: Variable,
        rewrite: Callable[[Atom], Goal],
        may_copy: bool,
    ) -> Partition:
        partition = Partition(variable)
        for disjunct in disjuncts:
            splitter = Splitter(variable, rewrite, self._leading)
            split = splitter.conjunction(disjunct, {})
            if split is None or not (may_copy or len(set(split.values())) == 1):
                partition.left_over.append(disjunct)
                continue
            partition.tests += splitter.tests
            for key, goal in split.items():
                partition.by_functor.setdefault(key, []).append(goal)
        return partition

    def _leading(self, goal: Goal, aliases: Aliases) -> Iterator[tuple[int, Goal]]:
        """The conjuncts that may hold the test, with `aliases` brought up to date for each."""
        for index, part in enumerate(conjuncts(goal)):
            yield index, part
            if _only_tests(part):
                continue
            if not isinstance(part, Atom):
                return
            atom = part.goal
            if isinstance(atom, checked.Call | checked.CallClosure) and not self._in_head(
                atom.span
            ):
                return
            if isinstance(atom, checked.Assign) and atom.target.type == atom.source.type:
                aliases[atom.target] = aliases.get(atom.source, atom.source)
            else:
                aliases.update(dict.fromkeys(checked.outputs_of(atom)))

    def _in_head(self, span: Span) -> bool:
        index = bisect_right(self._heads, span.start, key=lambda head: head.start)
        return index > 0 and self._heads[index - 1].encloses(span)

    def _tested(self, goal: Goal, aliases: Aliases) -> Iterator[Variable]:
        for _, part in self._leading(goal, aliases):
            match part:
                case Atom(checked.Deconstruct(variable)):
                    if (outer := aliases.get(variable, variable)) is not None:
                        yield outer
                case Disjunction([first, *_]) | Scope(goal=first) | IfThenElse(condition=first):
                    yield from self._tested(first, aliases)
