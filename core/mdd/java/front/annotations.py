"""Checks the JML among a method's statements: assertions, ghosts, and what a loop promises."""

from __future__ import annotations

import functools
import re
from abc import abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from mdd.java import program as ir
from mdd.java.front import jml, operators
from mdd.java.front.functions import assignment
from mdd.java.front.jml_expressions import Fragment, parse_expression
from mdd.java.front.switches import SwitchChecker
from mdd.java.front.tree import Node
from mdd.java.program import Overflow
from mdd.java.refusals import Refusal, unsupported
from mdd.java.types import Primitive

_NOTHING = ir.Block()
_COUNTS = ("\\count", "\\index")


@dataclass
class LoopChecks:
    """Statements for before a loop, and for the opening and the close of each iteration."""

    before: list[ir.Statement] = field(default_factory=list)
    opening: list[ir.Statement] = field(default_factory=list)
    closing: list[ir.Statement] = field(default_factory=list)


class AnnotationChecker(SwitchChecker):
    specification_overflow = Overflow.IS_EXACT
    """The arithmetic of the JML among the statements."""

    @abstractmethod
    def _statement(self, node: Node) -> ir.Statement: ...

    @functools.cached_property
    def _promises_of(self) -> dict[Node, list[jml.Clause]]:
        """The clauses that stand before each loop."""
        return {}

    @contextmanager
    def _as_specification(self) -> Iterator[None]:
        outer = self._overflow, self._has_suspects
        self._overflow, self._has_suspects = self.specification_overflow, False
        try:
            with self._at(None):
                yield
        finally:
            self._overflow, self._has_suspects = outer

    def _annotation(self, clause: jml.Clause) -> ir.Statement:
        try:
            with self._as_specification():
                return self._jml_statement(clause)
        except Refusal as refusal:
            self._method.contract_refusal = self._method.contract_refusal or refusal
            return _NOTHING

    def _jml_statement(self, clause: jml.Clause) -> ir.Statement:
        if clause.keyword in ("ghost", "set"):
            return self._ghost_statement(clause.argument)
        if clause.keyword == "unreachable":
            return ir.Assert(operators.FALSE, clause.argument.span)
        if clause.keyword not in ("assert", "check", "assume"):
            return _NOTHING
        condition = self.condition(parse_expression(clause.argument))
        if clause.keyword == "assume":
            return ir.Assume(condition)
        return ir.Assert(condition, clause.argument.span)

    def _ghost_statement(self, fragment: Fragment) -> ir.Statement:
        """One that is not understood is passed over, and takes its variable with it."""
        try:
            root = jml.parse_as_java(fragment)
            for error in root.syntax_errors():
                raise error
            return ir.Block(tuple(map(self._statement, root.children)))
        except Refusal:
            target = re.split(r"\W", fragment.text)[0]
            if self._members.field(self._owner, target):
                raise
            for scope in self._scopes:
                scope.pop(target, None)
            self._method.locals.pop(target, None)
            return _NOTHING

    def _loop_checks(self, loop: Node) -> LoopChecks:
        checks, clauses = LoopChecks(), self._promises_of.get(loop, [])
        with self._scope(), self._as_specification():
            if any(word in each.argument.text for each in clauses for word in _COUNTS):
                count = self._temporary(Primitive.INT)
                for word in _COUNTS:
                    self.bind(word, count)
                more = operators.binary("+", count, operators.integer(1), loop.span)
                checks.before.append(assignment(count, operators.integer(0)))
                checks.closing.append(assignment(count, more))
            for clause in clauses:
                try:
                    self._add_check(clause, loop, checks)
                except Refusal:
                    self._method.unchecked.append(clause.keyword)
        return checks

    def _add_check(self, clause: jml.Clause, loop: Node, checks: LoopChecks) -> None:
        span, written = clause.argument.span, parse_expression(clause.argument)
        words = re.findall(r"[\w$]+", clause.argument.text)
        if loop.kind == "enhanced_for_statement" and loop["name"].text in words:
            raise unsupported(span, "the variable of a for-each loop, between its iterations,")
        if clause.keyword in jml.LOOP_INVARIANTS:
            holds = ir.Assert(self.condition(written), span, complaint="breaks the loop invariant")
            is_do = loop.kind == "do_statement"
            for statements in [checks.opening] if is_do else [checks.before, checks.closing]:
                statements.append(holds)
        elif clause.keyword in jml.VARIANTS:
            now = self.check_as(written, Primitive.BIGINT)
            earlier = self._temporary(Primitive.BIGINT)
            is_natural = operators.binary(">=", earlier, operators.integer(0), span)
            has_fallen = operators.binary("<", now, earlier, span)
            checks.opening += [
                assignment(earlier, now),
                ir.Assert(is_natural, span, complaint=f"takes `{span.text}` below zero"),
            ]
            checks.closing.append(
                ir.Assert(has_fallen, span, complaint=f"does not decrease `{span.text}`")
            )
        else:
            raise unsupported(span, f"`{clause.keyword}`")
