"""Reduces `switch`, as a statement and as an expression, to conditions and jumps."""

from __future__ import annotations

import functools
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from mdd.base.source import Span
from mdd.java import program as ir
from mdd.java.front import operators, reading, surface
from mdd.java.front.functions import FunctionChecker, JumpTarget, assignment, unbracketed
from mdd.java.front.tree import Node
from mdd.java.program import Role
from mdd.java.refusals import Refusal
from mdd.java.types import STRING, UNDETERMINED, Primitive, Type, is_numeric, is_reference, unboxed


class SwitchChecker(FunctionChecker):
    @contextmanager
    def _inside(self, target: JumpTarget) -> Iterator[None]:
        self._function.targets.append(target)
        try:
            yield
        finally:
            self._function.targets.pop()

    def _expression(self, expression: surface.Expression, expected: Type | None) -> ir.Expression:
        match expression:
            case surface.Switch():
                if expected is None or expected == UNDETERMINED:
                    expected = self._own_type(expression)
                return self._switch_value(expression, expected, casts=False)
            case surface.Cast(span, name, surface.Switch() as switch):
                if number := self._as_number(switch, self.type(name), span):
                    return number
            case surface.Binary(span, operator, left, right) if any(
                isinstance(each, surface.Switch) for each in (left, right)
            ):
                return self._with_switch(operator, (left, right), span)
        return super()._expression(expression, expected)

    def _own_type(self, switch: surface.Switch) -> Type:
        """An int constant fits any type that holds it, so the other arms settle the type first."""
        trial = JumpTarget(result=self._temporary(UNDETERMINED))
        self._switch(switch.node, trial)
        if not trial.yielded:
            raise Refusal(switch.span, "this switch gives no value")
        arms = sorted(
            trial.yielded,
            key=lambda each: isinstance(each, ir.Constant) and each.type is Primitive.INT,
        )
        return functools.reduce(
            lambda left, right: ir.Expression(self._common_type(left, right)), arms
        ).type

    def _switch_value(self, switch: surface.Switch, type: Type, casts: bool) -> ir.Expression:
        result = self._temporary(type)
        target = JumpTarget(result=result, casts=casts)
        return ir.After(type, self._switch(switch.node, target), result)

    def _as_number(
        self, operand: surface.Expression, type: Type, whole: Span
    ) -> ir.Expression | None:
        """Unless a switch is in brackets, javac converts each arm straight to the type that its
        cast or operator needs. The language's rules would go through the switch's own type, and
        lose the digits of an int that has a float beside it."""
        is_bare = operand.span.start == whole.start or operand.span.end == whole.end
        if not (isinstance(operand, surface.Switch) and is_bare and is_numeric(type)):
            return None
        is_number = is_numeric(self._own_type(operand))
        return self._switch_value(operand, type, casts=True) if is_number else None

    def _with_switch(
        self, operator: str, written: Sequence[surface.Expression], span: Span
    ) -> ir.Expression:
        left, right = operands = [self.check(each) for each in written]
        types = [unboxed(each.type) for each in operands]
        if Primitive.DOUBLE in types and all(map(is_numeric, types)):
            left, right = (
                self._as_number(each, Primitive.DOUBLE, span) or checked
                for each, checked in zip(written, operands, strict=True)
            )
        return self._binary(operator, left, right, span)

    def _yield(self, node: Node, span: Span) -> ir.Statement:
        target = next((each for each in reversed(self._function.targets) if each.result), None)
        if target is None or target.result is None:
            raise Refusal(span, "`yield` stands outside a switch")
        result, yielded, casts = target.result, target.yielded, target.casts

        def build(checker: SwitchChecker, written: surface.Expression) -> ir.Expression:
            yielded.append(value := checker.check(written, result.type))
            value = (checker._converted if casts else checker._assignable)(value, result.type, span)
            return ir.Assign(result.type, result, checker._choice(value, Role.VALUE, "switch"))

        return ir.Block((ir.Evaluate(self._as_site(span, node, build)), ir.Jump(target.end)))

    def _switch(self, node: Node, target: JumpTarget) -> ir.Statement:
        """The labels choose a group by its number. That and the later ones then run."""
        written = unbracketed(node["condition"])
        selector = self._temporary(self.check(reading.from_java(written)).type)

        def build(checker: SwitchChecker, expression: surface.Expression) -> ir.Expression:
            return checker._choice(checker.check_as(expression, selector.type), Role.VALUE, "case")

        groups, chosen = node["body"].children, self._temporary(Primitive.INT)
        default = next((n for n, group in enumerate(groups) if _is_default(group)), len(groups))
        statements = [assignment(selector, self._as_site(written.span, written, build))]
        if is_reference(selector.type) and not any(
            _labels(group, "null_literal") for group in groups
        ):
            statements.append(
                ir.Evaluate(
                    self._library_call("Objects", "requireNonNull", [selector], written.span)
                )
            )
        taken = {label.text for group in groups for label in _labels(group)}
        found, selection, bodies = ir.Label(), [], []
        with self._scope(), self._inside(target):
            for number, group in enumerate(groups):
                choose = ir.Block((assignment(chosen, operators.integer(number)), ir.Jump(found)))
                selection.append(ir.If(self._selects(group, selector, taken), choose, ir.Block()))
                runs = operators.binary("<=", chosen, operators.integer(number), node.span)
                bodies.append(ir.If(runs, self._group(group, target), ir.Block()))
        otherwise = assignment(chosen, operators.integer(default))
        statements.append(ir.Labelled(found, ir.Block((*selection, otherwise))))
        return ir.Labelled(target.end, ir.Block((*statements, *bodies)))

    def _selects(self, group: Node, selector: ir.Local, taken: set[str]) -> ir.Expression:
        def build(checker: SwitchChecker, written: surface.Expression) -> ir.Expression:
            if checker._is_edit and written.span.text in taken:
                raise Refusal(written.span, "the switch has this label already")
            return checker._equals_label(selector, written)

        tests = [
            self._matches(selector, reading.pattern(label), label.span)
            if label.kind == "pattern"
            else self._as_site(label.span, label, build)
            for label in _labels(group)
            if label.kind != "guard" and label.text != "default"
        ]
        guards = [self._as_condition(guard.children[0]) for guard in _labels(group, "guard")]
        return functools.reduce(operators.conjunction, guards, _any(tests))

    def _equals_label(self, selector: ir.Local, written: surface.Expression) -> ir.Expression:
        owner = self._members.class_of(selector.type)
        if owner.is_enum and isinstance(written, surface.Name) and written.name in owner.fields:
            label = self._field(owner.fields[written.name], None, written.span)
            self._types[written.span] = label.type
        else:
            label = self.check(written)
            if self._is_edit and not isinstance(label, ir.Constant | ir.Text):
                raise Refusal(written.span, "a label must be a constant")
        if label.type == STRING:
            return self._library_call("String", "equals", [label, selector], written.span)
        is_boxed = unboxed(selector.type) is not selector.type and label.type is not Primitive.NULL
        return operators.binary(
            "==", operators.unbox(selector) if is_boxed else selector, label, written.span
        )

    def _group(self, group: Node, target: JumpTarget) -> ir.Statement:
        parts = [part for part in group.everything if part.kind != "switch_label"]
        if group.kind != "switch_rule":
            return self._sequence(parts)
        action = group.children[-1]
        if target.result and action.kind == "expression_statement":
            return self._yield(action.children[0], action.span)
        return ir.Block((self._sequence([action]), ir.Jump(target.end)))


def _labels(group: Node, kind: str | None = None) -> list[Node]:
    labels = (each for label in group.of_kind("switch_label") for each in label.children)
    return [each for each in labels if kind in (None, each.kind)]


def _is_default(group: Node) -> bool:
    labels = group.of_kind("switch_label")
    return any(part.text == "default" for label in labels for part in label.everything)


def _any(conditions: Sequence[ir.Expression]) -> ir.Expression:
    return functools.reduce(operators.disjunction, conditions) if conditions else operators.FALSE
