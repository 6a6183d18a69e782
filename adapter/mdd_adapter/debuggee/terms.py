"""The atoms and terms of a search as JSON, each part with the place by which it is marked."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice

from mdd.hunt.cells import CellState
from mdd.hunt.marks import Mark, Part
from mdd.terms import term as terms
from mdd.terms.calls import CallTerm
from mdd.terms.differences import Pairing, paired_parts
from mdd.terms.finding import find
from mdd.terms.focus import HIDDEN, Focus, hidden_as, type_word
from mdd.terms.paths import Path, RepeatedStep, joined, spelt_out, steps
from mdd.terms.previews import preview
from mdd.terms.term import Kind, Term
from mdd_adapter.debuggee.handles import Handles
from mdd_adapter.protocol import Arguments, RequestError, present
from mdd_adapter.wire import Json

_CONTENT_LENGTH = 2000
_MOST_REMOVED = 100
_FEWEST_PARTS_TO_FOLD = 7
_FEW_CHILDREN = 24
_MOST_SENT_AHEAD = 150
_LONGEST_PATH = 50_000_000


@dataclass(frozen=True, slots=True)
class Place:
    part: Part = Part.ATOM
    action: int = 0
    argument: int = 1
    path: Path = ()

    @staticmethod
    def of(mark: Mark) -> Place:
        return Place(mark.part, mark.action, mark.argument, joined(steps(*mark.path)))

    @staticmethod
    def read(arguments: Arguments) -> Place:
        parts = {part.value: part for part in Part}
        part = parts.get(arguments.optional("part", str) or Part.ATOM.value)
        if part is None:
            raise RequestError(f'"part" must be one of {", ".join(parts)}.')
        path = tuple(map(_run, arguments.optional("path", list) or ()))
        if sum(run.times for run in path) > _LONGEST_PATH:
            raise RequestError("There is no such subterm.")
        return Place(part, arguments.natural("action"), arguments.required("argument", int), path)

    def mark(self, *, asserts: bool) -> Mark:
        return Mark(self.argument, spelt_out(self.path), asserts, self.part, self.action)

    def within(self, *paths: Path) -> Place:
        return replace(self, path=joined(self.path, *paths))

    def json(self) -> Json:
        return present(
            part=None if self.part is Part.ATOM else self.part.value,
            action=self.action if self.part is Part.ACTION else None,
            argument=self.argument,
            path=[list(run) if run.times > 1 else run.step for run in self.path],
        )


def _run(item: object) -> RepeatedStep:
    match item:
        case int(step):
            return RepeatedStep(step)
        case [int(step), int(times)] if times >= 0:
            return RepeatedStep(step, times)
    raise RequestError('Each step of "path" must be a number, or [step, times].')


@dataclass
class _Node:
    """`change` is set under an output that is compared with an input; `focus`, under an input."""

    term: Term
    place: Place | None
    change: str | None = None
    old: Term | None = None
    focus: Focus | None = None
    is_unread: bool = False

    @cached_property
    def read(self) -> Sequence[terms.Part] | None:
        """The parts that the call read, if they are few among many."""
        if self.focus is None or self.term.count < _FEWEST_PARTS_TO_FOLD:
            return None
        read = self.focus.parts_read(self.term)
        return read if read and len(read) < self.term.count - 1 else None

    @cached_property
    def changes(self) -> list[Pairing]:
        """If the two differ as wholes, each part is new, unless it is the old value itself."""
        if self.old is None:
            return []
        whole = terms.Part(0, "", self.old, ())
        pairings = paired_parts(self.term, self.old)
        if pairings is None:
            pairings = (
                Pairing(p, whole if p.term.is_same(self.old) else None) for p in self.term.parts()
            )
        return [p for p in pairings if not (p.new and p.old and p.new.term.is_same(p.old.term))]

    @cached_property
    def replaced(self) -> dict[int, Term | None]:
        return {each.new.place: each.old and each.old.term for each in self.changes if each.new}

    def child(self, part: terms.Part) -> _Node:
        place = self.place and self.place.within(part.path)
        if self.old is None:
            is_unread = bool(self.read) and all(p.place != part.place for p in self.read or ())
            focus = None if is_unread else self.focus
            return _Node(part.term, place, self.change, focus=focus, is_unread=is_unread)
        if part.place not in self.replaced:
            return _Node(part.term, place, "same")
        old = self.replaced[part.place]
        return _Node(part.term, place, "changed" if old else "added", old)


class Terms:
    def __init__(self, hidden: Collection[str]) -> None:
        self.hidden = hidden
        self._nodes: Handles[_Node] = Handles("That term is gone: the search has moved on.")

    def clear(self) -> None:
        self._nodes.clear()

    def term(self, label: str, value: Term, place: Place | None) -> Json:
        term = self._json(_Node(value, place), label, 0)
        self._send_ahead([term])
        return term

    def part(self, value: Term, field: str | None, place: Place) -> Json:
        """Without its children, which a drawing has in its own way."""
        return self._json(_Node(value, place), field or "", 0)

    def atom(self, atom: CallTerm, place: Place | None = None, focus: Focus | None = None) -> Json:
        """Without a place, its terms cannot be marked."""
        arguments = []
        for index, parameter in enumerate(atom.parameters):
            term, number = atom.arguments[index], index + 1
            node = _Node(term, place and replace(place, argument=number))
            node.focus = None if parameter.direction.is_output else focus
            if source := atom.sources.get(number):
                old = atom.arguments[source - 1]
                node.change, node.old = ("same", None) if term.is_same(old) else ("changed", old)
            more = present(
                argument=number,
                flow="out" if parameter.direction.is_output else parameter.direction.value,
                captured=parameter.is_captured or None,
                before=source,
            )
            is_result = atom.callee.is_function and number == len(atom.parameters)
            label = parameter.name or ("result" if is_result else str(number))
            arguments.append(self._json(node, label, index) | more)
        if place is not None:
            self._send_ahead(arguments)
        return {
            "name": atom.name,
            "predicate": atom.callee.qualified_name,
            "isFunction": atom.callee.is_function,
            "text": preview(atom, hidden=self.hidden),
            "arguments": arguments,
        }

    def cell(self, cell: CellState, number: int) -> Json:
        """As an atom, whose input is the value before the call and whose output is that after."""
        arguments: list[Json] = []
        for part, flow in (Part.BEFORE, "in"), (Part.AFTER, "out"):
            if (value := cell.value(part)) is not None:
                node = _Node(value, Place(part, argument=number))
                if arguments and (old := cell.before):
                    node.change, node.old = (
                        ("same", None) if value.is_same(old) else ("changed", old)
                    )
                more = present(
                    argument=len(arguments) + 1, flow=flow, before=len(arguments) or None
                )
                arguments.append(self._json(node, cell.name, len(arguments)) | more)
        self._send_ahead(arguments)
        text = f"{cell.name} = {' → '.join(each['text'] for each in arguments)}"
        names = {"name": cell.name, "predicate": cell.name, "isFunction": False}
        return names | {"text": text, "arguments": arguments}

    def children(self, term: int, start: int, count: int, *, raw: bool, changed: bool) -> Json:
        node = self._nodes[term]
        page = self._page(
            _Node(node.term.held, node.place) if raw else node, start, count, changed=changed
        )
        self._send_ahead(page["children"])
        return page

    def _send_ahead(self, terms: list[Json]) -> None:
        """Give small terms their pages, nearest first, so that a client need not ask for each."""
        waiting, room = deque(terms), _MOST_SENT_AHEAD
        while waiting:
            term = waiting.popleft()
            if term.get("hidden"):
                continue
            if "key" in term:
                waiting += (term["key"], term["value"])
            elif 0 < term["count"] <= min(room, _FEW_CHILDREN):
                room -= term["count"]
                term["page"] = self._page(self._nodes[term["id"]], 0, term["count"], changed=False)
                waiting += term["page"]["children"]

    def _page(self, node: _Node, start: int, count: int, *, changed: bool) -> Json:
        if changed and node.change in ("same", "changed"):
            parts = sorted((each.new for each in node.changes if each.new), key=lambda p: p.place)
            total, parts = len(parts), parts[start : start + count]
        elif changed and node.read:
            total, parts = len(node.read), list(node.read[start : start + count])
        else:
            total, parts = node.term.count, node.term.page(start, count)
        children = [self._json(node.child(part), part.label, part.place) for part in parts]
        body: Json = {"children": children, "total": total}
        if node.old is not None:
            removed = [each.old.term for each in node.changes if each.old and not each.new]
            body["removed"] = [preview(each) for each in removed[:_MOST_REMOVED]]
            body["removedCount"] = len(removed)
        return body

    def find(self, term: int, text: str, start: int, count: int, tick: Callable[[], None]) -> Json:
        node = self._nodes[term]
        found = list(islice(find(node.term, text, tick), start, start + count + 1))
        matches = [
            present(
                trail=[part.place for part in match.trail[1:]],
                text=preview(match.trail[-1].term),
                label=match.trail[-1].label,
                place=node.place and node.place.within(match.path).json(),
            )
            for match in found[:count]
        ]
        return {"matches": matches, "more": len(found) > count}

    def _json(self, node: _Node, label: str, index: int) -> Json:
        term = node.term
        place = None if term.kind is Kind.BLANK else node.place
        field = label if label[:1].islower() and label not in ("key", "value", "result") else None
        is_hidden = hidden_as(term, field, self.hidden) is not None
        can_hide = term.kind not in (Kind.BLANK, Kind.ENTRY) and (field or term.kind is Kind.TERM)
        name = field or type_word(term)
        fields = present(
            hidden=is_hidden or None,
            hiddenBy=name if can_hide and name.isidentifier() and not is_hidden else None,
            readCount=node.read and len(node.read),
            unread=node.is_unread or None,
            id=self._nodes.add(node),
            index=index,
            label=label,
            text=HIDDEN if is_hidden else preview(term, hidden=self.hidden),
            type=term.type_name,
            view=term.kind.value,
            count=term.count,
            place=place and place.within(term.own_path).json(),
            content=term.characters(_CONTENT_LENGTH),
            functor=term.functor if term.kind is Kind.TERM else None,
            columns=term.columns,
            change=node.change,
            was=node.old and preview(node.old),
        )
        for part in term.parts() if term.kind is Kind.ENTRY else ():
            fields[part.label] = self._json(node.child(part), part.label, part.place)
        return fields
