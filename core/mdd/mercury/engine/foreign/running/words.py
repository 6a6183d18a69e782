"""Mercury's values as the words that C sees.

| Type | Word |
|---|---|
| integers, `character`, `float` | the number, or its bits |
| `string` | the address of a copy |
| only constants | the constructor's number, or what its `foreign_enum` says |
| a foreign type, `c_pointer` | the value itself, which is an `int` in Python |
| one constructor with one of the above | that of its argument |
| `list` | 0 if it is empty; otherwise a handle, or the address of a cell that C made |
| any other | a handle |

A handle is a number that stands for a value held here. It is no address, so that C which looks
into the value crashes, rather than reading nonsense.
"""

from __future__ import annotations

import struct
from collections.abc import Callable, Mapping

from mdd.base.records import immutable
from mdd.mercury.engine.foreign.running.library import BadValue, Library
from mdd.mercury.engine.primitives import utf8
from mdd.mercury.engine.values.inspection import TypedValue
from mdd.mercury.engine.values.layout import (
    HOLE,
    NIL,
    Shape,
    Value,
    list_from,
    list_items,
    make_list,
)
from mdd.mercury.engine.values.runtime_types import RuntimeType
from mdd.mercury.semantics.types import INTEGER_TYPE_NAMES, Symbol

_LIST = Symbol("list", "list", 1)
_ALL_BITS = 2**64 - 1
_FIRST_HANDLE = 0xDEAD << 48
_AS_FLOAT, _AS_WORD = struct.Struct("d"), struct.Struct("Q")


@immutable
class Conversion:
    to_word: Callable[[Value], int]
    from_word: Callable[[int], Value]


def wrapped_type(type_: RuntimeType) -> RuntimeType | None:
    """That of the sole argument of the sole constructor, if there is just that."""
    if len(type_.layouts) != 1 or type_.layouts[0].shape is not Shape.RECORD:
        return None
    constructor = type_.layouts[0].constructor
    is_wrapper = len(constructor.fields) == 1 and not constructor.existentials
    return type_.field_types(type_.layouts[0])[0] if is_wrapper else None


def with_foreign_parts(
    typed: TypedValue, change: Callable[[RuntimeType, int], int], within: tuple[object, ...] = ()
) -> Value:
    """The value, with each foreign value that C can see in it changed."""
    value, type_ = typed
    if value is HOLE or type_ in within:
        return value
    if type_.is_foreign:
        return change(type_, value)
    within = (*within, type_)
    if type_.symbol == _LIST:
        items = (TypedValue(item, type_.arguments[0]) for item in list_items(value))
        return list_from(with_foreign_parts(item, change, within) for item in items)
    if inner := wrapped_type(type_):
        return (with_foreign_parts(TypedValue(value[0], inner), change, within),)
    return value


def signed(word: int, bits: int = 64) -> int:
    return (word + (1 << bits - 1)) % (1 << bits) - (1 << bits - 1)


