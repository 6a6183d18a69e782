"""A goal that the user typed, made into a predicate of its own.

append(X, [1], Y), print(Y, !IO)        goal(X, Y, !IO) :- append(X, [1], Y), print(Y, !IO).
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from itertools import count

from mdd.mercury.semantics.declarations import Clause, ClauseForm, CodeOrigin, Predicate, Signature
from mdd.mercury.semantics.expansion import expand_clause, tree
from mdd.mercury.semantics.typecheck.clauses import ClauseWalker
from mdd.mercury.semantics.typecheck.meanings import Vocabulary
from mdd.mercury.semantics.typecheck.solver import Solver
from mdd.mercury.semantics.typecheck.store import Store
from mdd.mercury.semantics.typecheck.unification import (
    Bindings,
    Closer,
    OpenType,
    Shape,
    Unknown,
    opened,
)
from mdd.mercury.semantics.types import (
    IO_STATE,
    Kind,
    Symbol,
    Type,
    TypeVariable,
    distinct_variables,
)
from mdd.mercury.syntax.terms import Compound, Term, VariableTerm, variables_in

_IO = "IO"


def goal_predicate(term: Term, given: Mapping[str, Type], vocabulary: Vocabulary) -> Predicate:
    span, scope = term.span, vocabulary.scope
    predicate = Predicate(
        Symbol(scope.module, "goal", 0), Kind.PREDICATE, span, origin=CodeOrigin.GOAL
    )
    state = (Compound("!", (VariableTerm(_IO, span),), span, span),) if _does_io(term) else ()
    clause = Clause(state, None, term, ClauseForm.RULE, span, span)
    body = expand_clause(clause, predicate, scope, vocabulary.program).rule.body
    visible = _bound_on_every_path(body)
    written = dict.fromkeys(variable.name for variable in variables_in(term))
    outputs = [name for name in written if name in visible and name[0] != "_" and name not in given]
    arguments = [VariableTerm(name, span) for name in (*given, *outputs)]
    predicate.clauses = [replace(clause, arguments=(*arguments, *state))]
    known: list[Type | None] = [
        *given.values(),
        *[None] * len(outputs),
        *[IO_STATE] * 2 * len(state),
    ]
    predicate.symbol = predicate.symbol._replace(arity=len(known))
    predicate.signature = _signature(predicate, known, vocabulary)
    return predicate


def _does_io(term: Term) -> bool:
    waiting = [term]
    while waiting:
        match waiting.pop():
            case Compound("!" | "!." | "!:", (VariableTerm(name),)) if name == _IO:
                return True
            case Compound(_, arguments):
                waiting += arguments
    return False


def _bound_on_every_path(node: tree.Node) -> set[str | None]:
    """The names of the variables that could have a value once the goal has succeeded."""
    if isinstance(node, tree.Use):
        return {node.variable.name}
    if isinstance(node, tree.Lambda | tree.Negation | tree.Enclosed):
        return set()
    branches = tree.branches(node) if isinstance(node, tree.Branching) else [tree.parts(node)]
    paths = [
        {name for part in branch for name in _bound_on_every_path(part)} for branch in branches
    ]
    return set.intersection(*paths) if paths else set()


def _signature(predicate: Predicate, known: list[Type | None], vocabulary: Vocabulary) -> Signature:
    """Outputs get the types that the goal gives them; those it unpacks are existential."""
    parameters = distinct_variables(type_ for type_ in known if type_ is not None)
    bindings: Bindings = {parameter.name: Shape(parameter) for parameter in parameters}
    head: list[OpenType] = [
        Unknown() if type_ is None else opened(vocabulary.scope.expand(type_), bindings)
        for type_ in known
    ]
    clause = expand_clause(predicate.clauses[0], predicate, vocabulary.scope, vocabulary.program)
    solver = Solver(Store(vocabulary, count(1)))
    ClauseWalker(clause.rule, predicate, solver, bindings).walk(head)
    solver.settle()
    undetermined = (TypeVariable(f"_{number}") for number in count(1))
    closer = Closer(lambda: next(undetermined)) if solver.errors else Closer()
    arguments = closer.close_all(head)
    mentioned = distinct_variables(arguments)
    return Signature(arguments, parameters, tuple(v for v in mentioned if v not in parameters))
