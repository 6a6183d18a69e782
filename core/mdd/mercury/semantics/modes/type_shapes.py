"""What the type of a variable says of the functors that it may be bound to."""

from __future__ import annotations

from collections.abc import Callable, Collection

from mdd.mercury.semantics.declarations import Constructor, TypeDefinition
from mdd.mercury.semantics.moded import FunctorKey, key_of
from mdd.mercury.semantics.types import NamedType, Symbol, TupleType, Type, builtin_type, substitute

_BYTE_VALUES: dict[Type, range] = {
    builtin_type("int8"): range(-128, 128),
    builtin_type("uint8"): range(256),
}


class TypeShapes:
    def __init__(self, definition_of: Callable[[Symbol], TypeDefinition]) -> None:
        self.definition_of = definition_of
        self._constructors: dict[Symbol, dict[FunctorKey, Constructor]] = {}

    def expand(self, type_: Type) -> Type:
        """The type with any equivalence at its top expanded, even an abstract one."""
        seen: set[Symbol] = set()
        while isinstance(type_, NamedType) and type_.symbol not in seen:
            seen.add(type_.symbol)
            equivalent = self.definition_of(type_.symbol).equivalent
            if equivalent is None:
                break
            type_ = self._instantiate(equivalent, type_)
        return type_

    def constructors(self, type_: Type) -> dict[FunctorKey, Constructor]:
        type_ = self.expand(type_)
        if not isinstance(type_, NamedType):
            return {}
        if type_.symbol not in self._constructors:
            constructors = self.definition_of(type_.symbol).constructors
            self._constructors[type_.symbol] = {key_of(c): c for c in constructors}
        return self._constructors[type_.symbol]

    def functors(self, type_: Type) -> Collection[FunctorKey] | None:
        """All the functors of a type, or None if they cannot be listed."""
        type_ = self.expand(type_)
        if isinstance(type_, TupleType):
            return [("{}", len(type_.arguments))]
        if constructors := self.constructors(type_):
            return constructors
        values = _BYTE_VALUES.get(type_)
        return None if values is None else [(value, 0) for value in values]

    def argument_types(self, type_: Type | None, key: FunctorKey) -> tuple[Type | None, ...]:
        """None stands for a type that is not known."""
        type_ = type_ and self.expand(type_)
        if isinstance(type_, TupleType) and len(type_.arguments) == key[1]:
            return type_.arguments
        if isinstance(type_, NamedType) and (constructor := self.constructors(type_).get(key)):
            return tuple(self._instantiate(field.type, type_) for field in constructor.fields)
        return (None,) * key[1]

    def has_one_value(self, type_: Type) -> bool:
        functors = self.functors(type_)
        return functors is not None and len(functors) == 1 and next(iter(functors))[1] == 0

    def is_noncanonical(self, type_: Type) -> bool:
        type_ = self.expand(type_)
        return isinstance(type_, NamedType) and self.definition_of(type_.symbol).is_noncanonical

    def supertype(self, type_: Type) -> Type | None:
        type_ = self.expand(type_)
        if not isinstance(type_, NamedType):
            return None
        supertype = self.definition_of(type_.symbol).supertype
        return supertype and self._instantiate(supertype, type_)

    def _instantiate(self, part: Type, whole: NamedType) -> Type:
        parameters = self.definition_of(whole.symbol).parameters
        return substitute(part, dict(zip(parameters, whole.arguments, strict=False)))
