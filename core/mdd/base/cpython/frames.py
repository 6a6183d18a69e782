"""Functions that share closure cells, the depth of the stack, and a check that both work."""

from __future__ import annotations

import sys
from bisect import bisect_left
from collections.abc import Mapping
from functools import cache
from types import CellType, CodeType, FunctionType
from typing import Any

from mdd.base.halt import Halt

FIRST_LINE = 3
"""The line number that `define` gives to the first line of its text."""


def define(
    name: str, text: str, globals_: dict[str, Any], cells: Mapping[str, CellType]
) -> FunctionType:
    """The function whose source is `text`, with its free variables in cells that others share."""
    source = f"def enclosing({', '.join(cells)}):\nglobal {name}\n{text}".replace("\n", "\n ")
    inner = _only_function(_only_function(compile(source, f"<{name}>", "exec")))
    closure = tuple(cells[each] for each in inner.co_freevars)
    return FunctionType(inner, globals_, name, None, closure)


def _only_function(code: CodeType) -> CodeType:
    return next(constant for constant in code.co_consts if isinstance(constant, CodeType))


def is_deeper_than(frames: int) -> bool:
    """Python refuses a recursion limit that this thread has passed, so no frame is walked. One
    call sets the limit and puts it back, so no other thread runs under it."""
    try:
        list(map(sys.setrecursionlimit, (max(frames, 1), sys.getrecursionlimit())))
    except RecursionError:
        return True
    return False


def current_depth() -> int:
    return bisect_left(range(sys.getrecursionlimit()), True, key=lambda n: not is_deeper_than(n))


@cache
def check_interpreter() -> None:
    """Raises `Halt` if this Python would make the debugger count or read wrongly."""
    cell, names = CellType(1), {"frame": sys._getframe, "depth": current_depth}
    probe = define("f", "def f(x): nonlocal n; n += x; return frame(), depth()", names, {"n": cell})
    frame, depth = probe(2)
    found = cell.cell_contents, frame.f_locals.get("x"), frame.f_lineno, depth > current_depth()
    if found != (3, 2, FIRST_LINE, True):
        raise Halt(f"mdd cannot read the frames of Python {sys.version}; use CPython")
