"""Machines that run all in native code, or none."""

import pytest

from mdd.mercury.engine.native import building
from mdd.mercury.engine.native.tiers import Mode
from mdd.mercury.engine.runtime.console import MemoryConsole, World
from mdd.mercury.engine.runtime.machine import Machine
from mdd.mercury.tracer.tracer import Tracer
from tests.compiling import has_compiler

needs_compiler = pytest.mark.skipif(
    not (building.is_possible() and has_compiler()), reason="there can be no native code here"
)


@pytest.fixture(autouse=True)
def quick_and_strict_compiler(monkeypatch):
    monkeypatch.setattr(building, "_FLAGS", (*building._FLAGS, "-O0", "-Wall", "-Werror"))


def in_mode(machine, mode):
    machine.native.tiers.mode = Mode(mode)
    return machine


def new_machine(program, mode, debugging=True, **options):
    return in_mode(Machine(program, World(MemoryConsole(), "sample"), debugging, **options), mode)


def new_tracer(program, mode, goal=None, **options):
    entry = program.goal(goal) if goal else None
    tracer = Tracer(program, World(MemoryConsole(), "sample"), entry, **options)
    in_mode(tracer.machine, mode)
    tracer.start()
    return tracer


def routine_named(machine, name):
    program = machine.program
    (predicate,) = [each for each in program.main_module.predicates if each.symbol.name == name]
    return machine.routine(program.heads(predicate)[0])


def is_native(call):
    return type(call._frame).__name__ == "NativeFrame"
