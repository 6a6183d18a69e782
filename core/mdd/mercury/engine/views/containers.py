"""Strings and the library's collections, shown as their contents."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import islice

from mdd.mercury.engine.values.inspection import ARRAY_TYPES, TypedValue
from mdd.mercury.engine.values.layout import HOLE, Value
from mdd.mercury.engine.values.runtime_types import RuntimeType
from mdd.mercury.engine.views.values import (
    LIST,
    VIEWS,
    MercuryTerm,
    library_symbol,
    term_of,
    typed_value,
)
from mdd.mercury.engine.views.walking import TREES, Binding, Tree, drop, is_cell, length
from mdd.mercury.semantics.types import Symbol
from mdd.terms.paths import Path, RepeatedStep, steps
from mdd.terms.term import Kind, MapEntry, Part, Term, Tick

_CHARACTER = Symbol("builtin", "character", 0)
_STRING = Symbol("builtin", "string", 0)

_LINE = re.compile(r"[^\n]{0,200}\n|[^\n]{1,200}")
_ROWS_COMPARED = 50
_WIDEST_GRID = 1000
_CELLS_SEARCHED_FOR_A_HOLE = 160


class String(MercuryTerm):
    kind = Kind.STRING

    @cached_property
    def _lines(self) -> list[str]:
        lines = _LINE.findall(self.typed.value)
        return lines if len(lines) > 1 else []

    @property
    def count(self) -> int:
        return len(self._lines)

    def characters(self, most: int) -> str:
        return str(self.typed.value[:most])

    def parts(self, start: int = 0) -> Iterator[Part]:
        for index in range(start, self.count):
            yield Part(index, f"[{index}]", String(TypedValue(self._lines[index], self.type)), ())


class _Sequence(MercuryTerm):
    """Its elements are the rows of a grid if the first of them look so."""

    @cached_property
    def columns(self) -> int | None:
        (row_type,) = self.type.arguments
        if library_symbol(row_type) not in (LIST, *ARRAY_TYPES) or not _is_cell_type(
            row_type.arguments[0]
        ):
            return None
        rows = self.page(0, _ROWS_COMPARED)
        widths = {_width(row.term) for row in rows}
        is_grid = len(rows) > 1 and len(widths) == 1 and 1 < max(widths) <= _WIDEST_GRID
        return widths.pop() if is_grid else None


def _is_cell_type(type_: RuntimeType) -> bool:
    is_primitive = type_.symbol.module == "builtin" and not type_.arguments
    return is_primitive or (bool(type_.layouts) and all(c.is_constant for c in type_.layouts))


def _width(row: Term) -> int:
    return drop(row.typed.value, _WIDEST_GRID + 1)[1] if isinstance(row, List) else row.count


class List(_Sequence):
    brackets = "[", "]"

    @property
    def kind(self) -> Kind:
        if self.characters(0) is not None:
            return Kind.TEXT
        return Kind.GRID if self.columns else Kind.LIST

    @cached_property
    def count(self) -> int:
        return length(self.typed.value)

    def characters(self, most: int) -> str | None:
        if self.type.arguments[0].symbol != _CHARACTER or not self.typed.value:
            return None
        held = islice(_elements(self.typed.value), most)
        return "".join(each if isinstance(each, str) else "_" for each in held)

    def parts(self, start: int = 0) -> Iterator[Part]:
        (element_type,) = self.type.arguments
        for index, element in enumerate(_elements(drop(self.typed.value, start)[0]), start):
            term = term_of(TypedValue(element, element_type))
            yield Part(index, f"[{index}]", term, (RepeatedStep(2, index), RepeatedStep(1)))


def _list(typed: TypedValue) -> MercuryTerm:
    """One whose tail is still to be filled is shown as it is held, so that the hole is seen."""
    is_open = drop(typed.value, _CELLS_SEARCHED_FOR_A_HOLE)[0] is HOLE
    return MercuryTerm(typed) if is_open else List(typed)


def _elements(cell: Value) -> Iterator[Value]:
    while is_cell(cell):
        element, cell = cell
        yield element


class Array(_Sequence):
    brackets = "array([", "])"

    @property
    def kind(self) -> Kind:
        return Kind.GRID if self.columns else Kind.ARRAY

    def parts(self, start: int = 0) -> Iterator[Part]:
        return (part._replace(label=f"[{part.place}]") for part in super().parts(start))


class Array2d(MercuryTerm):
    """Held as its numbers of rows and of columns, and an array of the cells."""

    kind = Kind.GRID
    brackets = "array2d([", "])"

    @property
    def count(self) -> int:
        return int(self.typed.value[0])

    @property
    def columns(self) -> int:
        return int(self.typed.value[1])

    def parts(self, start: int = 0) -> Iterator[Part]:
        for row in range(start, self.count):
            indices = range(row * self.columns, (row + 1) * self.columns)
            yield Part(row, f"[{row}]", _Row(self.arguments[2], indices), ())


class _Row(Term):
    kind = Kind.ARRAY
    is_subterm = False
    functor = "row"
    brackets = "[", "]"

    def __init__(self, cells: Term, indices: range) -> None:
        self._cells = cells
        self._indices = indices

    @property
    def arguments(self) -> Sequence[Term]:
        return self._cells.arguments[self._indices.start : self._indices.stop]

    @property
    def type_name(self) -> str:
        return self._cells.type_name

    def parts(self, start: int = 0) -> Iterator[Part]:
        for column, index in enumerate(self._indices[start:], start):
            yield Part(column, f"[{column}]", self._cells.arguments[index], steps(3, index + 1))


class SearchTree(MercuryTerm):
    has_free_shape = True

    @property
    def kind(self) -> Kind:
        return Kind.MAP if len(self.type.arguments) == 2 else Kind.SET

    @property
    def brackets(self) -> tuple[str, str]:
        return f"{self.kind.value}([", "])"

    @property
    def count(self) -> int:
        return Tree(self.type).size(self.typed.value)

    def parts(self, start: int = 0) -> Iterator[Part]:
        bindings = Tree(self.type).bindings(self.typed.value, start)
        return (_entry(index, binding) for index, binding in enumerate(bindings, start))

    def unshared_parts(self, other: Term, tick: Tick) -> tuple[list[Part], list[Part]]:
        sides = Tree(self.type).unshared(self.typed.value, typed_value(other).value, tick)
        ours, theirs = ([_entry(index, side[index]) for index in sorted(side)] for side in sides)
        return ours, theirs


def _entry(index: int, binding: Binding) -> Part:
    (key, *value), node, argument = binding
    if not value:
        return Part(index, f"[{index}]", term_of(key), node + steps(argument))
    entry = MapEntry(term_of(key), steps(argument), term_of(*value), steps(argument + 1))
    return Part(index, f"[{index}]", entry, node)


class Wrapper(MercuryTerm):
    """A set or a map that is held as a list or a tree within one constructor or more."""

    def __init__(self, typed: TypedValue, kind: Kind, name: str) -> None:
        super().__init__(typed)
        self._kind, self._name = kind, name
        self._path: Path = ()
        self._inner = MercuryTerm(typed)
        while library_symbol(self._inner.type) not in (LIST, *TREES):
            held = self._inner.arguments
            index = next(i for i, each in enumerate(held) if each.type.arguments)
            self._path += steps(index + 1)
            self._inner = held[index]

    @property
    def kind(self) -> Kind:
        return self._kind

    @property
    def brackets(self) -> tuple[str, str]:
        return f"{self._name}([", "])"

    @property
    def count(self) -> int:
        return self._inner.count

    def parts(self, start: int = 0) -> Iterator[Part]:
        return map(self._lifted, self._inner.parts(start))

    def unshared_parts(self, other: Term, tick: Tick) -> tuple[list[Part], list[Part]] | None:
        assert isinstance(other, Wrapper)
        sides = self._inner.unshared_parts(other._inner, tick)
        return sides and ([*map(self._lifted, sides[0])], [*map(self._lifted, sides[1])])

    def _lifted(self, part: Part) -> Part:
        return part._replace(path=self._path + part.path)


def _wrapper(kind: Kind, name: str) -> Callable[[TypedValue], MercuryTerm]:
    return lambda typed: Wrapper(typed, kind, name)


_SETS = ("set_ordlist", "set_ctree234")

VIEWS.update(
    {
        LIST: _list,
        _STRING: String,
        **dict.fromkeys(ARRAY_TYPES, Array),
        **dict.fromkeys(TREES, SearchTree),
        **{Symbol(name, name, 1): Array2d for name in ("array2d", "version_array2d")},
        **{Symbol(name, name, 1): _wrapper(Kind.SET, "set") for name in _SETS},
        Symbol("bag", "bag", 1): _wrapper(Kind.MAP, "bag"),
        Symbol("bimap", "bimap", 2): _wrapper(Kind.MAP, "bimap"),
        Symbol("injection", "injection", 2): _wrapper(Kind.MAP, "injection"),
    }
)
