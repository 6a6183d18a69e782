"""A Mercury value as it is held: its functor, and the functor's arguments."""

from __future__ import annotations

import re
from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import cached_property

from mdd.base.sequences import Computed
from mdd.mercury.engine.runtime.arrays import PersistentArray
from mdd.mercury.engine.values.inspection import Decomposition, TypedValue, ValueKind, decompose
from mdd.mercury.engine.values.layout import HOLE, Value
from mdd.mercury.engine.values.runtime_types import RuntimeType
from mdd.mercury.engine.values.spelling import quote
from mdd.mercury.engine.values.writing import Noncanonical, quote_atom, write_term
from mdd.mercury.semantics.types import IO_STATE, Symbol
from mdd.terms.previews import applied
from mdd.terms.term import Kind, Part, Term

LIST = Symbol("list", "list", 1)

VIEWS: dict[Symbol, Callable[[TypedValue], MercuryTerm]] = {}
"""The library's types that are not shown as they are held. The modules beside this fill it."""

_INFIX = re.compile(r"[-+*/<>=:]+")
_USUAL_NAMES = {
    "builtin.character": "char",
    "set_ordlist.set_ordlist": "set",
    "tree234.tree234": "map",
    "io.state": "io",
}


def is_blank(typed: TypedValue) -> bool:
    """Whether there is nothing to show: the I/O state, or a value that is not there yet."""
    return typed.value is HOLE or typed.type.symbol == IO_STATE.symbol


def term_of(typed: TypedValue) -> MercuryTerm:
    if is_blank(typed):
        return Blank(typed)
    symbol = library_symbol(typed.type)
    return (symbol and VIEWS.get(symbol) or MercuryTerm)(typed)


def library_symbol(type_: RuntimeType) -> Symbol | None:
    """What the library calls a type of its own, even if a user's module has taken the name."""
    symbol = type_.symbol
    module = type_.table.machine.program.module(symbol.module)
    if not module.in_library:
        return None
    name = module.outline.name
    return symbol if name == symbol.module else symbol._replace(module=name)


def typed_value(term: Term) -> TypedValue:
    assert isinstance(term, MercuryTerm)
    return term.typed


class MercuryTerm(Term):
    def __init__(self, typed: TypedValue) -> None:
        self.typed = typed
        self.is_linked = typed.type.symbol == LIST and typed.value is not HOLE

    @cached_property
    def _top(self) -> Decomposition:
        return decompose(self.typed)

    @property
    def functor(self) -> str:
        return self._top.functor

    @property
    def arguments(self) -> Sequence[MercuryTerm]:
        """They are not kept, or a walk down a long list would hold a term for every cell."""
        held = self._top.arguments
        return Computed(len(held), lambda index: term_of(held[index])) if held else ()

    def field_name(self, index: int) -> str | None:
        return self._top.field_names[index]

    @property
    def held(self) -> Term:
        return self if type(self) in (MercuryTerm, Blank) else MercuryTerm(self.typed)

    @property
    def type(self) -> RuntimeType:
        return self.typed.type

    @property
    def type_name(self) -> str:
        return _type_name(self.typed.type)

    def written(self) -> str:
        return write_term(*self.typed, Noncanonical.INCLUDE_DETAILS, names_cells=True)

    @property
    def identity(self) -> Hashable:
        return id(self.typed.value), id(self.typed.type)

    def is_same(self, other: Term) -> bool:
        is_alike = isinstance(other, MercuryTerm) and self.type is other.type
        return is_alike and _is_equal(self.typed.value, typed_value(other).value)

    def has_same_functor(self, other: Term) -> bool:
        if not (super().has_same_functor(other) and isinstance(other, MercuryTerm)):
            return False
        if self._top.kind is ValueKind.CLOSURE:
            return self.typed.value[0].head is other.typed.value[0].head
        return self._top.kind is not ValueKind.OPAQUE or self.is_same(other)

    @property
    def label(self) -> str:
        is_name = self._top.kind is ValueKind.CONSTRUCTOR and self.functor != "[]"
        return quote_atom(self.functor) if is_name else self.functor

    @property
    def brackets(self) -> tuple[str, str]:
        return ("{", "}") if self._top.kind is ValueKind.TUPLE else super().brackets

    @property
    def is_infix(self) -> bool:  # type: ignore[override]
        return self.kind is Kind.TERM and self.count == 2 and bool(_INFIX.fullmatch(self.functor))

    def quoted(self, characters: str) -> str:
        return quote(characters, '"')


class Blank(MercuryTerm):
    kind = Kind.BLANK

    def __init__(self, typed: TypedValue) -> None:
        super().__init__(typed)
        self.has_value = typed.value is not HOLE
        self._top = decompose(TypedValue(HOLE, typed.type))

    def written(self) -> str:
        return "_"


class Implied(MercuryTerm):
    """A value that a collection has but does not hold as a term, as a bit set has its members.
    It has no parts, since no path leads to them."""

    is_subterm = False
    kind = Kind.LEAF
    count = 0

    @property
    def label(self) -> str:
        return self.written()

    def parts(self, start: int = 0) -> Iterator[Part]:
        return iter(())


def _is_equal(left: Value, right: Value) -> bool:
    """No user-defined equality is run. A pair that is reached by many paths is compared once."""
    waiting, seen = [(left, right)], set()
    while waiting:
        left, right = waiting.pop()
        if left is right:
            continue
        if isinstance(left, tuple | PersistentArray) and type(left) is type(right):
            if len(left) != len(right):
                return False
            if (pair := (id(left), id(right))) not in seen:
                seen.add(pair)
                waiting += zip(left[::-1], right[::-1], strict=True)
        elif type(left) is type(right) is float:
            if repr(left) != repr(right):
                return False
        elif left != right:
            return False
    return True


def _type_name(type_: RuntimeType, depth: int = 6) -> str:
    """As a user would write it: without modules, and with the library's equivalences."""
    module, name, _ = type_.symbol
    arguments = [_type_name(each, depth - 1) if depth else "…" for each in type_.arguments]
    if type_.is_tuple:
        return f"{{{', '.join(arguments)}}}"
    results = [arguments.pop()] if type_.is_closure and name == "func" else []
    return applied(_USUAL_NAMES.get(f"{module}.{name}", name), arguments, results)
