"""Inference of the signatures that were not declared.

    twice(F, X) = F(F(X)).        :- func twice(func(T1) = T1, T1) = T1.

Each predicate starts with the most general signature. Its clauses are checked against the current
signatures of its callees, its own is generalised from the result, and its callers are checked
again, until nothing changes. So recursion may be mutual and polymorphic. Errors in clauses are not
reported here: the clauses are checked once more against the signature that was found.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import field
from itertools import count

from mdd.base.records import entity
from mdd.base.source import Diagnostic
from mdd.mercury.semantics.declarations import Clause, Predicate, Signature
from mdd.mercury.semantics.expansion import ExpandedClause
from mdd.mercury.semantics.typecheck import messages
from mdd.mercury.semantics.typecheck.classes import OpenConstraint
from mdd.mercury.semantics.typecheck.clauses import ClauseWalker
from mdd.mercury.semantics.typecheck.meanings import Vocabulary
from mdd.mercury.semantics.typecheck.solver import Solver
from mdd.mercury.semantics.typecheck.store import Store
from mdd.mercury.semantics.typecheck.unification import (
    Closer,
    OpenType,
    Shape,
    TypeTooLarge,
    Unknown,
    leaves_of,
    unknowns_of,
)
from mdd.mercury.semantics.types import (
    Constraint,
    Kind,
    Type,
    TypeVariable,
    distinct_variables,
    substitute,
)

MAX_REVISIONS = 60
MAX_SIGNATURE_SIZE = 2000


@entity
class _Estimate:
    signature: Signature
    clauses: list[ExpandedClause]
    callers: dict[Predicate, None] = field(default_factory=dict)
    revisions: int = 0


class Inference:
    def __init__(
        self,
        clauses_of: Callable[[Predicate], list[ExpandedClause]],
        vocabulary_of: Callable[[Predicate], Vocabulary],
    ) -> None:
        self.failures: dict[Predicate, Diagnostic] = {}
        """The predicates whose types grow for ever. They keep the most general signature."""
        self.given_up: dict[Clause, list[Diagnostic]] = {}
        """The errors of clauses that have no part in the signature of their predicate."""
        self._clauses_of = clauses_of
        self._vocabulary_of = vocabulary_of
        self._estimates: dict[Predicate, _Estimate] = {}
        self._waiting: dict[Predicate, None] = {}
        self._current: Predicate | None = None

    def signature(self, predicate: Predicate) -> Signature:
        """The signature, which is only an estimate if another is being inferred."""
        if predicate.signature is not None:
            return predicate.signature
        if predicate not in self._estimates:
            clauses = [clause for clause in self._clauses_of(predicate) if not clause.errors]
            self._estimates[predicate] = _Estimate(_most_general(predicate), clauses)
            self._waiting[predicate] = None
        estimate = self._estimates[predicate]
        if self._current is None:
            self._run()
        else:
            estimate.callers[self._current] = None
        return estimate.signature

    def _run(self) -> None:
        try:
            while self._waiting:
                self._current, _ = self._waiting.popitem()
                if self._current not in self.failures:
                    self._revise(self._current, self._estimates[self._current])
        finally:
            self._current = None
        for predicate, estimate in self._estimates.items():
            predicate.signature = estimate.signature
        self._estimates.clear()

    def _revise(self, predicate: Predicate, estimate: _Estimate) -> None:
        try:
            signature = self._from_clauses(predicate, estimate)
        except TypeTooLarge:
            signature = None
        if signature is not None and _is_same(signature, estimate.signature):
            return
        estimate.revisions += 1
        if signature is None or estimate.revisions > MAX_REVISIONS:
            self.failures[predicate] = messages.inference_diverges(predicate)
            signature = _most_general(predicate)
        estimate.signature = signature
        self._waiting.update(estimate.callers)

    def _from_clauses(self, predicate: Predicate, estimate: _Estimate) -> Signature | None:
        """None if it is too large. A clause with an error is given up for good."""
        while True:
            solver = Solver(Store(self._vocabulary_of(predicate), count(1)))
            head: list[OpenType] = [Unknown() for _ in estimate.signature.arguments]
            faulty = _first_faulty(estimate.clauses, predicate, solver, head)
            if faulty is None:
                return _generalised(head, solver.store)
            estimate.clauses.remove(faulty)
            self.given_up[faulty.clause] = solver.errors


def _first_faulty(
    clauses: list[ExpandedClause], predicate: Predicate, solver: Solver, head: list[OpenType]
) -> ExpandedClause | None:
    for clause in clauses:
        ClauseWalker(clause.rule, predicate, solver, {}).walk(head)
        if solver.errors:
            return clause
    solver.settle(is_inferring=True)
    if not solver.errors:
        return None
    place = solver.errors[0].span
    return next((each for each in clauses if each.clause.span.encloses(place)), clauses[-1])


def _most_general(predicate: Predicate) -> Signature:
    arity = predicate.symbol.arity + (predicate.kind is Kind.FUNCTION)
    variables = tuple(TypeVariable(f"T{number + 1}") for number in range(arity))
    return Signature(variables, variables)


def _generalised(head: list[OpenType], store: Store) -> Signature | None:
    """Unknowns become parameters, and the types that the clauses unpack become existential."""
    names = (TypeVariable(f"T{number}") for number in count(1))
    closer = Closer(lambda: next(names))
    arguments = closer.close_all(head)
    if _exceeds(arguments, MAX_SIGNATURE_SIZE):
        return None
    leaves = leaves_of(head)
    unpacked = [s.head for s in leaves if isinstance(s, Shape) and isinstance(s.head, TypeVariable)]
    renaming = {variable: next(names) for variable in dict.fromkeys(unpacked)}
    in_head = set(unknowns_of(head))
    required = [c for c in store.required if in_head.intersection(unknowns_of(c.arguments))]
    constraints = _closed(required, closer, renaming)
    existentials = tuple(renaming.values())
    provided = _closed(store.assumed, closer, renaming)
    arguments = tuple(substitute(argument, renaming) for argument in arguments)
    mentioned = distinct_variables([*arguments, *(a for c in constraints for a in c.arguments)])
    return Signature(
        arguments,
        tuple(variable for variable in mentioned if variable not in existentials),
        existentials,
        constraints,
        tuple(c for c in provided if set(distinct_variables(c.arguments)) <= set(mentioned)),
    )


def _closed(
    constraints: list[OpenConstraint], closer: Closer, renaming: dict[TypeVariable, TypeVariable]
) -> tuple[Constraint, ...]:
    closed = {
        Constraint(c.type_class, tuple(substitute(closer.close(a), renaming) for a in c.arguments))
        for c in constraints
    }
    return tuple(sorted(closed, key=repr))


def _exceeds(types: Sequence[Type], limit: int) -> bool:
    waiting = list(types)
    for _ in range(limit):
        if not waiting:
            return False
        type_ = waiting.pop()
        if not isinstance(type_, TypeVariable):
            waiting += type_.arguments
    return True


def _is_same(first: Signature, second: Signature) -> bool:
    return (
        first.arguments == second.arguments
        and first.existentials == second.existentials
        and first.constraints == second.constraints
        and first.existential_constraints == second.existential_constraints
    )
