"""The primitives of `backjump`."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import count
from typing import NoReturn

from mdd.base.halt import Halt
from mdd.mercury.engine.backjumps import Backjump
from mdd.mercury.engine.primitives.registry import primitive
from mdd.mercury.engine.runtime.machine import Machine


def _choice_numbers(_machine: Machine) -> Iterator[int]:
    return count()


@primitive("pred backjump.get_choice_id/1", machine=True)
def new_choice(machine: Machine) -> Iterator[int]:
    if machine.debugging:
        raise Halt("the module `backjump' is supported by `mdd run', but not by the debugger")
    choice = next(machine.state(_choice_numbers))
    try:
        yield choice
    except Backjump as jump:
        if jump.choice != choice:
            raise


@primitive("pred backjump.backjump/1")
def jump_to(choice: int) -> NoReturn:
    raise Backjump(choice)
