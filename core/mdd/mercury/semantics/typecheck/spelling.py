"""Types, constraints and signatures written as Mercury source."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable

from mdd.mercury.semantics.types import (
    CHARACTER,
    IO_STATE,
    Constraint,
    Kind,
    NamedType,
    Purity,
    Symbol,
    TupleType,
    Type,
    TypeVariable,
)

_USUAL_NAMES = {CHARACTER.symbol: "char", IO_STATE.symbol: "io"}


def spell_type(type_: Type, qualified: Collection[Symbol] = ()) -> str:
    """Only the `qualified` names are given their modules."""
    if isinstance(type_, TypeVariable):
        return type_.name.partition("#")[0]
    arguments = [spell_type(argument, qualified) for argument in type_.arguments]
    if isinstance(type_, TupleType):
        return "{" + ", ".join(arguments) + "}"
    if isinstance(type_, NamedType):
        symbol = type_.symbol
        if symbol in qualified:
            return applied(f"{symbol.module}.{symbol.name}", arguments)
        return applied(_USUAL_NAMES.get(symbol, symbol.name), arguments)
    purity = "" if type_.purity is Purity.PURE else f"{type_.purity.name.lower()} "
    if type_.kind is Kind.PREDICATE:
        return purity + applied("pred", arguments)
    *given, result = arguments
    return f"{purity}{applied('func', given) if given else '(func)'} = {result}"


def spell_constraint(constraint: Constraint) -> str:
    return applied(constraint.type_class.name, [spell_type(a) for a in constraint.arguments])


def applied(name: str, arguments: list[str]) -> str:
    return f"{name}({', '.join(arguments)})" if arguments else name


def namesakes(types: Iterable[Type]) -> set[Symbol]:
    """The symbols in these types that only their modules tell apart."""
    by_name: defaultdict[str, set[Symbol]] = defaultdict(set)
    waiting = list(types)
    while waiting:
        type_ = waiting.pop()
        if isinstance(type_, NamedType):
            by_name[type_.symbol.name].add(type_.symbol)
        if not isinstance(type_, TypeVariable):
            waiting += type_.arguments
    return {symbol for symbols in by_name.values() if len(symbols) > 1 for symbol in symbols}
