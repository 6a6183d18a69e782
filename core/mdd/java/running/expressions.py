"""Translates expressions to Python. `a[i] + 1`, of ints, becomes

    (t0 if -2147483648 <= (t0 := (v_a[v_i] if len(v_a) > v_i >= 0 else out_of_bounds(v_a, v_i)) + 1)
        <= 2147483647 else wrap_int(t0))

What needs statements becomes a nested function, which is written just before its use.
"""

from __future__ import annotations

import math
from abc import ABC, abstractmethod
from collections.abc import Sequence

from mdd.java import program as ir
from mdd.java.program import Overflow, Relation
from mdd.java.running.writer import Names, Probes, Writer, variable
from mdd.java.terms import SHIFTS, Operator
from mdd.java.types import (
    FLOATING,
    RANGES,
    STRING,
    Primitive,
    Type,
    is_numeric,
    is_reference,
    widens,
    word_size,
)

_ON_REFERENCES = {Relation.EQUAL: "is", Relation.UNEQUAL: "is not"}
_DIVISIONS = {Operator.DIVIDE: "quotient", Operator.REMAINDER: "remainder"}


class ExpressionTranslator(ABC):
    def __init__(self, names: Names, probes: Probes) -> None:
        self._names = names
        self._probes = probes
        self._out = Writer()
        self._previous: list[str] = []
        self._is_specification = False

    @abstractmethod
    def _nested(self, node: ir.After | ir.Lambda | ir.Old | ir.Quantifier) -> str: ...

    def _reused(self, text: str) -> tuple[str, str]:
        """Text that computes a value, and text that gives it again afterwards."""
        if text.isidentifier() or text.isdigit():
            return text, text
        name = self._out.fresh()
        return f"({name} := {text})", name

    def _each(self, nodes: Sequence[ir.Expression]) -> str:
        return ", ".join([self.expression(each) for each in nodes])

    def expression(self, node: ir.Expression) -> str:
        names = self._names
        match node:
            case ir.Local():
                return variable(node.slot)
            case ir.Constant():
                return (
                    "None"
                    if node.type is Primitive.NULL
                    else f"({node.value})"
                    if node.value < 0
                    else repr(node.value)
                )
            case ir.Choice():
                return self._choice(node)
            case ir.Arithmetic():
                return self._arithmetic(node)
            case ir.Comparison():
                return self._comparison(node)
            case ir.Call():
                return self._call(node)
            case ir.Assign():
                return self._assign(node)
            case ir.AtSite():
                return self._at_site(node)
            case ir.FieldAccess():
                self._out.note(node.span)
                return f"{self._holder(node)}.{names.attribute(node.field)}"
            case ir.Element():
                self._out.note(node.span)
                element = self._element(self.expression(node.array), self.expression(node.index))
                return f"ord({element})" if node.array.type == STRING else element
            case ir.Length():
                self._out.note(node.span)
                return f"len({self.expression(node.array)})"
            case ir.Not():
                return f"(not {self.expression(node.operand)})"
            case ir.ShortCircuit():
                word = "and" if node.is_conjunction else "or"
                return f"({self.expression(node.left)} {word} {self.expression(node.right)})"
            case ir.Conditional(_, condition, if_true, if_false):
                test = self.expression(condition)
                return f"({self.expression(if_true)} if {test} else {self.expression(if_false)})"
            case ir.Conversion():
                return self._conversion(node)
            case ir.Previous():
                return self._previous[-1]
            case ir.Box() if node.operand.type in FLOATING:
                return f"{names.python_class(node.type)}({self.expression(node.operand)})"
            case ir.Box():
                return f"{names.boxes(node.type)}[{self.expression(node.operand)}]"
            case ir.Unbox():
                return f"(+{self.expression(node.operand)})"
            case ir.Cast():
                return self._cast(node)
            case ir.InstanceOf():
                return f"{names.instance_test(node.tested)}[type({self.expression(node.operand)})]"
            case ir.Fresh():
                return f"is_fresh({self.expression(node.operand)})"
            case ir.Sequence():
                return f"({self._each([node.first, node.value])})[1]"
            case ir.Text():
                return names.text(node.value)
            case ir.FloatingConstant():
                return repr(node.value) if math.isfinite(node.value) else names.constant(node.value)
            case ir.ClassLiteral():
                return f"class_object({names.constant(node.named)})"
            case ir.NewObject():
                return self._new_object(node)
            case ir.NewArray():
                self._out.note(node.span)
                return f"new_array({names.python_class(node.type)}, {self._each(node.lengths)})"
            case ir.ArrayOf():
                return f"{names.python_class(node.type)}([{self._each(node.elements)}])"
        assert isinstance(node, ir.After | ir.Lambda | ir.Old | ir.Quantifier), node
        with self._out.aside():
            return self._nested(node)

    def _at_site(self, node: ir.AtSite) -> str:
        self._out.note(node.site.span)
        if node.site is self._probes.site:
            return self._one_of([node.operand, *self._probes.alternatives], 0)
        return f"(reach({self._names.constant(node.site)}) or {self.expression(node.operand)})"

    def _one_of(self, versions: Sequence[ir.Expression], first: int) -> str:
        if len(versions) == 1:
            return self.expression(versions[0])
        half = len(versions) // 2
        earlier, later = (
            self._one_of(versions[:half], first),
            self._one_of(versions[half:], first + half),
        )
        return f"({earlier} if edit < {first + half} else {later})"

    def _choice(self, node: ir.Choice) -> str:
        operand = self.expression(node.operand)
        if not self._probes.reports_choices or node.site is not self._probes.site:
            return operand
        visit = self._out.fresh()
        entry = f"({visit} := chooser.enter({self._names.constant(node)})).is_computed"
        return f"(chooser.leave({visit}, {operand}) if {entry} else chooser.leave({visit}, None))"

    def _holder(self, node: ir.FieldAccess) -> str:
        return "statics" if node.holder is None else self.expression(node.holder)

    def _element(self, array_text: str, index_text: str) -> str:
        (array, again), (index, same) = self._reused(array_text), self._reused(index_text)
        return (
            f"({again}[{same}] if len({array}) > {index} >= 0 else out_of_bounds({again}, {same}))"
        )

    def _in_range(self, text: str, type: Type, otherwise: str | None = None) -> str:
        name, values = self._out.fresh(), RANGES[type]
        beyond = f"{otherwise or f'wrap_{type}'}({name})"
        return f"({name} if {values[0]} <= ({name} := {text}) <= {values[-1]} else {beyond})"

    def _arithmetic(self, node: ir.Arithmetic) -> str:
        self._out.note(node.span)
        left, right, operator = (
            self.expression(node.left),
            self.expression(node.right),
            node.operator,
        )
        if node.type in FLOATING:
            text = f"({left} {operator.value} {right})"
            if operator in _DIVISIONS:
                text = f"floating_{_DIVISIONS[operator]}({left}, {right})"
            return f"to_float({text})" if node.type is Primitive.FLOAT else text
        bits = word_size(node.type)
        if operator in SHIFTS:
            right = f"({right} & {bits - 1})"
        if operator is Operator.SHIFT_RIGHT_UNSIGNED:
            return self._in_range(f"({left} & {2**bits - 1}) >> {right}", node.type)
        text = f"({left} {operator.value} {right})"
        if operator in _DIVISIONS:
            text = f"{_DIVISIONS[operator]}({left}, {right})"
        can_overflow = operator.value in ("+", "-", "*", "/", "<<")
        if not can_overflow or node.overflow is Overflow.IS_EXACT:
            return text
        return self._in_range(
            text, node.type, "overflow" if node.overflow is Overflow.FAILS else None
        )

    def _comparison(self, node: ir.Comparison) -> str:
        left, right = self.expression(node.left), self.expression(node.right)
        if is_reference(node.left.type):
            return f"({left} {_ON_REFERENCES[node.relation]} {right})"
        if (
            self._is_specification
            and node.relation is Relation.EQUAL
            and is_numeric(node.left.type)
        ):
            return f"is_as_specified({left}, {right})"
        return f"({left} {node.relation.value} {right})"

    def _conversion(self, node: ir.Conversion) -> str:
        text, source, target = self.expression(node.operand), node.operand.type, node.type
        if target in FLOATING:
            return f"to_float({text})" if target is Primitive.FLOAT else f"float({text})"
        if source in FLOATING:
            source = Primitive.INT if widens(target, Primitive.INT) else Primitive.LONG
            text = f"truncated({text}, {word_size(source)})"
        if (
            target is Primitive.BIGINT
            or widens(source, target)
            and not ir.may_exceed_its_type(node.operand)
        ):
            return text
        values = RANGES[target]
        return f"(({text} + {-values[0]} & {values[-1] - values[0]}) - {-values[0]})"

    def _cast(self, node: ir.Cast) -> str:
        text = self.expression(node.operand)
        if not node.is_checked:
            return text
        value, again = self._reused(text)
        fits = f"{self._names.instance_test(node.type)}[type({value})] or {again} is None"
        return f"({again} if {fits} else failed_cast({again}, {str(node.type)!r}))"

    def _new_object(self, node: ir.NewObject) -> str:
        instance = f"{self._names.python_class(node.type)}()"
        presets = [
            f"{self._names.attribute(field)}={self.expression(value)}"
            for field, value in zip(node.preset_fields, node.preset_values, strict=True)
        ]
        return f"with_fields({instance}, {', '.join(presets)})" if presets else instance

    def _call(self, node: ir.Call) -> str:
        self._out.note(node.span)
        method = node.method
        arguments = [self.expression(each) for each in node.arguments]
        if node.is_virtual or (
            method.has_receiver and not method.is_constructor and _may_be_null(node.arguments[0])
        ):
            if node.is_virtual:
                return f"{arguments[0]}.{self._names.attribute(method)}({', '.join(arguments[1:])})"
            receiver, again = self._reused(arguments[0])
            arguments[0] = f"({again} if {receiver} is not None else throw(None))"
        return f"{self._names.function(method)}({', '.join(arguments)})"

    def _assign(self, node: ir.Assign, is_statement: bool = False) -> str:
        target = node.target
        if isinstance(target, ir.Local):
            opening, current, closing = f"({variable(target.slot)} := ", variable(target.slot), ")"
        elif isinstance(target, ir.Element):
            self._out.note(target.span)
            array, index = self.expression(target.array), self.expression(target.index)
            if node.reads_target:
                (array, array_again), (index, index_again) = (
                    self._reused(array),
                    self._reused(index),
                )
                current = self._element(array_again, index_again)
            opening, closing = f"store({array}, {index}, ", ")"
        else:
            self._out.note(target.span)
            (holder, again), name = (
                self._reused(self._holder(target)),
                self._names.attribute(target.field),
            )
            setter = "set_static" if target.holder is None else "set_field"
            opening, current, closing = f"{setter}({holder}, {name!r}, ", f"{again}.{name}", ")"
            if is_statement and holder == again and target.holder is not None:
                opening, closing = f"{current} = ", ""
        old = self._out.fresh() if node.yields_previous and not is_statement else None
        self._previous.append(
            "" if not node.reads_target else f"({old} := {current})" if old else current
        )
        text = f"{opening}{self.expression(node.value)}{closing}"
        self._previous.pop()
        return f"({text}, {old})[1]" if old else text


def _may_be_null(node: ir.Expression) -> bool:
    is_this = isinstance(node, ir.Local) and node.slot == ir.THIS
    return not is_this and not isinstance(node, ir.Text)
