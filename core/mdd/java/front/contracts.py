"""Checks the JML before a method, and adds what JML takes for granted."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from contextlib import suppress

from mdd.base.source import Span
from mdd.java import program as ir
from mdd.java.front import jml, operators, reading, surface
from mdd.java.front.bodies import Checker
from mdd.java.front.declarations import ClassDeclaration, MethodDeclaration, annotations_of
from mdd.java.front.frames import read_frame
from mdd.java.front.jml_expressions import Fragment, parse_definitions, parse_expression
from mdd.java.front.tree import Node
from mdd.java.program import Overflow, Relation
from mdd.java.refusals import Refusal
from mdd.java.types import ClassType, Type, is_reference, is_scalar, widens

_SIGNAL = re.compile(r"\(\s*([\w.$]+)\s*([\w$]*)\s*\)\s*")
_THROWABLE = ClassType("Throwable")


def arithmetic_mode(prefix: str, modifiers: frozenset[str], owner: ClassDeclaration) -> Overflow:
    """`prefix` is `spec` or `code`. The nearest modifier holds."""
    for said in (modifiers, *(each.modifiers for each in owner.enclosing)):
        for mode in Overflow:
            if f"{prefix}_{mode.value}_math" in said:
                return mode
    return Overflow.IS_EXACT if prefix == "spec" else Overflow.WRAPS


def is_nullable(modifiers: frozenset[str], owner: ClassDeclaration) -> bool:
    if modifiers & {"nullable", "non_null"}:
        return "nullable" in modifiers
    defaults = {"nullable_by_default", "non_null_by_default"}
    said = next((each.modifiers for each in owner.enclosing if each.modifiers & defaults), None)
    return said is not None and "nullable_by_default" in said


def nullable_parameters(declaration: MethodDeclaration) -> Iterator[str]:
    heading = declaration.node.optional("parameters")
    said: set[str] = set()
    names = iter(declaration.parameter_names)
    for part in heading.everything if heading else ():
        said |= _jml_words(part) | ({"nullable"} if "Nullable" in annotations_of(part) else set())
        if part.kind in ("formal_parameter", "spread_parameter"):
            name = next(names)
            if is_nullable(frozenset(said), declaration.owner):
                yield name
            said = set()


def _jml_words(node: Node) -> set[str]:
    comments = [each for each in node.walk() if jml.is_annotation(each)] if "@" in node.text else []
    return {clause.keyword for clause in jml.clauses_of(comments)}


def not_null(value: ir.Expression, span: Span, complaint: str) -> ir.Clause:
    condition = operators.binary("!=", value, operators.NULL, span)
    return ir.Clause(condition, span, complaint, is_implicit=True)


class ContractReader:
    """`checker` makes one for a precondition or, given True, for a postcondition."""

    def __init__(
        self, declaration: MethodDeclaration, method: ir.Method, checker: Callable[[bool], Checker]
    ) -> None:
        self._declaration = declaration
        self._method = method
        self._checker = checker

    def declared_exceptions(self) -> Iterator[Type]:
        for group in self._declaration.node.of_kind("throws"):
            for each in group.children:
                with suppress(Refusal):
                    yield self._checker(False).type(reading.type_name(each))

    def cases(self) -> tuple[ir.Case, ...]:
        self._method.unchecked += jml.unchecked_in_contract(self._declaration.clauses)
        return tuple(map(self._case, jml.cases_of(self._declaration.clauses)))

    def _case(self, case: jml.Case) -> ir.Case:
        before, after = self._checker(False), self._checker(True)
        requires, ensures = list(self._implicit_requirements()), list(self._implicit_promises())
        signals: list[ir.Signal] = []
        for clause in case.clauses:
            if clause.keyword == "old":
                for definition in parse_definitions(clause.argument):
                    value = before.check_as(definition.value, before.type(definition.type))
                    before.bind(definition.name, value)
                    after.bind(definition.name, ir.Old(value.type, value))
            elif clause.keyword in jml.REQUIRES:
                requires.append(_clause(before, clause.argument))
            elif clause.keyword in jml.ENSURES:
                ensures.append(_clause(after, clause.argument))
            elif clause.keyword in jml.SIGNALS:
                signals.append(_signal(after, clause.argument))
            elif clause.keyword in jml.EXCEPTIONAL:
                complaint = "should have been an exception, by the contract"
                ensures.insert(0, ir.Clause(operators.FALSE, clause.argument.span, complaint))
        allowed, frame = self._allowed(case, signals), self._frame(case, before)
        return ir.Case(tuple(requires), tuple(ensures), allowed, tuple(signals), frame)

    def _frame(self, case: jml.Case, checker: Checker) -> ir.Frame | None:
        clauses = case.having(*jml.ASSIGNABLE)
        try:
            return read_frame(checker, clauses, self._declaration.owner) if clauses else None
        except Refusal:
            self._method.unchecked.append(clauses[0].keyword)
            return None

    def _allowed(self, case: jml.Case, signals: list[ir.Signal]) -> tuple[Type, ...]:
        """Unless `signals_only` says which, those that are declared or that the case names."""
        if case.having(*jml.NORMAL):
            return ()
        for clause in case.having(jml.SIGNALS_ONLY):
            names = [
                name
                for name in re.findall(r"[\\\w.$]+", clause.argument.text)
                if name != "\\nothing"
            ]
            type_names = [surface.TypeName(clause.argument.span, name) for name in names]
            return tuple(map(self._checker(False).type, type_names))
        mentioned = [each.variable.type for each in signals]
        if case.having(*jml.EXCEPTIONAL) and not mentioned and not self._method.declared_exceptions:
            return (_THROWABLE,)
        return (*self._method.declared_exceptions, *mentioned)

    def _implicit_requirements(self) -> Iterator[ir.Clause]:
        method = self._method
        for each in method.parameters[method.has_receiver :]:
            if is_reference(each.type) and each.slot not in method.nullable_parameters:
                yield not_null(each, method.span, "")

    def _implicit_promises(self) -> Iterator[ir.Clause]:
        method, declaration = self._method, self._declaration
        if is_reference(method.result_type) and not is_nullable(
            declaration.modifiers, declaration.owner
        ):
            result = ir.Local(method.result_type, ir.RESULT)
            yield not_null(result, method.span, "is not declared `nullable`")


def _clause(checker: Checker, written: Fragment) -> ir.Clause:
    if written.text in ("\\not_specified", ""):
        return ir.Clause(operators.TRUE, written.span)
    return ir.Clause(checker.condition(parse_expression(written)), written.span)


def _signal(checker: Checker, written: Fragment) -> ir.Signal:
    heading = _SIGNAL.match(written.text)
    if heading is None:
        raise Refusal(written.span, "syntax error: expected `signals (Exception e) condition`")
    variable = ir.Local(checker.type(surface.TypeName(written.span, heading[1])), "#exception")
    checker.bind(heading[2], variable)
    return ir.Signal(variable, _clause(checker, written.part(heading.end(), len(written.text))))


def returned_local(method: ir.Method) -> ir.Local | None:
    returned = {
        node.value.operand if isinstance(node.value, ir.Choice) else node.value
        for node in (ir.descendants(method.body) if method.body else ())
        if isinstance(node, ir.Assign)
        and isinstance(node.target, ir.Local)
        and node.target.slot == ir.RESULT
    }
    only = returned.pop() if len(returned) == 1 else None
    return only if isinstance(only, ir.Local) and only not in method.parameters else None


def result_definition(method: ir.Method) -> ir.Expression | None:
    if len(method.cases) != 1 or len(method.cases[0].ensures) != 1:
        return None
    equation = method.cases[0].ensures[0].condition
    if not isinstance(equation, ir.Comparison) or equation.relation is not Relation.EQUAL:
        return None
    for result, value in ((equation.left, equation.right), (equation.right, equation.left)):
        is_result = isinstance(result, ir.Local) and result.slot == ir.RESULT
        is_closed = not any(_depends_on_a_run(node, method) for node in ir.descendants(value))
        if (is_result or result is method.returned_local) and is_closed:
            fits = is_scalar(value.type) and widens(value.type, method.result_type)
            return value if fits else None
    return None


def _depends_on_a_run(node: ir.Node, method: ir.Method) -> bool:
    if isinstance(node, ir.Call):
        return method.body is not None and not node.method.is_library
    return isinstance(node, ir.Local) and node.slot in (ir.RESULT, *method.locals)
