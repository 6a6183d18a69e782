"""The primitives of `store`. The store itself holds nothing, and is only passed along."""

from __future__ import annotations

from mdd.mercury.engine.primitives.registry import primitive
from mdd.mercury.engine.runtime.cells import Cell, Cells, OpenedTerm, whole_term
from mdd.mercury.engine.runtime.machine import Machine
from mdd.mercury.engine.values.inspection import TypedValue, ValueKind, decompose
from mdd.mercury.engine.values.layout import HOLE, Value
from mdd.mercury.engine.values.runtime_types import RuntimeType


@primitive("pred store.new_mutvar/4", "pred store.new_ref/4", machine=True, types=True)
def new(
    machine: Machine, type_: RuntimeType, store_type: RuntimeType, value: Value, store: Value
) -> tuple[Cell, Value]:
    return machine.state(Cells).allocate(type_, value), store


@primitive("pred store.new_unset_mutvar/3", machine=True, types=True)
def new_unset(
    machine: Machine, type_: RuntimeType, store_type: RuntimeType, store: Value
) -> tuple[Cell, Value]:
    return new(machine, type_, store_type, HOLE, store)


@primitive("pred store.get_mutvar/4")
def get(cell: Cell, store: Value) -> tuple[Value, Value]:
    return cell.get(), store


@primitive("pred store.set_mutvar/4", "pred store.set_ref_value/4")
def put(cell: Cell, value: Value, store: Value) -> Value:
    cell.set(value)
    return store


@primitive("pred store.set_ref/4")
def put_contents(cell: Cell, source: Cell, store: Value) -> Value:
    return put(cell, source.get(), store)


@primitive("pred store.copy_ref_value/4")
def term_in(cell: Cell, store: Value) -> tuple[Value, Value]:
    return whole_term(cell.get(), lambda part: part.get()), store


def _top_level(cell: Cell, type_: RuntimeType) -> TypedValue:
    term = cell.get()
    return TypedValue(term.original if isinstance(term, OpenedTerm) else term, type_)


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
    if not isinstance(cell.get(), OpenedTerm):
        offset = type_.layouts[0].offset if type_.layouts else 0
        cells = [machine.state(Cells).allocate(a.type, a.value) for a in parts.arguments]
        cell.set(OpenedTerm(top.value, offset, cells))
    return cell.get().arguments[index], store
