"""Recursion that is a loop but for the list cells that it builds afterwards.

    map(P, [X | Xs], Out) :- P(X, Y), map(P, Xs, Ys), Out = [Y | Ys].

Without events, such a call puts `Y` aside and goes round again. The cells are built when the loop
ends, so a long list takes no stack.
"""

from __future__ import annotations

from collections.abc import Iterator

from mdd.base.records import immutable
from mdd.mercury.engine.codegen.conjunctions import conjuncts
from mdd.mercury.semantics import checked
from mdd.mercury.semantics.checked import Assign, Call, Construct, Goal
from mdd.mercury.semantics.declarations import Constructor
from mdd.mercury.semantics.typed import Variable
from mdd.mercury.semantics.types import Symbol

LIST = Symbol("list", "list", 1)


@immutable
class ListCall:
    """After `before`, each output is its `elements` in front of the same output of `call`."""

    before: list[Goal]
    call: Call
    elements: list[list[Variable]]


def last_call(goals: list[Goal]) -> int | None:
    """The place of a call that only constructions and assignments follow."""
    for index in reversed(range(len(goals))):
        if not isinstance(goals[index], Construct | Assign):
            return index if isinstance(goals[index], Call) else None
    return None


def is_cell(goal: Goal) -> bool:
    return (
        isinstance(goal, Construct)
        and isinstance(goal.functor, Constructor)
        and goal.functor.type == LIST
        and len(goal.arguments) == 2
    )


def as_list_call(goals: list[Goal], outputs: tuple[Variable, ...]) -> ListCall | None:
    index = last_call(goals)
    if index is None:
        return None
    call, before = goals[index], goals[:index]
    assert isinstance(call, Call)
    results = checked.outputs_of(call)
    waiting: dict[Variable | None, Goal] = dict.fromkeys(results, call)
    for goal in goals[index + 1 :]:
        assert isinstance(goal, Construct | Assign)
        if any(variable in waiting for variable in checked.inputs_of(goal)):
            waiting[checked.outputs_of(goal)[0]] = goal
        else:
            before.append(goal)
    if len(results) != len(outputs):
        return None
    elements: list[list[Variable]] = []
    for output, result in zip(outputs, results, strict=True):
        elements.append([])
        rest: Variable | None = output
        while rest is not result:
            maker = waiting.get(rest)
            if isinstance(maker, Assign):
                rest = maker.source
            elif isinstance(maker, Construct) and is_cell(maker):
                element, rest = maker.arguments
                if element is None or element in waiting:
                    return None
                elements[-1].append(element)
            else:
                return None
    return ListCall(before, call, elements) if any(elements) else None


def last_calls(goal: Goal) -> Iterator[tuple[Goal, list[Goal]]]:
    """The calls that only assignments and constructions can follow, with those constructions."""
    goals = conjuncts(goal)
    if (index := last_call(goals)) is not None:
        yield goals[index], [part for part in goals[index:] if isinstance(part, checked.Construct)]
        return
    for last in [part for part in goals if not isinstance(part, checked.Assign)][-1:]:
        for branch in _last_subgoals(last):
            yield from last_calls(branch)


def _last_subgoals(goal: Goal) -> list[Goal]:
    """The goals within it whose success is its own."""
    match goal:
        case checked.IfThenElse():
            return [goal.then, goal.otherwise]
        case checked.Negation() | checked.Conjunction():
            return []
    return checked.subgoals(goal)
