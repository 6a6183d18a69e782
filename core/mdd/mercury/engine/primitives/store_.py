"""The primitives of `store`. The store itself holds nothing, and is only passed along."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mdd.base.records import immutable
from mdd.mercury.engine.primitives.registry import primitive
from mdd.mercury.engine.runtime.cells import Cell, new_cell
from mdd.mercury.engine.values.inspection import TypedValue, ValueKind, decompose
from mdd.mercury.engine.values.layout import HOLE, Value
from mdd.mercury.engine.values.runtime_types import RuntimeType

if TYPE_CHECKING:
    from mdd.mercury.engine.runtime.machine import Machine


@immutable
class _Opened:
    """A term in a reference, once each of its arguments has been given a cell of its own."""

    original: Value
    offset: int
    arguments: list[Cell]


@primitive("pred store.new_mutvar/4", "pred store.new_ref/4", machine=True)
def new(machine: Machine, value: Value, store: Value) -> tuple[Cell, Value]:
    return new_cell(machine, value), store


@primitive("pred store.new_unset_mutvar/3", machine=True)
def new_unset(machine: Machine, store: Value) -> tuple[Cell, Value]:
    return new_cell(machine, HOLE), store


@primitive("pred store.get_mutvar/4")
def get(cell: Cell, store: Value) -> tuple[Value, Value]:
    return cell.value, store


@primitive("pred store.set_mutvar/4", "pred store.set_ref_value/4")
def put(cell: Cell, value: Value, store: Value) -> Value:
    cell.value = value
    return store


@primitive("pred store.set_ref/4")
def put_contents(cell: Cell, source: Cell, store: Value) -> Value:
    return put(cell, source.value, store)


@primitive("pred store.copy_ref_value/4")
def term_in(cell: Cell, store: Value) -> tuple[Value, Value]:
    term = cell.value
    if not isinstance(term, _Opened):
        return term, store
    parts = list(term.original)
    for position, argument in enumerate(term.arguments, term.offset):
        parts[position], store = term_in(argument, store)
    return tuple(parts), store


def _top_level(cell: Cell, type_: RuntimeType) -> TypedValue:
    term = cell.value
    return TypedValue(term.original if isinstance(term, _Opened) else term, type_)


@primitive("pred store.ref_functor/5", types=True)
def functor_in(
    type_: RuntimeType, store_type: RuntimeType, cell: Cell, store: Value
) -> tuple[str, int, Value]:
    parts = decompose(_top_level(cell, type_))
    return parts.functor, len(parts.arguments), store


@primitive("pred store.arg_ref/5", machine=True, types=True)
def argument_cell(
    machine: Machine,
    type_: RuntimeType,
    store_type: RuntimeType,
    argument_type: RuntimeType,
    cell: Cell,
    index: int,
    store: Value,
) -> tuple[Cell, Value]:
    top = _top_level(cell, type_)
    parts = decompose(top)
    is_term = parts.kind in (ValueKind.CONSTRUCTOR, ValueKind.TUPLE)
    if not (is_term and 0 <= index < len(parts.arguments)):
        raise machine.error("store.arg_ref: argument number out of range")
    if parts.arguments[index].type is not argument_type:
        raise machine.error("store.arg_ref: argument has wrong type")
    if not isinstance(cell.value, _Opened):
        offset = type_.layouts[0].offset if type_.layouts else 0
        cells = [new_cell(machine, argument.value) for argument in parts.arguments]
        cell.value = _Opened(top.value, offset, cells)
    return cell.value.arguments[index], store
