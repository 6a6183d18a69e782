"""Checks what returns a value: the body of a method or a lambda, and a method reference."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field

from mdd.base.source import Span
from mdd.java import program as ir
from mdd.java.front import surface
from mdd.java.front.expressions import ExpressionChecker
from mdd.java.front.inference import Inference
from mdd.java.front.tree import Node
from mdd.java.program import Role
from mdd.java.refusals import Refusal
from mdd.java.types import (
    UNDETERMINED,
    ArrayType,
    ClassType,
    Primitive,
    Type,
    is_reference,
    substituted,
)

_STATEMENTS = (surface.Call, surface.Assignment, surface.NewObject)


@dataclass
class JumpTarget:
    """A statement that `break`, `continue` or `yield` may leave."""

    name: str | None = None
    end: ir.Label = field(default_factory=ir.Label)
    next_iteration: ir.Label | None = None
    result: ir.Local | None = None
    """Set for a switch that gives a value."""
    yielded: list[ir.Expression] = field(default_factory=list)
    casts: bool = False
    """Whether each value is converted to the result's type as by a cast."""


@dataclass
class Function:
    """The method or lambda whose body is being checked."""

    result_type: Type
    is_lambda: bool = False
    end: ir.Label = field(default_factory=ir.Label)
    returned_types: list[Type] = field(default_factory=list)
    targets: list[JumpTarget] = field(default_factory=list)


