"""The primitives of `construct`."""

from __future__ import annotations

from collections.abc import Mapping

from mdd.base.halt import Halt
from mdd.base.records import immutable
from mdd.mercury.engine.primitives.registry import primitive
from mdd.mercury.engine.runtime.machine import Machine
from mdd.mercury.engine.values import big_integers
from mdd.mercury.engine.values.inspection import BIG_INTEGER
from mdd.mercury.engine.values.layout import NIL, Layout, Value, list_from, list_items, make_list
from mdd.mercury.engine.values.runtime_types import TUPLE, RuntimeType, symbol_of
from mdd.mercury.semantics.types import HigherOrderType, Symbol, Type, TypeVariable

_BOUND, _UNIVERSAL_VARIABLE, _EXISTENTIAL_VARIABLE = range(3)
"""The tags of `type_desc.pseudo_type_rep`, which is how a `pseudo_type_desc` is held."""
_FIRST_EXISTENTIAL_NUMBER = 513
"""Mercury numbers existential type variables from here."""


@immutable
class Functor:
    name: str
    arity: int
    ordinal: int
    layout: Layout | None
    """None for a tuple or an `integer`."""


def _known_functors(_machine: Machine) -> dict[RuntimeType, list[Functor]]:
    return {}


def functors_of(type_: RuntimeType) -> list[Functor]:
    """By name and arity, which is how they are numbered. Primitive types have none."""
    known = type_.table.machine.state(_known_functors)
    if type_ not in known:
        known[type_] = _sorted_functors(type_)
    return known[type_]


def _sorted_functors(type_: RuntimeType) -> list[Functor]:
    if type_.is_tuple:
        return [Functor(TUPLE, len(type_.arguments), 0, None)]
    if type_.symbol == BIG_INTEGER:
        return [Functor(big_integers.FUNCTOR, 2, 0, None)]
    functors = [
        Functor(
            layout.constructor.name,
            len(layout.constructor.fields),
            layout.constructor.index,
            layout,
        )
        for layout in type_.layouts
    ]
    return sorted(functors, key=lambda functor: (functor.name, functor.arity))


def _fields_without_layout(type_: RuntimeType) -> tuple[RuntimeType, ...]:
    return type_.arguments if type_.is_tuple else big_integers.field_types(type_)


def _functor_at(type_: RuntimeType, number: int) -> Functor | None:
    functors = functors_of(type_)
    return functors[number] if 0 <= number < len(functors) else None


@primitive("pred construct.num_functors/2")
def count_functors(type_: RuntimeType) -> int | None:
    return len(functors_of(type_)) or None


@primitive("pred construct.get_functor_ordinal/3")
def ordinal_of(type_: RuntimeType, number: int) -> int | None:
    functor = _functor_at(type_, number)
    return functor.ordinal if functor else None


@primitive("pred construct.get_functor_lex/3")
def number_of_ordinal(type_: RuntimeType, ordinal: int) -> int | None:
    return next((n for n, f in enumerate(functors_of(type_)) if f.ordinal == ordinal), None)


def number_of_name(type_: RuntimeType, name: str, arity: int) -> int | None:
    functors = enumerate(functors_of(type_))
    return next((n for n, f in functors if (f.name, f.arity) == (name, arity)), None)


@primitive("pred construct.find_functor/5")
def find_functor(type_: RuntimeType, name: str, arity: int) -> tuple[int, Value] | None:
    """It fails for an existential constructor, whose argument types are not known."""
    if (number := number_of_name(type_, name, arity)) is None:
        return None
    if (layout := functors_of(type_)[number].layout) is None:
        return number, make_list(_fields_without_layout(type_))
    if layout.constructor.existentials:
        return None
    return number, make_list(type_.field_types(layout))


@primitive("pred construct.get_functor_with_names/6")
def describe_functor(type_: RuntimeType, number: int) -> tuple[str, int, Value, Value] | None:
    functor = _functor_at(type_, number)
    if functor is None:
        return None
    if functor.layout is None:
        types = list_from(map(_ground_pseudo_type, _fields_without_layout(type_)))
        return functor.name, functor.arity, types, make_list([NIL] * functor.arity)
    assert type_.definition is not None
    constructor = functor.layout.constructor
    arguments = map(_ground_pseudo_type, type_.arguments)
    bindings = dict(zip(type_.definition.parameters, arguments, strict=True))
    for variable_number, variable in enumerate(constructor.existentials, _FIRST_EXISTENTIAL_NUMBER):
        bindings[variable] = (_EXISTENTIAL_VARIABLE, variable_number)
    types = list_from(_pseudo_type(field.type, bindings, type_) for field in constructor.fields)
    names = list_from((field.name,) if field.name else NIL for field in constructor.fields)
    return functor.name, functor.arity, types, names


def _ground_pseudo_type(type_: RuntimeType) -> Value:
    return _BOUND, type_.symbol, list_from(map(_ground_pseudo_type, type_.arguments))


def _pseudo_type(type_: Type, bindings: Mapping[TypeVariable, Value], owner: RuntimeType) -> Value:
    if isinstance(type_, TypeVariable):
        return bindings[type_]
    symbol = symbol_of(type_)
    arguments = [_pseudo_type(argument, bindings, owner) for argument in type_.arguments]
    if symbol.module != "builtin":
        definition = owner.table.machine.program.type_definition(symbol)
        if definition.equivalent is not None:
            inner = dict(zip(definition.parameters, arguments, strict=True))
            return _pseudo_type(definition.equivalent, inner, owner)
    return _BOUND, symbol, make_list(arguments)


def _has_inst(type_: Type) -> bool:
    """A univ does not record modes, so nothing shows that a closure in it has the right ones."""
    if isinstance(type_, HigherOrderType) and type_.inst is not None:
        return True
    return not isinstance(type_, TypeVariable) and any(map(_has_inst, type_.arguments))


@primitive("pred construct.construct/4")
def construct(type_: RuntimeType, number: int, univs: Value) -> Value:
    functor = _functor_at(type_, number)
    if functor is None:
        return None
    values = [value for value, _ in list_items(univs)]
    types = tuple(argument_type for _, argument_type in list_items(univs))
    if functor.layout is None:
        if types != _fields_without_layout(type_):
            return None
        built = tuple(values) if type_.is_tuple else big_integers.from_digits(list_items(values[1]))
        return built, type_
    constructor = functor.layout.constructor
    if constructor.existentials:
        raise Halt(f"`construct` cannot build `{constructor.name}`, which has an existential type")
    if any(_has_inst(field.type) for field in constructor.fields):
        raise Halt(f"`construct` cannot build `{constructor.name}`, whose type gives an inst")
    if types != type_.field_types(functor.layout):
        return None
    return functor.layout.build(*values), type_


@primitive("func construct.construct_tuple/1", machine=True)
def construct_tuple(machine: Machine, univs: Value) -> Value:
    types = [type_ for _, type_ in list_items(univs)]
    tuple_type = machine.types.apply(Symbol("builtin", TUPLE, len(types)), *types)
    return tuple(value for value, _ in list_items(univs)), tuple_type
