"""What a method takes in: its parameters, and the fields that it or its contract mentions.

Each input has a path such as `n`, `count` or `other.balance`. Objects and arrays that come in
are never null and never aliased, unless a test says `null`.
"""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import TypeAlias

from mdd.java import program as ir
from mdd.java import terms
from mdd.java.program import ArrayType, ClassType, Type
from mdd.java.refusals import unsupported
from mdd.java.running.executor import Executor
from mdd.java.running.state import STATICS, HeapObject, Key, State
from mdd.java.subject import Subject
from mdd.java.terms import Value


@dataclass(frozen=True)
class ArrayValue:
    """The elements beyond an unknown length are spare."""

    elements: tuple[Datum, ...]
    length: Value


Datum: TypeAlias = Value | ArrayValue | None
Inputs: TypeAlias = dict[str, Datum]
Plain: TypeAlias = "int | str | list[Plain] | None"


@dataclass(frozen=True)
class Input:
    path: str
    type: Type
    field: ir.Field | None = None

    @property
    def fixed_length(self) -> int | None:
        """The length of an array field that always holds the array that it began with."""
        match self.field:
            case ir.Field(is_reassigned=False, initial=ir.ArrayOf(_, elements)):
                return len(elements)
            case ir.Field(is_reassigned=False, initial=ir.NewArray(_, (ir.Constant(_, length),))):
                return length
        return None


@dataclass(frozen=True)
class Cell:
    address: int
    key: Key
    type: Type


def _is_fixed(field: ir.Field) -> bool:
    """Whether a field always holds its initial value, and so is no input."""
    if field.is_reassigned or isinstance(field.type, ClassType):
        return False
    return ir.is_scalar(field.type) or not field.has_elements_assigned


class Layout:
    """The inputs of a subject. Raises `Refusal` for those that cannot be made up."""

    def __init__(self, subject: Subject) -> None:
        self.subject = subject
        self.inputs: list[Input] = []
        method = subject.method
        for parameter in method.parameters[int(method.is_constructor) :]:
            self._add(Input(parameter.slot, parameter.type), ())
        for field in subject.fields:
            if field.is_static and not _is_fixed(field):
                self._add(Input(self.path_of(field, ""), field.type, field), ())

    def path_of(self, field: ir.Field, holder: str) -> str:
        """A field of `this` goes by its bare name, unless a parameter has that."""
        method = self.subject.method
        is_hidden = any(parameter.slot == field.name for parameter in method.parameters)
        if field.is_static:
            holder = field.owner.name
        is_own = holder == ir.THIS or (field.is_static and field.owner == method.owner)
        return field.name if is_own and not is_hidden else f"{holder}.{field.name}"

    def _add(self, input: Input, enclosing: tuple[ClassType, ...]) -> None:
        innermost, span = input.type, self.subject.method.span
        while isinstance(innermost, ArrayType):
            innermost = innermost.element
        if not isinstance(innermost, ClassType):
            self.inputs.append(input)
        elif innermost != input.type:
            raise unsupported(span, f"an array of objects, `{input.path}`, as input")
        elif innermost in enclosing:
            raise unsupported(span, f"a linked structure, `{input.path}`, as input")
        else:
            for field in self.subject.fields_of(innermost):
                if not _is_fixed(field):
                    path = self.path_of(field, input.path)
                    self._add(Input(path, field.type, field), (*enclosing, innermost))


