"""The views, and the choice of the one that suits a value's type."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import islice

from mdd.mercury.engine.values.inspection import ARRAY_TYPES, TypedValue, ValueKind, decompose
from mdd.mercury.engine.values.layout import Value
from mdd.mercury.engine.values.runtime_types import RuntimeType
from mdd.mercury.semantics.types import Symbol
from mdd.mercury.tracer.browsing import is_blank
from mdd_adapter.views.paths import Path, RepeatedStep, steps
from mdd_adapter.views.view import Kind, Part, View
from mdd_adapter.views.walking import TREES, Binding, Tree, drop, is_cell, length

_LIST = Symbol("list", "list", 1)
_CHARACTER = Symbol("builtin", "character", 0)
_STRING = Symbol("builtin", "string", 0)

_LINE = re.compile(r"[^\n]{0,200}\n|[^\n]{1,200}")
_ROWS_COMPARED = 50
_WIDEST_GRID = 1000


def view_of(typed: TypedValue) -> View:
    if is_blank(typed):
        return Blank(typed)
    return _VIEWS.get(typed.type.symbol, Term)(typed)


class Blank(View):
    kind = Kind.BLANK


class Term(View):
    """A value as it is held: its functor, and the functor's arguments."""

    def __init__(self, typed: TypedValue) -> None:
        super().__init__(typed)
        self.top = decompose(typed)

    @property
    def kind(self) -> Kind:
        return Kind.TERM if self.count else Kind.LEAF

    @property
    def count(self) -> int:
        return len(self.top.arguments)

    def parts(self, start: int = 0) -> Iterator[Part]:
        for index in range(start, self.count):
            label = self.top.field_names[index] or str(index + 1)
            yield Part(label, view_of(self.top.arguments[index]), steps(index + 1))


class String(View):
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
            yield Part(f"[{index}]", String(TypedValue(self._lines[index], self.typed.type)), ())


class _Sequence(View):
    """Its elements are the rows of a grid if the first of them look so."""

    @cached_property
    def columns(self) -> int | None:
        (row_type,) = self.typed.type.arguments
        if row_type.symbol not in (_LIST, *ARRAY_TYPES) or not _is_cell_type(row_type.arguments[0]):
            return None
        rows = self.page(0, _ROWS_COMPARED)
        widths = {_width(row.view) for row in rows}
        is_grid = len(rows) > 1 and len(widths) == 1 and 1 < max(widths) <= _WIDEST_GRID
        return widths.pop() if is_grid else None


def _is_cell_type(type_: RuntimeType) -> bool:
    is_primitive = type_.symbol.module == "builtin" and not type_.arguments
    return is_primitive or (bool(type_.layouts) and all(c.is_constant for c in type_.layouts))


def _width(row: View) -> int:
    return drop(row.typed.value, _WIDEST_GRID + 1)[1] if isinstance(row, List) else row.count


class List(_Sequence):
    opening, closing = "[", "]"

    @property
    def kind(self) -> Kind:
        if self.characters(0) is not None:
            return Kind.TEXT
        return Kind.GRID if self.columns else Kind.LIST

    @cached_property
    def count(self) -> int:
        return length(self.typed.value)

    def characters(self, most: int) -> str | None:
        if self.typed.type.arguments[0].symbol != _CHARACTER or not self.typed.value:
            return None
        held = islice(_elements(self.typed.value), most)
        return "".join(each if isinstance(each, str) else "_" for each in held)

    def parts(self, start: int = 0) -> Iterator[Part]:
        (element_type,) = self.typed.type.arguments
        for index, element in enumerate(_elements(drop(self.typed.value, start)[0]), start):
            view = view_of(TypedValue(element, element_type))
            yield Part(f"[{index}]", view, (RepeatedStep(2, index), RepeatedStep(1)))


def _elements(cell: Value) -> Iterator[Value]:
    while is_cell(cell):
        element, cell = cell
        yield element


class Array(_Sequence):
    opening, closing = "array([", "])"

    @property
    def kind(self) -> Kind:
        return Kind.GRID if self.columns else Kind.ARRAY

    @property
    def count(self) -> int:
        return len(self.typed.value)

    def parts(self, start: int = 0) -> Iterator[Part]:
        elements = decompose(self.typed).arguments
        for index in range(start, self.count):
            yield Part(f"[{index}]", view_of(elements[index]), steps(index + 1))