class Translator:
    """It keeps all that it has handed to C, until it is cleared."""

    def __init__(
        self, library: Library, numbers_of: Callable[[RuntimeType], Mapping[int, int]]
    ) -> None:
        """`numbers_of` gives the number that C has for each value of an enumeration."""
        self._library = library
        self._numbers_of = numbers_of
        self._conversions: dict[RuntimeType | None, Conversion] = {}
        self._held: list[tuple[Value, RuntimeType | None]] = []
        self._handles: dict[tuple[int, RuntimeType | None], int] = {}
        self._strings: dict[str, int] = {}
        self._owners: list[object] = []

    def clear(self) -> None:
        for table in (self._held, self._handles, self._strings, self._owners):
            table.clear()

    def conversion(self, type_: RuntimeType | None, is_unique: bool = False) -> Conversion:
        """With no type, it is for run-time types themselves. C may overwrite a unique string."""
        if type_ is not None and is_unique and type_.symbol == ("builtin", "string", 0):
            return Conversion(self._new_string, self._string_at)
        if type_ not in self._conversions:
            self._conversions[type_] = self._direct(type_, ()) or self._by_handle(type_)
        return self._conversions[type_]

    def list_part(self, handle: int, is_tail: bool) -> int:
        cell, type_ = self._value_and_type(handle)
        if type_ is None or type_.symbol != _LIST:
            raise BadValue("something other than a list to `MR_list_head` or `MR_list_tail`")
        return self.conversion(type_ if is_tail else type_.arguments[0]).to_word(cell[is_tail])

    def _direct(self, type_: RuntimeType | None, wrappers: tuple[object, ...]) -> Conversion | None:
        if type_ is None or type_.symbol in wrappers:
            return None
        match type_.symbol:
            case Symbol("builtin", "string"):
                return Conversion(self._shared_string, self._string_at)
            case Symbol("builtin", "float"):
                return Conversion(_word_of_float, _float_of_word)
            case Symbol("builtin", "character"):
                return Conversion(ord, _character_of_word)
            case Symbol("builtin", name) if name in INTEGER_TYPE_NAMES:
                return _of_integers(name)
        if type_.is_foreign:
            return Conversion(lambda value: value if type(value) is int else 0, int)
        if type_.symbol == _LIST:
            return self._of_lists(type_)
        if type_.layouts and type_.layouts[0].shape is Shape.ENUMERATION:
            return _of_enumeration(type_, self._numbers_of(type_))
        if inner := self._direct(wrapped_type(type_), (*wrappers, type_.symbol)):
            to_word, from_word = inner.to_word, inner.from_word
            return Conversion(lambda value: to_word(value[0]), lambda word: (from_word(word),))
        return None

    def _by_handle(self, type_: RuntimeType | None) -> Conversion:
        """0 is the first constant of a type, as in mmc. Else it is an output that C did not set."""
        constants = [each.build() for each in type_.layouts if each.is_constant] if type_ else []
        unset = constants[0] if constants else HOLE
        return Conversion(
            lambda value: 0 if constants and value == unset else self._handle(value, type_),
            lambda word: self._value_and_type(word)[0] if word else unset,
        )

    def _handle(self, value: Value, type_: RuntimeType | None) -> int:
        handle = self._handles.setdefault((id(value), type_), _FIRST_HANDLE + 8 * len(self._held))
        if len(self._handles) > len(self._held):
            self._held.append((value, type_))
        return handle

    def _value_and_type(self, handle: int) -> tuple[Value, RuntimeType | None]:
        index, offset = divmod(handle - _FIRST_HANDLE, 8)
        if offset or not 0 <= index < len(self._held):
            raise BadValue(f"{handle:#x} for a term, which C can pass on but not make")
        return self._held[index]

    def _of_lists(self, type_: RuntimeType) -> Conversion:
        def from_word(word: int) -> Value:
            element, items, cells = self.conversion(type_.arguments[0]).from_word, [], set()
            while word and word >> 48 != _FIRST_HANDLE >> 48:
                if word in cells:
                    raise BadValue("a list that never ends")
                cells.add(word)
                head, word = self._library.cell_at(word)
                items.append(element(head))
            return make_list(items, self._value_and_type(word)[0] if word else NIL)

        return Conversion(lambda value: self._handle(value, type_) if value else 0, from_word)

    def _new_string(self, text: str) -> int:
        address, owner = self._library.new_string(utf8.encode(text))
        self._owners.append(owner)
        return address

    def _shared_string(self, text: str) -> int:
        if text not in self._strings:
            self._strings[text] = self._new_string(text)
        return self._strings[text]

    def _string_at(self, address: int) -> str:
        """Programs give NULL for an output that the caller will not look at."""
        return utf8.decode(self._library.string_at(address)) if address else ""


def _of_integers(name: str) -> Conversion:
    bits = int(name.lstrip("uint") or 64)
    if name.startswith("u"):
        return Conversion(int, lambda word: word % (1 << bits))
    return Conversion(lambda value: value & _ALL_BITS, lambda word: signed(word, bits))


def _word_of_float(value: float) -> int:
    return int(_AS_WORD.unpack(_AS_FLOAT.pack(value))[0])


def _float_of_word(word: int) -> float:
    return float(_AS_FLOAT.unpack(_AS_WORD.pack(word))[0])


def _character_of_word(word: int) -> Value:
    """Programs give such as EOF for an output that the caller will not look at."""
    return chr(word) if word <= 0x10FFFF else utf8.REPLACEMENT


def _of_enumeration(type_: RuntimeType, numbers: Mapping[int, int]) -> Conversion:
    words = {value: number & _ALL_BITS for value, number in numbers.items()}
    values = {word: value for value, word in words.items()}
    first = next(iter(words))

    def from_word(word: int) -> Value:
        if word in values or word == 0 or len(values) == 1:
            return values.get(word, first)
        raise BadValue(f"{signed(word)}, which is no value of the type `{type_.symbol.name}`")

    return Conversion(lambda value: words.get(value, 0), from_word)
