"""Switch detection: finds the disjunctions whose disjuncts test one variable for its functor.

    ( X = [], p ; X = [A | _], A = 0, q ; X = [B | _], B = 1, r )
    switch X ( []: p ; [|]: X => [V | _], switch V ( 0: q ; 1: r ) )

A deconstruction that every disjunct begins with is moved in front of them, so that its arguments
can be switched on in turn. Afterwards the test that chose an arm cannot fail within that arm.
"""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field, replace
from enum import IntEnum

from mdd.semantics import checked, moded
from mdd.semantics.insts import Determinism
from mdd.semantics.moded import (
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
from mdd.semantics.typed import Functor, ScopeKind, Variable
from mdd.syntax.source import Span

_Aliases = dict[Variable, Variable | None]
"""For each variable bound within a disjunct, the outer variable that it is a copy of, if any."""

_Split = dict[FunctorKey, Goal]
"""What a goal comes to for each functor with which it can succeed. Where several functors have
the very same goal they can share an arm."""

_NAMES_A_SWITCH = (ScopeKind.REQUIRE_COMPLETE_SWITCH, ScopeKind.REQUIRE_SWITCH_ARMS)
_OPAQUE_SCOPES = (*_NAMES_A_SWITCH, ScopeKind.REQUIRE_DETERMINISM, ScopeKind.TRACE)


class _Merit(IntEnum):
    """How good a variable is to switch on, from worst to best."""

    SOME_LEFT_OVER = 0
    INCOMPLETE = 1
    UNLISTABLE = 2
    COMPLETE = 3
    ONE_FUNCTOR = 4
    REQUESTED = 5


@dataclass(slots=True)
class _Partition:
    """The disjuncts of a disjunction, sorted by what they want of one variable."""

    variable: Variable
    tests: list[Atom] = field(default_factory=list)
    by_functor: dict[FunctorKey, list[Goal]] = field(default_factory=dict)
    left_over: list[Goal] = field(default_factory=list)

    def missing(self) -> list[FunctorKey] | None:
        possible: dict[FunctorKey, None] = {}
        previous = None
        for test in self.tests:
            if test.possible is None:
                return None
            if test.possible is not previous:
                possible.update(dict.fromkeys(test.possible))
            previous = test.possible
        return [key for key in possible if key not in self.by_functor]

    def merit(self, requested: Collection[Variable]) -> tuple[_Merit, int]:
        count = len(self.by_functor)
        if self.left_over:
            return _Merit.SOME_LEFT_OVER, count
        if self.variable in requested:
            return _Merit.REQUESTED, 0
        if count == 1:
            return _Merit.ONE_FUNCTOR, 0
        missing = self.missing()
        if missing is None:
            return _Merit.UNLISTABLE, 0
        return (_Merit.INCOMPLETE if missing else _Merit.COMPLETE), 0


def _deconstruction(test: Atom) -> checked.Deconstruct:
    assert isinstance(test.goal, checked.Deconstruct)
    return test.goal


def _binds_something(test: checked.Deconstruct) -> bool:
    return bool(test.type_results) or any(test.arguments)


def _only_tests(goal: Goal) -> bool:
    """Whether it is like `( X = a ; X = b )`, past which the search for a test may go on."""
    return isinstance(goal, Disjunction) and all(
        isinstance(part, Atom)
        and isinstance(part.goal, checked.Deconstruct)
        and not _binds_something(part.goal)
        for disjunct in goal.goals
        for part in conjuncts(disjunct)
    )


def _plainly_fails(goal: Goal) -> bool:
    *before, last = conjuncts(goal) or [goal]
    return (
        isinstance(last, Disjunction)
        and not last.goals
        and all(
            isinstance(part, Atom) and isinstance(part.goal, checked.Assign | checked.Construct)
            for part in before
        )
    )


class _SharedTest:
    """One deconstruction that stands for a like one in each disjunct."""

    def __init__(self, variable: Variable, tests: list[Atom]) -> None:
        columns = zip(*(_deconstruction(test).arguments for test in tests), strict=True)
        firsts = (next(filter(None, column), None) for column in columns)
        least_sure = max(tests, key=lambda test: test.goal.determinism.can_fail)
        self._taken = replace(
            _deconstruction(tests[0]),
            variable=variable,
            arguments=tuple(first and Variable(None, first.type, first.span) for first in firsts),
            determinism=least_sure.goal.determinism,
        )
        self.test = Atom(self._taken, least_sure.possible)

    def remnant(self, test: Atom) -> Conjunction:
        """What a disjunct still has to do in place of its own test."""
        own, shared = _deconstruction(test), self._taken
        goals: list[Goal] = [
            Atom(checked.Assign(target, source, span=test.span))
            for target, source in zip(own.arguments, shared.arguments, strict=True)
            if target is not None and source is not None
        ]
        if own.type_results != shared.type_results:
            types_only = replace(own, arguments=(None,) * len(own.arguments))
            goals.insert(0, Atom(replace(types_only, determinism=Determinism.DET)))
        return Conjunction(goals, test.span)


class _Cursor:
    """A place in a disjunct. Only assignments lie before it."""

    def __init__(self, disjunct: Goal) -> None:
        self._span = disjunct.span
        self._passed: list[Goal] = []
        self._ahead = conjuncts(disjunct)[::-1]
        self._copies: dict[Variable, Variable] = {}

    def next_test(self) -> tuple[Variable, FunctorKey] | None:
        """What the next goal other than an assignment tests, if it is a plain test."""
        while self._ahead:
            match self._ahead[-1]:
                case Atom(checked.Assign(target=copy, source=source)) if copy.type == source.type:
                    self._copies[copy] = self._copies.get(source, source)
                    self._passed.append(self._ahead.pop())
                case Atom(checked.Deconstruct(variable, functor, type_results=())):
                    return self._copies.get(variable, variable), key_of(functor)
                case _:
                    break
        return None

    @property
    def test(self) -> Atom:
        test = self._ahead[-1]
        assert isinstance(test, Atom)
        return test

    def give_up_test(self, shared: _SharedTest) -> None:
        self._ahead[-1:] = shared.remnant(self.test).goals[::-1]

    def disjunct(self) -> Goal:
        return conjoin([*self._passed, *self._ahead[::-1]], self._span)


def _hoist_leading_tests(disjuncts: list[Goal], span: Span) -> Goal | None:
    """Takes out, in one pass, a run of tests that all disjuncts make in the same order."""
    cursors = [_Cursor(disjunct) for disjunct in disjuncts]
    hoisted: list[Goal] = []
    while (wanted := cursors[0].next_test()) and all(c.next_test() == wanted for c in cursors):
        shared = _SharedTest(wanted[0], [cursor.test for cursor in cursors])
        hoisted.append(shared.test)
        for cursor in cursors:
            cursor.give_up_test(shared)
    if not hoisted:
        return None
    return conjoin([*hoisted, disjoin([cursor.disjunct() for cursor in cursors], span)], span)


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
                if goal.written.kind in _NAMES_A_SWITCH:
                    requested = goal.written.variables
                return Scope(goal.written, self.goal(goal.goal, requested), goal.span)
        return goal

    def _disjunction(self, goal: Disjunction, requested: Collection[Variable]) -> Goal:
        disjuncts = [disjunct for disjunct in goal.goals if not _plainly_fails(disjunct)]
        if len(disjuncts) < 2:
            return self.goal(disjuncts[0], requested) if disjuncts else Disjunction([], goal.span)
        if not requested and (hoisted := _hoist_leading_tests(disjuncts, goal.span)):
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

    def _switch(self, partition: _Partition, span: Span) -> Switch:
        functors: dict[FunctorKey, Functor] = {}
        for test in map(_deconstruction, partition.tests):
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
        taken = _deconstruction(test)
        if not _binds_something(taken):
            return self._true
        return Atom(replace(taken, determinism=Determinism.DET), [key_of(taken.functor)])

    def _hoist(self, disjuncts: list[Goal], partition: _Partition, span: Span) -> Goal:
        shared = _SharedTest(partition.variable, partition.tests)
        (rest,) = self._partition(disjuncts, partition.variable, shared.remnant).by_functor.values()
        return conjoin([shared.test, disjoin(rest, span)], span)

    def _partition(
        self, disjuncts: list[Goal], variable: Variable, rewrite: Callable[[Atom], Goal]
    ) -> _Partition:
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
    ) -> _Partition:
        partition = _Partition(variable)
        for disjunct in disjuncts:
            splitter = _Splitter(variable, rewrite, self._leading)
            split = splitter.conjunction(disjunct, {})
            if split is None or not (may_copy or len(set(split.values())) == 1):
                partition.left_over.append(disjunct)
                continue
            partition.tests += splitter.tests
            for key, goal in split.items():
                partition.by_functor.setdefault(key, []).append(goal)
        return partition

    def _leading(self, goal: Goal, aliases: _Aliases) -> Iterator[tuple[int, Goal]]:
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

    def _tested(self, goal: Goal, aliases: _Aliases) -> Iterator[Variable]:
        for _, part in self._leading(goal, aliases):
            match part:
                case Atom(checked.Deconstruct(variable)):
                    if (outer := aliases.get(variable, variable)) is not None:
                        yield outer
                case Disjunction([first, *_]) | Scope(goal=first) | IfThenElse(condition=first):
                    yield from self._tested(first, aliases)


