"""The plain, counting and recording variants agree with each other and with a model."""

import pytest

from mdd.mercury.engine.codegen import unfolding
from mdd.mercury.engine.runtime.console import MemoryConsole, World
from mdd.mercury.engine.runtime.events import Port
from mdd.mercury.engine.runtime.machine import Machine, Watch
from mdd.mercury.engine.runtime.signals import Thrown
from tests.engine.generated_programs import Generator
from tests.running import load, write_program


class EventLog:
    """A recorder that records every call, and lists the events."""

    def __init__(self):
        self.events = []

    def note(self, routine, port, path=""):
        if routine.has_events:
            self.events.append((routine.head, port, path))

    def event(self, activation, site):
        self.note(activation, site.port, site.goal.path)

    def call(self, activation, site, routine, inputs):
        self.note(routine, Port.CALL)
        try:
            result = routine.recording(self, routine, inputs)
        except Thrown:
            self.note(routine, Port.EXCEPTION)
            raise
        self.note(routine, Port.FAIL if result is None else Port.EXIT)
        return result

    def solutions(self, activation, site, routine, inputs):
        self.note(routine, Port.CALL)
        try:
            for result in routine.recording(self, routine, inputs):
                self.note(routine, Port.EXIT)
                yield result
                self.note(routine, Port.REDO)
        except Thrown:
            self.note(routine, Port.EXCEPTION)
            raise
        self.note(routine, Port.FAIL)


def drain(solutions):
    found = []
    try:
        found.extend(solutions)
    except Thrown:
        found.append("thrown")
    return found


def check_agreement(machine, routine, argument, expected):
    start = machine.checkpoint()
    assert machine.replay(start, lambda: drain(routine.plain(argument))) == expected

    watched = []

    def observe(number, site, call):
        assert number == len(watched) + 1
        call.variables()
        path = "" if site.port.is_interface else site.goal.path
        watched.append((site.procedure.head, site.port, path))

    def count():
        return drain(routine.counting(argument)), machine.event_number

    assert machine.replay(start, count, Watch(observe, 0)) == (expected, len(watched))
    assert machine.replay(start, count) == (expected, len(watched))

    log = EventLog()
    recorded = machine.replay(start, lambda: drain(log.solutions(None, None, routine, (argument,))))
    assert recorded == expected
    assert log.events == watched


def check_seed(seed, folder):
    generator = Generator(seed)
    program = load(write_program(folder, generator.program()))
    machine = Machine(program, World(MemoryConsole(), "sample"), debugging=True)
    name = generator.predicates[-1][0]
    (predicate,) = [each for each in program.main_module.predicates if each.symbol.name == name]
    routine = machine.routine(program.heads(predicate)[0])
    for argument in range(3):
        check_agreement(machine, routine, argument, generator.solutions(-1, argument))


@pytest.mark.parametrize("seed", range(30))
def test_variants_agree_on_results_and_events(seed, tmp_path):
    check_seed(seed, tmp_path)


@pytest.mark.parametrize("seed", range(30, 45))
def test_variants_agree_when_large_procedures_are_unfolded(seed, tmp_path, monkeypatch):
    monkeypatch.setattr(unfolding, "_LONGEST_TEXT", 10_000)
    monkeypatch.setattr(unfolding, "_MOST_GOALS", 500)
    check_seed(seed, tmp_path)
