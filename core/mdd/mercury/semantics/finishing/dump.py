"""A checked procedure as text, for tests and for `mdd check --dump`."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Iterator

from mdd.mercury.semantics import checked
from mdd.mercury.semantics.checked import Goal, Procedure
from mdd.mercury.semantics.moded import key_of
from mdd.mercury.semantics.typed import Functor, Literal, Variable

_INDENT = "    "


def dump(procedure: Procedure) -> str:
    return "\n".join(_Dumper().procedure(procedure))


def dump_with_lambdas(
    procedure: Procedure, procedure_of: Callable[[checked.ProcedureHead], Procedure]
) -> str:
    lambdas = {
        goal.callee: None
        for goal in checked.walk(procedure.body)
        if isinstance(goal, checked.ConstructClosure) and goal.callee.predicate.enclosing
    }
    inner = (dump_with_lambdas(procedure_of(head), procedure_of) for head in lambdas)
    return "\n".join((dump(procedure), *inner))


def _head_name(head: checked.ProcedureHead) -> str:
    return f"{head.predicate.symbol.name}-{head.mode_number}"


def _functor_name(functor: Functor) -> str:
    name = key_of(functor)[0]
    return json.dumps(name, ensure_ascii=False) if isinstance(functor, Literal) else str(name)


class _Dumper:
    """Variables without a name are numbered in the order in which they appear."""

    def __init__(self) -> None:
        self._numbers: dict[Variable, int] = {}

    def procedure(self, procedure: Procedure) -> Iterator[str]:
        head = procedure.head
        pairs = zip(procedure.parameters, head.flows, strict=True)
        parameters = ", ".join(f"{self._name(variable)}::{flow.value}" for variable, flow in pairs)
        kind = head.predicate.kind.value
        yield f"{kind} {_head_name(head)}({parameters}) is {head.determinism.value}"
        yield from self._goal(procedure.body, _INDENT)

    def _name(self, variable: Variable | None) -> str:
        if variable is None:
            return "_"
        return variable.name or f"V{self._numbers.setdefault(variable, len(self._numbers) + 1)}"

    def _applied(self, name: str, arguments: Iterable[Variable | None]) -> str:
        names = ", ".join(map(self._name, arguments))
        return f"{name}({names})" if names else name

    def _goal(self, goal: Goal, indent: str) -> Iterator[str]:
        inner = indent + _INDENT
        determinism = goal.determinism.value
        match goal:
            case checked.Conjunction(goals=[]):
                yield f"{indent}true"
            case checked.Conjunction():
                for part in goal.goals:
                    yield from self._goal(part, indent)
            case checked.Disjunction(goals=[]):
                yield f"{indent}fail"
            case checked.Disjunction():
                yield f"{indent}disjunction ({determinism})"
                for part in goal.goals:
                    yield from self._branch("or", part, indent)
            case checked.Switch():
                yield f"{indent}switch {self._name(goal.variable)} ({determinism})"
                for case in goal.cases:
                    label = f"case {', '.join(map(_functor_name, case.functors))}"
                    yield from self._branch(label, case.goal, indent)
            case checked.IfThenElse():
                for label, part in zip(("if", "then", "else"), checked.subgoals(goal), strict=True):
                    yield from self._branch(label, part, indent)
            case checked.Negation():
                yield from self._branch("not", goal.goal, indent)
            case checked.Commit():
                yield f"{indent}commit ({determinism})"
                yield from self._goal(goal.goal, inner)
            case _:
                note = "" if determinism == "det" else f" ({determinism})"
                yield f"{indent}{self._atom(goal)}{note}"

    def _branch(self, label: str, goal: Goal, indent: str) -> Iterator[str]:
        yield f"{indent}{label}  % {goal.path}"
        yield from self._goal(goal, indent + _INDENT)

    def _atom(self, goal: checked.AtomicGoal) -> str:
        match goal:
            case checked.Construct() | checked.Deconstruct():
                arrow = "<=" if isinstance(goal, checked.Construct) else "=>"
                name = self._name(goal.variable)
                return (
                    f"{name} {arrow} {self._applied(_functor_name(goal.functor), goal.arguments)}"
                )
            case checked.ConstructClosure():
                name = self._name(goal.variable)
                return f"{name} <= closure {self._applied(_head_name(goal.callee), goal.arguments)}"
            case checked.Assign():
                return f"{self._name(goal.target)} := {self._name(goal.source)}"
            case checked.Test():
                return f"{self._name(goal.left)} == {self._name(goal.right)}"
            case checked.Call():
                return self._applied(_head_name(goal.callee), goal.arguments)
            case checked.CallClosure():
                return self._applied("call", (goal.closure, *goal.arguments))
