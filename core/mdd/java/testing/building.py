"""Makes the values of a run from the data of a test."""

from __future__ import annotations

from typing import Any

from mdd.java import program as ir
from mdd.java.front.members import Members
from mdd.java.running.machine import Machine
from mdd.java.running.writer import variable
from mdd.java.testing import data
from mdd.java.testing.data import Alias, ArrayValue, Computed, Datum, MapValue, ObjectValue
from mdd.java.testing.inputs import TestCase, is_fixed
from mdd.java.types import (
    FLOATING,
    STRING,
    ArrayType,
    ClassType,
    Primitive,
    Type,
    erased,
    substituted,
)

_COLLECTIONS = (
    *("ArrayList", "LinkedHashSet", "ArrayDeque", "LinkedHashMap", "TreeSet", "TreeMap"),
    *("LinkedList", "Stack", "PriorityQueue"),
)


def collection_class(members: Members, type: Type) -> str | None:
    """The class of the library that stands for a collection or map of the type."""
    plain = erased(type)
    if not isinstance(plain, ClassType) or not plain.is_library or plain.key == "Comparable":
        return None
    fitting = [each for each in _COLLECTIONS if members.is_subtype(ClassType(each), plain)]
    return plain.key if fitting and plain.key.startswith("Hash") else next(iter(fitting), None)


class Builder:
    def __init__(self, machine: Machine, test: TestCase) -> None:
        self._machine = machine
        self._linker = machine.linker
        self._test = test
        self.values: dict[str, Any] = {}
        """Each input as the run began with it."""
        self.homes: dict[str, tuple[Any, ir.Field]] = {}
        """Where each input that is a field lives."""
        self.objects: list[Any] = []
        """Those of the user's classes, whose invariants are assumed."""

    def arguments(self) -> list[Any]:
        layout, machine = self._test.layout, self._machine
        method = layout.subject.method
        arguments = [
            machine.classes.of(method.owner)()
            if method.is_constructor and parameter.slot == ir.THIS
            else self._input(parameter.slot, parameter.type)
            for parameter in method.parameters
        ]
        for field in layout.subject.fields:
            path = layout.path_of(field, "")
            if field.is_static and (path in self._test.inputs or path in layout.spread):
                getattr(machine.statics, machine.classes.attribute(field))
                self._set(machine.statics, field, path)
        return arguments

    def _input(self, path: str, type: Type) -> Any:
        if path in self._test.inputs:
            self.values[path] = self.value(self._test.inputs[path], type)
        else:
            self.values[path] = self._blank(type)
        instance, layout = self.values[path], self._test.layout
        if path in layout.spread and instance is not None:
            for field in layout.subject.fields_of(layout.spread[path]):
                inner = layout.path_of(field, path)
                is_spread = inner in layout.spread and path not in self._test.inputs
                if not is_fixed(field) and (inner in self._test.inputs or is_spread):
                    self._set(instance, field, inner)
        return instance

    def _set(self, holder: Any, field: ir.Field, path: str) -> None:
        setattr(holder, self._machine.classes.attribute(field), self._input(path, field.type))
        self.homes[path] = holder, field

    def _blank(self, type: Type) -> Any:
        """An object whose fields have their initial values, though no constructor has run."""
        machine, members = self._machine, self._linker.members
        instance = machine.classes.of(type)()
        for owner in reversed(members.lineage(members.class_of(type))):
            if owner.initializers and not owner.is_interface:
                machine.as_specification(
                    machine.call, self._linker.initializer(owner, False), instance
                )
        self.objects.append(instance)
        return instance

    def value(self, datum: Datum, type: Type) -> Any:
        machine = self._machine
        match datum:
            case int() | float():
                primitive = data.primitive_of(type)
                number = float(datum) if primitive in FLOATING else datum
                return (
                    number
                    if isinstance(type, Primitive)
                    else machine.classes.box(number, primitive)
                )
            case ArrayValue() if type == STRING:
                return machine.classes.string(data.units(datum))
            case ArrayValue() if isinstance(type, ArrayType):
                return machine.classes.of(type)(
                    [self.value(each, type.element) for each in datum.elements]
                )
            case ArrayValue():
                made = machine.construct(
                    collection_class(self._linker.members, type) or "ArrayList"
                )
                for each in datum.elements:
                    machine.invoke(
                        "Collection", "add", made, self.value(each, data.element_of(type))
                    )
                return made
            case MapValue():
                name = collection_class(self._linker.members, type) or ""
                made = machine.construct(name if name.endswith("Map") else "LinkedHashMap")
                for key, value in zip(datum.keys, datum.values, strict=True):
                    entry = (
                        self.value(key, data.element_of(type)),
                        self.value(value, data.value_of(type)),
                    )
                    machine.invoke("Map", "put", made, *entry)
                return made
            case ObjectValue():
                return self._object(datum)
            case Computed():
                return machine.evaluate(
                    datum.expression, {variable(k): v for k, v in self.values.items()}
                )
            case Alias():
                return self.values[datum.path]
        return None

    def _object(self, datum: ObjectValue) -> Any:
        machine, members = self._machine, self._linker.members
        bindings = members.bindings(datum.type)
        values = [
            self.value(v, substituted(f.type, bindings))
            for f, v in zip(datum.fields, datum.values, strict=True)
        ]
        owner, wanted = members.class_of(datum.type), tuple(each.type for each in datum.fields)
        for each in owner.methods if owner.is_record else ():
            if each.is_constructor and members.signature(each).parameters == wanted:
                return machine.call(
                    self._linker.method(each), machine.classes.of(datum.type)(), *values
                )
        instance = self._blank(datum.type)
        vars(instance).update(
            zip(map(machine.classes.attribute, datum.fields), values, strict=True)
        )
        return instance
