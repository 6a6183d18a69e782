"""A run without the debugger, and what the client is told when any run ends."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from mdd.mercury.engine.launch import Ended, Launch, write_solution
from mdd.mercury.engine.runtime.machine import Machine
from mdd_adapter.debuggee.client import Client
from mdd_adapter.debuggee.launching import Launched


def run_without_debugging(launched: Launched, client: Client) -> None:
    machine = Machine(launched.program, launched.world, False, launched.depth_limit)
    machine.memory_limit = launched.memory_limit
    launch = Launch(machine, launched.goal, partial(write_solution, launched.streams))
    announce_end(client, launch, launch.run())


def say_exit_status(client: Client, status: int) -> None:
    """Editors do not show the status of the `exited` event."""
    if status:
        client.say(f"The program ends with exit status {status}.")


def announce_end(client: Client, launch: Launch, ended: Ended, status_said: int = 0) -> None:
    if ended.message is not None:
        message = ended.message.replace("--max-depth", '"maxDepth"')
        ended = replace(ended, message=message.replace("--max-memory", '"maxMemory"'))
    status = launch.report(ended)
    if status != status_said:
        say_exit_status(client, status)
    client.notify("exited", {"exitCode": status})
    client.notify("terminated")
