"""Sorts the disjuncts of a disjunction by the functor that each wants of one variable."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator
from dataclasses import field, replace
from enum import IntEnum

from mdd.base.records import entity
from mdd.mercury.semantics import checked
from mdd.mercury.semantics.moded import (
    Atom,
    Conjunction,
    Disjunction,
    FunctorKey,
    Goal,
    IfThenElse,
    Scope,
    conjoin,
    conjuncts,
    disjoin,
    key_of,
)
from mdd.mercury.semantics.typed import ScopeKind, Variable

Aliases = dict[Variable, Variable | None]
"""For each variable bound within a disjunct, the outer variable that it is a copy of, if any."""

_Split = dict[FunctorKey, Goal]
"""What a goal comes to for each functor with which it can succeed. Where several functors have
the very same goal they can share an arm."""

NAMES_A_SWITCH = (ScopeKind.REQUIRE_COMPLETE_SWITCH, ScopeKind.REQUIRE_SWITCH_ARMS)
_OPAQUE_SCOPES = (*NAMES_A_SWITCH, ScopeKind.REQUIRE_DETERMINISM, ScopeKind.TRACE)


class _Merit(IntEnum):
    """How good a variable is to switch on, from worst to best."""

    SOME_LEFT_OVER = 0
    INCOMPLETE = 1
    UNLISTABLE = 2
    COMPLETE = 3
    ONE_FUNCTOR = 4
    REQUESTED = 5


@entity
class Partition:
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


def plainly_fails(goal: Goal) -> bool:
    *before, last = conjuncts(goal) or [goal]
    return (
        isinstance(last, Disjunction)
        and not last.goals
        and all(
            isinstance(part, Atom) and isinstance(part.goal, checked.Assign | checked.Construct)
            for part in before
        )
    )


class Splitter:
    """Finds where one disjunct first tests a variable, and rewrites the tests that it finds."""

    def __init__(
        self,
        variable: Variable,
        rewrite: Callable[[Atom], Goal],
        leading: Callable[[Goal, Aliases], Iterator[tuple[int, Goal]]],
    ) -> None:
        self._variable = variable
        self._rewrite = rewrite
        self._leading = leading
        self.tests: list[Atom] = []

    def conjunction(self, goal: Goal, aliases: Aliases) -> _Split | None:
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

    def _part(self, goal: Goal, aliases: Aliases) -> _Split | None:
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

    def _if_then_else(self, goal: IfThenElse, aliases: Aliases) -> _Split | None:
        """It counts as a test if its condition and its else-part begin with the same one."""
        condition = self.conjunction(goal.condition, dict(aliases))
        otherwise = self.conjunction(goal.otherwise, dict(aliases))
        if not condition or not otherwise or len(condition | otherwise) > 1:
            return None
        (key,) = condition
        return {key: replace(goal, condition=condition[key], otherwise=otherwise[key])}

    def _disjunction(self, goal: Disjunction, aliases: Aliases) -> _Split | None:
        by_functor: dict[FunctorKey, list[Goal]] = {}
        for disjunct in goal.goals:
            if plainly_fails(disjunct):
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
