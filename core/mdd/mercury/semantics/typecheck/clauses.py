"""The walk over an expanded clause that states what its types must satisfy.

Each expression is checked against the type that its place expects, so an error is reported at the
smallest expression that is wrong. The walk goes on after an error.
"""

from __future__ import annotations

from collections.abc import Sequence

from mdd.base.source import Diagnostic
from mdd.mercury.semantics.declarations import Predicate
from mdd.mercury.semantics.expansion import tree
from mdd.mercury.semantics.typecheck import messages, mismatch_hints, name_hints
from mdd.mercury.semantics.typecheck.coercions import Conversion
from mdd.mercury.semantics.typecheck.search import Choice
from mdd.mercury.semantics.typecheck.solver import Solver
from mdd.mercury.semantics.typecheck.store import NamedNode
from mdd.mercury.semantics.typecheck.unification import (
    Bindings,
    ClosureHead,
    OpenType,
    Shape,
    Unknown,
    opened,
    resolved,
)
from mdd.mercury.semantics.types import Kind

MAX_ERRORS = 10
"""Further errors in a clause mostly follow from the first ones."""


class ClauseWalker:
    """`type_variables` are those of the signature, which a type qualification may name."""

    def __init__(
        self, rule: tree.Rule, predicate: Predicate, solver: Solver, type_variables: Bindings
    ) -> None:
        self._rule = rule
        self._predicate = predicate
        self._solver = solver
        self._store = solver.store
        self._unify = solver.store.unifier.unify
        self._type_variables = dict(type_variables)
        self._undefined: dict[NamedNode, list[OpenType]] = {}

    def walk(self, head_types: Sequence[OpenType]) -> None:
        self._expressions(self._rule.arguments, head_types)
        self._solver.propagate()
        self._goal(self._rule.body)
        self._report_undefined()

    def _goal(self, goal: tree.Goal) -> None:
        match goal:
            case tree.PredicateCall():
                self._name(goal, None)
            case tree.Unification():
                self._unification(goal)
            case tree.Conjunction() | tree.Disjunction():
                for part in goal.goals:
                    self._goal(part)
            case tree.IfThenElse():
                self._goal(goal.condition)
                self._goal(goal.then)
                self._goal(goal.otherwise)
            case tree.ClosureCall():
                self._closure_call(goal, Kind.PREDICATE, [])
            case tree.Negation() | tree.Enclosed():
                self._goal(goal.goal)
            case tree.Scope():
                self._goal(goal.goal)
                for use in goal.variables:
                    self._expression(use, Unknown())
        self._solver.propagate()

    def _unification(self, goal: tree.Unification) -> None:
        left, right = goal.left, goal.right
        if isinstance(right, tree.Use) and not isinstance(left, tree.Use):
            left, right = right, left
        shared = Unknown()
        self._expression(left, shared)
        self._expression(right, shared)

    def _expressions(self, terms: Sequence[tree.Expression], types: Sequence[OpenType]) -> None:
        for term, type_ in zip(terms, types, strict=False):
            self._expression(term, type_)

    def _expression(self, term: tree.Expression, expected: OpenType) -> None:
        if isinstance(term, tree.Use):
            known = self._store.variable_types.setdefault(term.variable, expected)
            if known is not expected:
                self._expect(term, known, expected)
            return
        self._store.expression_types[term] = expected
        match term:
            case tree.Application():
                self._name(term, expected)
            case tree.Constant():
                self._expect(term, opened(term.type, {}), expected)
            case tree.Lambda():
                types = _unknowns(term.parameters)
                self._expect(term, Shape(ClosureHead(term.kind, term.purity), types), expected)
                self._expressions(term.parameters, types)
                self._goal(term.body)
            case tree.ClosureApplication():
                result = Unknown()
                self._closure_call(term, Kind.FUNCTION, [result])
                self._expect(term, result, expected)
            case tree.Conditional():
                self._goal(term.condition)
                self._expression(term.then, expected)
                self._expression(term.otherwise, expected)
            case tree.Accompanied():
                self._expression(term.expression, expected)
                self._goal(term.goal)
            case tree.Both():
                self._expression(term.left, expected)
                self._expression(term.right, expected)
            case tree.Annotated():
                annotation = opened(term.type, self._type_variables)
                self._expect(term, annotation, expected)
                self._expression(term.expression, annotation)
            case tree.Coercion():
                source = Unknown()
                self._expression(term.expression, source)
                self._store.conversions.append(Conversion(source, expected, term.span))

    def _closure_call(
        self, call: tree.ClosureCall | tree.ClosureApplication, kind: Kind, result: list[OpenType]
    ) -> None:
        types = _unknowns(call.arguments)
        self._expression(call.closure, Shape(ClosureHead(kind, call.purity), types + result))
        self._expressions(call.arguments, types)

    def _name(self, node: NamedNode, expected: OpenType | None) -> None:
        """`expected` is None for a goal."""
        vocabulary = self._store.vocabulary
        arity = len(node.arguments)
        meanings = vocabulary.meanings(node.name, arity, expected is None, self._predicate)
        if len(meanings) == 1:
            types = self._store.adopt(node, meanings[0])
            if expected is not None and isinstance(node, tree.Application):
                self._expect(node, types[-1], expected)
            self._expressions(node.arguments, types)
            return
        types = _unknowns(node.arguments)
        self._expressions(node.arguments, types)
        all_types = types if expected is None else [*types, expected]
        if meanings:
            self._solver.offer(Choice(node, all_types, meanings, meanings))
        else:
            self._undefined[node] = all_types

    def _report_undefined(self) -> None:
        """This waits for the end of the clause, since the types there say what to import."""
        errors: dict[tuple[str, int], Diagnostic] = {}
        for node in sorted(self._undefined, key=lambda node: node.span.start):
            key = str(node.name), len(node.arguments)
            if key not in errors and len(errors) < MAX_ERRORS:
                hint = name_hints.for_undefined(node, self._undefined[node], self._store)
                errors[key] = hint.added_to(messages.undefined_name(node))
        self._solver.errors += errors.values()

    def _expect(self, term: tree.Expression, actual: OpenType, expected: OpenType) -> None:
        if not self._unify(actual, expected) and len(self._solver.errors) < MAX_ERRORS:
            self._solver.errors.append(self._mismatch(term, actual, expected))

    def _mismatch(self, term: tree.Expression, actual: OpenType, expected: OpenType) -> Diagnostic:
        rule = self._rule
        nodes = tree.walk(*rule.arguments, rule.body)
        parent = next((node for node in nodes if term in tree.parts(node)), None)
        if parent is None:
            place = messages.place_in_head(rule.arguments.index(term), self._predicate)
        else:
            place = messages.place_in(parent, term)
        clash = mismatch_hints.Clash(term, parent, resolved(actual), resolved(expected))
        hint = mismatch_hints.for_clash(clash, self._store)
        return hint.added_to(messages.mismatch(term, actual, expected, place))


def _unknowns(terms: Sequence[tree.Expression]) -> list[OpenType]:
    return [Unknown() for _ in terms]
