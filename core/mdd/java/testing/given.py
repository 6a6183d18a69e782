"""Reads the tests that the user gives.

    a=2, b=[1, 2], count=0 -> result=3, count=1

Inputs stand before the arrow and expected outputs after it. The arrow may be left out: then
whatever is not an input of the method is an expected output.
"""

from __future__ import annotations

import dataclasses
from collections.abc import Iterator

from mdd.base.source import Span
from mdd.java import program as ir
from mdd.java import terms
from mdd.java.front import operators, surface
from mdd.java.front.expressions import ExpressionChecker, is_constant
from mdd.java.front.jml_expressions import Binding, parse_test
from mdd.java.refusals import Refusal
from mdd.java.running.executor import Executor
from mdd.java.running.limits import Limits
from mdd.java.subject import Subject
from mdd.java.testing.inputs import ArrayValue, Datum, Input, Inputs, Layout
from mdd.java.testing.trial import TestCase
from mdd.maxcsp.budget import Budget

_RESULT_NAMES = ("result", "return", ir.RESULT)


class BadTest(Exception):
    """A test cannot be read, or does not fit the method."""


def read_tests(subject: Subject, texts: tuple[str, ...]) -> list[TestCase]:
    """Fields that the tests expect something of become part of the subject."""
    tests = []
    for text in texts:
        try:
            tests.append(_TestReader(subject).read(_parsed(text)))
        except (Refusal, BadTest) as error:
            raise BadTest(f"test '{text}': {error}") from None
    inputs = Layout(subject).inputs
    return [_completed(test, text, inputs) for test, text in zip(tests, texts, strict=True)]


def _parsed(text: str) -> list[Binding]:
    try:
        return parse_test(text)
    except Refusal as error:
        raise BadTest(f"{error}. A test is written as 'a=1, b=[2, 3] -> result=6'") from None


def _completed(test: TestCase, text: str, inputs: list[Input]) -> TestCase:
    """A field that is left out has its initial value."""
    values: Inputs = {}
    for input in inputs:
        if input.path in test.inputs:
            values[input.path] = test.inputs[input.path]
        elif input.field is None or (input.field.initial is None and not ir.is_scalar(input.type)):
            raise BadTest(f"test '{text}': it gives no value for `{input.path}`")
        elif input.field.initial is None:
            values[input.path] = ir.default_value(input.type)
    return dataclasses.replace(test, inputs=values)


class _TestReader:
    def __init__(self, subject: Subject) -> None:
        self._subject = subject
        self._inputs = {input.path: input for input in Layout(subject).inputs}
        self._checker: ExpressionChecker = subject.linker.contract_checker(
            subject.declaration, subject.method, is_postcondition=True
        )

    def read(self, bindings: list[Binding]) -> TestCase:
        has_arrow = any(binding.is_after_arrow for binding in bindings)
        values: Inputs = {}
        expected: list[ir.Clause] = []
        for binding in bindings:
            input = self._input(binding.target)
            if (
                input
                and not binding.is_after_arrow
                and (has_arrow or not self._is_written_first(input))
            ):
                if input.path in values:
                    raise BadTest(f"it gives `{input.path}` twice")
                values[input.path] = self._datum(binding.value, input.type)
            elif has_arrow and not binding.is_after_arrow:
                raise BadTest(f"`{binding.target.span.text}` is not an input of this method")
            else:
                expected += self._expectations(binding)
        self._subject.include(*expected)
        return TestCase(values, tuple(expected))

    def _input(self, target: surface.Expression) -> Input | None:
        path = "".join(target.span.text.split())
        owners = (f"{ir.THIS}.", f"{self._subject.method.owner}.")
        spellings = [path, *(path.removeprefix(owner) for owner in owners)]
        return next((self._inputs[each] for each in spellings if each in self._inputs), None)

    def _is_written_first(self, input: Input) -> bool:
        """Whether the method begins by overwriting a field, which makes it an output."""
        assert self._subject.method.body is not None
        for node in ir.descendants(self._subject.method.body):
            if isinstance(node, ir.Assign) and _is_access(node.target, input):
                reads = any(_is_access(part, input) for part in ir.descendants(node.value))
                return not (reads or node.reads_target)
            if _is_access(node, input):
                break
        return False

    def _datum(self, value: surface.Expression, type: ir.Type) -> Datum:
        if isinstance(value, surface.ArrayOf) and isinstance(type, ir.ArrayType):
            elements = tuple(self._datum(element, type.element) for element in value.elements)
            return ArrayValue(elements, len(elements))
        if (
            isinstance(value, surface.Text)
            and isinstance(type, ir.ArrayType)
            and type.element is ir.Primitive.CHAR
        ):
            return ArrayValue(value.units, len(value.units))
        is_array = isinstance(value, surface.ArrayOf)
        checked = None if is_array else self._checker.check(value)
        if checked is not None and is_constant(checked):
            executor = Executor(Limits(steps=0), Budget())
            number = terms.known(executor.evaluate(checked))
            if checked.type is ir.Primitive.NULL and isinstance(type, ir.ArrayType):
                return None
            is_in_range = checked.type in ir.RANGES and number in ir.RANGES.get(type, ())
            if not executor.faults and (is_in_range or checked.type == type):
                return number
        raise BadTest(f"`{value.span.text}` is not a value of type {type}")

    def _expectations(self, binding: Binding) -> Iterator[ir.Clause]:
        target, method = binding.target, self._subject.method
        if (
            isinstance(target, surface.Name)
            and target.name in _RESULT_NAMES
            and method.result_type is not ir.Primitive.VOID
        ):
            target = surface.Name(target.span, ir.RESULT)
        span = Span(target.span.source, target.span.start, binding.value.span.end)
        output = self._checker.check(target)
        for condition in _equalities(output, self._datum(binding.value, output.type), span):
            yield ir.Clause(condition, span)


def _is_access(node: ir.Node, input: Input) -> bool:
    return isinstance(node, ir.FieldAccess) and node.field is input.field


def _equalities(output: ir.Expression, datum: Datum, span: Span) -> Iterator[ir.Expression]:
    if not isinstance(datum, ArrayValue):
        value = ir.NULL if datum is None else terms.known(datum)
        yield operators.binary("==", output, ir.Constant(output.type, value), span)
        return
    assert isinstance(output.type, ir.ArrayType)
    yield from _equalities(ir.Length(ir.Primitive.INT, output, span), datum.length, span)
    for index, element in enumerate(datum.elements):
        selected = ir.Element(output.type.element, output, operators.integer(index), span)
        yield from _equalities(selected, element, span)
