"""Calls that go straight past a procedure which only passes its arguments on.

Much of the library is of this kind: `map.search` calls `tree234.search`, and most functions call
the predicate of the same name.
"""

from __future__ import annotations

from dataclasses import replace

from mdd.mercury.engine.codegen.context import Context
from mdd.mercury.engine.codegen.target import Variant
from mdd.mercury.semantics import checked
from mdd.mercury.semantics.checked import Call, Flow, Procedure
from mdd.mercury.semantics.declarations import CodeOrigin
from mdd.mercury.semantics.types import substitute

_MOST_STEPS = 4


def forwarded(context: Context, goal: Call) -> Call:
    for _ in range(0 if context.records else _MOST_STEPS):
        predicate, routine = goal.callee.predicate, context.machine.routine(goal.callee)
        is_plain_code = predicate.origin is CodeOrigin.CLAUSES and routine.runs_its_clauses
        has_events = routine.has_events and context.variant is Variant.COUNTING
        if has_events or not is_plain_code or len(predicate.clauses) != 1:
            break
        assert routine.procedure is not None
        inner = _passed_on(goal, routine.procedure)
        if inner is None or context.machine.routine(inner.callee).inline:
            break
        goal = inner
    return goal


def _passed_on(goal: Call, procedure: Procedure) -> Call | None:
    body = procedure.body
    goals = body.goals if isinstance(body, checked.Conjunction) else [body]
    others = [part for part in goals if not isinstance(part, checked.Assign)]
    if len(others) != 1 or not isinstance(call := others[0], Call):
        return None
    names = dict(zip(procedure.parameters, goal.arguments, strict=True))
    for part in goals:
        if isinstance(part, checked.Assign):
            if (part.source in names) == (part.target in names):
                return None
            names[part.source] = names[part.target] = names.get(part.source) or names[part.target]
    if not all(argument in names for argument in call.arguments):
        return None
    types = dict(zip(procedure.type_parameters, goal.type_arguments, strict=True))
    inner = replace(
        goal,
        callee=call.callee,
        arguments=tuple(names[argument] for argument in call.arguments),
        type_arguments=tuple(substitute(type_, types) for type_ in call.type_arguments),
    )
    is_alike = (
        call.callee.determinism is goal.callee.determinism
        and not (call.type_results or goal.type_results)
        and Flow.FILL not in goal.callee.flows + call.callee.flows
        and set(checked.outputs_of(inner)) == set(checked.outputs_of(goal))
    )
    return inner if is_alike else None
