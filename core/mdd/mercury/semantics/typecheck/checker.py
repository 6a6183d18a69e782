"""The type checker of one program. It runs the passes on a predicate when first asked for it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from contextlib import suppress
from itertools import count

from mdd.base.cpython.headroom import headroom
from mdd.base.source import Diagnostic
from mdd.mercury.semantics.declarations import CodeOrigin, Predicate, Signature
from mdd.mercury.semantics.declaring.messages import Fault, is_for_want_of_import
from mdd.mercury.semantics.declaring.program import DeclaredProgram
from mdd.mercury.semantics.declaring.scope import ModuleScope
from mdd.mercury.semantics.expansion import ExpandedClause, expand_clause
from mdd.mercury.semantics.typecheck.flattening import Flattener
from mdd.mercury.semantics.typecheck.formats import format_warnings
from mdd.mercury.semantics.typecheck.heads import head_variables, replaced_variables
from mdd.mercury.semantics.typecheck.inference import Inference
from mdd.mercury.semantics.typecheck.meanings import Vocabulary
from mdd.mercury.semantics.typecheck.occurrences import Occurrence, occurrences_in
from mdd.mercury.semantics.typecheck.purity import purity_errors
from mdd.mercury.semantics.typecheck.queries import goal_predicate
from mdd.mercury.semantics.typecheck.signatures import SignatureChecker, Typing
from mdd.mercury.semantics.typecheck.unification import TypeTooLarge
from mdd.mercury.semantics.typed import TypedClause, TypedPredicate
from mdd.mercury.semantics.types import MAX_TYPE_SIZE, Type, substitute
from mdd.mercury.syntax.terms import Term


class TypeChecker:
    def __init__(self, program: DeclaredProgram) -> None:
        self._program = program
        self._typed: dict[Predicate, TypedPredicate] = {}
        self._vocabularies: dict[ModuleScope, Vocabulary] = {}
        self._inference = Inference(
            lambda predicate: self._expanded(predicate, program.scope_of(predicate)),
            lambda predicate: self._vocabulary(program.scope_of(predicate)),
        )

    def typed(self, predicate: Predicate) -> TypedPredicate:
        """Its errors and warnings go to the program, once."""
        if predicate not in self._typed:
            with headroom():
                self._typed[predicate] = self._check(predicate, self._program.scope_of(predicate))
        return self._typed[predicate]

    def typed_goal(
        self, term: Term, given: Mapping[str, Type], scope: ModuleScope
    ) -> TypedPredicate:
        """The goal as a predicate of the given variables, then its own, then any I/O state."""
        with headroom():
            predicate = goal_predicate(term, given, self._vocabulary(scope))
            self._typed[predicate] = self._check(predicate, scope)
        return self._typed[predicate]

    def signature(self, predicate: Predicate) -> Signature:
        """The declared signature, or else the inferred one."""
        with headroom():
            return self._inference.signature(predicate)

    def occurrences(self, predicate: Predicate) -> list[Occurrence]:
        """What the names in its clauses refer to, as far as errors allow. Nothing is reported."""
        scope = self._program.scope_of(predicate)
        with headroom(), suppress(TypeTooLarge):
            typings = self._checker(predicate, scope).typings(self._expanded(predicate, scope))
            return [occurrence for typing in typings for occurrence in occurrences_in(typing)]
        return []

    def _vocabulary(self, scope: ModuleScope) -> Vocabulary:
        if scope not in self._vocabularies:
            self._vocabularies[scope] = Vocabulary(scope, self._program, self._inference.signature)
        return self._vocabularies[scope]

    def _expanded(self, predicate: Predicate, scope: ModuleScope) -> list[ExpandedClause]:
        return [expand_clause(each, predicate, scope, self._program) for each in predicate.clauses]

    def _checker(self, predicate: Predicate, scope: ModuleScope) -> SignatureChecker:
        signature = self._inference.signature(predicate)
        return SignatureChecker(predicate, signature, self._vocabulary(scope), count(1))

    def _check(self, predicate: Predicate, scope: ModuleScope) -> TypedPredicate:
        try:
            return self._check_clauses(predicate, scope)
        except TypeTooLarge:
            self._report([Fault.TYPE_TOO_LARGE.at(predicate.span, limit=MAX_TYPE_SIZE)])
            types = self._checker(predicate, scope).argument_types
            head = head_variables([], types, predicate.span)
            return TypedPredicate(predicate, head, [], has_errors=True)

    def _check_clauses(self, predicate: Predicate, scope: ModuleScope) -> TypedPredicate:
        checker = self._checker(predicate, scope)
        clauses = self._expanded(predicate, scope)
        self._report(error for clause in clauses for error in clause.errors)
        readable = [clause for clause in clauses if not clause.errors]
        if predicate in self._inference.failures:
            self._report([self._inference.failures[predicate]])
            readable = []
        elif predicate.origin is CodeOrigin.CLAUSES and not predicate.in_library:
            self._report(warning for clause in readable for warning in clause.warnings)
        rules = [clause.rule for clause in readable]
        head = head_variables(rules, checker.argument_types, predicate.span)
        result = TypedPredicate(predicate, head, [])
        for typing in checker.typings(readable):
            errors = self._type_errors(typing) or _purity_errors(typing, predicate)
            self._report(errors or typing.warnings)
            if not errors:
                _add_clauses(result, typing)
                for each in () if predicate.in_library else typing.clauses:
                    self._report(format_warnings(each.rule, typing.store))
        result.has_errors = len(result.clauses) < len(clauses)
        return result

    def _type_errors(self, typing: Typing) -> list[Diagnostic]:
        """A clause that inference gave up may also clash with a signature found without it."""
        given_up = self._inference.given_up
        causes = [error for each in typing.clauses for error in given_up.get(each.clause, ())]
        errors = causes if causes and typing.errors else typing.errors
        return [error for error in errors if is_for_want_of_import(error)] or errors

    def _report(self, diagnostics: Iterable[Diagnostic]) -> None:
        for diagnostic in dict.fromkeys(diagnostics):
            self._program.report(diagnostic)


def _purity_errors(typing: Typing, predicate: Predicate) -> list[Diagnostic]:
    return [e for each in typing.clauses for e in purity_errors(each.rule, predicate, typing.store)]


def _add_clauses(result: TypedPredicate, typing: Typing) -> None:
    signature = result.predicate.signature
    if signature is not None and signature.existentials:
        result.type_results = typing.type_results
        chosen = dict(zip(signature.existentials, typing.type_results, strict=True))
        for variable in result.head:
            variable.type = substitute(variable.type, chosen)
    for clause in typing.clauses:
        goal = Flattener(typing.store).clause(clause.rule, result.head, clause.clause.span)
        replaced = replaced_variables(clause.rule, result.head)
        result.clauses.append(TypedClause(clause.clause, goal, clause.rule.modes, replaced))
