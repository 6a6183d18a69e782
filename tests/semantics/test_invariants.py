"""What checked.py promises of every procedure, tried on those of some library modules."""

import pytest

from mdd.mercury.semantics import checked
from tests.semantics.harness import load


def run_abstractly(goal, bound, lambdas):
    """The variables that are bound afterwards, or None if the goal cannot succeed."""
    parts = checked.subgoals(goal)
    if not (goal.determinism.can_redo or isinstance(goal, checked.Commit)):
        assert not any(part.determinism.can_redo for part in parts), goal.span
    match goal:
        case checked.Conjunction() | checked.Commit():
            for part in parts:
                assert not (type(part) is type(goal) is checked.Conjunction), part.span
                if bound is not None:
                    bound = run_abstractly(part, bound, lambdas)
        case checked.Disjunction() | checked.Switch():
            assert isinstance(goal, checked.Disjunction) or goal.variable in bound, goal.span
            bound = common([run_abstractly(part, bound, lambdas) for part in parts])
        case checked.IfThenElse():
            inside = run_abstractly(goal.condition, bound, lambdas)
            then = None if inside is None else run_abstractly(goal.then, inside, lambdas)
            bound = common([then, run_abstractly(goal.otherwise, bound, lambdas)])
        case checked.Negation():
            run_abstractly(goal.goal, bound, lambdas)
        case _:
            assert bound.issuperset(checked.inputs_of(goal)), goal.span
            bound = bound.union(checked.outputs_of(goal))
            if isinstance(goal, checked.ConstructClosure) and goal.callee.predicate.enclosing:
                lambdas.append(goal.callee)
    if bound is None or not goal.determinism.can_succeed:
        return None
    assert bound.issuperset(goal.binds), goal.span
    return bound


def common(alternatives):
    succeeding = [bound for bound in alternatives if bound is not None]
    return frozenset.intersection(*succeeding) if succeeding else None


def check_module(program, module):
    heads = [head for p in module.predicates if p.clauses for head in program.heads(p)]
    for head in heads:
        procedure = program.procedure(head)
        flows = list(zip(procedure.parameters, head.flows, strict=True))
        inputs = frozenset(variable for variable, flow in flows if flow.is_input)
        bound = run_abstractly(procedure.body, inputs, heads)
        assert bound is None or all(v in bound for v, flow in flows if flow.is_output), head
        assert head.determinism.can_redo or not procedure.body.determinism.can_redo, head
    return len(heads)


@pytest.mark.parametrize("name", ["list", "solutions", "exception"])
def test_every_variable_is_bound_before_it_is_read(name):
    program = load(f":- import_module {name}.")
    assert check_module(program, program.module(name)) > 0
