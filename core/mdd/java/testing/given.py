"""Reads the tests that the user gives.

    a=2, b=[1, 2], count=0 -> result=3, count=1

Inputs stand before the arrow and expected outputs after it. The arrow may be left out: then
whatever is not an input of the method is an expected output.
"""

from __future__ import annotations

import dataclasses

from mdd.base.source import Span
from mdd.java import program as ir
from mdd.java.front import surface
from mdd.java.front.context import is_constant
from mdd.java.front.jml_expressions import Binding, WrittenTest, parse_test
from mdd.java.numbers import to_float
from mdd.java.refusals import Refusal
from mdd.java.running.objects import CATCHABLE, default_value
from mdd.java.subject import Subject
from mdd.java.testing import data
from mdd.java.testing.bench import Bench
from mdd.java.testing.building import collection_class
from mdd.java.testing.data import Alias, ArrayValue, Computed, Datum, Inputs, MapValue, ObjectValue
from mdd.java.testing.inputs import Expectation, Input, Layout, TestCase
from mdd.java.types import (
    FLOATING,
    OBJECT,
    RANGES,
    STRING,
    ArrayType,
    ClassType,
    Primitive,
    Type,
    boxed,
    erased,
    is_numeric,
    is_reference,
    substituted,
    unboxed,
)

_RESULT_NAMES = ("result", "return", ir.RESULT)
_STEPS_OF_A_CONSTANT = 100_000


class BadTest(Exception):
    """A test cannot be read, or does not fit the method."""


def read_tests(bench: Bench, subject: Subject, texts: tuple[str, ...]) -> list[TestCase]:
    """Fields that the tests expect something of become part of the subject."""
    tests = []
    for text in texts:
        try:
            tests.append(_TestReader(bench, subject).read(_parsed(text)))
        except (Refusal, BadTest) as error:
            raise BadTest(f"test '{text}': {error}") from None
    layout = Layout(subject)
    return [_completed(test, text, layout) for test, text in zip(tests, texts, strict=True)]


def _parsed(text: str) -> WrittenTest:
    try:
        return parse_test(text)
    except Refusal as error:
        raise BadTest(f"{error}. A test is written as 'a=1, b=[2, 3] -> result=6'") from None


def _completed(test: TestCase, text: str, layout: Layout) -> TestCase:
    """A field that is left out has its initial value, or that which a plain `new` gives it."""
    values: Inputs = {path: test.inputs[path] for path in layout.spread if path in test.inputs}
    missing = [
        each for each in layout.inputs if each.path not in test.inputs and _needs_a_value(each)
    ]
    if any(_holder(each) == ir.THIS for each in missing) and (made := _new_this(layout.subject)):
        values.setdefault(ir.THIS, made)
    for input in layout.inputs:
        if input.path in test.inputs:
            values[input.path] = test.inputs[input.path]
        elif any(_holder(input) == path or input.path.startswith(f"{path}.") for path in values):
            continue
        elif input in missing:
            raise BadTest(f"test '{text}': it gives no value for `{input.path}`")
        elif (
            input.field
            and input.field.initial is None
            and not input.field.is_set_by_initializer_block
        ):
            values[input.path] = default_value(input.type)
    return dataclasses.replace(test, layout=layout, inputs=values)


def _needs_a_value(input: Input) -> bool:
    field = input.field
    if field is None:
        return True
    return is_reference(input.type) and not (
        field.initial or field.is_set_by_initializer_block or field.is_nullable
    )


def _holder(input: Input) -> str | None:
    is_own = (
        input.field and not input.field.is_static and "." not in input.path.removeprefix("this.")
    )
    return ir.THIS if is_own else None


def _new_this(subject: Subject) -> Datum:
    span, name = subject.method.span, subject.method.owner.name
    checker = subject.linker.class_checker(subject.declaration.owner, is_static=True)
    try:
        return Computed(
            f"new {name}()",
            checker.check(surface.NewObject(span, surface.TypeName(span, name), ())),
        )
    except Refusal:
        return None


