"""Resolves the names in an expression and types it, for code and contracts alike.

In code, the values that a statement computes are wrapped in choices of the current site.
"""

from __future__ import annotations

import dataclasses
import itertools
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Protocol

from mdd.base.source import Span
from mdd.java import program as ir
from mdd.java.front import operators, quantifiers, surface
from mdd.java.front.declarations import (
    ClassDeclaration,
    FieldDeclaration,
    MethodDeclaration,
)
from mdd.java.front.library import THROUGH_DOUBLE, library
from mdd.java.front.members import Members
from mdd.java.program import STRING, ArrayType, ClassType, Primitive, Role, Type
from mdd.java.refusals import Refusal, unsupported

_PACKAGES = ("java.lang", "java.util")


class Links(Protocol):
    """Gives the checked form of the members that an expression names."""

    members: Members

    def method(self, declaration: MethodDeclaration) -> ir.Method: ...

    def constructor(
        self, owner: ClassDeclaration, arguments: Sequence[Type], span: Span
    ) -> ir.Method: ...

    def field(self, declaration: FieldDeclaration) -> ir.Field: ...

    def instance_fields(self, owner: ClassDeclaration) -> list[ir.Field]: ...


class ExpressionChecker:
    def __init__(self, links: Links, owner: ClassDeclaration, this: ir.Local | None) -> None:
        self._links = links
        self._members = links.members
        self._owner = owner
        self._site: ir.Site | None = None
        self._has_suspects = not owner.is_library
        self._temporaries = itertools.count()
        self._scopes: list[dict[str, ir.Expression]] = [{ir.THIS: this} if this else {}]
        self.last_resort: dict[str, ir.Local] = {}
        """What a name means if it is no variable in scope and no field."""

    def bind(self, name: str, meaning: ir.Expression) -> None:
        self._scopes[-1][name] = meaning

    @contextmanager
    def _scope(self) -> Iterator[None]:
        self._scopes.append({})
        try:
            yield
        finally:
            self._scopes.pop()

    @contextmanager
    def _at(self, site: ir.Site | None) -> Iterator[None]:
        outer, self._site = self._site, site if self._has_suspects else None
        try:
            yield
        finally:
            self._site = outer

    def _temporary(self, type: Type) -> ir.Local:
        return ir.Local(type, f"#{next(self._temporaries)}")

    def _choice(
        self, operand: ir.Expression, role: Role, name: str, passed_to: ir.Method | None = None
    ) -> ir.Expression:
        """The operand, as something that the current site may have got wrong."""
        if self._site is None:
            return operand
        if ir.is_scalar(operand.type):
            meanings = (meaning for scope in self._scopes for meaning in scope.values())
            scope = tuple(meaning for meaning in meanings if isinstance(meaning, ir.Local))
            return ir.Choice(operand.type, self._site, role, operand, name, scope, passed_to)
        if isinstance(operand, ir.Conditional):
            condition = self._choice(operand.condition, Role.CONDITION, name)
            return dataclasses.replace(operand, condition=condition)
        return self._with_free_indices(operand)

    def _with_free_indices(self, target: ir.Expression) -> ir.Expression:
        if not isinstance(target, ir.Element):
            return target
        index = self._choice(target.index, Role.INDEX, target.span.text)
        return dataclasses.replace(target, array=self._with_free_indices(target.array), index=index)

    def condition(self, expression: surface.Expression) -> ir.Expression:
        return operators.condition(self.check(expression), expression.span)

    def _number(self, expression: surface.Expression) -> ir.Expression:
        return operators.number(self.check(expression), expression.span)

    def check_as(self, expression: surface.Expression, type: Type) -> ir.Expression:
        if isinstance(expression, surface.ArrayOf) and expression.type is None:
            return self._array_of(expression, type)
        return operators.converted(self.check(expression), type, expression.span)

    def check(self, expression: surface.Expression) -> ir.Expression:
        match expression:
            case surface.Literal(_, type, value):
                return ir.Constant(type, value)
            case surface.Text(_, units):
                return ir.ArrayOf(STRING, tuple(ir.Constant(Primitive.CHAR, u) for u in units))
            case surface.Name(span, name):
                return self._name(name, span)
            case surface.Member():
                return self._member(expression)
            case surface.Index(span, array, index):
                return self._element(self.check(array), self._number(index), span)
            case surface.Call():
                return self._call(expression)
            case surface.Unary(span, operator, operand):
                return operators.unary(operator, self.check(operand), span)
            case surface.Binary(span, operator, left, right):
                return self._binary(operator, self.check(left), self.check(right), span)
            case surface.Conditional(span, test, if_true, if_false):
                branches = self.check(if_true), self.check(if_false)
                return operators.conditional(self.check(test), *branches, span)
            case surface.Cast():
                return self._cast(expression)
            case surface.Assignment(span):
                with self._at(self._site and ir.Site(span)):
                    return self._assignment(expression)
            case surface.NewObject():
                return self._new_object(expression)
            case surface.NewArray(span, type_name, lengths):
                sizes = [self._choice(self._number(n), Role.LENGTH, n.span.text) for n in lengths]
                return ir.NewArray(self._members.type(type_name), tuple(sizes), span)
            case surface.ArrayOf(_, surface.TypeName() as type_name):
                return self._array_of(expression, self._members.type(type_name))
            case surface.Quantifier():
                return self._quantifier(expression)
        raise unsupported(expression.span, "this expression, in this place,")

    def _binary(
        self, operator: str, left: ir.Expression, right: ir.Expression, span: Span
    ) -> ir.Expression:
        if operator == "+" and STRING in (left.type, right.type):
            strings = library().classes["String"]
            texts = [self._call_in(strings, "valueOf", None, [o], span) for o in (left, right)]
            return self._call_in(strings, "concat", None, texts, span)
        if operator in ("==", "!=") and left.type == right.type == STRING:
            raise Refusal(span, f"`{operator}` compares where strings are kept; use `equals`")
        return operators.binary(operator, left, right, span)

    def _variable(self, name: str, span: Span) -> ir.Expression | None:
        for scope in reversed(self._scopes):
            if name in scope:
                return scope[name]
        for owner in self._members.visible_classes(self._owner):
            if field := self._members.field(owner, name):
                return self._field(
                    field, None if field.is_static else self._this(owner, span), span
                )
        return self.last_resort.get(name)

    def _name(self, name: str, span: Span) -> ir.Expression:
        if meaning := self._variable(name, span):
            return meaning
        if name.startswith("\\"):
            raise unsupported(span, f"`{name}`, in this place,")
        raise Refusal(span, f"`{name}` is not a variable, nor a class that is supported")

    def _this(self, owner: ClassDeclaration, span: Span) -> ir.Expression:
        if owner is not self._owner:
            raise unsupported(span, "a member of an enclosing object")
        if ir.THIS not in self._scopes[0]:
            raise Refusal(span, f"`{span.text}` needs an object, and this method is static")
        return self._scopes[0][ir.THIS]

    def _class(self, expression: surface.Expression) -> ClassDeclaration | None:
        """The class that the expression names, if it is no value."""
        match expression:
            case surface.Name(span, name) if self._variable(name, span) is None:
                return self._members.class_named(name, self._owner)
            case surface.Member(_, holder, name):
                outer = None if holder.span.text in _PACKAGES else self._class(holder)
                if holder.span.text in _PACKAGES or (outer and name not in outer.fields):
                    return self._members.class_named(name, self._owner)
        return None

    def _field(
        self, declaration: FieldDeclaration, holder: ir.Expression | None, span: Span
    ) -> ir.Expression:
        field = self._links.field(declaration)
        if field.initial is not None and not field.is_reassigned and is_constant(field.initial):
            return field.initial
        return ir.FieldAccess(field.type, None if field.is_static else holder, field, span)

    def _member(self, member: surface.Member) -> ir.Expression:
        holder = None
        owner = self._class(member.holder)
        if owner is None:
            holder = self.check(member.holder)
            if isinstance(holder.type, ArrayType) and member.name == "length":
                return ir.Length(Primitive.INT, holder, member.span)
            owner = self._members.class_of(holder.type, member.span)
        field = self._members.field(owner, member.name)
        if field is None or (holder is None and not field.is_static):
            raise unsupported(member.span, f"`{owner.name}.{member.name}`")
        return self._field(field, holder, member.span)

    @staticmethod
    def _element(array: ir.Expression, index: ir.Expression, span: Span) -> ir.Element:
        if not isinstance(array.type, ArrayType):
            raise Refusal(span, f"expected an array, but found {array.type}")
        return ir.Element(array.type.element, array, index, span)

    def _array_of(self, literal: surface.ArrayOf, type: Type) -> ir.Expression:
        if not isinstance(type, ArrayType):
            raise Refusal(literal.span, f"expected {type}, but found an array")
        elements = [
            self._choice(self.check_as(element, type.element), Role.VALUE, element.span.text)
            for element in literal.elements
        ]
        return ir.ArrayOf(type, tuple(elements))

    def _cast(self, cast: surface.Cast) -> ir.Expression:
        type, operand = self._members.type(cast.type), cast.operand
        if isinstance(operand, surface.Call) and operand.name in THROUGH_DOUBLE:
            owner = self._class(operand.receiver) if operand.receiver else None
            if owner and owner.is_library and type is Primitive.INT:
                operand = dataclasses.replace(operand, name=THROUGH_DOUBLE[operand.name])
        checked = self.check(operand)
        if type == STRING and (self._owner.is_library or checked.type is Primitive.NULL):
            return dataclasses.replace(checked, type=STRING)
        return operators.converted(checked, type, cast.span)

    def _assignment(self, assignment: surface.Assignment) -> ir.Expression:
        span, operator = assignment.span, assignment.operator
        target = self._with_free_indices(self.check(assignment.target))
        if not isinstance(target, ir.Local | ir.FieldAccess | ir.Element):
            raise Refusal(span, f"`{assignment.target.span.text}` cannot be assigned to")
        if operator:
            operand = self.check(assignment.value)
            combined = self._binary(operator, ir.Previous(target.type), operand, span)
            value = operators.converted(combined, target.type, span)
        else:
            value = self.check_as(assignment.value, target.type)
        stored = self._stored(value, assignment.target.span.text)
        return ir.Assign(target.type, target, stored, bool(operator), assignment.is_postfix)

    def _stored(self, value: ir.Expression, name: str) -> ir.Expression:
        return self._choice(value, Role.VALUE, name)

    def _call(self, call: surface.Call) -> ir.Expression:
        if call.name.startswith("\\"):
            return self._jml_function(call)
        receiver: ir.Expression | None = None
        arguments = [self.check(argument) for argument in call.arguments]
        if call.receiver is None:
            visible = self._members.visible_classes(self._owner)
            owner = next((c for c in visible if self._members.methods(c, call.name)), None)
        elif (owner := self._class(call.receiver)) is None:
            receiver = self.check(call.receiver)
            if receiver.type == STRING:
                return self._call_on_string(receiver, call.name, arguments, call.span)
            if isinstance(receiver.type, ArrayType) and call.name == "clone":
                owner, arguments = library().classes["Arrays"], [receiver]
            else:
                owner = self._members.class_of(receiver.type, call.span)
        if owner is None:
            raise unsupported(call.span, f"a call of `{call.name}`")
        return self._call_in(owner, call.name, receiver, arguments, call.span)

    def _call_on_string(
        self, string: ir.Expression, name: str, arguments: list[ir.Expression], span: Span
    ) -> ir.Expression:
        match name, arguments:
            case "length", []:
                return ir.Length(Primitive.INT, string, span)
            case "charAt", [index]:
                return self._element(string, operators.number(index, span), span)
        return self._call_in(library().classes["String"], name, None, [string, *arguments], span)

    def _call_in(
        self,
        owner: ClassDeclaration,
        name: str,
        receiver: ir.Expression | None,
        arguments: list[ir.Expression],
        span: Span,
    ) -> ir.Expression:
        candidates = self._members.methods(owner, name)
        if not candidates:
            raise unsupported(span, f"a call of `{owner.name}.{name}`")
        try:
            declaration = self._members.overload(candidates, [a.type for a in arguments], span)
        except Refusal:
            open_ended = [each for each in candidates if each.takes_any_number]
            if len(open_ended) != 1 or len(arguments) < len(open_ended[0].parameters) - 1:
                raise
            declaration = open_ended[0]
            arguments = self._packed(arguments, self._members.parameter_types(declaration), span)
        if declaration.node.optional("body") and self._members.is_overridden(declaration):
            raise unsupported(span, f"a call of the overridden method `{name}`")
        method = self._links.method(declaration)
        receivers = [] if declaration.is_static else [receiver or self._this(owner, span)]
        return self._invocation(method, receivers, arguments, span)

    def _packed(
        self, arguments: list[ir.Expression], parameters: Sequence[Type], span: Span
    ) -> list[ir.Expression]:
        """The arguments of a method that takes any number, with the last ones in an array."""
        *fixed, array = parameters
        assert isinstance(array, ArrayType)
        rest = (operators.converted(each, array.element, span) for each in arguments[len(fixed) :])
        return [*arguments[: len(fixed)], ir.ArrayOf(array, tuple(rest))]

    def _invocation(
        self,
        method: ir.Method,
        receivers: Sequence[ir.Expression],
        arguments: Sequence[ir.Expression],
        span: Span,
    ) -> ir.Call:
        passed_to = method if ir.is_scalar(method.result_type) else None
        chosen = [
            self._choice(
                operators.converted(argument, parameter.type, span),
                Role.ARGUMENT,
                parameter.slot,
                passed_to,
            )
            for argument, parameter in zip(
                arguments, method.parameters[len(receivers) :], strict=True
            )
        ]
        return ir.Call(method.result_type, method, (*receivers, *chosen), span)

    def _construction(
        self,
        owner: ClassDeclaration,
        instance: ir.Expression,
        arguments: Sequence[surface.Expression],
        span: Span,
    ) -> ir.Statement:
        checked = [self.check(argument) for argument in arguments]
        constructor = self._links.constructor(owner, [argument.type for argument in checked], span)
        return ir.Evaluate(self._invocation(constructor, [instance], checked, span))

    def _new_object(self, creation: surface.NewObject) -> ir.Expression:
        type = self._members.type(creation.type)
        if type == STRING:
            arguments = [self.check(argument) for argument in creation.arguments]
            return self._call_in(
                library().classes["String"], "valueOf", None, arguments, creation.span
            )
        owner = self._members.class_of(type, creation.span)
        instance = self._temporary(ClassType(owner.name))
        allocation = ir.Evaluate(ir.Assign(type, instance, ir.NewObject(type)))
        construction = self._construction(owner, instance, creation.arguments, creation.span)
        return ir.After(type, ir.Block((allocation, construction)), instance)

    def _jml_function(self, call: surface.Call) -> ir.Expression:
        if len(call.arguments) != 1 or call.name not in ("\\old", "\\pre", "\\fresh"):
            raise unsupported(call.span, f"`{call.name}`")
        operand = self.check(call.arguments[0])
        if call.name == "\\fresh":
            return operators.binary("!=", operand, ir.Constant(Primitive.NULL, ir.NULL), call.span)
        return ir.Old(operand.type, operand)

    def _quantifier(self, quantifier: surface.Quantifier) -> ir.Expression:
        with self._scope():
            variables = []
            for name in quantifier.variables:
                slot = f"{name}#{len(self._scopes)}"
                variables.append(ir.Local(self._members.type(quantifier.type), slot))
                self.bind(name, variables[-1])
            where = self.condition(quantifier.where) if quantifier.where else operators.TRUE
            body = self.check(quantifier.body)
        return quantifiers.quantified(quantifier.keyword, variables, where, body, quantifier.span)


def is_constant(expression: ir.Expression) -> bool:
    kinds = ir.Constant | ir.Arithmetic | ir.Narrow | ir.Comparison | ir.Not | ir.Conditional
    return all(isinstance(node, kinds) for node in ir.descendants(expression))
