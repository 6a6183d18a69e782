"""Which variables each typed goal shares with the rest of its clause, and whether it is impure."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator

from mdd.base.trees import preorder
from mdd.mercury.semantics import typed
from mdd.mercury.semantics.typed import ScopeKind, Variable
from mdd.mercury.semantics.types import HigherOrderType, Purity, TypeVariable


def parts_of(goal: typed.Goal) -> list[typed.Goal]:
    match goal:
        case typed.Conjunction() | typed.Disjunction():
            return goal.goals
        case typed.IfThenElse():
            return [goal.condition, goal.then, goal.otherwise]
        case typed.Negation() | typed.Scope():
            return [goal.goal]
        case typed.UnifyLambda():
            return [goal.body]
    return []


def walk(goal: typed.Goal) -> Iterator[typed.Goal]:
    return preorder([goal], parts_of)


def flattened(goals: list[typed.Goal]) -> list[typed.Goal]:
    flat: list[typed.Goal] = []
    waiting = goals[::-1]
    while waiting:
        goal = waiting.pop()
        if isinstance(goal, typed.Conjunction):
            waiting.extend(reversed(goal.goals))
        else:
            flat.append(goal)
    return flat


def own_variables(goal: typed.Goal) -> tuple[Variable, ...]:
    """The variables of a goal, but for those of its parts."""
    match goal:
        case typed.UnifyFunctor() | typed.UnifyClosure():
            return (goal.variable, *goal.arguments)
        case typed.UnifyVariables():
            return (goal.left, goal.right)
        case typed.Call():
            return goal.arguments
        case typed.CallClosure():
            return (goal.closure, *goal.arguments)
        case typed.UnifyLambda():
            return (goal.variable, *goal.parameters)
        case typed.Coerce():
            return (goal.source, goal.target)
    return ()


class Occurrences:
    """`bound_types` are the type variables that goals bind."""

    def __init__(self, head: Iterable[Variable], goals: list[typed.Goal]) -> None:
        self._totals = Counter(head)
        self._shared: dict[typed.Goal, Iterable[Variable]] = {}
        self._impure: set[typed.Goal] = set()
        self.bound_types: set[TypeVariable] = set()
        for goal in goals:
            for part in walk(goal):
                self._totals.update(own_variables(part))
                if isinstance(part, typed.Call | typed.UnifyFunctor):
                    self.bound_types.update(part.type_results)
        for goal in goals:
            self._survey(goal, {})

    def nonlocals(self, goal: typed.Goal) -> Iterable[Variable]:
        """For an atomic goal this may include variables that occur nowhere else."""
        shared = self._shared.get(goal)
        return own_variables(goal) if shared is None else shared

    def is_impure(self, goal: typed.Goal) -> bool:
        return goal in self._impure

    def _survey(self, goal: typed.Goal, outer: dict[Variable, int]) -> None:
        """Adds to `outer` the occurrences in `goal` of the variables that are not local to it."""
        parts = parts_of(goal)
        counts = {} if parts else outer
        for variable in own_variables(goal):
            counts[variable] = counts.get(variable, 0) + 1
        for part in parts:
            self._survey(part, counts)
        if parts:
            shared = self._shared[goal] = [v for v, n in counts.items() if n < self._totals[v]]
            for variable in shared:
                outer[variable] = outer.get(variable, 0) + counts[variable]
        else:
            self._shared[goal] = own_variables(goal)
        if self._has_effects(goal, parts):
            self._impure.add(goal)

    def _has_effects(self, goal: typed.Goal, parts: list[typed.Goal]) -> bool:
        match goal:
            case typed.Call():
                return goal.predicate.purity is Purity.IMPURE
            case typed.CallClosure():
                type_ = goal.closure.type
                return isinstance(type_, HigherOrderType) and type_.purity is Purity.IMPURE
            case typed.UnifyLambda() | typed.Scope(kind=ScopeKind.TRACE):
                return False
            case typed.Scope(kind=ScopeKind.PROMISE_PURITY):
                return goal.purity is Purity.IMPURE
        return not self._impure.isdisjoint(parts)
