"""The primitive of `io.call_system`."""

from __future__ import annotations

import subprocess

from mdd.mercury.engine.primitives import utf8
from mdd.mercury.engine.primitives.io_environment_ import environment_of
from mdd.mercury.engine.primitives.io_results import obtain
from mdd.mercury.engine.primitives.registry import primitive
from mdd.mercury.engine.runtime.console import Channel
from mdd.mercury.engine.runtime.machine import Machine
from mdd.mercury.engine.values.layout import Value

_EXITED, _SIGNALLED = 0, 1


def _run(machine: Machine, command: str) -> Value:
    """Unless the program owns this process's streams, they may carry a debugger's protocol."""
    shares_streams = machine.world.owns_standard_streams
    machine.world.console.flush()
    ended = subprocess.run(
        command,
        shell=True,
        stdin=None if shares_streams else subprocess.DEVNULL,
        capture_output=not shares_streams,
        env=machine.state(environment_of),
    )
    for channel, output in ((Channel.OUTPUT, ended.stdout), (Channel.ERROR, ended.stderr)):
        if output:
            machine.write(channel, utf8.decode(output))
    status = ended.returncode
    return (_SIGNALLED, -status) if status < 0 else (_EXITED, status)


@primitive("pred io.call_system.call_system_return_signal/4", machine=True)
def call_system(machine: Machine, command: str) -> Value:
    return obtain("error invoking system command: ", lambda: _run(machine, command))