class Array2d(View):
    """Held as its numbers of rows and of columns, and an array of the cells."""

    kind = Kind.GRID
    opening, closing = "array2d([", "])"

    @property
    def count(self) -> int:
        return int(self.typed.value[0])

    @property
    def columns(self) -> int:
        return int(self.typed.value[1])

    def parts(self, start: int = 0) -> Iterator[Part]:
        cells = decompose(self.typed).arguments[2]
        for row in range(start, self.count):
            indices = range(row * self.columns, (row + 1) * self.columns)
            yield Part(f"[{row}]", _Row(cells, indices), ())


class _Row(View):
    kind = Kind.ARRAY
    is_subterm = False
    opening, closing = "[", "]"

    def __init__(self, cells: TypedValue, indices: range) -> None:
        super().__init__(cells)
        self._indices = indices

    @property
    def count(self) -> int:
        return len(self._indices)

    @property
    def contents(self) -> Value:
        return tuple(self.typed.value[self._indices.start : self._indices.stop])

    def parts(self, start: int = 0) -> Iterator[Part]:
        cells = decompose(self.typed).arguments
        for column, index in enumerate(self._indices[start:], start):
            yield Part(f"[{column}]", view_of(cells[index]), steps(3, index + 1))


class Map(View):
    kind = Kind.MAP
    opening, closing = "map([", "])"

    @property
    def count(self) -> int:
        return Tree(self.typed.type).size(self.typed.value)

    def parts(self, start: int = 0) -> Iterator[Part]:
        bindings = Tree(self.typed.type).bindings(self.typed.value, start)
        for index, binding in enumerate(bindings, start):
            yield Part(f"[{index}]", EntryView(binding), binding.node)


class EntryView(View):
    kind = Kind.ENTRY
    is_subterm = False
    count = 2

    def __init__(self, binding: Binding) -> None:
        super().__init__(binding.value)
        self.key = Part("key", view_of(binding.key), steps(binding.argument))
        self.value = Part("value", view_of(binding.value), steps(binding.argument + 1))
        self.own_path = self.value.path

    @property
    def contents(self) -> Value:
        return self.key.view.contents, self.value.view.contents

    def parts(self, start: int = 0) -> Iterator[Part]:
        return iter([self.key, self.value][start:])


class Wrapper(View):
    """A set or a map that is held as a list or a tree within one constructor or more."""

    closing = "])"

    def __init__(self, typed: TypedValue, kind: Kind, name: str) -> None:
        super().__init__(typed)
        self._kind = kind
        self.opening = f"{name}(["
        self._path: Path = ()
        while typed.type.symbol not in (_LIST, *TREES):
            top = decompose(typed)
            assert top.kind is ValueKind.CONSTRUCTOR
            index = next(i for i, each in enumerate(top.arguments) if each.type.arguments)
            self._path += steps(index + 1)
            typed = top.arguments[index]
        self._held = view_of(typed)

    @property
    def kind(self) -> Kind:
        return self._kind

    @property
    def count(self) -> int:
        return self._held.count

    def parts(self, start: int = 0) -> Iterator[Part]:
        is_set_of_keys = self.kind is Kind.SET and isinstance(self._held, Map)
        for label, view, path in self._held.parts(start):
            if is_set_of_keys and isinstance(view, EntryView):
                path += view.key.path
                view = view.key.view
            yield Part(label, view, self._path + path)


def _wrapper(kind: Kind, name: str) -> Callable[[TypedValue], View]:
    return lambda typed: Wrapper(typed, kind, name)


_SETS = ("set_ordlist", "set_unordlist", "set_tree234", "set_ctree234", "set_bbbtree")

_VIEWS: dict[Symbol, Callable[[TypedValue], View]] = {
    _LIST: List,
    _STRING: String,
    **dict.fromkeys(ARRAY_TYPES, Array),
    **dict.fromkeys(TREES, Map),
    **{Symbol(name, name, 1): Array2d for name in ("array2d", "version_array2d")},
    **{Symbol(name, name, 1): _wrapper(Kind.SET, "set") for name in _SETS},
    Symbol("bag", "bag", 1): _wrapper(Kind.MAP, "bag"),
    Symbol("bimap", "bimap", 2): _wrapper(Kind.MAP, "bimap"),
}
