"""The Python classes that stand for Java's, with their fields and methods found on demand."""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import Any

from mdd.java import program as ir
from mdd.java.front.linker import Linker
from mdd.java.running.objects import JavaObject, Raised, default_value
from mdd.java.types import BOXES, FLOATING, STRING, ArrayType, Primitive, Type, erased, unboxed


class _Lazy(dict[Any, Any]):
    """Translated code subscripts these, which is faster than a call."""

    def __init__(self, compute: Callable[[Any], Any], is_kept: Callable[[Any], bool]) -> None:
        self._compute = compute
        self._is_kept = is_kept

    def __missing__(self, key: Any) -> Any:
        value = self._compute(key)
        if self._is_kept(key):
            self[key] = value
        return value


class Classes:
    """`function_of` gives the Python function of a method."""

    def __init__(self, linker: Linker, function_of: Callable[[ir.Method], Any]) -> None:
        self._linker = linker
        self._members = linker.members
        self._function_of = function_of
        self._attributes: dict[ir.Method | ir.Field, str] = {}
        self.members: dict[str, ir.Method | ir.Field] = {}
        """What each attribute stands for."""
        self._class = functools.cache(self._new_class)
        self.instance_test = functools.cache(self._new_instance_test)
        self.boxes = functools.cache(self._new_boxes)
        self.string = self.of(STRING)

    def attribute(self, member: ir.Method | ir.Field) -> str:
        if member not in self._attributes:
            plain = "".join(each for each in member.name if each.isascii() and each.isalpha())
            self._attributes[member] = f"{plain}_{len(self._attributes)}"
            self.members[self._attributes[member]] = member
        return self._attributes[member]

    def of(self, type: Type) -> Any:
        return self._class(erased(type))

    def _new_class(self, java_type: Type) -> Any:
        held_as: type | None = None
        if isinstance(java_type, ArrayType) or java_type == STRING:
            held_as = str if java_type == STRING else list
        elif java_type in BOXES.values():
            held_as = float if unboxed(java_type) in FLOATING else int
        attributes = {
            "java_type": java_type,
            "resolve": lambda each, name: self._resolve(each, name),
        }
        if held_as is None:
            return type(str(java_type), (JavaObject,), attributes)
        return type(str(java_type), (JavaObject, held_as), attributes | {"__slots__": ()})

    def _resolve(self, instance: Any, name: str) -> Any:
        member = self.members.get(name)
        if member is None:
            raise AttributeError(name)
        if not self._members.is_subtype(instance.java_type, member.owner):
            raise Raised("ClassCastException", f"{instance.java_type} is not {member.owner}")
        if isinstance(member, ir.Field):
            setattr(type(instance), name, self.unassigned_value(member))
            return getattr(instance, name)
        owner = self._members.class_of(instance.java_type)
        declaration = self._members.implementation(owner, self._linker.declarations[member])
        if declaration.is_abstract and "function" in getattr(instance, "__dict__", ()):
            setattr(type(instance), name, property(lambda each: each.function))
        else:
            setattr(type(instance), name, self._function_of(self._linker.method(declaration)))
        return getattr(instance, name)

    def unassigned_value(self, field: ir.Field) -> Any:
        owner = self._members.class_of(field.owner)
        if field.name in owner.fields and (
            refusal := self._linker.refusal_of(owner.fields[field.name])
        ):
            raise refusal
        return default_value(field.type)

    def _new_instance_test(self, tested: Type) -> _Lazy:
        def is_instance(python_class: Any) -> bool:
            is_null = python_class is type(None)
            return not is_null and self._members.is_subtype(python_class.java_type, tested)

        return _Lazy(is_instance, lambda _: True)

    def _new_boxes(self, box: Type) -> _Lazy:
        """As on a JVM, the boxes of small values are shared."""
        return _Lazy(self.of(box), lambda value: -128 <= value <= 127)

    def box(self, value: Any, type: Type) -> Any:
        """A value of any type, as a reference."""
        if not isinstance(type, Primitive) or type not in BOXES:
            return value
        return self.of(BOXES[type])(value) if type in FLOATING else self.boxes(BOXES[type])[value]
