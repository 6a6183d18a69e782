"""Equality and comparison of a union or a tuple, written as a Python function for each type.

    def compare_list(left, right):
        while left is not right:
            if not (left and right): return ...
            if left[0] != right[0]: return LESS if left[0] < right[0] else GREATER
            left, right = left[1], right[1]
        return EQUAL

The loop follows a last argument of the same type, so a long list takes no stack.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from mdd.base.records import immutable
from mdd.mercury.engine.python_code import Code
from mdd.mercury.engine.values.layout import Layout, Shape, Value
from mdd.mercury.engine.values.runtime_types import RuntimeType


@immutable
class Relation:
    """What differs between equality and comparison. In the texts, `{0}` and `{1}` are operands."""

    method: str
    """The attribute of a `RuntimeType` that holds it."""
    is_native: Callable[[RuntimeType], bool]
    of_existentials: Callable[[RuntimeType, Value, Value], Any]
    if_same: str
    if_different: str
    """The result for two native values that are not equal."""
    leave_if_different: str
    """The statement that ends the function unless the call `{0}` finds no difference."""


def define(relation: Relation, type_: RuntimeType) -> Callable[[Value, Value], Any]:
    return type_.table.machine.define(_Writer(relation, type_).write())


class _Writer:
    def __init__(self, relation: Relation, type_: RuntimeType) -> None:
        self._relation = relation
        self._type = type_
        self._namespace = type_.table.machine.namespace
        name = self._namespace.reserve(f"{relation.method}_{type_.symbol.name}")
        self._code = Code(name, ["left", "right"])

    def write(self) -> Code:
        with self._code.block("while left is not right"):
            if self._type.is_tuple:
                self._fields(self._type.arguments, 0)
            else:
                self._union(self._type.layouts)
        self._code.emit(f"return {self._relation.if_same}")
        return self._code

    def _union(self, layouts: Sequence[Layout]) -> None:
        first = layouts[0]
        if first.shape is Shape.TAGGED:
            self._code.emit("tag = left[0]")
            self._native("tag", "right[0]")
            self._choose(layouts)
            return
        if first.shape is Shape.OPTIONAL:
            with self._code.block("if not (left and right)"):
                sign = "" if first.is_constant else "-"
                self._native(f"{sign}len(left)", f"{sign}len(right)")
                self._code.emit("break")
        self._constructor(layouts[-1] if first.is_constant else first)

    def _choose(self, layouts: Sequence[Layout]) -> None:
        """Find the constructor by halving."""
        middle = len(layouts) // 2
        if not middle or all(layout.is_constant for layout in layouts):
            self._constructor(layouts[0])
            return
        with self._code.block(f"if tag < {layouts[middle].tag}"):
            self._choose(layouts[:middle])
        with self._code.block("else"):
            self._choose(layouts[middle:])

    def _constructor(self, layout: Layout) -> None:
        if layout.constructor.existentials:
            function = self._namespace.refer(self._relation.of_existentials, "existentials")
            self._code.emit(f"return {function}({self._refer(self._type)}, left, right)")
        else:
            self._fields(self._type.field_types(layout), layout.offset)

    def _fields(self, types: Sequence[RuntimeType], offset: int) -> None:
        relation = self._relation
        for position, type_ in enumerate(types, offset):
            left, right = f"left[{position}]", f"right[{position}]"
            if type_ is self._type and position == offset + len(types) - 1:
                self._code.emit(f"left, right = {left}, {right}")
                return
            if relation.is_native(type_):
                self._native(left, right)
            else:
                call = f"{self._refer(type_)}.{relation.method}({left}, {right})"
                self._code.emit(relation.leave_if_different.format(call))
        self._code.emit("break")

    def _native(self, left: str, right: str) -> None:
        result = self._relation.if_different.format(left, right)
        self._code.emit(f"if {left} != {right}: return {result}")

    def _refer(self, type_: RuntimeType) -> str:
        return self._namespace.refer(type_, type_.symbol.name)
