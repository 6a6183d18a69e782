"""The Variables view: scopes and terms that are expanded a page at a time."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice

from mdd.mercury.engine.runtime.cells import Cells
from mdd.mercury.engine.runtime.machine import Machine
from mdd.mercury.engine.values.inspection import TypedValue
from mdd.mercury.engine.views import term_of
from mdd.mercury.semantics.typed import Variable
from mdd.mercury.syntax.state_names import shown_name
from mdd.terms.paths import Path, joined
from mdd.terms.previews import preview
from mdd.terms.term import Kind, MapEntry, Term
from mdd_adapter.debuggee.frames import Frame
from mdd_adapter.debuggee.handles import Handles
from mdd_adapter.protocol import RequestError, present
from mdd_adapter.wire import Json

_MOST_UNPAGED = 1000
_MOST_IN_PAGE = 10_000
_NAMED_KINDS = (Kind.TERM, Kind.ENTRY)


@dataclass(frozen=True, slots=True)
class Subterm:
    """A part of a variable of the call at `level`."""

    level: int
    variable: Variable
    path: Path = ()


@dataclass(frozen=True, slots=True)
class Item:
    """A row of the view. One that is no part of a variable cannot be marked."""

    name: str
    term: Term
    subterm: Subterm | None = None
    expression: str | None = None


@dataclass(slots=True)
class _Container:
    """The items of a scope, or the parts of `whole` from `offset` on."""

    items: Sequence[Item] = ()
    whole: Item | None = None
    offset: int = 0
    given: dict[str, Item] = field(default_factory=dict)


def items_of(frame: Frame, level: int) -> list[Item]:
    return [
        Item(shown_name(each.name), term_of(each.value), Subterm(level, each.variable), each.name)
        for each in frame.values
    ]


def item_of(name: str, value: TypedValue) -> Item:
    return Item(name, term_of(value))


def mutables_of(machine: Machine) -> list[Item]:
    """As they are now, whichever call is looked at."""
    cells = machine.state(Cells)
    return [item_of(cells.name_of(cell), cell.contents()) for cell in cells.mutables.values()]


def text_of(term: Term) -> str:
    """A cell is followed by what it holds."""
    contents = term.contents
    return preview(term) if contents is None else f"{preview(term)}: {preview(contents)}"


class Variables:
    def __init__(self) -> None:
        self._containers: Handles[_Container] = Handles(
            "That variable is gone: the program has moved."
        )

    def clear(self) -> None:
        self._containers.clear()

    def scope(self, items: Sequence[Item]) -> Json:
        reference = self._containers.add(_Container(items)) if items else 0
        return {"variablesReference": reference, "namedVariables": len(items)}

    def expansion(self, item: Item) -> Json:
        """The fields that let a client expand an item."""
        term = item.term
        fields: Json = {"type": term.type_name, "variablesReference": 0}
        if (contents := term.contents) is not None:
            return fields | self.scope([Item("contents", contents)])
        if term.count:
            fields["variablesReference"] = self._containers.add(_Container(whole=item))
            fields["indexedVariables" if _is_indexed(item) else "namedVariables"] = term.count
        return fields

    def page(self, reference: int, filter_: str | None, start: int, count: int) -> list[Json]:
        """A client that does not page gets the first items, and a last one that has the rest."""
        container = self._containers[reference]
        whole = container.whole
        if filter_ == ("named" if whole and _is_indexed(whole) else "indexed"):
            return []
        start += container.offset
        most = min(count, _MOST_IN_PAGE) or _MOST_UNPAGED
        items = _parts_of(whole, start) if whole else container.items[start:]
        rows = list(self._rows(container, islice(items, most)))
        left = whole.term.count - start - most if whole and not count else 0
        if left > 0:
            rest = self._containers.add(_Container(whole=whole, offset=start + most))
            rows.append({"name": "…", "value": f"{left:,} more", "variablesReference": rest})
        return rows

    def subterm(self, reference: int, name: str) -> Subterm:
        container = self._containers[reference]
        item = container.given.get(name) or next(
            (i for i in container.items if i.name == name), None
        )
        if item is None:
            raise RequestError(f"There is no variable `{name}` there.")
        if item.subterm is None:
            raise RequestError("Only a variable of a call, or a part of one, can be marked.")
        return replace(item.subterm, path=joined(item.subterm.path, item.term.own_path))

    def _rows(self, container: _Container, items: Iterable[Item]) -> Iterator[Json]:
        for item in items:
            container.given[item.name] = item
            row = present(name=item.name, value=text_of(item.term), evaluateName=item.expression)
            yield row | self.expansion(item)


def _is_indexed(item: Item) -> bool:
    return item.term.kind not in _NAMED_KINDS


def _parts_of(whole: Item, start: int) -> Iterator[Item]:
    """An entry whose key is short and has no parts is shown as its value, named by the key."""
    for _, label, term, path in whole.term.parts(start):
        if isinstance(term, MapEntry) and not term.key.term.count:
            key = preview(term.key.term)
            if "…" not in key:
                path += term.value.path
                label, term = key, term.value.term
        held = whole.subterm
        yield Item(label, term, held and replace(held, path=joined(held.path, path)))