class _TestReader:
    def __init__(self, bench: Bench, subject: Subject) -> None:
        self._bench = bench
        self._subject = subject
        self._members = subject.linker.members
        self._layout = Layout(subject)
        self._inputs = {path: Input(path, type) for path, type in self._layout.spread.items()}
        self._inputs |= {input.path: input for input in self._layout.inputs}
        self._values: Inputs = {}
        self._checker = subject.linker.contract_checker(subject.declaration, is_postcondition=True)

    def read(self, written: WrittenTest) -> TestCase:
        has_arrow = bool(written.thrown) or any(
            binding.is_after_arrow for binding in written.bindings
        )
        expected: list[Expectation] = []
        for binding in written.bindings:
            input = self._input(binding.target)
            if (
                input
                and not binding.is_after_arrow
                and (has_arrow or not self._is_written_first(input))
            ):
                if input.path in self._values:
                    raise BadTest(f"it gives `{input.path}` twice")
                self._values[input.path] = self._alias(binding.value, input) or self._datum(
                    binding.value, input.type
                )
            elif has_arrow and not binding.is_after_arrow:
                raise BadTest(f"`{binding.target.span.text}` is not an input of this method")
            else:
                expected.append(self._expectation(binding))
        self._subject.include(*(each.output for each in expected))
        thrown = self._checker.type(written.thrown) if written.thrown else None
        return TestCase(self._layout, self._values, tuple(expected), thrown)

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

    def _alias(self, value: surface.Expression, input: Input) -> Alias | None:
        other, paths = self._input(value), list(self._inputs)
        if (
            other is None
            or not is_reference(input.type)
            or not self._members.is_subtype(other.type, input.type)
        ):
            return None
        is_spread = other.path in self._layout.spread
        if (
            other.field
            or (not is_spread and paths.index(other.path) >= paths.index(input.path))
            or other is input
        ):
            raise BadTest(f"`{input.path}` can be the same object only as an earlier parameter")
        return Alias(other.path)

    def _datum(self, value: surface.Expression, type: Type) -> Datum:
        container = collection_class(self._members, type) or ""
        match value:
            case surface.ArrayOf(_, _, ()) if container.endswith("Map"):
                return MapValue((), ())
            case surface.ArrayOf() if isinstance(type, ArrayType) or (
                container and not container.endswith("Map")
            ):
                return ArrayValue.of(
                    self._datum(each, data.element_of(type)) for each in value.elements
                )
            case surface.Text(_, text) if type in (STRING, ArrayType(Primitive.CHAR)):
                return ArrayValue.of(map(ord, text))
            case surface.Pairs(_, None, keys, values) if (
                container.endswith("Map") or erased(type) == OBJECT
            ):
                return MapValue(
                    tuple(self._datum(each, data.element_of(type)) for each in keys),
                    tuple(self._datum(each, data.value_of(type)) for each in values),
                )
            case surface.Pairs(_, surface.TypeName()):
                return self._object(value, type)
            case surface.Name(span, name) if (
                name in self._members.class_of(type).fields and self._members.class_of(type).is_enum
            ):
                field = self._subject.linker.field(self._members.class_of(type).fields[name])
                return Computed(name, ir.FieldAccess(type, None, field, span))
            case surface.ArrayOf() | surface.Pairs():
                raise _misfit(value, type)
        return self._computed(value, type)

    def _computed(self, value: surface.Expression, type: Type) -> Datum:
        checked, primitive = self._checker.check(value, type), unboxed(type)
        if checked.type is Primitive.NULL and is_reference(type):
            return None
        if isinstance(primitive, Primitive) and is_constant(checked):
            self._bench.machine.begin(_STEPS_OF_A_CONSTANT, self._bench.budget)
            try:
                number: float = self._bench.machine.evaluate(checked, {})
            except CATCHABLE:
                raise _misfit(value, type) from None
            if primitive in FLOATING and is_numeric(checked.type):
                return to_float(number) if primitive is Primitive.FLOAT else float(number)
            if (
                checked.type in RANGES
                and int(number) in RANGES.get(primitive, ())
                or checked.type is primitive is Primitive.BOOLEAN
            ):
                return number
        elif self._members.is_subtype(boxed(checked.type), boxed(type)):
            return Computed(value.span.text, self._checker.check_as(value, type))
        raise _misfit(value, type)

    def _object(self, written: surface.Pairs, wanted: Type) -> Datum:
        assert written.type is not None
        type = self._checker.type(written.type)
        if (
            not isinstance(type, ClassType)
            or type.is_library
            or not self._members.is_subtype(type, wanted)
        ):
            raise _misfit(written, wanted)
        type = wanted if isinstance(wanted, ClassType) and wanted.key == type.key else type
        given = {
            key.span.text: value for key, value in zip(written.keys, written.values, strict=True)
        }
        fields = [each for each in self._subject.linker.instance_fields(type) if each.name in given]
        for name in given.keys() - {each.name for each in fields}:
            raise BadTest(f"`{type}` has no field `{name}`")
        bindings = self._members.bindings(type)
        values = [
            self._datum(given[each.name], substituted(each.type, bindings)) for each in fields
        ]
        return ObjectValue(type, tuple(fields), tuple(values))

    def _expectation(self, binding: Binding) -> Expectation:
        target, method = binding.target, self._subject.method
        if (
            isinstance(target, surface.Name)
            and target.name in _RESULT_NAMES
            and method.result_type is not Primitive.VOID
        ):
            target = surface.Name(target.span, ir.RESULT)
        span = Span(target.span.source, target.span.start, binding.value.span.end)
        output = self._checker.check(target)
        if any(each in method.locals.values() for each in ir.descendants(output)):
            self._bench.machine.exposed.add(method)
            self._bench.watching_machine.exposed.add(method)
        return Expectation(output, self._datum(binding.value, output.type), span)


def _misfit(value: surface.Expression, type: Type) -> BadTest:
    return BadTest(f"`{value.span.text}` is not a value of type {type}")


def _is_access(node: ir.Node, input: Input) -> bool:
    return isinstance(node, ir.FieldAccess) and node.field is input.field
