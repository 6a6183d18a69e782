"""The primitives of `time`."""

from __future__ import annotations

import os
import time
from collections.abc import Callable

from mdd.mercury.engine.primitives.registry import primitive
from mdd.mercury.engine.runtime.machine import Machine
from mdd.mercury.engine.runtime.signals import Thrown
from mdd.mercury.engine.values.layout import NIL, Value

_TICKS_PER_SECOND = 100
_FIRST_YEAR = 1900


@primitive("pred time.clock/3")
def clock() -> int:
    return time.process_time_ns() // 1000


@primitive("pred time.times/4")
def times() -> Value:
    *used, elapsed = (int(seconds * _TICKS_PER_SECOND) for seconds in os.times())
    return tuple(used), elapsed


@primitive("pred time.time/3")
def now() -> Value:
    return (int(time.time()),)


def _convert(machine: Machine, conversion: Callable[[Value], Value], argument: Value) -> Value:
    try:
        return conversion(argument)
    except (OverflowError, OSError, ValueError) as fault:
        message = f"time.{conversion.__name__}: {fault}"
        raise Thrown((message,), machine.types.named("time", "time_error")) from None


def _to_tm(parts: time.struct_time) -> Value:
    year, month, day, hour, minute, second, weekday, year_day, saving = parts
    date = (year - _FIRST_YEAR, month - 1, day)
    saving_known = (saving,) if saving >= 0 else NIL
    return (*date, hour, minute, second, year_day - 1, (weekday + 1) % 7, saving_known)


def _from_tm(tm: Value) -> Value:
    year, month, day, hour, minute, second, year_day, weekday, saving = tm
    date = (year + _FIRST_YEAR, month + 1, day)
    return (*date, hour, minute, second, (weekday - 1) % 7, year_day + 1, *(saving or (-1,)))


@primitive("pred time.localtime/4", machine=True)
def localtime(machine: Machine, moment: Value) -> Value:
    return _to_tm(_convert(machine, time.localtime, moment[0]))


@primitive("func time.gmtime/1", machine=True)
def gmtime(machine: Machine, moment: Value) -> Value:
    return _to_tm(_convert(machine, time.gmtime, moment[0]))


@primitive("pred time.mktime/4", machine=True)
def mktime(machine: Machine, tm: Value) -> Value:
    return (int(_convert(machine, time.mktime, _from_tm(tm))),)


@primitive("func time.asctime/1", machine=True)
def asctime(machine: Machine, tm: Value) -> str:
    return f"{_convert(machine, time.asctime, _from_tm(tm))}\n"