class Installation:
    """Puts inputs into an executor's state, and remembers where they went."""

    def __init__(self, layout: Layout, executor: Executor, inputs: Inputs) -> None:
        self._layout = layout
        self._executor = executor
        self._inputs = inputs
        self.objects: dict[int, ClassType] = {}
        self.cells: list[Cell] = []
        """The scalars among the inputs that the method could change."""
        self.homes: dict[str, Cell] = {}
        """Where each input that is a field lives."""
        method = layout.subject.method
        self._fill(STATICS, [field for field in layout.subject.fields if field.is_static], "")
        self.arguments = [
            self._blank(method.owner)
            if method.is_constructor and parameter.slot == ir.THIS
            else self._place(parameter.slot, parameter.type)
            for parameter in method.parameters
        ]

    def _blank(self, type: ClassType) -> int:
        address = self._executor.allocate(HeapObject())
        fields = self._layout.subject.fields_of(type)
        self.cells += [Cell(address, f, f.type) for f in fields if ir.is_scalar(f.type)]
        return address

    def _place(self, path: str, type: Type) -> Value:
        if not isinstance(type, ClassType):
            return self._store(self._inputs[path], type)
        address = self._executor.allocate(HeapObject())
        self.objects[address] = type
        self._fill(address, self._layout.subject.fields_of(type), path)
        return address

    def _fill(self, address: int, fields: list[ir.Field], holder: str) -> None:
        executor = self._executor
        for field in fields:
            path = self._layout.path_of(field, holder)
            if field.initial is not None and (_is_fixed(field) or self._is_left_out(path, field)):
                executor.state.locals = {ir.THIS: address}
                value = executor.evaluate_as_specification(field.initial)
            else:
                value = self._place(path, field.type)
            executor.state.writable(address).cells[field] = value
            if not _is_fixed(field) and not isinstance(field.type, ClassType):
                self.homes[path] = Cell(address, field, field.type)
                self.cells += [self.homes[path]] if ir.is_scalar(field.type) else []

    def _is_left_out(self, path: str, field: ir.Field) -> bool:
        return path not in self._inputs and not isinstance(field.type, ClassType)

    def _store(self, datum: Datum, type: Type) -> Value:
        if not isinstance(datum, ArrayValue):
            return ir.NULL if datum is None else datum
        assert isinstance(type, ArrayType)
        elements = [self._store(element, type.element) for element in datum.elements]
        address = self._executor.allocate(HeapObject(dict(enumerate(elements)), datum.length))
        if ir.is_scalar(type.element) and type != ir.STRING:
            self.cells += [Cell(address, index, type.element) for index in range(len(elements))]
        return address


def read_back(state: State, value: Value, type: Type) -> Datum:
    """A scalar or an array in the heap of a run, as a datum."""
    if not isinstance(type, ArrayType):
        return value
    array = state.heap.get(terms.known(value))
    if array is None:
        return None
    default = ir.default_value(type.element)
    cells = [array.cells.get(index, default) for index in range(terms.known(array.length))]
    return ArrayValue(tuple(read_back(state, cell, type.element) for cell in cells), array.length)


def concrete(datum: Datum, value_of: Callable[[Value], int]) -> Datum:
    if not isinstance(datum, ArrayValue):
        return None if datum is None else value_of(datum)
    length = value_of(datum.length)
    return ArrayValue(tuple(concrete(part, value_of) for part in datum.elements[:length]), length)


def scalars(datum: Datum) -> Iterator[Value]:
    if isinstance(datum, ArrayValue):
        for element in datum.elements:
            yield from scalars(element)
    elif datum is not None:
        yield datum


def lengths(datum: Datum) -> Iterator[Value]:
    if isinstance(datum, ArrayValue):
        yield datum.length
        for element in datum.elements:
            yield from lengths(element)


def plain(datum: Datum, type: Type) -> Plain:
    if isinstance(datum, ArrayValue) and type == ir.STRING:
        return "".join(chr(terms.known(unit)) for unit in scalars(datum))
    if isinstance(datum, ArrayValue):
        assert isinstance(type, ArrayType)
        return [plain(element, type.element) for element in datum.elements]
    return None if datum is None else terms.known(datum)


def literal(datum: Datum, type: Type) -> str:
    """A known datum as it would be written in a test."""
    if isinstance(datum, ArrayValue) and type == ir.STRING:
        return json.dumps(plain(datum, type))
    if isinstance(datum, ArrayValue):
        assert isinstance(type, ArrayType)
        return f"[{', '.join(literal(element, type.element) for element in datum.elements)}]"
    if datum is None:
        return "null"
    value = terms.known(datum)
    if type is ir.Primitive.CHAR and 32 <= value < 127 and chr(value) not in "'\\":
        return f"'{chr(value)}'"
    is_long = type is ir.Primitive.LONG and value not in ir.RANGES[ir.Primitive.INT]
    return str(value).lower() + "L" * is_long
