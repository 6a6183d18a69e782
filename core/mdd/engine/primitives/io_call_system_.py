"""The primitive of `io.call_system`."""

from __future__ import annotations

import subprocess
from typing import TYPE_CHECKING

from mdd.engine.console import Channel
from mdd.engine.primitives import utf8
from mdd.engine.primitives.io_environment_ import environment_of
from mdd.engine.primitives.io_results import obtain
from mdd.engine.primitives.registry import primitive
from mdd.engine.values import Value

if TYPE_CHECKING:
    from mdd.engine.machine import Machine

_EXITED, _SIGNALLED = 0, 1


@primitive("pred io.call_system.call_system_return_signal/4", machine=True)
def call_system(machine: Machine, command: str) -> Value:
    """The command gets none of this process's streams, which may carry a debugger's protocol."""

    def run() -> Value:
        ended = subprocess.run(
            command,
            shell=True,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            env=machine.state(environment_of),
        )
        for channel, output in ((Channel.OUTPUT, ended.stdout), (Channel.ERROR, ended.stderr)):
            if output:
                machine.write(channel, utf8.decode(output))
        return (
            (_SIGNALLED, -ended.returncode) if ended.returncode < 0 else (_EXITED, ended.returncode)
        )

    return obtain("error invoking system command: ", run)
