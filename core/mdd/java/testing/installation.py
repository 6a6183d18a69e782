"""Puts the inputs of a test into the state of a model."""

from __future__ import annotations

from dataclasses import dataclass

from mdd.java import program as ir
from mdd.java.symbolic.executor import Executor
from mdd.java.symbolic.state import NULL, STATICS, HeapObject, Key, zero_of
from mdd.java.terms import Term, Value
from mdd.java.testing.data import ArrayValue, Datum, element_of
from mdd.java.testing.inputs import TestCase, is_fixed
from mdd.java.types import STRING, ClassType, Type, is_scalar


@dataclass(frozen=True)
class Cell:
    address: int
    key: Key
    type: Type


class Installation:
    def __init__(self, executor: Executor, test: TestCase) -> None:
        self._layout = test.layout
        self._executor = executor
        self._inputs = test.inputs
        self.objects: dict[int, ClassType] = {}
        self.cells: list[Cell] = []
        """The scalars among the inputs that the method could change."""
        subject = test.layout.subject
        self._fill(STATICS, [field for field in subject.fields if field.is_static], "")
        self.arguments = [
            self._blank(subject.method.owner)
            if subject.method.is_constructor and parameter.slot == ir.THIS
            else self._place(parameter.slot, parameter.type)
            for parameter in subject.method.parameters
        ]

    def _blank(self, type: ClassType) -> int:
        address = self._executor.allocate(HeapObject())
        fields = self._layout.subject.fields_of(type)
        self.cells += [Cell(address, f, f.type) for f in fields if is_scalar(f.type)]
        return address

    def _place(self, path: str, type: Type) -> Value:
        if path not in self._layout.spread:
            return self._store(self._inputs.get(path, zero_of(type)), type)
        address = self._executor.allocate(HeapObject())
        self.objects[address] = self._layout.spread[path]
        self._fill(address, self._layout.subject.fields_of(self.objects[address]), path)
        return address

    def _fill(self, address: int, fields: list[ir.Field], holder: str) -> None:
        executor = self._executor
        for field in fields:
            path = self._layout.path_of(field, holder)
            is_left_out = path not in self._inputs and path not in self._layout.spread
            if field.initial is not None and (is_fixed(field) or is_left_out):
                executor.state.locals = {ir.THIS: address}
                value = executor.evaluate_as_specification(field.initial)
            else:
                value = self._place(path, field.type)
            executor.state.writable(address).cells[field] = value
            if not is_fixed(field) and is_scalar(field.type):
                self.cells.append(Cell(address, field, field.type))

    def _store(self, datum: Datum, type: Type) -> Value:
        if not isinstance(datum, ArrayValue):
            return datum if isinstance(datum, int | Term) else NULL
        element = element_of(type)
        elements = [self._store(each, element) for each in datum.elements]
        address = self._executor.allocate(HeapObject(dict(enumerate(elements)), datum.length))
        if is_scalar(element) and type != STRING:
            self.cells += [Cell(address, index, element) for index in range(len(elements))]
        return address
