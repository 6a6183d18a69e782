"""The primitives of `type_desc`. A type is a `RuntimeType`, and a type constructor a `Symbol`."""

from __future__ import annotations

from mdd.mercury.engine.primitives.registry import inline, primitive
from mdd.mercury.engine.runtime.machine import Machine
from mdd.mercury.engine.values.layout import Value, list_items, make_list
from mdd.mercury.engine.values.runtime_types import RuntimeType
from mdd.mercury.engine.values.spelling import spell_type, written_arity
from mdd.mercury.semantics.types import Symbol

inline("func type_desc.type_of/1", "{t0}")
inline("func type_desc.type_ctor/1", "{0}.symbol")
inline("func type_desc.type_ctor_name/1", "{0}.name")
inline("func type_desc.type_ctor_module_name/1", "{0}.module")
inline("func type_desc.pseudo_type_desc_to_rep/1", "{0}")
inline("func type_desc.from_rep/1", "{0}")
primitive("func type_desc.type_ctor_arity/1")(written_arity)
primitive("func type_desc.type_name/1")(spell_type)


@primitive("pred type_desc.has_type/2")
def has_type(type_: RuntimeType) -> RuntimeType:
    return type_


@primitive("func type_desc.type_args/1")
def type_arguments(type_: RuntimeType) -> Value:
    return make_list(type_.arguments)


@primitive("pred type_desc.make_type/3", mode=0, machine=True)
def make_type(machine: Machine, symbol: Symbol, argument_list: Value) -> RuntimeType | None:
    arguments = list(list_items(argument_list))
    return machine.types.apply(symbol, *arguments) if len(arguments) == symbol.arity else None


@primitive("pred type_desc.make_type/3", mode=1)
def split_type(type_: RuntimeType) -> tuple[Symbol, Value]:
    return type_.symbol, type_arguments(type_)
