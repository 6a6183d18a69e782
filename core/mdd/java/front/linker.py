"""Checks the members of classes on demand, each once."""

from __future__ import annotations

import functools
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

from mdd.base.source import Span
from mdd.java import program as ir
from mdd.java.front import contracts, jml, reading
from mdd.java.front.bodies import Checker
from mdd.java.front.context import Editable, is_constant
from mdd.java.front.declarations import (
    ClassDeclaration,
    FieldDeclaration,
    MethodDeclaration,
)
from mdd.java.front.jml_expressions import parse_expression
from mdd.java.front.members import Members
from mdd.java.front.source_tree import SourceTree
from mdd.java.front.tree import Node
from mdd.java.refusals import Refusal, unsupported
from mdd.java.types import Primitive, Type, is_scalar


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
    """`has_suspects` tells the classes whose code may be at fault from those that test it."""

    def __init__(
        self, sources: SourceTree, has_suspects: Callable[[ClassDeclaration], bool] = lambda _: True
    ) -> None:
        self.members = Members(sources)
        self.editable: dict[ir.Site, Editable] = {}
        self.declarations: dict[ir.Method, MethodDeclaration] = {}
        self.has_suspects = functools.cache(has_suspects)
        self._methods: dict[MethodDeclaration, ir.Method] = {}
        self._undefined: dict[ir.Method, Callable[[], None]] = {}
        self._fields: dict[FieldDeclaration, ir.Field] = {}
        self._undescribed: dict[ir.Field, FieldDeclaration] = {}
        self._refused_fields: dict[FieldDeclaration, Refusal] = {}
        self._sites: dict[tuple[Span, ir.Gap | None], ir.Site] = {}
        self._initializer = functools.cache(self._new_initializer)
        self._assigned_by_methods = functools.cache(
            lambda file: _assigned_in(*(method.node for method in file.methods))
        )

    def site(
        self, span: Span, returns_bare_variable: bool = False, gap: ir.Gap | None = None
    ) -> ir.Site:
        return self._sites.setdefault((span, gap), ir.Site(span, returns_bare_variable, gap))

    def method(self, declaration: MethodDeclaration) -> ir.Method:
        """The method with its heading alone. A bad heading is refused."""
        if declaration not in self._methods:
            signature, owner = self.members.signature(declaration), declaration.owner
            parameters = tuple(map(ir.Local, signature.parameters, declaration.parameter_names))
            method = self._heading(owner, declaration.name, declaration.span, declaration.is_static)
            method.parameters += parameters
            method.result_type, method.is_constructor = signature.result, declaration.is_constructor
            self._methods[declaration], self.declarations[method] = method, declaration
            self._undefined[method] = lambda: self._define(declaration, method)
        return self._methods[declaration]

    def _heading(
        self, owner: ClassDeclaration, name: str, span: Span, is_static: bool
    ) -> ir.Method:
        receivers = () if is_static else (ir.Local(self.members.own_type(owner), ir.THIS),)
        return ir.Method(name, self.members.raw_type(owner), span, receivers, Primitive.VOID)

    def defined(self, method: ir.Method) -> ir.Method:
        """The same method, with its body and contract. What is wrong with them is noted in it."""
        if define := self._undefined.pop(method, None):
            define()
        return method

    def initializer(self, owner: ClassDeclaration, is_static: bool) -> ir.Method:
        """A method that sets the fields of the class, or of a new object, and runs its blocks."""
        return self._initializer(owner, is_static)

    def _new_initializer(self, owner: ClassDeclaration, is_static: bool) -> ir.Method:
        method = self._heading(owner, "initializer", owner.node.span, is_static)
        method.is_constructor = not is_static

        def define() -> None:
            method.body = self._checker(owner, method, None, "code").initialization(is_static)

        self._undefined[method] = define
        return method

    def _checker(
        self,
        owner: ClassDeclaration,
        method: ir.Method,
        declaration: MethodDeclaration | None,
        mode: str,
    ) -> Checker:
        modifiers = declaration.modifiers if declaration else frozenset()
        is_written = not (
            owner.file.is_library
            or (declaration and (declaration.is_implicit or declaration.is_model))
        )
        has_suspects = mode == "code" and is_written and self.has_suspects(owner)
        checker = Checker(
            self, owner, method, contracts.arithmetic_mode(mode, modifiers, owner), has_suspects
        )
        checker.specification_overflow = contracts.arithmetic_mode("spec", modifiers, owner)
        if declaration:
            checker.local_types = {
                each.name: each for each in self.members.variables_of(declaration)
            }
        return checker

    def contract_checker(self, declaration: MethodDeclaration, is_postcondition: bool) -> Checker:
        method = self.method(declaration)
        checker = self._checker(declaration.owner, method, declaration, "spec")
        if is_postcondition:
            checker.last_resort = method.locals
            if method.result_type is not Primitive.VOID:
                checker.bind(ir.RESULT, ir.Local(method.result_type, ir.RESULT))
        return checker

    def class_checker(
        self, owner: ClassDeclaration, is_static: bool, mode: str = "spec"
    ) -> Checker:
        """For an expression that stands in the class, but in none of its methods."""
        checker = self._checker(
            owner, self._heading(owner, "", owner.node.span, is_static), None, mode
        )
        return checker.without_suspects()

    def _define(self, declaration: MethodDeclaration, method: ir.Method) -> None:
        try:
            method.body = self._body(declaration, method)
        except Refusal as refusal:
            method.body_refusal = refusal
        if method.is_library and method.body:
            return
        nodes = list(ir.descendants(method.body)) if method.body else []
        refusals = (node.refusal for node in nodes if isinstance(node, ir.Refused))
        method.body_refusal = method.body_refusal or next(refusals, None)
        method.mentions_old = any(isinstance(node, ir.Old | ir.Fresh) for node in nodes)
        checker = functools.partial(self.contract_checker, declaration)
        reader = contracts.ContractReader(declaration, method, checker)
        method.declared_exceptions = tuple(reader.declared_exceptions())
        method.nullable_parameters = frozenset(contracts.nullable_parameters(declaration))
        try:
            method.cases = reader.cases()
        except Refusal as refusal:
            method.contract_refusal = refusal
        method.returned_local = contracts.returned_local(method) if method.cases else None
        if method.body_refusal and method.has_postcondition and is_scalar(method.result_type):
            method.body = None
        method.result_definition = contracts.result_definition(method)

    def _body(self, declaration: MethodDeclaration, method: ir.Method) -> ir.Function:
        for error in declaration.node.syntax_errors():
            raise error
        if declaration.model_result is not None:
            checker = self.contract_checker(declaration, is_postcondition=False)
            return checker.result(parse_expression(declaration.model_result))
        if declaration.node.optional("body"):
            mode = "spec" if declaration.is_model else "code"
            return self._checker(declaration.owner, method, declaration, mode).body(declaration)
        if method.is_library:
            raise unsupported(method.span, f"a call of `{method.owner}.{method.name}`")
        raise Refusal(method.span, f"`{method.name}` has no body, and no contract for its result")

    def field(self, declaration: FieldDeclaration) -> ir.Field:
        if declaration not in self._fields:
            owner = declaration.owner
            checked = self._fields[declaration] = ir.Field(
                declaration.name,
                self.members.field_type(declaration),
                self.members.raw_type(owner),
                declaration.is_static,
                contracts.is_nullable(declaration.modifiers, owner),
            )
            self._undescribed[checked] = declaration
        return self._fields[declaration]

    def refuse_field(self, declaration: FieldDeclaration, refusal: Refusal) -> None:
        self._refused_fields[declaration] = refusal

    def refusal_of(self, declaration: FieldDeclaration) -> Refusal | None:
        """Why the field's initial value cannot be computed."""
        if declaration in declaration.owner.initializers:
            self.defined(self.initializer(declaration.owner, declaration.is_static))
        return self._refused_fields.get(declaration)

    def _initial_value(self, declaration: FieldDeclaration) -> ir.Expression | None:
        written = declaration.declarator and declaration.declarator.optional("value")
        if written is None:
            return None
        checker = self.class_checker(declaration.owner, declaration.is_static, "code")
        return checker.check_as(reading.from_java(written), self.members.field_type(declaration))

    def constant(self, declaration: FieldDeclaration) -> ir.Expression | None:
        """The value of a final field of primitive type, if it is the same in every run."""
        if not {"static", "final"} <= declaration.modifiers:
            return None
        if not isinstance(self.members.field_type(declaration), Primitive):
            return None
        initial = self.described(self.field(declaration)).initial
        return initial if initial and is_constant(initial) else None

    def described(self, field: ir.Field) -> ir.Field:
        """The same field, with what is known of the values that it takes."""
        declaration = self._undescribed.pop(field, None)
        if declaration is None:
            return field
        owner, name, modifiers = declaration.owner, declaration.name, declaration.modifiers
        field.initial = self._initial_value(declaration)
        if owner.file.is_library:
            field.is_reassigned = not field.is_static
            return field
        in_blocks = _assigned_in(*(each for each in owner.initializers if isinstance(each, Node)))
        is_enum_constant = (
            declaration.declarator is not None and declaration.declarator.kind == "enum_constant"
        )
        field.is_set_by_initializer_block = (
            is_enum_constant or name in in_blocks.wholes | in_blocks.elements
        )
        if field.initial or (field.is_static and field.is_set_by_initializer_block):
            assigned: _Assigned = self._assigned_by_methods(owner.file)
            is_hidden = bool(modifiers & {"static", "private"}) and "ghost" not in modifiers
            field.is_reassigned = not (
                "final" in modifiers or (is_hidden and name not in assigned.wholes)
            )
            field.has_elements_assigned = "ghost" in modifiers or name in assigned.elements
        return field

    def instance_fields(self, type: Type) -> list[ir.Field]:
        """Those of the class and its superclasses, but for any whose type is unknown."""
        fields = []
        for owner in reversed(self.members.lineage(self.members.class_of(type))):
            for declaration in (*owner.fields.values(), *owner.captured.values()):
                with suppress(Refusal):
                    fields += [] if declaration.is_static else [self.field(declaration)]
        return fields

    def invariant(self, owner: ClassDeclaration, clause: jml.Clause) -> ir.Clause:
        condition = self.class_checker(owner, False).condition(parse_expression(clause.argument))
        return ir.Clause(condition, clause.argument.span)
