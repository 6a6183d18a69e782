"""Values and types on one line. A preview looks at no more of a value than it shows."""

from __future__ import annotations

import re
from collections.abc import Sequence

from mdd.mercury.engine.values.inspection import TypedValue, ValueKind
from mdd.mercury.engine.values.runtime_types import RuntimeType
from mdd.mercury.engine.values.spelling import quote
from mdd.mercury.engine.values.writing import quote_atom
from mdd.mercury.semantics import types
from mdd.mercury.semantics.checked import ProcedureHead
from mdd_adapter.views.shapes import EntryView, Term, view_of
from mdd_adapter.views.view import Kind, View

ROOM = 80
"""About how many characters a preview has."""

_MORE = "…"
_LEAST_ROOM = 24
_INFIX = re.compile(r"[-+*/<>=:]+")
_USUAL_NAMES = {
    "builtin.character": "char",
    "set_ordlist.set_ordlist": "set",
    "tree234.tree234": "map",
    "io.state": "io",
}


def preview(view: View, room: int = ROOM) -> str:
    most = max(room, _LEAST_ROOM)
    if (characters := view.characters(most + 1)) is not None:
        return quote(_clipped(characters, most), '"')
    if isinstance(view, EntryView):
        key = preview(view.key.view, room // 2)
        return f"{key} -> {preview(view.value.view, room - len(key))}"
    if isinstance(view, Term):
        return _term(view, room)
    if view.opening:
        return _enclosed(view.opening, view, view.closing, room)
    return "_"


def call_preview(head: ProcedureHead, arguments: Sequence[TypedValue], room: int = ROOM) -> str:
    """Each argument has its own room, so that none hides those after it."""
    texts = [preview(view_of(argument), room) for argument in arguments]
    results = [texts.pop()] if head.predicate.kind is types.Kind.FUNCTION and texts else []
    name = head.predicate.symbol.name
    return " = ".join([f"{name}({', '.join(texts)})" if texts else name, *results])


def _term(term: Term, room: int) -> str:
    functor = term.top.functor
    if term.top.kind is ValueKind.TUPLE:
        return _enclosed("{", term, "}", room)
    if _is_infix(term) and room > 0:
        left, right = (part.view for part in term.parts())
        first = _operand(left, room // 2)
        return f"{first} {functor} {_operand(right, room - len(first) - len(functor) - 2)}"
    if term.top.kind is ValueKind.CONSTRUCTOR:
        functor = quote_atom(functor)
    if term.kind is Kind.LEAF:
        return _clipped(functor, max(room, 2 * _LEAST_ROOM))
    return _enclosed(f"{functor}(", term, ")", room)


def _is_infix(view: View) -> bool:
    return isinstance(view, Term) and view.count == 2 and bool(_INFIX.fullmatch(view.top.functor))


def _operand(view: View, room: int) -> str:
    return f"({preview(view, room - 2)})" if _is_infix(view) else preview(view, room)


def _enclosed(opening: str, view: View, closing: str, room: int) -> str:
    room -= len(opening) + len(closing)
    items = []
    for part in view.parts():
        if room <= 0:
            items.append(_MORE)
            break
        items.append(preview(part.view, room))
        room -= len(items[-1]) + 2
    return f"{opening}{', '.join(items)}{closing}"


def _clipped(text: str, most: int) -> str:
    return text if len(text) <= most else text[:most] + _MORE


def type_name(type_: RuntimeType, depth: int = 6) -> str:
    """As a user would write it: without modules, and with the library's equivalences."""
    module, name, _ = type_.symbol
    arguments = [type_name(each, depth - 1) if depth else _MORE for each in type_.arguments]
    if type_.is_tuple:
        return f"{{{', '.join(arguments)}}}"
    results = [arguments.pop()] if type_.is_closure and name == "func" else []
    name = _USUAL_NAMES.get(f"{module}.{name}", name)
    return " = ".join([f"{name}({', '.join(arguments)})" if arguments else name, *results])
