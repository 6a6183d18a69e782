"""Native code gives the values and events that Python does, and keeps no more than it should."""

import gc
import random
import sys
from contextlib import suppress
from functools import partial

import pytest

from mdd.base.cpython.threads import run_deep
from mdd.mercury.engine.codegen.target import Variant
from mdd.mercury.engine.launch import Ended, Launch
from mdd.mercury.engine.native import bridge
from mdd.mercury.engine.native.building import Builder
from mdd.mercury.engine.runtime import monitor
from mdd.mercury.engine.runtime.machine import Watch
from mdd.mercury.engine.values.writing import write_term
from tests.engine.generated_programs import Generator
from tests.engine.native_running import (
    is_native,
    needs_compiler,
    new_machine,
    new_tracer,
    quick_and_strict_compiler,  # noqa: F401
    routine_named,
)
from tests.engine.native_samples import EVERYTHING, LONG
from tests.engine.test_variants import drain
from tests.running import load, write_program

pytestmark = needs_compiler


def describe(call):
    variables = [(v.name, write_term(*typed)) for v, typed in call.variables().items()]
    site = call.site
    return site.port, site.goal.path, site.span, call.call_number, call.call_event, variables


def events_of(machine, work):
    """All that the debugger can see at each event, and how many of them were in native code."""
    seen, native = [], []

    def observe(number, site, call):
        native.append(is_native(call))
        seen.append((number, [describe(each) for each in call.with_ancestors()]))

    result = machine.replay(machine.checkpoint(), work, Watch(observe, 0))
    return (result, seen), sum(native)


def blocks_in_use():
    gc.collect()
    return sys.getallocatedblocks() - bridge._Runtime.loaded.functions.spare_count()


def references_to_constants(machine):
    written = machine.native.tiers.compiler._written.values()
    constants = [each for code in written for each in getattr(code, "table", ())]
    return [sys.getrefcount(each) for each in constants if isinstance(each, tuple) and each]


def check_nothing_is_kept(machine, work, rounds=100):
    """A reference that was gained or lost in each round would show as many times."""

    def growth():
        work()
        before, references = blocks_in_use(), references_to_constants(machine)
        for _ in range(rounds):
            work()
        assert references_to_constants(machine) == references
        del references
        return blocks_in_use() - before

    # Anything that is loaded late spoils one measure.
    measures = (machine.replay(machine.checkpoint(), growth) for _ in range(4))
    assert any(abs(blocks) < rounds / 2 for blocks in measures)


def check_seed(seed, folder):
    generator = Generator(seed)
    program = load(write_program(folder, generator.program()))
    name = generator.predicates[-1][0]
    python, native = (routine_named(new_machine(program, mode), name) for mode in ("0", "all"))
    for argument in range(3):
        expected, _ = events_of(python.machine, lambda: drain(python.counting(argument)))  # noqa: B023
        found, count = events_of(native.machine, lambda: drain(native.counting(argument)))  # noqa: B023
        assert found == expected
        assert count == len(found[1])
        assert run_deep(lambda: drain(native.plain(argument))) == generator.solutions(-1, argument)  # noqa: B023

    def work():
        for function in (native.plain, native.counting):
            for argument in range(3):
                drain(function(argument))
                with suppress(Exception):
                    next(function(argument))

    check_nothing_is_kept(native.machine, work)


@pytest.mark.parametrize("seed", range(8))
def test_generated_programs_have_the_same_results_events_and_references(seed, tmp_path):
    check_seed(seed, tmp_path)


@pytest.fixture(scope="module")
def everything(tmp_path_factory):
    return load(write_program(tmp_path_factory.mktemp("everything"), EVERYTHING))


def test_every_kind_of_value_and_call_has_the_same_events(everything):
    runs = []
    for mode in ("0", "all"):
        machine = new_machine(everything, mode)
        main = routine_named(machine, "main")
        seen, native = events_of(machine, lambda: main.counting(0))  # noqa: B023
        runs.append((seen, machine.world.console.output))
    assert runs[0] == runs[1]
    assert native > 0.95 * len(seen[1])
    assert runs[0][1].startswith("{-9223372036854775802, -6, 18446744073709551609u, -86i8, 1.32")


def test_every_kind_of_value_and_call_gives_the_same_output_and_keeps_nothing(everything):
    outputs = []
    for mode in ("0", "all"):
        machine = new_machine(everything, mode, debugging=False)
        assert Launch(machine).run() == Ended(0)
        outputs.append(machine.world.console.output)
    assert outputs[0] == outputs[1]
    assert "[[1001], [1002, 1001], [1003, 1002, 1001]] - [20, 3, 2, 172, 0]" in outputs[0]
    calls = [("numbers", 7), ("texts", "ab"), ("shapes",), ("searches", 3), ("failures", 2)]
    calls += [("containers", 5), ("cells", 1000), ("bits", 300)]
    functions = [(routine_named(machine, name).plain, rest) for name, *rest in calls]
    check_nothing_is_kept(machine, lambda: [function(*inputs) for function, inputs in functions])


def view(tracer, level):
    call = tracer.activation(level)
    return tracer.stop.event, tracer.stop.depth, describe(call)


@pytest.mark.parametrize("goal", [None, "X = count(300, 0) + length(chain(50))"])
def test_the_same_moves_come_to_the_same_stops(goal, everything, tmp_path, monkeypatch):
    for name, value in {"TICK": 20, "FRAMES_KEPT": 30, "FRAMES_REGAINED": 5}.items():
        monkeypatch.setattr(monitor, name, value)
    program = load(write_program(tmp_path, LONG)) if goal else everything
    journeys = []
    for mode in ("0", "all"):
        tracer, chance, journey = new_tracer(program, mode, goal), random.Random(0), []
        tracer.resume()
        for _ in range(60):
            tracer.goto(chance.randint(1, tracer.last_event))
            level = chance.randrange(tracer.stop.depth)
            journey.append(view(tracer, level))
            is_finished = level == 0 and tracer.stop.port.is_final
            chance.choice([tracer.retry, tracer.retry if is_finished else tracer.finish])(level)
            journey.append(view(tracer, 0))
        assert is_native(tracer.activation()) == (mode == "all")
        journeys.append((journey, tracer.resume(), tracer.machine.world.console.output))
    assert journeys[0] == journeys[1]


@pytest.mark.filterwarnings("ignore::pytest.PytestUnhandledThreadExceptionWarning")
def test_compiling_goes_on_after_its_thread_has_died(tmp_path, monkeypatch):
    clauses = "main(!IO).\n:- func one = int.\none = 1.\n:- func two = int.\ntwo = 2.\n"
    machine = new_machine(load(write_program(tmp_path, clauses)), "1")
    compiler, built, faults = machine.native.tiers.compiler, [], [MemoryError()]

    def build(self, procedures):
        if faults:
            raise faults.pop()

    monkeypatch.setattr(Builder, "build", build)
    for name in "one", "two":
        routine = routine_named(machine, name)
        compiler.compile_later(routine, Variant.COUNTING, partial(built.append, name))
        compiler.wait()
    assert built == ["two"]
