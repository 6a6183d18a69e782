"""Types at run time. Every polymorphic procedure is passed one for each type parameter."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, Protocol, TypeVar

from mdd.mercury.engine.python_code import Code, Namespace
from mdd.mercury.engine.values.layout import Layout, Shape, Value, shape_of
from mdd.mercury.semantics.checked import ProcedureHead
from mdd.mercury.semantics.declarations import Constructor, TypeDefinition
from mdd.mercury.semantics.program import Program
from mdd.mercury.semantics.types import (
    VOID,
    HigherOrderType,
    NamedType,
    Symbol,
    TupleType,
    Type,
    TypeVariable,
    substitute,
)

Result = TypeVar("Result")

TUPLE = "{}"
_STRUCTURAL = (TUPLE, "pred", "func")


class ForeignTypes(Protocol):
    def is_in_c(self, definition: TypeDefinition) -> bool:
        """Whether a type that is defined both in C and in Mercury is held as C has it."""

    def ranks(self, definition: TypeDefinition) -> list[int] | None:
        """The place of each constructor in the order of a `foreign_enum`, if that is known."""

    def refusal_to_order(self, definition: TypeDefinition) -> Exception: ...


class Host(Protocol):
    """What values need of the machine that holds them. See `Machine`."""

    program: Program
    namespace: Namespace
    user_equality: Any

    @property
    def foreign(self) -> ForeignTypes: ...
    def state(self, factory: Callable[[Any], Result]) -> Result: ...
    def error(self, message: str) -> Exception: ...
    def define(self, code: Code) -> Callable[..., Any]: ...
    def routine(self, head: ProcedureHead) -> Any: ...
    def library_routine(self, name: str, mode: int = 0) -> Any: ...


class RuntimeType:
    """A ground type with all equivalences expanded. Equal types are the same object.

    Tuples and closures have the names `{}`, `pred` and `func` in the module `builtin`.
    `equal` and `compare` are made on first use; `compare` gives `EQUAL`, `LESS` or `GREATER`.
    """

    def __init__(self, table: TypeTable, symbol: Symbol, arguments: tuple[RuntimeType, ...]):
        self.table = table
        self.symbol = symbol
        self.arguments = arguments
        self.definition: TypeDefinition | None = None
        if not (symbol.module == "builtin" and symbol.name in _STRUCTURAL):
            self.definition = table.definition(symbol)
        self.layouts = (
            table.layouts(symbol) if self.definition and self.definition.constructors else ()
        )
        self.constructors = [layout.constructor for layout in self.layouts]
        self._by_tag = {layout.tag: layout for layout in self.layouts}
        self._field_types: dict[Constructor, tuple[RuntimeType, ...]] = {}
        self.is_natively_ordered = False
        """Whether Python's `<` is known to be its order. The first comparison finds out."""
        self.equal: Callable[[Value, Value], bool] = self._first_equal
        self.compare: Callable[[Value, Value], int] = self._first_compare

    def _first_equal(self, left: Value, right: Value) -> bool:
        from mdd.mercury.engine.values.comparison import make_equal

        self.equal = make_equal(self)
        return self.equal(left, right)

    def _first_compare(self, left: Value, right: Value) -> int:
        from mdd.mercury.engine.values.comparison import compare_natively, make_compare

        self.compare = make_compare(self)
        self.is_natively_ordered = self.compare is compare_natively
        return self.compare(left, right)

    @property
    def is_tuple(self) -> bool:
        return self.definition is None and self.symbol.name == TUPLE

    @property
    def is_closure(self) -> bool:
        return self.definition is None and self.symbol.name != TUPLE

    @property
    def is_enumeration(self) -> bool:
        return bool(self.layouts) and self.layouts[0].shape is Shape.ENUMERATION

    @property
    def is_foreign(self) -> bool:
        """Whether its values are C's, each held as the `int` of one word."""
        is_pointer = self.symbol == ("builtin", "c_pointer", 0)
        return is_pointer or bool(self.definition and self.definition.c_type)

    def constructor_of(self, value: Value) -> Constructor:
        return self.layout_of(value).constructor

    def hidden_types(self, value: Value) -> tuple[RuntimeType, ...]:
        """Those that a value of an existential constructor holds."""
        return self.layout_of(value).hidden_types(value)

    def build(self, constructor: Constructor, *parts: Value) -> Value:
        """A value from its arguments, and then the types of an existential constructor."""
        return self.table.layout(constructor).build(*parts)

    def argument_types(
        self, constructor: Constructor, value: Value = None
    ) -> tuple[RuntimeType, ...]:
        return self.field_types(self.table.layout(constructor), value)

    def rank(self, constructor: Constructor) -> int:
        """Its place in the order of the type's values."""
        return self.table.layout(constructor).tag

    def is_held_as(self, own: Constructor, other: RuntimeType, theirs: Constructor) -> bool:
        """Whether a value of this constructor can serve, unchanged, as one of the other type's."""
        return self.table.layout(own).is_held_as(other.table.layout(theirs))

    def layout_of(self, value: Value) -> Layout:
        """The constructor of a value of a discriminated union."""
        first = self.layouts[0]
        if first.shape is Shape.ENUMERATION:
            return self._by_tag[value]
        if first.shape is Shape.TAGGED:
            return self._by_tag[value[0]]
        return first if first.is_constant == (not value) else self.layouts[1]

    def field_types(self, layout: Layout, value: Value = None) -> tuple[RuntimeType, ...]:
        """The types of a constructor's arguments. Only an existential one needs the value."""
        constructor = layout.constructor
        known = self._field_types.get(constructor)
        if known is not None:
            return known
        assert self.definition is not None
        bindings = dict(zip(self.definition.parameters, self.arguments, strict=True))
        bindings.update(zip(constructor.existentials, layout.hidden_types(value), strict=True))
        types = tuple(self.table.resolve(field.type, bindings) for field in constructor.fields)
        if not constructor.existentials:
            self._field_types[constructor] = types
        return types

    def matches(self, pattern: Type, found: dict[TypeVariable, RuntimeType]) -> bool:
        """Whether it is an instance of the pattern, whose variables are then bound in `found`."""
        if isinstance(pattern, TypeVariable):
            return found.setdefault(pattern, self) is self
        if isinstance(pattern, NamedType):
            definition = self.table.machine.program.type_definition(pattern.symbol)
            if definition.equivalent is not None:
                bindings = dict(zip(definition.parameters, pattern.arguments, strict=True))
                return self.matches(substitute(definition.equivalent, bindings), found)
        return symbol_of(pattern) == self.symbol and all(
            argument.matches(part, found)
            for part, argument in zip(pattern.arguments, self.arguments, strict=True)
        )

    def __repr__(self) -> str:
        arguments = f"({', '.join(map(repr, self.arguments))})" if self.arguments else ""
        return f"{self.symbol.module}.{self.symbol.name}{arguments}"