class FunctionChecker(ExpressionChecker):
    _function = Function(Primitive.VOID)

    @abstractmethod
    def _sequence(self, nodes: Sequence[Node]) -> ir.Statement: ...

    @contextmanager
    def _within(self, function: Function) -> Iterator[None]:
        outer, self._function = self._function, function
        try:
            with self._scope():
                yield
        finally:
            self._function = outer

    def _expression(self, expression: surface.Expression, expected: Type | None) -> ir.Expression:
        if isinstance(expression, surface.Lambda):
            return self._lambda(expression, expected)
        if isinstance(expression, surface.MethodReference):
            return self._method_reference(expression, expected)
        if self._is_edit and self._function.is_lambda and isinstance(expression, surface.Name):
            self._check_capture(expression)
        return super()._expression(expression, expected)

    def _check_capture(self, name: surface.Name) -> None:
        """A lambda may not use a local that the method around it assigns to."""
        is_local = isinstance(self._variable(name.name, name.span), ir.Local)
        if is_local and name.name in self._written_targets - self._final_locals:
            raise Refusal(name.span, f"`{name.name}` is not effectively final")

    def _returned(self, written: surface.Expression, name: str) -> ir.Expression:
        """The assignment of a function's result."""
        function = self._function
        value = self.check(written, function.result_type)
        function.returned_types.append(value.type)
        value = self._assignable(value, function.result_type, written.span)
        result = ir.Local(function.result_type, ir.RESULT)
        return ir.Assign(result.type, result, self._choice(value, Role.VALUE, name))

    def _parameter_types(self, interface: Type | None, span: Span) -> list[Type]:
        method = self._members.functional_method(interface) if interface else None
        if interface is None or method is None:
            raise Refusal(span, "the type of this function cannot be told")
        bindings = self._members.member_bindings(interface, method.owner)
        return [substituted(each, bindings) for each in self._members.signature(method).parameters]

    def _lambda(
        self, written: surface.Lambda, interface: Type | None, known_types: Sequence[Type] = ()
    ) -> ir.Expression:
        """Its type is the interface, with what its parameters and results tell of the arguments."""
        types = self._parameter_types(interface, written.span)
        assert interface is not None
        declaration = self._members.functional_method(interface)
        if declaration is None or len(types) != len(written.parameters):
            raise Refusal(written.span, f"this function is no {interface}")
        types = list(known_types or map(self.type, written.parameter_types)) or types
        signature = self._members.signature(declaration)
        bindings = self._members.member_bindings(interface, declaration.owner)
        function = Function(substituted(signature.result, bindings), is_lambda=True)
        parameters = tuple(map(ir.Local, types, written.parameters))
        with self._within(function):
            for parameter in parameters:
                self.bind(parameter.slot, parameter)
            body = ir.Function(function.end, self._lambda_body(written.body))
        if not self._is_edit:
            self._final_locals |= {
                each.slot for each in ir.descendants(body) if isinstance(each, ir.Local)
            }
        owner = self._members.class_of(interface)
        own_type = self._members.own_type(owner)
        inherited = self._members.member_bindings(own_type, declaration.owner)
        inference = Inference(self._members, self._members.variables_of(owner), {})
        inference.expect(own_type, interface)
        results = [(signature.result, each) for each in function.returned_types]
        for declared, actual in (*zip(signature.parameters, types, strict=True), *results):
            inference.learn(substituted(declared, inherited), actual)
        return ir.Lambda(
            inference.current(own_type), self._links.method(declaration), parameters, body
        )

    def _lambda_body(self, body: surface.Expression | Node) -> ir.Statement:
        if isinstance(body, Node):
            return self._sequence(body.everything)
        if self._function.result_type is not Primitive.VOID:
            result = ir.Evaluate(self._returned(body, "the lambda's result"))
            return ir.Block((result, ir.Jump(self._function.end)))
        if not isinstance(body, _STATEMENTS):
            raise Refusal(body.span, "this function should give no value")
        return ir.Evaluate(self.check(body))

    def _method_reference(
        self, reference: surface.MethodReference, interface: Type | None
    ) -> ir.Expression:
        """`String::length` is checked as `p -> p.length()`."""
        span, holder, name = reference.span, reference.holder, reference.name
        types = self._parameter_types(interface, span)
        names = tuple(self._temporary(type).slot for type in types)
        parameters = tuple(surface.Name(span, each) for each in names)

        def function(body: surface.Expression, known_types: Sequence[Type] = ()) -> ir.Expression:
            with self._at(None):
                return self._lambda(surface.Lambda(span, names, (), body), interface, known_types)

        if isinstance(holder, surface.Expression) and self._class(holder) is None:
            if holder.span.text.endswith("super"):
                return function(surface.Call(span, holder, name, parameters))
            value = self.check(holder)
            receiver = self._temporary(value.type)
            self.bind(receiver.slot, receiver)
            bound = function(
                surface.Call(span, surface.Name(span, receiver.slot), name, parameters)
            )
            return ir.Sequence(bound.type, ir.Assign(value.type, receiver, value), bound)
        if isinstance(holder, surface.Expression):
            holder = surface.TypeName(holder.span, "".join(holder.span.text.split()))
        type = self.type(holder)
        if name == "new" and isinstance(type, ArrayType):
            return function(surface.NewArray(span, holder, parameters))
        if name == "new":
            diamond = surface.TypeName(holder.span, holder.name, is_diamond=True)
            return function(surface.NewObject(span, diamond, parameters))
        takes_a_receiver = any(
            not each.is_static and len(each.parameters) == len(types) - 1
            for each in self._overloads(type, name)
        )
        if takes_a_receiver and types[0] == UNDETERMINED:
            types[0] = self._open(type)
        if takes_a_receiver and is_reference(types[0]) and self._members.is_subtype(types[0], type):
            return function(surface.Call(span, parameters[0], name, parameters[1:]), types)
        first, *others = holder.name.split(".")
        named: surface.Expression = surface.Name(span, first)
        for each in others:
            named = surface.Member(span, named, each)
        return function(surface.Call(span, named, name, parameters))

    def _open(self, type: Type) -> Type:
        """A raw type, with arguments that are yet to be found."""
        if not isinstance(type, ClassType) or type.arguments:
            return type
        count = len(self._members.variables_of(self._members.class_of(type)))
        return ClassType(type.key, (UNDETERMINED,) * count)

    def _as_condition(self, node: Node) -> ir.Expression:
        def build(checker: FunctionChecker, written: surface.Expression) -> ir.Expression:
            return checker._choice(checker.condition(written), Role.CONDITION, node.text)

        node = unbracketed(node)
        return self._as_site(node.span, node, build)


def unbracketed(node: Node) -> Node:
    return node.children[0] if node.kind == "parenthesized_expression" else node


def assignment(target: ir.Local | ir.FieldAccess, value: ir.Expression) -> ir.Statement:
    return ir.Evaluate(ir.Assign(target.type, target, value))
