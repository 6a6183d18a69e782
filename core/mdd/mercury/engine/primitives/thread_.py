"""The primitives of `thread`, which stop a program that needs its threads to take turns."""

from __future__ import annotations

import inspect
from collections import deque
from dataclasses import dataclass
from typing import NoReturn

from mdd.base.halt import Halt
from mdd.base.source import Span
from mdd.mercury.engine.primitives.registry import primitive
from mdd.mercury.engine.runtime.machine import Machine
from mdd.mercury.semantics import checked
from mdd.mercury.semantics.checked import ProcedureHead

MOST_POLLS = 100_000
_REASON = "which is not supported: mdd runs each new thread to its end before its parent goes on"


@dataclass
class _Polls:
    machine: Machine
    fruitless: int = 0
    """How many in a row have found nothing."""
    last_event: int = -1


@primitive("pred thread.would_wait/1", machine=True)
def would_wait(machine: Machine, operation: str) -> NoReturn:
    raise _refusal(machine, operation, "would wait")


@primitive("pred thread.note_poll/2", machine=True)
def note_poll(machine: Machine, operation: str, is_fruitful: int) -> None:
    polls = machine.state(_Polls)
    if machine.debugging:
        if machine.event_number <= polls.last_event:
            return  # A replay makes no new poll.
        polls.last_event = machine.event_number
    polls.fruitless = 0 if is_fruitful else polls.fruitless + 1
    if polls.fruitless > MOST_POLLS:
        raise _refusal(machine, operation, f"is in a loop that has looked {MOST_POLLS:,} times")


def _refusal(machine: Machine, operation: str, what: str) -> Halt:
    calls = _calls_of(machine, operation)
    others = "".join(f", or the one on line {span.line}," for span in calls[1:])
    message = f"this call of `{operation}'{others} {what} for another thread, {_REASON}"
    return Halt(message, calls[0] if calls else None)


def _calls_of(machine: Machine, operation: str) -> list[Span]:
    """Where the user's innermost running procedure calls it. Code without events keeps no lines,
    and may hold the code of its callees, so those are searched too, nearest first."""
    waiting = deque(_innermost_procedure(machine))
    seen = set(waiting)
    while waiting:
        procedure = machine.untabled_routine(waiting.popleft()).procedure
        goals = checked.walk(procedure.body) if procedure else ()
        calls = [g for g in goals if isinstance(g, checked.Call | checked.ConstructClosure)]
        if spans := [call.span for call in calls if _is_operation(call.callee, operation)]:
            return spans
        callees = [call.callee for call in calls if not call.callee.predicate.in_library]
        waiting += [callee for callee in callees if callee not in seen]
        seen.update(callees)
    return []


def _innermost_procedure(machine: Machine) -> list[ProcedureHead]:
    frame = inspect.currentframe()
    while frame := frame and frame.f_back:
        layout = machine.linker.layout_of(frame)
        if layout and not layout.routine.head.predicate.in_library:
            return [layout.routine.head]
    return []


def _is_operation(callee: ProcedureHead, operation: str) -> bool:
    symbol = callee.predicate.symbol
    name = f"{symbol.module}.{symbol.name.removeprefix('impure_')}"
    return callee.predicate.in_library and name.endswith(operation)
