"""Values as text, in the form that `io.write`, `io.print` and `string.string` give."""

from __future__ import annotations

import re
from collections.abc import Callable, Hashable, Iterable, Sequence
from enum import Enum
from functools import lru_cache
from itertools import count

from mdd.base.records import immutable
from mdd.mercury.engine.values import big_integers
from mdd.mercury.engine.values.comparison import has_user_equality
from mdd.mercury.engine.values.inspection import (
    BIG_INTEGER,
    CELL_TYPES,
    Decomposition,
    TypedValue,
    ValueKind,
    decompose,
)
from mdd.mercury.engine.values.layout import HOLE, Value
from mdd.mercury.engine.values.runtime_types import TUPLE, RuntimeType
from mdd.mercury.engine.values.spelling import INTEGER_SUFFIXES, escape_as_term_io, spell_float
from mdd.mercury.semantics.types import CHARACTER, FLOAT, INT, STRING, Symbol
from mdd.mercury.syntax import operators
from mdd.mercury.syntax.operators import LOOSEST

_ARGUMENT = operators.COMMA + 1
_PLAIN_NAME = re.compile(r"[a-z][A-Za-z0-9_]*|;|\[\]|\{\}")
_GRAPHIC_NAME = re.compile(r"[-!&*+:<=>?@^~\\$./][-!&*+:<=>?@^~\\$./#]*")

_LIST = Symbol("list", "list", 1)
_UNIV = Symbol("univ", "univ", 0)
_PRINTERS = {
    BIG_INTEGER: "func integer.to_string/1",
    Symbol("calendar", "date_time", 0): "func calendar.date_time_to_string/1",
    Symbol("calendar", "duration", 0): "func calendar.duration_to_string/1",
}


class Noncanonical(Enum):
    """What to do with a value that has several representations: `deconstruct.noncanon_handling`."""

    DO_NOT_ALLOW = 0
    CANONICALIZE = 1
    INCLUDE_DETAILS = 2


_Subterm = tuple[Value, RuntimeType, int]
"""A value yet to be written, and the loosest priority that it may have without parentheses."""
_Piece = str | _Subterm


def quote_text(text: str, mark: str) -> str:
    return mark + escape_as_term_io(text) + mark


@lru_cache(maxsize=4096)
def quote_atom(name: str, beside_graphic: bool = False) -> str:
    """A name, quoted if need be. With `beside_graphic`, a full stop or the like may touch it."""
    if _PLAIN_NAME.fullmatch(name) or (not beside_graphic and _GRAPHIC_NAME.fullmatch(name)):
        return name
    return quote_text(name, "'")


def write_term(
    value: Value,
    type_: RuntimeType,
    handling: Noncanonical = Noncanonical.CANONICALIZE,
    *,
    names_cells: bool = False,
) -> str:
    """A value in Mercury's syntax. Only the debugger tells one cell from another."""
    written: list[str] = []
    pending: list[_Piece] = [_piece(value, type_, LOOSEST)]
    forms = type_.table.machine.state(_known_forms)
    while pending:
        piece = pending.pop()
        if isinstance(piece, str):
            written.append(piece)
            continue
        value, type_, priority = piece
        if (form := forms.get(key := _form_key(value, type_, priority))) is None:
            form = forms[key] = _form(value, type_, priority)
        if not form and names_cells and type_.symbol in CELL_TYPES and value is not HOLE:
            pending.append(value.label)
        elif not form:
            pending += reversed(_pieces(value, type_, priority, handling))
        for part in form:
            if isinstance(part, str):
                pending.append(part)
            elif part.spell and value[part.position] is not HOLE:
                pending.append(part.spell(value[part.position]))
            else:
                pending.append((value[part.position], part.type, part.priority))
    return "".join(written)


def print_term(
    value: Value, type_: RuntimeType, handling: Noncanonical = Noncanonical.CANONICALIZE
) -> str:
    """As `write_term`, but text, numbers and dates at the top level are as people write them."""
    if type_.symbol == _UNIV:
        return write_term(value[0], value[1], handling)
    if printer := _PRINTERS.get(type_.symbol):
        return str(type_.table.machine.library_routine(printer).plain(value))
    module, name, _ = type_.symbol
    if module == "builtin" and (name in INTEGER_SUFFIXES or name in ("string", "character")):
        return str(value)
    return write_term(value, type_, handling)


_LITERALS: dict[Symbol, Callable[[Value], str]] = {
    INT.symbol: str,
    FLOAT.symbol: spell_float,
    STRING.symbol: lambda text: quote_text(text, '"'),
    CHARACTER.symbol: lambda character: quote_text(character, "'"),
}


def _piece(value: Value, type_: RuntimeType, priority: int) -> _Piece:
    spell = _LITERALS.get(type_.symbol)
    return spell(value) if spell and value is not HOLE else (value, type_, priority)


@immutable
class _Field:
    """Where a form takes an argument from, and how it writes it."""

    position: int
    type: RuntimeType
    priority: int
    spell: Callable[[Value], str] | None


_Form = tuple[str | _Field, ...]
"""The pieces of every term with one constructor, last first; none if they vary with the term."""


def _known_forms(_machine: object) -> dict[Hashable, _Form]:
    return {}


def _form_key(value: Value, type_: RuntimeType, priority: int) -> Hashable:
    if value is HOLE:
        return None
    return type_, type_.layout_of(value).tag if type_.layouts else 0, priority


