"""Taking types, values and calls from the machine of one program to that of another.

Constructors are matched by name, so a type may have gained or lost some. A value of a type that is
the same in both programs, all the way down, crosses as it is and at no cost.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence

from mdd.base.records import immutable
from mdd.mercury.edt.tree.atoms import Atom
from mdd.mercury.engine.runtime.arrays import make_array
from mdd.mercury.engine.runtime.cells import Cell
from mdd.mercury.engine.runtime.closures import opened_closure
from mdd.mercury.engine.runtime.machine import Machine
from mdd.mercury.engine.runtime.routines import Routine
from mdd.mercury.engine.values.inspection import (
    ARRAY_TYPES,
    BIG_INTEGER,
    BITMAP,
    TYPE_DESC,
    TypedValue,
    decompose,
)
from mdd.mercury.engine.values.layout import HOLE, Value, make_tuple
from mdd.mercury.engine.values.runtime_types import RuntimeType
from mdd.mercury.oracles.counterparts import Counterparts, NoCounterpart
from mdd.mercury.semantics.declarations import Constructor
from mdd.mercury.semantics.types import IO_STATE, PRIMITIVE_TYPES, TypeVariable

_SELF_CONTAINED = frozenset({*PRIMITIVE_TYPES, BIG_INTEGER, BITMAP, IO_STATE.symbol})
_MOST_TYPES_COMPARED = 2000
"""A type can hold ever larger instances of itself, so the walk within it needs an end."""


@immutable
class Call:
    routine: Routine
    inputs: tuple[Value, ...]

    def atom(self, result: Value = None) -> Atom:
        types = self.inputs[: len(self.routine.signature.parameters)]
        return Atom(self.routine.head, self.routine.arguments(self.inputs, result), types)


class Crossing:
    """Each method raises `NoCounterpart` if the target cannot hold what it is given."""

    def __init__(self, source: Machine, target: Machine, counterparts: Counterparts) -> None:
        self.source = source
        self.target = target
        self.counterparts = counterparts
        self.cell: Callable[[Cell], Cell] = _no_cell
        self._types: dict[RuntimeType, RuntimeType] = {}
        self._constructors: dict[RuntimeType, dict[Constructor, Constructor]] = {}
        self._is_same: dict[RuntimeType, bool] = {}

    def type(self, type_: RuntimeType) -> RuntimeType:
        if type_ not in self._types:
            symbol = self.counterparts.symbol(type_.symbol)
            try:
                crossed = self.target.types.apply(symbol, *map(self.type, type_.arguments))
            except KeyError:
                raise NoCounterpart from None
            if crossed.symbol != symbol:
                raise NoCounterpart
            self._types[type_] = crossed
        return self._types[type_]

    def value(self, typed: TypedValue) -> TypedValue:
        return TypedValue(self._value(typed), self.type(typed.type))

    def call(self, atom: Atom) -> Call:
        """The counterpart's call with the atom's inputs."""
        routine = self.target.routine(self.counterparts.head(atom.head))
        given = [a for a, f in zip(atom.arguments, atom.head.flows, strict=True) if f.is_input]
        return Call(routine, self._inputs(atom, routine, given))

    def _inputs(
        self, atom: Atom, routine: Routine, given: Sequence[TypedValue]
    ) -> tuple[Value, ...]:
        """The leading inputs of the routine, from those of the atom."""
        types = [self.type(each) for each in atom.type_arguments]
        if len(types) != len(routine.signature.parameters):
            raise NoCounterpart
        if atom.head.predicate.enclosing is not None:
            captured = _captured(self.source.routine(atom.head), given, routine)
            given = [*captured, *given[atom.head.captured :]]
        crossed = [self.value(each) for each in given]
        inputs = (*types, *[each.value for each in crossed])
        wanted = zip(routine.arguments(inputs), routine.head.flows, strict=True)
        wanted_types = [argument.type for argument, flow in wanted if flow.is_input]
        if wanted_types[: len(crossed)] != [each.type for each in crossed]:
            raise NoCounterpart
        return inputs

    def _value(self, typed: TypedValue) -> Value:
        value, type_ = typed
        if value is HOLE or self._is_unchanged(type_):
            return value
        if type_.is_closure:
            return self._closure(value)
        if isinstance(value, Cell):
            return self.cell(value)
        if type_.symbol == TYPE_DESC:
            return self.type(value)
        arguments = decompose(typed).arguments
        parts = [self._value(argument) for argument in arguments]
        if type_.is_tuple:
            return make_tuple(parts)
        if type_.symbol in ARRAY_TYPES:
            return make_array(self.target, parts)
        if not type_.constructors:
            raise NoCounterpart
        theirs = self._counterparts_of(type_).get(type_.constructor_of(value))
        if theirs is None:
            raise NoCounterpart
        built = self.type(type_).build(theirs, *parts, *map(self.type, type_.hidden_types(value)))
        field_types = self.type(type_).argument_types(theirs, built)
        if list(field_types) != [self.type(argument.type) for argument in arguments]:
            raise NoCounterpart
        return built

    def _closure(self, closure: Value) -> Value:
        source, types, curried = opened_closure(closure)
        routine = self.target.routine(self.counterparts.head(source.head))
        held = self._inputs(Atom(source.head, (), types), routine, curried)
        return routine.entry(len(held)).build(*held)

    def _counterparts_of(self, type_: RuntimeType) -> dict[Constructor, Constructor]:
        """There are none if the order has changed, since sets rest on it."""
        if type_ not in self._constructors:
            target, ours = self.type(type_), sorted(type_.constructors, key=type_.rank)
            theirs = {_outline(each): each for each in target.constructors}
            paired = {each: theirs[_outline(each)] for each in ours if _outline(each) in theirs}
            order = list(map(target.rank, paired.values()))
            self._constructors[type_] = paired if order == sorted(order) else {}
        return self._constructors[type_]

    def _is_unchanged(self, type_: RuntimeType) -> bool:
        if type_ not in self._is_same:
            try:
                self._check_unchanged(type_)
                self._is_same[type_] = True
            except NoCounterpart:
                self._is_same[type_] = False
        return self._is_same[type_]

    def _check_unchanged(self, type_: RuntimeType) -> None:
        seen, waiting = {type_}, [type_]
        while waiting:
            within = {*self._types_within(waiting.pop())} - seen
            seen |= within
            waiting += within
            if len(seen) > _MOST_TYPES_COMPARED:
                raise NoCounterpart

    def _types_within(self, type_: RuntimeType) -> Sequence[RuntimeType]:
        """Those of its values' arguments, if its own constructors are the same in the target."""
        if type_.is_tuple or type_.symbol in ARRAY_TYPES or type_.symbol in _SELF_CONTAINED:
            return type_.arguments
        if type_.is_foreign and self.type(type_).is_foreign:
            return ()
        if not type_.constructors:
            raise NoCounterpart
        target = self.type(type_)
        within: list[RuntimeType] = []
        for ours in type_.constructors:
            theirs = self._counterparts_of(type_).get(ours)
            if theirs is None or ours.existentials or not type_.is_held_as(ours, target, theirs):
                raise NoCounterpart
            fields = type_.argument_types(ours)
            if tuple(map(self.type, fields)) != target.argument_types(theirs):
                raise NoCounterpart
            within += fields
        return within


