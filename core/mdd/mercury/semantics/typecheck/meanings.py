"""What a name with some number of arguments could mean in one module, and the types of each."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from mdd.base.records import entity
from mdd.mercury.semantics.declarations import Constructor, Predicate, Signature
from mdd.mercury.semantics.declaring.module import Module
from mdd.mercury.semantics.declaring.program import DeclaredProgram
from mdd.mercury.semantics.declaring.scope import ModuleScope
from mdd.mercury.semantics.expansion.tree import Name
from mdd.mercury.semantics.types import (
    CHARACTER,
    Constraint,
    HigherOrderType,
    Kind,
    NamedType,
    TupleType,
    Type,
    TypeVariable,
    substitute,
    substitute_constraints,
    variables_of,
)
from mdd.mercury.syntax.items import UPDATE_SUFFIX

NEW_PREFIX = "new "


class Role(Enum):
    """Of two meanings with the very same types, the earlier role is taken."""

    CALL = auto()
    CLOSURE = auto()
    FIELD_SELECTION = auto()
    FIELD_UPDATE = auto()
    CONSTRUCTOR = auto()
    TUPLE = auto()
    CHARACTER = auto()


@entity
class Meaning:
    """`types` are those of the written arguments and then, in an expression, of its value.

    A use passes `type_arguments` and learns `existentials`. It must prove the `required`
    constraints and may rely on the `provided` ones.
    """

    role: Role
    target: Predicate | Constructor | None
    types: tuple[Type, ...]
    type_arguments: tuple[Type, ...] = ()
    existentials: tuple[TypeVariable, ...] = ()
    required: tuple[Constraint, ...] = ()
    provided: tuple[Constraint, ...] = ()
    field_index: int = 0


_CHARACTER = Meaning(Role.CHARACTER, None, (CHARACTER,))


class _Key(NamedTuple):
    qualifier: tuple[str, ...]
    name: str
    arity: int
    is_goal: bool


class Vocabulary:
    """The meanings of names in one module."""

    def __init__(
        self, scope: ModuleScope, program: DeclaredProgram, infer: Callable[[Predicate], Signature]
    ) -> None:
        self.scope = scope
        self.program = program
        self._infer = infer
        self._known: dict[_Key, list[Meaning]] = {}

    def meanings(self, name: Name, arity: int, is_goal: bool, user: Predicate) -> list[Meaning]:
        """`user` is the predicate in whose clause the name stands."""
        if isinstance(name.known, Predicate):
            return [self._call(name.known)]
        if isinstance(name.known, Constructor):
            return [self._constructor(name.known)]
        key = _Key(name.qualifier, name.name, arity, is_goal)
        found = self._known.get(key)
        if found is None:
            found = list(self._goal_meanings(key) if is_goal else self._value_meanings(key))
            if not any(isinstance(m.target, Predicate) and not m.target.signature for m in found):
                self._known[key] = found
        return found if is_goal or len(found) < 2 else _without_overridden_fields(found, user)

    def meanings_in(self, module: Module, name: str, arity: int, is_goal: bool) -> list[Meaning]:
        """What a name could mean if this module were imported."""
        exported = Vocabulary(module.interface_scope, self.program, self._infer)
        key = _Key(tuple(module.name.split(".")), name, arity, is_goal)
        return list(exported._goal_meanings(key) if is_goal else exported._value_meanings(key))

    def _goal_meanings(self, key: _Key) -> Iterator[Meaning]:
        for predicate in self.scope.predicates(key.qualifier, key.name):
            if predicate.kind is Kind.PREDICATE and predicate.symbol.arity == key.arity:
                yield self._call(predicate)

    def _value_meanings(self, key: _Key) -> Iterator[Meaning]:
        qualifier, name, arity, _ = key
        for predicate in self.scope.predicates(qualifier, name):
            if predicate.kind is Kind.FUNCTION and predicate.symbol.arity == arity:
                yield self._call(predicate)
            elif predicate.symbol.arity >= arity:
                yield from self._closure(predicate, arity)
        for constructor in self.scope.constructors(qualifier, name):
            if len(constructor.fields) == arity:
                yield self._constructor(constructor)
        if name.startswith(NEW_PREFIX):
            for constructor in self.scope.constructors(qualifier, name.removeprefix(NEW_PREFIX)):
                if len(constructor.fields) == arity and constructor.existentials:
                    yield self._new_constructor(constructor)
        if arity == 1:
            for constructor in self.scope.fields(qualifier, name):
                yield self._selection(constructor, name)
        if arity == 2 and name.endswith(UPDATE_SUFFIX):
            for constructor in self.scope.fields(qualifier, name.removesuffix(UPDATE_SUFFIX)):
                yield self._update(constructor, name.removesuffix(UPDATE_SUFFIX))
        if name == "{}" and not qualifier:
            parts = tuple(TypeVariable(f"T{number + 1}") for number in range(arity))
            yield Meaning(Role.TUPLE, None, (*parts, TupleType(parts)))
        if arity == 0 and len(name) == 1 and not qualifier:
            yield _CHARACTER

    def _call(self, predicate: Predicate) -> Meaning:
        signature = predicate.signature or self._infer(predicate)
        return Meaning(
            Role.CALL,
            predicate,
            self.expanded(signature.arguments),
            signature.parameters,
            signature.existentials,
            self.expanded_constraints(signature.constraints),
            self.expanded_constraints(signature.existential_constraints),
        )

    def _closure(self, predicate: Predicate, given: int) -> Iterator[Meaning]:
        call = self._call(predicate)
        if not call.existentials:
            closure = HigherOrderType(predicate.kind, call.types[given:], predicate.purity)
            yield replace(call, role=Role.CLOSURE, types=(*call.types[:given], closure))

    def _constructor(self, constructor: Constructor) -> Meaning:
        parameters = self.program.type_definition(constructor.type).parameters
        fields = self.expanded(field.type for field in constructor.fields)
        return Meaning(
            Role.CONSTRUCTOR,
            constructor,
            (*fields, NamedType(constructor.type, parameters)),
            existentials=constructor.existentials,
            provided=self.expanded_constraints(constructor.constraints),
        )

    def _new_constructor(self, constructor: Constructor) -> Meaning:
        plain = self._constructor(constructor)
        return Meaning(
            Role.CONSTRUCTOR, constructor, plain.types, plain.existentials, required=plain.provided
        )

    def _selection(self, constructor: Constructor, field: str) -> Meaning:
        plain = self._constructor(constructor)
        index = [each.name for each in constructor.fields].index(field)
        types = (plain.types[-1], plain.types[index])
        return replace(plain, role=Role.FIELD_SELECTION, types=types, field_index=index)

    def _update(self, constructor: Constructor, field: str) -> Meaning:
        """A type variable that only this field has may stand for another type afterwards."""
        selection = self._selection(constructor, field)
        record, value = selection.types
        others = [f.type for i, f in enumerate(constructor.fields) if i != selection.field_index]
        shared = {variable for other in others for variable in variables_of(other)}
        renaming = {v: TypeVariable(f"{v.name}'") for v in variables_of(value) if v not in shared}
        return replace(
            selection,
            role=Role.FIELD_UPDATE,
            types=(record, substitute(value, renaming), substitute(record, renaming)),
            type_arguments=tuple(substitute(v, renaming) for v in constructor.existentials),
            required=substitute_constraints(selection.provided, renaming),
        )

    def expanded(self, types: Iterable[Type]) -> tuple[Type, ...]:
        return tuple(self.scope.expand(type_) for type_ in types)

    def expanded_constraints(self, constraints: Iterable[Constraint]) -> tuple[Constraint, ...]:
        return tuple(Constraint(c.type_class, self.expanded(c.arguments)) for c in constraints)


def _without_overridden_fields(meanings: list[Meaning], user: Predicate) -> list[Meaning]:
    """A declared access function replaces that of the field, except in its own clauses."""
    hidden = []
    for field in meanings:
        if field.role is Role.FIELD_SELECTION or field.role is Role.FIELD_UPDATE:
            for function in meanings:
                if _is_access_function(function, field):
                    hidden.append(function if function.target is user else field)
    return [meaning for meaning in meanings if meaning not in hidden] if hidden else meanings


def _is_access_function(function: Meaning, field: Meaning) -> bool:
    if function.role is not Role.CALL or not isinstance(function.target, Predicate):
        return False
    record, own_record = function.types[0], field.types[0]
    return (
        isinstance(record, NamedType)
        and isinstance(own_record, NamedType)
        and record.symbol == own_record.symbol
        and record.symbol.module == function.target.symbol.module
    )
