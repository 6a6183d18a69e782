"""Checks the members of a file on demand, each once."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

from mdd.base.source import Span
from mdd.java import program as ir
from mdd.java.front import jml, operators, surface
from mdd.java.front.declarations import (
    ClassDeclaration,
    Declarations,
    FieldDeclaration,
    MethodDeclaration,
)
from mdd.java.front.expressions import ExpressionChecker
from mdd.java.front.jml_expressions import parse_definitions, parse_expression
from mdd.java.front.members import Members
from mdd.java.front.statements import BodyChecker
from mdd.java.front.tree import Node
from mdd.java.program import ClassType, Primitive, Relation, Type
from mdd.java.refusals import Refusal, unsupported


@dataclass
class _Assigned:
    """The names that some code assigns to, and those whose elements it assigns to."""

    wholes: set[str] = field(default_factory=set)
    elements: set[str] = field(default_factory=set)


def _assigned_in(*roots: Node) -> _Assigned:
    assigned = _Assigned()
    for node in (node for root in roots for node in root.walk()):
        if node.kind in ("assignment_expression", "update_expression") and node.children:
            target = node.children[0]
            names = assigned.elements if target.kind == "array_access" else assigned.wholes
            while inner := target.optional("array") or target.optional("field"):
                target = inner
            names.add(target.text)
    return assigned


class Linker:
    def __init__(self, declarations: Declarations) -> None:
        self.members = Members(declarations)
        self._assigned = _assigned_in(declarations.root)
        self._methods: dict[MethodDeclaration | ClassDeclaration, ir.Method] = {}
        self._fields: dict[FieldDeclaration, ir.Field] = {}

    def method(self, declaration: MethodDeclaration) -> ir.Method:
        """The checked method. A bad heading is refused at once; a bad body or contract is noted."""
        if declaration in self._methods:
            return self._methods[declaration]
        method = self._methods[declaration] = self._heading(declaration)
        try:
            method.body = self._body(declaration, method)
        except Refusal as refusal:
            method.body_refusal = refusal
        try:
            self._add_contract(declaration, method)
        except Refusal as refusal:
            method.contract_refusal = refusal
        nodes = ir.descendants(method.body) if method.body else ()
        method.returned_local = _returned_local(method)
        method.result_definition = _result_definition(method)
        method.mentions_old = any(isinstance(node, ir.Old) for node in nodes)
        return method

    def constructor(
        self, owner: ClassDeclaration, arguments: Sequence[Type], span: Span
    ) -> ir.Method:
        declared = [method for method in owner.methods if method.is_constructor]
        if declared or arguments:
            return self.method(self.members.overload(declared, arguments, span))
        if owner not in self._methods:
            this = _this(owner)
            method = ir.Method(owner.name, ClassType(owner.name), span, (this,), Primitive.VOID)
            self._methods[owner] = method
            method.is_constructor = True
            try:
                method.body = BodyChecker(self, owner, method).body(None)
            except Refusal as refusal:
                method.body_refusal = refusal
        return self._methods[owner]

    def field(self, declaration: FieldDeclaration) -> ir.Field:
        if declaration in self._fields:
            return self._fields[declaration]
        owner, name = declaration.owner, declaration.name
        type = self.members.type(declaration.type)
        in_blocks = _assigned_in(*owner.initializer_blocks)
        if name in in_blocks.wholes | in_blocks.elements:
            raise unsupported(declaration.declarator.span, "a field set in an initializer block")
        checked = ir.Field(name, type, ClassType(owner.name), declaration.is_static)
        self._fields[declaration] = checked
        if initializer := declaration.declarator.optional("value"):
            checker = ExpressionChecker(self, owner, None if checked.is_static else _this(owner))
            try:
                checked.initial = checker.check_as(surface.from_java(initializer), type)
            except Refusal:
                del self._fields[declaration]
                raise
            is_hidden = declaration.is_static or declaration.is_private
            is_constant = (
                is_hidden and not declaration.is_ghost and name not in self._assigned.wholes
            )
            checked.is_reassigned = not (declaration.is_final or is_constant)
            checked.has_elements_assigned = declaration.is_ghost or name in self._assigned.elements
        return checked

    def instance_fields(self, owner: ClassDeclaration) -> list[ir.Field]:
        """Those that can be modelled. Any use of another is refused where it stands."""
        fields = []
        for declaration in owner.fields.values():
            try:
                fields += [] if declaration.is_static else [self.field(declaration)]
            except Refusal:
                continue
        return fields

    def invariant(self, owner: ClassDeclaration, clause: jml.Clause) -> ir.Clause:
        checker = ExpressionChecker(self, owner, _this(owner))
        return ir.Clause(checker.condition(parse_expression(clause.argument)), clause.argument.span)

    def contract_checker(
        self, declaration: MethodDeclaration, method: ir.Method, is_postcondition: bool
    ) -> ExpressionChecker:
        checker = ExpressionChecker(self, declaration.owner, None)
        for parameter in method.parameters:
            checker.bind(parameter.slot, parameter)
        if is_postcondition:
            checker.last_resort = method.locals
            if method.result_type is not Primitive.VOID:
                checker.bind(ir.RESULT, ir.Local(method.result_type, ir.RESULT))
        return checker

    def _heading(self, declaration: MethodDeclaration) -> ir.Method:
        owner, node = declaration.owner, declaration.node
        for error in node.syntax_errors():
            raise error
        types = self.members.parameter_types(declaration)
        names = declaration.parameter_names
        receivers = [] if declaration.is_static else [_this(owner)]
        result_type: Type = Primitive.VOID
        if not declaration.is_constructor:
            result_type = self.members.type(surface.type_name(node["type"], node))
        return ir.Method(
            declaration.name,
            ClassType(owner.name),
            declaration.span,
            (*receivers, *map(ir.Local, types, names)),
            result_type,
            owner.is_library,
            declaration.is_constructor,
        )

    def _body(self, declaration: MethodDeclaration, method: ir.Method) -> ir.Statement:
        if declaration.model_result is not None:
            checker = self.contract_checker(declaration, method, is_postcondition=False)
            result = ir.Local(method.result_type, ir.RESULT)
            value = checker.check_as(parse_expression(declaration.model_result), result.type)
            return ir.Evaluate(ir.Assign(result.type, result, value))
        block = declaration.node.optional("body")
        if block is None:
            raise Refusal(
                method.span, f"`{method.name}` has no body, and no contract for its result"
            )
        return BodyChecker(self, declaration.owner, method).body(block)

    def _add_contract(self, declaration: MethodDeclaration, method: ir.Method) -> None:
        written = jml.cases_of(declaration.clauses)
        normal = [case for case in written if not case.is_exceptional]
        cases = [self._case(declaration, method, case) for case in normal]
        method.has_exceptional_cases = len(normal) < len(written)
        method.cases = tuple(cases)

    def _case(self, declaration: MethodDeclaration, method: ir.Method, case: jml.Case) -> ir.Case:
        before = self.contract_checker(declaration, method, is_postcondition=False)
        after = self.contract_checker(declaration, method, is_postcondition=True)
        requires: list[ir.Clause] = []
        ensures: list[ir.Clause] = []
        for clause in case.clauses:
            if clause.keyword == "old":
                for definition in parse_definitions(clause.argument):
                    value = before.check_as(definition.value, self.members.type(definition.type))
                    before.bind(definition.name, value)
                    after.bind(definition.name, ir.Old(value.type, value))
            elif clause.keyword in jml.REQUIRES:
                requires.append(_clause(before, clause))
            elif clause.keyword in jml.ENSURES:
                ensures.append(_clause(after, clause))
        return ir.Case(tuple(requires), tuple(ensures), case.allows_exceptions)


def _this(owner: ClassDeclaration) -> ir.Local:
    return ir.Local(ClassType(owner.name), ir.THIS)


def _clause(checker: ExpressionChecker, clause: jml.Clause) -> ir.Clause:
    if clause.argument.text == "\\not_specified":
        return ir.Clause(operators.TRUE, clause.argument.span)
    return ir.Clause(checker.condition(parse_expression(clause.argument)), clause.argument.span)


def _returned_local(method: ir.Method) -> ir.Local | None:
    returned = {
        node.value.operand if isinstance(node.value, ir.Choice) else node.value
        for node in (ir.descendants(method.body) if method.body else ())
        if isinstance(node, ir.Assign)
        and isinstance(node.target, ir.Local)
        and node.target.slot == ir.RESULT
    }
    only = returned.pop() if len(returned) == 1 else None
    return only if isinstance(only, ir.Local) and only not in method.parameters else None


def _result_definition(method: ir.Method) -> ir.Expression | None:
    if len(method.cases) != 1 or len(method.cases[0].ensures) != 1:
        return None
    equation = method.cases[0].ensures[0].condition
    if not isinstance(equation, ir.Comparison) or equation.relation is not Relation.EQUAL:
        return None
    for result, value in ((equation.left, equation.right), (equation.right, equation.left)):
        is_result = isinstance(result, ir.Local) and result.slot == ir.RESULT
        is_closed = not any(_depends_on_a_run(node, method) for node in ir.descendants(value))
        if (is_result or result is method.returned_local) and is_closed:
            return value if operators.widens(value.type, method.result_type) else None
    return None


def _depends_on_a_run(node: ir.Node, method: ir.Method) -> bool:
    if isinstance(node, ir.Call):
        return method.body is not None and not node.method.is_library
    return isinstance(node, ir.Local) and node.slot in (ir.RESULT, *method.locals)
