"""The primitives of `exception`, and the report of an exception that nothing caught."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import NoReturn

from mdd.mercury.engine.primitives.registry import primitive
from mdd.mercury.engine.runtime.machine import Machine
from mdd.mercury.engine.runtime.signals import Thrown
from mdd.mercury.engine.values.layout import IO_STATE, Value
from mdd.mercury.engine.values.runtime_types import RuntimeType
from mdd.mercury.semantics.types import Symbol

_SOFTWARE_ERROR = Symbol("exception", "software_error", 0)
_SUCCEEDED, _FAILED, _EXCEPTION = range(3)
"""The tags of `exception_result`."""


def uncaught_message(machine: Machine, thrown: Thrown) -> str:
    """What Mercury prints, with its final newline."""
    if thrown.type.symbol == _SOFTWARE_ERROR:
        description = f"Software Error: {thrown.value[0]}"
    else:
        to_string = machine.library_routine("func string.string/1")
        description = to_string.plain(thrown.type, thrown.value)
    return f"Uncaught Mercury exception:\n{description}\n"


def _caught(thrown: Thrown) -> Value:
    return _EXCEPTION, (thrown.value, thrown.type)


@primitive("pred exception.throw/1", types=True)
def throw(type_: RuntimeType, value: Value) -> NoReturn:
    raise Thrown(value, type_)


@primitive("pred exception.try/2", "pred exception.try_goal/2")
def try_goal(goal: Callable[[], Value]) -> Value:
    try:
        solution = goal()
    except Thrown as thrown:
        return _caught(thrown)
    return (_FAILED,) if solution is None else (_SUCCEEDED, solution)


@primitive("pred exception.try_io/4", "pred exception.try_goal/4")
def try_io(goal: Callable[[Value], Value]) -> Value:
    return try_store(goal, IO_STATE)[0]


@primitive("pred exception.try_store/4")
def try_store(goal: Callable[[Value], Value], state: Value) -> Value:
    try:
        solution, state = goal(state)
    except Thrown as thrown:
        return _caught(thrown), state
    return (_SUCCEEDED, solution), state


@primitive("pred exception.each_result/2")
def each_result(goal: Callable[[], Iterator[Value]]) -> Iterator[Value]:
    try:
        for solution in goal():
            yield _SUCCEEDED, solution
    except Thrown as thrown:
        yield _caught(thrown)
