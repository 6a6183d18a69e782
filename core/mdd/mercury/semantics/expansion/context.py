"""What the passes of expansion share while they work on one clause."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from mdd.base.source import Diagnostic, Span
from mdd.mercury.semantics.declarations import Predicate
from mdd.mercury.semantics.declaring.program import DeclaredProgram
from mdd.mercury.semantics.declaring.scope import ModuleScope
from mdd.mercury.semantics.expansion import tree
from mdd.mercury.semantics.expansion.state_variables import StateVariables
from mdd.mercury.semantics.typed import Variable
from mdd.mercury.semantics.types import VOID, Kind, Purity, Symbol
from mdd.mercury.syntax.terms import VariableTerm


class Malformed(Exception):
    """A goal or an expression cannot be read. It costs the smallest goal that holds it."""

    def __init__(self, diagnostic: Diagnostic) -> None:
        super().__init__(diagnostic.message)
        self.diagnostic = diagnostic


class ClauseContext:
    def __init__(self, predicate: Predicate, scope: ModuleScope, program: DeclaredProgram) -> None:
        self.predicate = predicate
        self.scope = scope
        self.program = program
        self.errors: list[Diagnostic] = []
        self.states = StateVariables(self.errors)
        self.has_try_goals = False
        self.written: set[Variable] = set()
        """The ordinary variables that the user named."""
        self.singletons_allowed: list[Span] = []
        self._visible: dict[str, Variable] = {}

    def use(self, term: VariableTerm) -> tree.Use:
        if term.name == "_":
            return fresh_use(term.span)
        return tree.Use(self._visible.get(term.name) or self._introduce(term), term.span)

    def _introduce(self, term: VariableTerm) -> Variable:
        variable = self._visible[term.name] = Variable(term.name, VOID, term.span)
        self.written.add(variable)
        return variable

    @contextmanager
    def quantifying(self, terms: Iterable[VariableTerm]) -> Iterator[None]:
        """Within the block these names are new variables."""
        hidden = {term.name: self._visible.get(term.name) for term in terms}
        for name in hidden:
            self._visible.pop(name, None)
        try:
            yield
        finally:
            for name, outer in hidden.items():
                self._visible.pop(name, None)
                if outer is not None:
                    self._visible[name] = outer

    def library_name(self, symbol: Symbol, kind: Kind, span: Span) -> tree.Name:
        """The name of a library predicate, which the clause's module need not import."""
        return tree.Name((symbol.module,), symbol.name, span, self.program.predicate(symbol, kind))

    def library_call(
        self,
        module: str,
        name: str,
        arguments: list[tree.Expression],
        span: Span,
        purity: Purity = Purity.PURE,
    ) -> tree.Goal:
        callee = self.library_name(Symbol(module, name, len(arguments)), Kind.PREDICATE, span)
        return tree.PredicateCall(callee, arguments, span, purity)


def fresh_use(span: Span) -> tree.Use:
    """The first occurrence of a new variable without a name."""
    return tree.Use(Variable(None, VOID, span), span)


def again(use: tree.Use) -> tree.Use:
    return tree.Use(use.variable, use.span)
