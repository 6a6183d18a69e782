"""The primitives of `thread`."""

from typing import NoReturn

from mdd.engine.primitives.registry import primitive
from mdd.engine.signals import Halt


@primitive("pred thread.would_wait/1")
def would_wait(operation: str) -> NoReturn:
    raise Halt(
        f"{operation} would wait for another thread, which is not supported: "
        "mdd runs each new thread to its end before its parent goes on"
    )