class _Splitter:
    """Finds where one disjunct first tests a variable, and rewrites the tests that it finds."""

    def __init__(
        self,
        variable: Variable,
        rewrite: Callable[[Atom], Goal],
        leading: Callable[[Goal, _Aliases], Iterator[tuple[int, Goal]]],
    ) -> None:
        self._variable = variable
        self._rewrite = rewrite
        self._leading = leading
        self.tests: list[Atom] = []

    def conjunction(self, goal: Goal, aliases: _Aliases) -> _Split | None:
        parts = conjuncts(goal)
        for index, part in self._leading(goal, aliases):
            split = self._part(part, aliases)
            if split is not None:
                wholes = {
                    new: conjoin([*parts[:index], new, *parts[index + 1 :]], goal.span)
                    for new in set(split.values())
                }
                return {key: wholes[new] for key, new in split.items()}
        return None

    def _part(self, goal: Goal, aliases: _Aliases) -> _Split | None:
        match goal:
            case Atom(checked.Deconstruct(variable, functor)):
                if aliases.get(variable, variable) is self._variable:
                    self.tests.append(goal)
                    return {key_of(functor): self._rewrite(goal)}
            case Disjunction():
                return self._disjunction(goal, aliases)
            case IfThenElse():
                return self._if_then_else(goal, aliases)
            case Scope() if goal.written.kind not in _OPAQUE_SCOPES:
                split = self.conjunction(goal.goal, aliases)
                return split and {k: replace(goal, goal=inner) for k, inner in split.items()}
        return None

    def _if_then_else(self, goal: IfThenElse, aliases: _Aliases) -> _Split | None:
        """It counts as a test if its condition and its else-part begin with the same one."""
        condition = self.conjunction(goal.condition, dict(aliases))
        otherwise = self.conjunction(goal.otherwise, dict(aliases))
        if not condition or not otherwise or len(condition | otherwise) > 1:
            return None
        (key,) = condition
        return {key: replace(goal, condition=condition[key], otherwise=otherwise[key])}

    def _disjunction(self, goal: Disjunction, aliases: _Aliases) -> _Split | None:
        by_functor: dict[FunctorKey, list[Goal]] = {}
        for disjunct in goal.goals:
            if _plainly_fails(disjunct):
                continue
            split = self.conjunction(disjunct, dict(aliases))
            if split is None:
                return None
            for key, part in split.items():
                by_functor.setdefault(key, []).append(part)
        nothing_more = Conjunction([], goal.span)
        whole = {key: disjoin(parts, goal.span) for key, parts in by_functor.items()}
        return {
            key: part if conjuncts(part) else nothing_more for key, part in whole.items()
        } or None