def _no_cell(cell: Cell) -> Cell:
    raise NoCounterpart


def _outline(constructor: Constructor) -> tuple[object, ...]:
    return (constructor.name, len(constructor.existentials), *(f.name for f in constructor.fields))


def _captured(source: Routine, given: Sequence[TypedValue], target: Routine) -> list[TypedValue]:
    """What the target lambda captures, by name."""
    ours, theirs = _captured_names(source), _captured_names(target)
    if ours == theirs:
        return list(given[: len(ours)])
    if all(name is not None and ours.count(name) == 1 for name in theirs):
        return [given[ours.index(name)] for name in theirs]
    raise NoCounterpart


def _captured_names(lambda_: Routine) -> list[str | None]:
    assert lambda_.procedure is not None
    return [each.name for each in lambda_.procedure.parameters[: lambda_.head.captured]]


def type_arguments_for(routine: Routine, types: Sequence[RuntimeType]) -> list[RuntimeType]:
    """The type arguments that give the routine's arguments these types."""
    table, signature = routine.machine.types, routine.signature
    found: dict[TypeVariable, RuntimeType] = {}
    for pattern, type_ in zip(signature.arguments, types, strict=True):
        if not type_.matches(pattern, found):
            raise NoCounterpart
    return [table.resolve(parameter, found) for parameter in signature.parameters]
