"""Moves the deconstructions that every disjunct begins with in front of the disjunction."""

from __future__ import annotations

from dataclasses import replace

from mdd.base.source import Span
from mdd.mercury.semantics import checked
from mdd.mercury.semantics.insts import Determinism
from mdd.mercury.semantics.moded import (
    Atom,
    Conjunction,
    FunctorKey,
    Goal,
    conjoin,
    conjuncts,
    disjoin,
    key_of,
)
from mdd.mercury.semantics.typed import Variable


def deconstruction(test: Atom) -> checked.Deconstruct:
    assert isinstance(test.goal, checked.Deconstruct)
    return test.goal


class SharedTest:
    """One deconstruction that stands for a like one in each disjunct."""

    def __init__(self, variable: Variable, tests: list[Atom]) -> None:
        columns = zip(*(deconstruction(test).arguments for test in tests), strict=True)
        firsts = (next(filter(None, column), None) for column in columns)
        least_sure = max(tests, key=lambda test: test.goal.determinism.can_fail)
        self._taken = replace(
            deconstruction(tests[0]),
            variable=variable,
            arguments=tuple(first and Variable(None, first.type, first.span) for first in firsts),
            determinism=least_sure.goal.determinism,
        )
        self.test = Atom(self._taken, least_sure.possible)

    def remnant(self, test: Atom) -> Conjunction:
        """What a disjunct still has to do in place of its own test."""
        own, shared = deconstruction(test), self._taken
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

    def give_up_test(self, shared: SharedTest) -> None:
        self._ahead[-1:] = shared.remnant(self.test).goals[::-1]

    def disjunct(self) -> Goal:
        return conjoin([*self._passed, *self._ahead[::-1]], self._span)


def hoist_leading_tests(disjuncts: list[Goal], span: Span) -> Goal | None:
    """Takes out, in one pass, a run of tests that all disjuncts make in the same order."""
    cursors = [_Cursor(disjunct) for disjunct in disjuncts]
    hoisted: list[Goal] = []
    while (wanted := cursors[0].next_test()) and all(c.next_test() == wanted for c in cursors):
        shared = SharedTest(wanted[0], [cursor.test for cursor in cursors])
        hoisted.append(shared.test)
        for cursor in cursors:
            cursor.give_up_test(shared)
    if not hoisted:
        return None
    return conjoin([*hoisted, disjoin([cursor.disjunct() for cursor in cursors], span)], span)
