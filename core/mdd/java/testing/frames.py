"""Checks that a run has changed only what `assignable` lists, or if it is `pure`, nothing."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from mdd.java import program as ir
from mdd.java.faults import Fault, FaultKind
from mdd.java.running.contracts import ContractCall
from mdd.java.running.heap import holders
from mdd.java.running.machine import Machine
from mdd.java.running.objects import CATCHABLE, Broken
from mdd.java.subject import Subject
from mdd.java.types import ClassType


class FrameCheck:
    """It is made just before the method runs, since a frame names places as they are then."""

    def __init__(self, machine: Machine, subject: Subject, call: ContractCall) -> None:
        self._machine = machine
        self._call = call
        frames = [each.frame for each in call.applicable if each.frame] + subject.purity
        arguments = list(call.on_entry.values())
        made = {(id(arguments[0]), None)} if subject.method.is_constructor else set()
        with call.current():
            self._allowed = {frame: {*self._cells(frame), *made} for frame in frames}
        if frames:
            statics = [each for each in subject.fields if each.is_static]
            self._before = machine.snapshot_of(statics, arguments)

    def check(self) -> None:
        """Raises `Broken`."""
        for frame, allowed in self._allowed.items():
            for holder, key in self._before.changes():
                if allowed.isdisjoint([(id(holder), key), (id(holder), None)]):
                    raise Broken(Fault(frame.complaint, FaultKind.FRAME, frame.span))

    def _value(self, expression: ir.Expression) -> Any:
        return self._machine.evaluate(expression, self._call.on_entry)

    def _cells(self, frame: ir.Frame) -> Iterator[tuple[int, int | str | None]]:
        """Each holder's identity, with an index, an attribute, or None for all that it has."""
        for place in frame.places:
            with suppress(*CATCHABLE):
                if isinstance(place, ir.FieldAccess):
                    holder = self._value(place.holder) if place.holder else self._machine.statics
                    yield id(holder), self._machine.classes.attribute(place.field)
                    yield from _workings(self._value(place))
                elif place.first and (array := self._value(place.holder)):
                    last = self._value(place.last) if place.last else len(array)
                    indices = range(max(self._value(place.first), 0), min(last, len(array)) + 1)
                    yield from ((id(array), each) for each in indices)
                else:
                    yield id(holder := self._value(place.holder)), None
                    yield from _workings(holder)


def _workings(value: Any) -> Iterator[tuple[int, None]]:
    """To name a collection is to name its workings, which a contract has no other way to do."""
    for each in holders([value]) if _is_of_library(value) else ():
        if isinstance(each, list) or _is_of_library(each):
            yield id(each), None


def _is_of_library(value: Any) -> bool:
    java_type = getattr(value, "java_type", None)
    return isinstance(java_type, ClassType) and java_type.is_library
