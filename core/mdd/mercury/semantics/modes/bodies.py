"""Mode analysis of all the clauses of one procedure."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace

from mdd.base.records import immutable
from mdd.base.source import Diagnostic
from mdd.mercury.semantics import moded, typed
from mdd.mercury.semantics.modes.bindings import Obstacle
from mdd.mercury.semantics.modes.goals import GoalAnalyser
from mdd.mercury.semantics.modes.lattice import are_same
from mdd.mercury.semantics.modes.occurrences import Occurrences, flattened, own_variables, walk
from mdd.mercury.semantics.modes.signatures import Environment, ModeSignature
from mdd.mercury.semantics.modes.states import State
from mdd.mercury.semantics.typed import TypedClause, TypedPredicate, Variable


@immutable
class AnalysedBody:
    """`exits` has the states of the arguments after each clause that can succeed."""

    procedure: moded.Procedure
    exits: list[list[State]]
    errors: list[Diagnostic]


def is_for_mode(environment: Environment, clause: TypedClause, signature: ModeSignature) -> bool:
    if clause.modes is None:
        return True
    written = environment.insts.transitions(clause.modes, {})
    return all(
        are_same(mine.initial, its.initial, environment.shapes)
        and are_same(mine.final, its.final, environment.shapes)
        for mine, its in zip(written, signature.transitions, strict=True)
    )


def _without_head_aliases(
    head: tuple[Variable, ...], clause: TypedClause
) -> tuple[tuple[Variable, ...], TypedClause]:
    """Lets the variables written in the head of an only clause be the parameters themselves."""
    counts = Counter(variable for goal in walk(clause.goal) for variable in own_variables(goal))
    parameters = list(head)
    kept = []
    for goal in flattened([clause.goal]):
        if isinstance(goal, typed.UnifyVariables):
            old, new = (goal.left, goal.right) if goal.left in head else (goal.right, goal.left)
            if old in head and counts[old] == 1 and new not in parameters and new not in head:
                parameters[head.index(old)] = new
                continue
        kept.append(goal)
    return tuple(parameters), replace(clause, goal=typed.Conjunction(kept, clause.goal.span))


def analyse_body(
    environment: Environment, source: TypedPredicate, signature: ModeSignature
) -> AnalysedBody:
    """The final states are checked only if the mode was written. An error costs its clause."""
    predicate, head, modes = source.predicate, source.head, signature.transitions
    clauses = [clause for clause in source.clauses if is_for_mode(environment, clause, signature)]
    if len(clauses) == 1:
        head, clauses[0] = _without_head_aliases(head, clauses[0])
    occurrences = Occurrences(head, [clause.goal for clause in clauses])
    analyser = GoalAnalyser(environment, predicate, occurrences)
    disjuncts = []
    exits = []
    errors = []
    for clause in clauses:
        try:
            goal = analyser.body(clause.goal, head, modes)
            if signature.written:
                analyser.check_final_states(predicate, head, modes, goal, clause.clause.head_span)
        except Obstacle as obstacle:
            errors.append(obstacle.diagnostic())
        else:
            disjuncts.append(moded.conjoin([goal], clause.clause.span))
            if analyser.bindings.is_reachable:
                exits.append([analyser.bindings[parameter] for parameter in head])
        analyser.bindings.undo(0)
        analyser.bindings.with_shared_holes.clear()
    spans = tuple(clause.clause.span for clause in clauses)
    is_one_text = bool(spans) and spans[0].source is spans[-1].source
    whole = spans[0].through(spans[-1]) if is_one_text else predicate.span
    procedure = moded.Procedure(
        signature.head,
        head,
        disjuncts[0] if len(disjuncts) == 1 else moded.disjoin(disjuncts, whole),
        signature.span,
        spans,
        [clause.clause.head_span for clause in clauses],
        source.type_results,
    )
    return AnalysedBody(procedure, exits, errors)
