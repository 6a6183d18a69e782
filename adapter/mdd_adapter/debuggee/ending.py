"""What a run prints of a goal's solutions and of its end, with or without the debugger."""

from __future__ import annotations

from functools import partial

from mdd.engine.console import Channel, Console
from mdd.engine.launch import Ended, Launch, Solution, report_uncaught
from mdd.engine.machine import Machine
from mdd.engine.writing import write_term
from mdd_adapter.debuggee.client import Client
from mdd_adapter.debuggee.launching import Launched


def run_without_debugging(launched: Launched, client: Client) -> None:
    machine = Machine(launched.program, launched.world, False, launched.depth_limit)
    machine.memory_limit = launched.memory_limit
    launch = Launch(machine, launched.goal, partial(print_solution, launched.streams))
    announce_end(client, machine, launch, launch.run())


def print_solution(console: Console, solution: Solution) -> None:
    bindings = [f"{name} = {write_term(*value)}" for name, value in solution.items()]
    console.write(Channel.OUTPUT, f"{', '.join(bindings) or 'true'}.\n")


def announce_end(client: Client, machine: Machine, launch: Launch, ended: Ended) -> None:
    console, status = machine.world.console, ended.exit_status
    if ended.thrown is not None:
        report_uncaught(machine, ended.thrown)
    elif ended.message is not None:
        message = ended.message.replace("--max-depth", '"maxDepth"')
        message = message.replace("--max-memory", '"maxMemory"')
        console.write(Channel.ERROR, f"mdd: {message}\n")
    elif launch.solution_count == 0:
        console.write(Channel.OUTPUT, "fail.\n")
        status = 1
    console.flush()
    client.notify("exited", {"exitCode": status})
    client.notify("terminated")