class TypeFamily(dict[Any, RuntimeType]):
    """The instances of one type constructor, by its sole argument or its tuple of arguments."""

    def __init__(self, table: TypeTable, symbol: Symbol) -> None:
        self._table = table
        self._symbol = symbol

    def __missing__(self, key: Any) -> RuntimeType:
        arguments = (key,) if self._symbol.arity == 1 else key
        made = self[key] = self._table.make(self._symbol, arguments)
        return made


def symbol_of(type_: NamedType | TupleType | HigherOrderType) -> Symbol:
    if isinstance(type_, NamedType):
        return type_.symbol
    name = TUPLE if isinstance(type_, TupleType) else type_.kind.value
    return Symbol("builtin", name, len(type_.arguments))


class TypeTable:
    """All the run-time types of one machine."""

    def __init__(self, machine: Host) -> None:
        self.machine = machine
        self._families: dict[Symbol, TypeFamily] = {}
        self._layouts: dict[Symbol, tuple[Layout, ...]] = {}

    def family(self, symbol: Symbol) -> TypeFamily:
        if symbol not in self._families:
            self._families[symbol] = TypeFamily(self, symbol)
        return self._families[symbol]

    def apply(self, symbol: Symbol, *arguments: RuntimeType) -> RuntimeType:
        return self.family(symbol)[arguments[0] if symbol.arity == 1 else arguments]

    def named(self, module: str, name: str, *arguments: RuntimeType) -> RuntimeType:
        return self.apply(Symbol(module, name, len(arguments)), *arguments)

    def resolve(self, type_: Type, bindings: Mapping[TypeVariable, RuntimeType]) -> RuntimeType:
        """The type under `bindings`. A variable that has none is `void`."""
        if isinstance(type_, TypeVariable):
            return bindings.get(type_) or self.apply(VOID.symbol)
        return self.apply(symbol_of(type_), *(self.resolve(a, bindings) for a in type_.arguments))

    def make(self, symbol: Symbol, arguments: tuple[RuntimeType, ...]) -> RuntimeType:
        made = RuntimeType(self, symbol, arguments)
        definition = made.definition
        if definition is None or definition.equivalent is None:
            return made
        bindings = dict(zip(definition.parameters, arguments, strict=True))
        return self.resolve(definition.equivalent, bindings)

    def definition(self, symbol: Symbol) -> TypeDefinition:
        declared = self.machine.program.type_definition(symbol)
        return (
            declared.in_c if declared.in_c and self.machine.foreign.is_in_c(declared) else declared
        )

    def layouts(self, symbol: Symbol) -> tuple[Layout, ...]:
        """One for each constructor of the type, in the order of its declaration."""
        if symbol not in self._layouts:
            definition = self.machine.program.type_definition(symbol)
            base = self.machine.program.base_of(definition)
            shape = shape_of(base)
            ranks = self.machine.foreign.ranks(base) if base.c_values else None
            tags = {
                (c.name, len(c.fields)): ranks[c.index] if ranks else c.index
                for c in base.constructors
            }
            self._layouts[symbol] = tuple(
                Layout(c, shape, tags[c.name, len(c.fields)]) for c in definition.constructors
            )
        return self._layouts[symbol]

    def layout(self, constructor: Constructor) -> Layout:
        return self.layouts(constructor.type)[constructor.index]