def _form(value: Value, type_: RuntimeType, priority: int) -> _Form:
    if value is HOLE or _is_noncanonical(type_):
        return ()
    if type_.is_tuple:
        name, offset, types = TUPLE, 0, type_.arguments
    elif type_.layouts:
        layout = type_.layout_of(value)
        name, offset = layout.constructor.name, layout.offset
        if layout.constructor.existentials or name == "[|]":
            return ()
        types = type_.field_types(layout)
    else:
        return ()
    pieces = _compound(name, [TypedValue(HOLE, type_) for type_ in types], priority)
    positions = count(offset)
    form = [
        piece
        if isinstance(piece, str)
        else _Field(next(positions), piece[1], piece[2], _LITERALS.get(piece[1].symbol))
        for piece in pieces
    ]
    return tuple(reversed(form))


def _pieces(
    value: Value, type_: RuntimeType, priority: int, handling: Noncanonical
) -> Sequence[_Piece]:
    if type_.symbol == _LIST:
        return _plain_list(value, type_)
    if hidden := hidden_functor(type_, handling):
        return (quote_atom(hidden),)
    parts = decompose_for_program(value, type_)
    match parts.kind:
        case ValueKind.CONSTRUCTOR | ValueKind.TUPLE | ValueKind.CLOSURE | ValueKind.OPAQUE:
            return _compound(parts.functor, parts.arguments, priority)
        case ValueKind.ARRAY:
            return (f"{type_.symbol.name}([", *_separated(parts.arguments), "])")
    return (parts.functor,)


def decompose_for_program(value: Value, type_: RuntimeType) -> Decomposition:
    """A person is shown an `integer` as a number, but a program finds digits in it."""
    if type_.symbol == BIG_INTEGER and value is not HOLE:
        return big_integers.decompose(value, type_)
    return decompose(TypedValue(value, type_))


def hidden_functor(type_: RuntimeType, handling: Noncanonical) -> str | None:
    """What stands for each value of a type whose equal values may be held differently."""
    if handling is Noncanonical.INCLUDE_DETAILS or not _is_noncanonical(type_):
        return None
    if handling is Noncanonical.DO_NOT_ALLOW:
        raise type_.table.machine.error("attempt to deconstruct noncanonical term")
    if type_.is_closure:
        return "<<function>>" if type_.symbol.name == "func" else "<<predicate>>"
    return f"<<{type_.symbol}>>"


def _is_noncanonical(type_: RuntimeType) -> bool:
    return type_.is_closure or has_user_equality(type_)


def _compound(name: str, arguments: Sequence[TypedValue], priority: int) -> Sequence[_Piece]:
    if not arguments:
        if priority > LOOSEST and name in operators.OPERATOR_NAMES:
            return (f"({quote_atom(name)})",)
        return (quote_atom(name, beside_graphic=True),)
    if name == "[|]" and len(arguments) == 2:
        return _list(*arguments)
    if name == "{}":
        if len(arguments) == 1:
            return ("{ ", _piece(*arguments[0], LOOSEST), " }")
        return ("{", *_separated(arguments), "}")
    return _operation(name, arguments, priority) or (
        f"{quote_atom(name, beside_graphic=True)}(",
        *_separated(arguments),
        ")",
    )


def _operation(name: str, arguments: Sequence[TypedValue], priority: int) -> Sequence[_Piece]:
    """A term written with an operator; nothing if its name is no operator of that arity."""
    infix = operators.INFIX.get(name) if len(arguments) == 2 else None
    prefixes = operators.PREFIX if len(arguments) == 1 else operators.BINARY_PREFIX
    operator = infix or prefixes.get(name)
    if operator is None or len(operator.operands) != len(arguments):
        return ()
    operands = [
        _piece(*typed, least) for typed, least in zip(arguments, operator.operands, strict=True)
    ]
    pieces: list[_Piece]
    if infix:
        pieces = [operands[0], ", " if name == "," else f" {quote_atom(name)} ", operands[1]]
    else:
        pieces = [quote_atom(name)]
        for operand in operands:
            pieces += (" ", operand)
    return pieces if operator.priority >= priority else ["(", *pieces, ")"]


def _plain_list(cell: Value, type_: RuntimeType) -> Sequence[_Piece]:
    if cell is HOLE:
        return ("_",)
    element_type = type_.arguments[0]
    pieces: list[_Piece] = []
    while cell and cell is not HOLE:
        element, cell = cell
        pieces += (", ", _piece(element, element_type, _ARGUMENT))
    return ("[", *pieces[1:], " | _]" if cell is HOLE else "]")


def _list(head: TypedValue, tail: TypedValue) -> Sequence[_Piece]:
    """Any other type that has the constructors of a list, such as a subtype."""
    elements = [head]
    while (cell := decompose(tail)).functor == "[|]" and len(cell.arguments) == 2:
        head, tail = cell.arguments
        elements.append(head)
    if cell.functor == "[]" and not cell.arguments:
        return ("[", *_separated(elements), "]")
    return ("[", *_separated(elements), " | ", _piece(*tail, LOOSEST), "]")


def _separated(arguments: Iterable[TypedValue]) -> list[_Piece]:
    pieces: list[_Piece] = []
    for value, type_ in arguments:
        pieces += (", ", _piece(value, type_, _ARGUMENT))
    return pieces[1:]
