"""The atoms and terms of a search as JSON, each part with the place by which it is marked."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice

from mdd.hunt.dialogue import Atom, Mark, Part
from mdd.mercury.engine.runtime.machine import Machine
from mdd.mercury.engine.values.inspection import TypedValue
from mdd.mercury.semantics import checked, types
from mdd.mercury.semantics.checked import Flow, ProcedureHead
from mdd.mercury.semantics.typed import Variable
from mdd_adapter.debuggee.frames import shown_name
from mdd_adapter.debuggee.handles import Handles
from mdd_adapter.protocol import Arguments, RequestError, present
from mdd_adapter.views import view as views
from mdd_adapter.views.changes import Changes, changes_between, is_same
from mdd_adapter.views.finding import find
from mdd_adapter.views.paths import Path, RepeatedStep, joined, spelt_out, steps
from mdd_adapter.views.previews import call_preview, preview, type_name
from mdd_adapter.views.shapes import EntryView, Term, view_of
from mdd_adapter.views.view import Kind, View
from mdd_adapter.wire import Json

_CONTENT_LENGTH = 2000
_MOST_REMOVED = 100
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
    """`change` is set under an output that is compared with an input."""

    view: View
    place: Place | None
    change: str | None = None
    old: View | None = None

    @cached_property
    def changes(self) -> Changes:
        return changes_between(self.view, self.old) if self.old else Changes()

    def child(self, index: int, part: views.Part) -> _Node:
        place = self.place and self.place.within(part.path)
        if self.old is None:
            return _Node(part.view, place, self.change)
        if index not in self.changes.replaced:
            return _Node(part.view, place, "same")
        old = self.changes.replaced[index]
        return _Node(part.view, place, "changed" if old else "added", old)


class Terms:
    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self._nodes: Handles[_Node] = Handles("That term is gone: the search has moved on.")

    def clear(self) -> None:
        self._nodes.clear()

    def term(self, label: str, value: TypedValue, place: Place | None) -> Json:
        term = self._json(_Node(view_of(value), place), label, 0)
        self._send_ahead([term])
        return term

    def atom(self, atom: Atom, place: Place | None = None) -> Json:
        """Without a place, its terms cannot be marked."""
        head = atom.head
        labels, shown = self._labels(head), [view_of(each) for each in atom.arguments]
        inputs = _inputs_compared(head, shown, labels)
        arguments = []
        for index, view in enumerate(shown):
            node = _Node(view, place and replace(place, argument=index + 1))
            if index in inputs:
                old = shown[inputs[index]]
                node.change, node.old = ("same", None) if is_same(view, old) else ("changed", old)
            flow = head.flows[index]
            more = present(
                argument=index + 1,
                flow=(Flow.OUT if flow.is_output else flow).value,
                captured=index < head.captured or None,
                before=inputs[index] + 1 if index in inputs else None,
            )
            arguments.append(self._json(node, labels[index], index) | more)
        if place is not None:
            self._send_ahead(arguments)
        return {
            "name": atom.name,
            "predicate": str(head.predicate.symbol),
            "isFunction": head.predicate.kind is types.Kind.FUNCTION,
            "text": call_preview(head, atom.arguments),
            "arguments": arguments,
        }

    def children(self, term: int, start: int, count: int, *, raw: bool, changed: bool) -> Json:
        node = self._nodes[term]
        if raw and node.view.is_subterm:
            node = _Node(Term(node.view.typed), node.place)
        page = self._page(node, start, count, changed=changed)
        self._send_ahead(page["children"])
        return page

    def _send_ahead(self, terms: list[Json]) -> None:
        """Give small terms their pages, nearest first, so that a client need not ask for each."""
        waiting, room = deque(terms), _MOST_SENT_AHEAD
        while waiting:
            term = waiting.popleft()
            if "key" in term:
                waiting += (term["key"], term["value"])
            elif 0 < term["count"] <= min(room, _FEW_CHILDREN):
                room -= term["count"]
                term["page"] = self._page(self._nodes[term["id"]], 0, term["count"], changed=False)
                waiting += term["page"]["children"]

    def _page(self, node: _Node, start: int, count: int, *, changed: bool) -> Json:
        view = node.view
        if changed and node.change in ("same", "changed"):
            indices = sorted(node.changes.replaced)
            total = len(indices)
            parts = [(i, view.page(i, 1)[0]) for i in indices[start : start + count]]
        else:
            total, parts = view.count, list(enumerate(view.page(start, count), start))
        children = [self._json(node.child(i, part), part.label, i) for i, part in parts]
        body: Json = {"children": children, "total": total}
        if node.old is not None:
            removed = node.changes.removed
            body["removed"] = [preview(each) for each in removed[:_MOST_REMOVED]]
            body["removedCount"] = len(removed)
        return body

    def find(self, term: int, text: str, start: int, count: int, tick: Callable[[], None]) -> Json:
        node = self._nodes[term]
        found = list(islice(find(node.view, text, tick), start, start + count + 1))
        matches = [
            present(
                trail=match.trail,
                text=preview(match.view),
                label=match.label,
                place=node.place and node.place.within(match.path, match.view.own_path).json(),
            )
            for match in found[:count]
        ]
        return {"matches": matches, "more": len(found) > count}

    def _json(self, node: _Node, label: str, index: int) -> Json:
        view = node.view
        place = None if view.kind is Kind.BLANK else node.place
        fields = present(
            id=self._nodes.add(node),
            index=index,
            label=label,
            text=preview(view),
            type=type_name(view.typed.type),
            view=view.kind.value,
            count=view.count,
            place=place and place.within(view.own_path).json(),
            content=view.characters(_CONTENT_LENGTH),
            functor=view.top.functor if isinstance(view, Term) and view.count else None,
            columns=view.columns,
            change=node.change,
            was=node.old and preview(node.old),
        )
        if isinstance(view, EntryView):
            for number, part in enumerate(view.parts()):
                fields[part.label] = self._json(node.child(number, part), part.label, number)
        return fields

    def _labels(self, head: ProcedureHead) -> list[str]:
        labels = [str(number) for number in range(1, len(head.flows) + 1)]
        if head.predicate.kind is types.Kind.FUNCTION:
            labels[-1] = "result"
        procedure = self._machine.routine(head).procedure
        if procedure is None:
            return labels
        names: dict[Variable, str | None] = {}
        for goal in checked.walk(procedure.body):
            if isinstance(goal, checked.Assign):
                names |= {goal.target: goal.source.name, goal.source: goal.target.name}
        return [
            shown_name(parameter.name or names.get(parameter) or label)
            for parameter, label in zip(procedure.parameters, labels, strict=True)
        ]


def _inputs_compared(head: ProcedureHead, shown: list[View], labels: list[str]) -> dict[int, int]:
    """For each output with parts, the nearest input of its type before it that is not taken."""
    inputs: dict[int, int] = {}
    for index, view in enumerate(shown):
        if not head.flows[index].is_output or view.kind in (Kind.BLANK, Kind.LEAF, Kind.STRING):
            continue
        alike = [
            earlier
            for earlier in range(index)
            if head.flows[earlier] is Flow.IN
            and shown[earlier].typed.type is view.typed.type
            and earlier not in inputs.values()
        ]
        stem = labels[index].rstrip("0123456789")
        named_alike = [earlier for earlier in alike if labels[earlier].rstrip("0123456789") == stem]
        if alike:
            inputs[index] = (named_alike or alike)[-1]
    return inputs
