"""Types an expression, for code and contracts alike.

In code, the values that a statement computes are wrapped in choices of the current site.
"""

from __future__ import annotations

import dataclasses
import functools

from mdd.base.source import Span
from mdd.java import program as ir
from mdd.java.front import operators, quantifiers, surface
from mdd.java.front.calls import CallChecker
from mdd.java.program import Role
from mdd.java.refusals import Refusal, unsupported
from mdd.java.types import (
    RANGES,
    STRING,
    ArrayType,
    ClassType,
    Primitive,
    Type,
    TypeVariable,
    boxed,
    is_numeric,
    is_reference,
    unboxed,
    widens,
)

_THROUGH_DOUBLE = {"pow": "powAsInt", "sqrt": "sqrtAsInt"}
"""`(int) Math.pow(a, b)` and `(int) Math.sqrt(a)` of ints, in forms that the solver knows."""


class ExpressionChecker(CallChecker):
    def check(self, expression: surface.Expression, expected: Type | None = None) -> ir.Expression:
        checked = self._expression(expression, expected)
        self._types[expression.span] = checked.type
        return checked

    def _expression(self, expression: surface.Expression, expected: Type | None) -> ir.Expression:
        match expression:
            case surface.Name(span, name):
                return self._name(name, span)
            case surface.Literal(_, type, value):
                return ir.Constant(type, value)
            case surface.Binary(span, operator, left, right):
                return self._binary(operator, self.check(left), self.check(right), span)
            case surface.Call(_, _, name) if name.startswith("\\"):
                return self._jml_function(expression)
            case surface.Call():
                return self._call(expression, expected)
            case surface.Member():
                return self._member(expression)
            case surface.Index(span, array, index):
                return self._element(self.check(array), self._index(self.check(index), span), span)
            case surface.Assignment():
                return self._assignment(expression)
            case surface.Unary(span, operator, operand):
                return operators.unary(operator, self.check(operand), span, self._overflow)
            case surface.FloatingLiteral(_, type, number):
                return ir.FloatingConstant(type, number)
            case surface.Text(_, text):
                return ir.Text(STRING, text)
            case surface.ClassLiteral(_, name_of_type):
                named = self.type(name_of_type)
                return ir.ClassLiteral(ClassType("Class", (boxed(named),)), named)
            case surface.Conditional():
                return self._conditional(expression, expected)
            case surface.Cast():
                return self._cast(expression)
            case surface.InstanceOf(span, operand, pattern):
                return self._matches(self.check(operand), pattern, span)
            case surface.NewObject():
                return self._new_object(expression, expected)
            case surface.NewArray(span, type_name, lengths):
                sizes = [(self._index(self.check(n), span), n.span.text) for n in lengths]
                chosen = tuple(self._choice(size, Role.LENGTH, text) for size, text in sizes)
                return ir.NewArray(self.type(type_name), chosen, span)
            case surface.ArrayOf(_, written_type):
                return self._array_of(
                    expression, self.type(written_type) if written_type else expected
                )
            case surface.Quantifier():
                return self._quantifier(expression)
        raise unsupported(expression.span, "this expression, in this place,")

    def _binary(
        self, operator: str, left: ir.Expression, right: ir.Expression, span: Span
    ) -> ir.Expression:
        if operator == "+" and STRING in (left.type, right.type):
            if isinstance(left, ir.Text) and isinstance(right, ir.Text):
                return ir.Text(STRING, left.value + right.value)
            texts = [self._as_text(each, span) for each in (left, right)]
            return self._library_call("String", "concat", texts, span)
        if (
            self._is_edit
            and operator in ("==", "!=")
            and is_reference(left.type)
            and is_reference(right.type)
        ):
            pairs = ((left.type, right.type), (right.type, left.type))
            if not any(self._members.is_subtype(*pair) for pair in pairs):
                raise Refusal(span, f"{left.type} and {right.type} do not go together")
        return operators.binary(operator, left, right, span, self._overflow)

    def _as_text(self, value: ir.Expression, span: Span) -> ir.Expression:
        if isinstance(value, ir.Text):
            return value
        if is_reference(value.type) and value.type != STRING:
            value = ir.Cast(ClassType("Object"), value)
        return self._library_call("String", "valueOf", [value], span)

    @staticmethod
    def _element(array: ir.Expression, index: ir.Expression, span: Span) -> ir.Element:
        if not isinstance(array.type, ArrayType):
            raise Refusal(span, f"expected an array, but found {array.type}")
        return ir.Element(array.type.element, array, index, span)

    def _array_of(self, literal: surface.ArrayOf, type: Type | None) -> ir.Expression:
        if not isinstance(type, ArrayType):
            raise Refusal(literal.span, f"expected {type or 'a value'}, but found an array")
        elements = [
            self._choice(self.check_as(element, type.element), Role.VALUE, element.span.text)
            for element in literal.elements
        ]
        return ir.ArrayOf(type, tuple(elements))

    def _conditional(self, written: surface.Conditional, expected: Type | None) -> ir.Expression:
        test = self.condition(written.condition)
        branches = [self.check(each, expected) for each in (written.if_true, written.if_false)]
        type = self._common_type(*branches)
        first, second = (
            operators.unbox(each) if type in RANGES else self._assignable(each, type, written.span)
            for each in branches
        )
        return ir.Conditional(type, test, first, second)

    def _common_type(self, left: ir.Expression, right: ir.Expression) -> Type:
        if left.type == right.type:
            return left.type
        types = unboxed(left.type), unboxed(right.type)
        if types == (Primitive.BOOLEAN, Primitive.BOOLEAN):
            return Primitive.BOOLEAN
        if not all(map(is_numeric, types)):
            return self._members.common_supertype(boxed(left.type), boxed(right.type))
        for type, other in zip(types, (right, left), strict=True):
            is_constant = isinstance(other, ir.Constant) and other.type is Primitive.INT
            if (
                isinstance(other, ir.Constant)
                and is_constant
                and other.value in RANGES.get(type, ())
            ):
                return type
        wider = (
            type for type, other in zip(types, reversed(types), strict=True) if widens(other, type)
        )
        return next(wider, operators.promoted(*types))

    def _cast(self, cast: surface.Cast) -> ir.Expression:
        """A cast gives a lambda its type, but a switch or a conditional keeps its own."""
        type = self.type(cast.type)
        stands_alone = not is_reference(type) or isinstance(
            cast.operand, surface.Switch | surface.Conditional
        )
        operand = self.check(cast.operand, None if stands_alone else type)
        if (
            type is Primitive.INT
            and isinstance(operand, ir.Call)
            and (exact := self._on_ints(operand))
        ):
            return exact
        return self._converted(operand, type, cast.span)

    def _on_ints(self, call: ir.Call) -> ir.Expression | None:
        if call.method.owner.key != "Math" or call.method.name not in _THROUGH_DOUBLE:
            return None
        values = [each.operand if isinstance(each, ir.Choice) else each for each in call.arguments]
        ints = [
            each.operand
            for each in values
            if isinstance(each, ir.Conversion) and widens(each.operand.type, Primitive.INT)
        ]
        if len(ints) < len(values):
            return None
        return self._library_call("Math", _THROUGH_DOUBLE[call.method.name], ints, call.span)

    def _converted(self, operand: ir.Expression, type: Type, span: Span) -> ir.Expression:
        """The operand as a value of the type, as by a cast."""
        if is_reference(type):
            is_known = self._members.is_subtype(boxed(operand.type), type)
            is_trusted = self._owner.file.is_library or isinstance(type, TypeVariable)
            return ir.Cast(type, operators.box(operand), not (is_known or is_trusted))
        if is_reference(unboxed(operand.type)):
            operand = self._converted(operand, boxed(type), span)
        if type is Primitive.BOOLEAN:
            return operators.condition(operand, span)
        operand = operators.number(operand, span)
        return operators.in_range(operand) if operand.type is type else ir.Conversion(type, operand)

    def _matches(
        self, operand: ir.Expression, pattern: surface.Pattern, span: Span, is_nested: bool = False
    ) -> ir.Expression:
        """Whether a value matches a pattern, whose variables it then assigns."""
        type = operand.type if pattern.type.name == "var" else self.type(pattern.type)
        if pattern.name is None and pattern.components is None and not is_nested:
            return ir.InstanceOf(Primitive.BOOLEAN, operand, type)
        variable = self._declare(pattern.name, type) if pattern.name else self._temporary(type)
        assignment = ir.Assign(type, variable, operand)
        if (
            is_nested
            and pattern.components is None
            and self._members.is_subtype(operand.type, type)
        ):
            return ir.Sequence(Primitive.BOOLEAN, assignment, operators.TRUE)
        tests: list[ir.Expression] = [ir.InstanceOf(Primitive.BOOLEAN, assignment, type)]
        fields = (
            each for each in self._members.class_of(type).fields.values() if not each.is_static
        )
        for component, field in zip(pattern.components or (), fields, strict=False):
            tests.append(self._matches(self._field(field, variable, span), component, span, True))
        return functools.reduce(operators.conjunction, tests)

    def _assignment(self, assignment: surface.Assignment) -> ir.Expression:
        span, operator = assignment.span, assignment.operator
        target = self._with_free_indices(self.check(assignment.target))
        if not isinstance(target, ir.Local | ir.FieldAccess | ir.Element) or (
            isinstance(target, ir.Element) and target.array.type == STRING
        ):
            raise Refusal(span, f"`{assignment.target.span.text}` cannot be assigned to")
        if (
            self._is_edit
            and assignment.target.span.text not in self._written_targets
            and self._is_final(target)
        ):
            raise Refusal(span, f"`{assignment.target.span.text}` is final")
        if not self._is_edit:
            self._written_targets.add(assignment.target.span.text)
        if operator:
            operand = self.check(assignment.value)
            value = self._binary(operator, ir.Previous(target.type), operand, span)
            if value.type != target.type:
                value = self._assignable(
                    self._converted(value, unboxed(target.type), span), target.type, span
                )
        else:
            value = self.check_as(assignment.value, target.type)
        if isinstance(target, ir.Local):
            self._unassigned -= {assignment.target.span.text}
        stored = self._stored(value, assignment.target.span.text)
        return ir.Assign(target.type, target, stored, bool(operator), assignment.is_postfix)

    def _is_final(self, target: ir.Expression) -> bool:
        if isinstance(target, ir.FieldAccess):
            declared = self._members.field(
                self._members.class_of(target.field.owner), target.field.name
            )
            return declared is None or "final" in declared.modifiers
        return isinstance(target, ir.Local) and target.slot in (ir.THIS, *self._final_locals)

    def _stored(self, value: ir.Expression, name: str) -> ir.Expression:
        """A recursive call is taken as correct: only its arguments can be wrong."""
        if isinstance(value, ir.Call) and value.method is self._method:
            return with_free_arguments(value)
        return self._choice(value, Role.VALUE, name)

    def _jml_function(self, call: surface.Call) -> ir.Expression:
        operands = [self.check(each) for each in call.arguments]
        match call.name, operands:
            case "\\old" | "\\pre", [operand]:
                return ir.Old(operand.type, operand)
            case "\\fresh", [_, *_] if all(is_reference(each.type) for each in operands):
                tests: list[ir.Expression] = [
                    ir.Fresh(Primitive.BOOLEAN, each) for each in operands
                ]
                return functools.reduce(operators.conjunction, tests)
            case "\\nonnullelements", [operand]:
                return self._library_call("Arrays", "hasNoNulls", [operand], call.span)
        raise unsupported(call.span, f"`{call.name}`")

    def _quantifier(self, quantifier: surface.Quantifier) -> ir.Expression:
        with self._scope():
            variables = []
            for name in quantifier.variables:
                slot = f"{name}#{len(self._scopes)}"
                variables.append(ir.Local(self.type(quantifier.type), slot))
                self.bind(name, variables[-1])
            where = self.condition(quantifier.where) if quantifier.where else operators.TRUE
            body = self.check(quantifier.body)
        keyword, span = quantifier.keyword, quantifier.span
        return quantifiers.quantified(keyword, variables, where, body, span, self._overflow)


def with_free_arguments(call: ir.Call) -> ir.Call:
    """The call, for a statement that does not choose its result."""
    arguments = [
        dataclasses.replace(argument, passed_to=None)
        if isinstance(argument, ir.Choice)
        else argument
        for argument in call.arguments
    ]
    return dataclasses.replace(call, arguments=tuple(arguments))
