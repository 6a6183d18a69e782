"""Checking clauses against the signature of their predicate."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from mdd.base.records import immutable
from mdd.base.source import Diagnostic
from mdd.mercury.semantics.declarations import Predicate, Signature
from mdd.mercury.semantics.expansion import ExpandedClause
from mdd.mercury.semantics.typecheck.classes import opened_constraints
from mdd.mercury.semantics.typecheck.clauses import ClauseWalker
from mdd.mercury.semantics.typecheck.meanings import Vocabulary
from mdd.mercury.semantics.typecheck.solver import Solver
from mdd.mercury.semantics.typecheck.store import Store
from mdd.mercury.semantics.typecheck.unification import Bindings, Closer, Shape, Unknown, opened
from mdd.mercury.semantics.types import Type, distinct_variables


@immutable
class Typing:
    """The types of some clauses. `type_results` is what they make the existential types."""

    clauses: Sequence[ExpandedClause]
    store: Store
    errors: list[Diagnostic]
    warnings: list[Diagnostic]
    type_results: tuple[Type, ...]


class SignatureChecker:
    def __init__(
        self,
        predicate: Predicate,
        signature: Signature,
        vocabulary: Vocabulary,
        serials: Iterator[int],
    ) -> None:
        self._predicate = predicate
        self._signature = signature
        self._vocabulary = vocabulary
        self._serials = serials
        self.argument_types = vocabulary.expanded(signature.arguments)
        mentioned = distinct_variables(signature.arguments)
        self._rigid: Bindings = {v.name: Shape(v) for v in (*signature.parameters, *mentioned)}

    def typings(self, clauses: list[ExpandedClause]) -> Iterator[Typing]:
        """Each clause is checked alone, unless they must agree on existential types."""
        if self._signature.existentials and clauses:
            yield self._check_together(clauses)
        else:
            for clause in clauses:
                yield self._check_together([clause])

    def _check_together(self, clauses: list[ExpandedClause]) -> Typing:
        signature, vocabulary = self._signature, self._vocabulary
        store = Store(vocabulary, self._serials)
        solver = Solver(store)
        bindings = {**self._rigid, **{v.name: Unknown() for v in signature.existentials}}
        span = clauses[0].clause.head_span
        if signature.constraints:
            given = vocabulary.expanded_constraints(signature.constraints)
            store.assume(opened_constraints(given, bindings, span))
        head_types = [opened(type_, bindings) for type_ in self.argument_types]
        for clause in clauses:
            ClauseWalker(clause.rule, self._predicate, solver, bindings).walk(head_types)
        if signature.existential_constraints:
            promised = vocabulary.expanded_constraints(signature.existential_constraints)
            store.required += opened_constraints(promised, bindings, span)
        solver.settle()
        results = Closer().close_all(bindings[v.name] for v in signature.existentials)
        return Typing(clauses, store, solver.errors, solver.warnings, results)
