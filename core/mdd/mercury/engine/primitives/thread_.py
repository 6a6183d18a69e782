"""The primitives of `thread`."""

from typing import NoReturn

from mdd.base.halt import Halt
from mdd.mercury.engine.primitives.registry import primitive


@primitive("pred thread.would_wait/1")
def would_wait(operation: str) -> NoReturn:
    raise Halt(
        f"{operation} would wait for another thread, which is not supported: "
        "mdd runs each new thread to its end before its parent goes on"
    )
