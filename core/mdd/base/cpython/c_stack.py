"""Ending a program before it overflows the C stack, which would crash the process.

CPython 3.11 goes through C to enter a generator or to call `f(*args)`, and checks only the number
of Python frames. So `check_room` is called wherever Python calls back into a program, and by each
generator if the stack may be too small for the depth limit. Later versions check for themselves.
"""

from __future__ import annotations

import sys
import threading
from typing import Any

from mdd.base.cpython.memory import MEGABYTE
from mdd.base.halt import Halt

_MOST_BYTES_FOR_A_FRAME = 700
_RESERVE = 2 * MEGABYTE
"""For what runs between two checks, such as Python's compiler."""


class _ThreadStack(threading.local):
    megabytes = 0
    """0 on a thread that was not started for programs."""
    state: Any = None
    lowest = 0


_stack = _ThreadStack()


def note_size(megabytes: int) -> None:
    """Called first on a new thread."""
    _stack.megabytes = megabytes


def may_overflow() -> bool:
    is_short = 0 < _stack.megabytes * MEGABYTE < sys.getrecursionlimit() * _MOST_BYTES_FOR_A_FRAME
    return is_short and sys.version_info < (3, 12) and sys.implementation.name == "cpython"


def check_room() -> None:
    state = _stack.state
    if state is None:
        if may_overflow():
            _begin_to_watch()
    elif state.cframe < _stack.lowest:
        raise Halt(
            f"the calls have filled the {_stack.megabytes:,} MB of stack that the system allows. "
            "If the recursion is meant to be so deep, use Python 3.12 or later, which needs less"
        )


def _begin_to_watch() -> None:
    """The thread's state points to a variable of the innermost evaluation loop, on the C stack.
    This is the first check, so little of the stack is in use."""
    import ctypes

    class ThreadState(ctypes.Structure):
        """The start of `PyThreadState`, as in 3.11."""

        _fields_ = (
            ("links", ctypes.c_void_p * 3),
            ("counts", ctypes.c_int * 7),
            ("cframe", ctypes.c_size_t),
        )

    address = ctypes.PYFUNCTYPE(ctypes.c_void_p)(("PyThreadState_Get", ctypes.pythonapi))()
    interpreter = ctypes.PYFUNCTYPE(ctypes.c_void_p)(("PyInterpreterState_Get", ctypes.pythonapi))()
    state = ThreadState.from_address(address)
    if (state.links[2], state.counts[0]) != (interpreter, 1):
        raise Halt("this build of Python 3.11 hides how full its stack is; use 3.12 or later")
    _stack.state = state
    _stack.lowest = _stack.state.cframe - _stack.megabytes * MEGABYTE + _RESERVE
