"""Purity checking.

    p(X) :- impure q(X).        error, unless `p` is declared impure or promised pure

Every call says how impure its callee is, and no clause or lambda is less pure than it claims.
"""

from __future__ import annotations

from collections.abc import Iterable

from mdd.base.source import Diagnostic
from mdd.mercury.semantics.declarations import CodeOrigin, Predicate
from mdd.mercury.semantics.expansion import tree
from mdd.mercury.semantics.typecheck import messages
from mdd.mercury.semantics.typecheck.meanings import Role
from mdd.mercury.semantics.typecheck.store import Store
from mdd.mercury.semantics.typed import ScopeKind
from mdd.mercury.semantics.types import Purity

_PURE = Purity.PURE


def purity_errors(rule: tree.Rule, predicate: Predicate, store: Store) -> list[Diagnostic]:
    checker = _PurityChecker(store)
    purity = checker.worst([*rule.arguments, rule.body])
    is_trusted = predicate.promised_purity is not None or predicate.origin is CodeOrigin.GOAL
    if purity > predicate.purity and not is_trusted:
        checker.errors.append(messages.predicate_not_pure(predicate, purity))
    return checker.errors


class _PurityChecker:
    def __init__(self, store: Store) -> None:
        self.errors: list[Diagnostic] = []
        self._readings = store.readings

    def worst(self, nodes: Iterable[tree.Node], allowed: Purity = _PURE) -> Purity:
        worst = _PURE
        for node in nodes:
            if not isinstance(node, tree.Use) and (purity := self._purity(node, allowed)) > worst:
                worst = purity
        return worst

    def _purity(self, node: tree.Node, allowed: Purity) -> Purity:
        """`allowed` is the annotation of the unification whose side `node` is."""
        match node:
            case tree.Application():
                return self._call(node, self._callee_purity(node), allowed)
            case tree.PredicateCall():
                return self._call(node, self._callee_purity(node), node.purity)
            case tree.Unification():
                return self.worst((node.left, node.right), node.purity)
            case tree.ClosureCall():
                return self._call(node, node.purity, node.purity)
            case tree.ClosureApplication():
                return self._call(node, node.purity, allowed)
            case tree.Annotated():
                return self._purity(node.expression, allowed)
            case tree.Lambda():
                inside = self.worst(tree.parts(node))
                if inside > node.purity:
                    self.errors.append(messages.lambda_not_pure(node, inside))
                return _PURE
            case tree.Scope(kind=ScopeKind.PROMISE_PURITY | ScopeKind.TRACE):
                self._purity(node.goal, _PURE)
                return node.purity
        return self.worst(tree.parts(node))

    def _call(self, node: tree.Node, actual: Purity, annotated: Purity) -> Purity:
        if actual > annotated:
            self.errors.append(messages.missing_purity_annotation(node, actual))
        return max(actual, self.worst(tree.parts(node)))

    def _callee_purity(self, node: tree.Application | tree.PredicateCall) -> Purity:
        meaning = self._readings[node].meaning
        if isinstance(meaning.target, Predicate) and meaning.role is Role.CALL:
            return meaning.target.purity
        return _PURE
