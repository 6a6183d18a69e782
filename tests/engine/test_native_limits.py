"""Native code at great depth and at the limits, and how a run comes to use it."""

import threading

import pytest

from mdd.base.cpython import threads
from mdd.base.cpython.memory import MemoryLimit
from mdd.mercury.engine.launch import Launch
from mdd.mercury.engine.native import building, tiers
from mdd.mercury.tracer.tracer import Reason
from tests.engine.native_running import (
    is_native,
    needs_compiler,
    new_machine,
    new_tracer,
    quick_and_strict_compiler,  # noqa: F401
    routine_named,
)
from tests.engine.native_samples import LONG
from tests.running import load, write_program


@pytest.fixture
def program(tmp_path):
    """In a folder of its own, since the cache remembers what was hot in a program's runs."""
    return load(write_program(tmp_path, LONG))


@pytest.fixture(autouse=True)
def usual_depth():
    yield
    threads.allow_depth(threads.DEFAULT_DEPTH_LIMIT)


@pytest.fixture
def eager(monkeypatch):
    for name in ("_LOOKS_IN_CACHE_AFTER", "_COMPILES_AFTER", "_ADVISES_AFTER"):
        monkeypatch.setattr(tiers, name, 0)


def answer(machine, goal):
    """The value of X, or why the run ended."""
    found = []
    ended = Launch(machine, machine.program.goal(goal), found.append).run()
    return ended.message or found[0]["X"].value


def is_compiled(machine, name):
    routine = routine_named(machine, name)
    cells = [
        p.cell.cell_contents for p in machine.native.tiers._probes.values() if p.routine is routine
    ]
    return any("enter_native_code" in repr(cell) for cell in cells)


@needs_compiler
@pytest.mark.parametrize(
    ("goal", "expected"),
    [
        ("X = depth(2000000)", 2_000_000),
        ("( if nested(1000000, leaf) = nested(1000000, leaf) then X = 1 else X = 0 )", 1),
        ("( if below(500000, Y), Y > 0 then X = 1 else X = 0 )", 1),
        ("X = through_python(3000)", 3000),
    ],
)
def test_deep_calls_terms_and_searches(program, goal, expected):
    assert answer(new_machine(program, "all", debugging=False), goal) == expected


@needs_compiler
def test_loops_take_no_stack_and_other_recursion_meets_the_limit(program):
    machine = new_machine(program, "all", debugging=False, depth_limit=1000)
    assert answer(machine, "X = count(600000, 0) + length(chain(600000))") == 180_000_900_000
    assert "passed its limit of 1,000 calls" in answer(machine, "X = depth(-1)")


@needs_compiler
def test_the_debugger_stops_at_the_limit_with_the_stack_to_read(program):
    tracer = new_tracer(program, "all", "X = depth(-1)", depth_limit=30_000)
    stop = tracer.resume()
    assert stop.reason is Reason.TOO_DEEP
    assert 29_000 < stop.depth < 50_000
    assert is_native(tracer.activation(stop.depth - 1))
    assert tracer.activation(stop.depth - 8).inputs == (-8,)
    assert tracer.retry(stop.depth - 2).depth == 2
    tracer.close()


@needs_compiler
def test_the_limit_on_memory_ends_a_native_loop(program):
    machine = new_machine(program, "all", debugging=False)
    machine.memory_limit = MemoryLimit(1)
    assert "run out of memory" in answer(machine, "X = for_ever(0)")


@needs_compiler
def test_a_loop_that_is_running_is_compiled_and_can_be_paused_and_gone_back_over(program, eager):
    tracer = new_tracer(program, "1", "X = for_ever(0)")
    for _ in range(600):
        threading.Timer(0.1, tracer.interrupt).start()
        assert tracer.resume().reason is Reason.INTERRUPTED
        if is_native(tracer.activation()) and tracer.stop.depth > 200_000:
            break
    assert is_native(tracer.activation())
    event, depth = tracer.stop.event, tracer.stop.depth
    assert depth == (event + 2) // 3
    for level in (0, 1, depth // 2, depth - 1):
        call = tracer.activation(level)
        assert (call.call_number, call.inputs) == (depth - level, ((depth - level - 1) % 1000,))
    assert tracer.goto(event - 3000).depth == depth - 1000
    tracer.close()


@needs_compiler
def test_a_list_that_python_began_is_finished_by_native_code(program, eager):
    first = new_machine(program, "1", debugging=False)
    answer(first, "X = length(chain(5000))")
    first.native.tiers.settle()
    second = new_machine(program, "1", debugging=False)
    assert answer(second, "( if chain(5000) = reverse(1 .. 5000) then X = 1 else X = 0 )") == 1
    assert is_compiled(second, "chain")
    assert not is_compiled(second, "depth")


@needs_compiler
def test_what_was_hot_is_native_from_its_first_call_in_the_next_run(program, eager):
    first = new_tracer(program, "1", "X = depth(5000)")
    first.resume()
    first.machine.native.tiers.settle()
    second = new_tracer(program, "1", "X = depth(3)")
    second.goto(5)
    assert is_native(second.activation())
    second.close()


@needs_compiler
def test_what_was_hot_only_early_in_a_long_run_is_compiled_too(program, monkeypatch):
    monkeypatch.setattr(tiers, "_LOOKS_IN_CACHE_AFTER", 0)
    monkeypatch.setattr(tiers, "_COMPILES_AFTER", 1000)
    first = new_machine(program, "1", debugging=False)
    assert answer(first, "X = depth(5000)") == 5000
    monkeypatch.setattr(tiers, "_COMPILES_AFTER", 0)
    assert answer(first, "X = count(5000, 0)") == 12_502_500
    first.native.tiers.settle()
    second = new_machine(program, "1", debugging=False)
    assert answer(second, "X = depth(3)") == 3
    assert is_compiled(second, "depth")


def test_a_short_run_neither_writes_nor_loads_any_c(program, monkeypatch):
    monkeypatch.delenv("MDD_NATIVE")
    machine = new_machine(program, tiers.Mode.chosen().value, debugging=False)
    assert machine.native.tiers.mode is tiers.Mode.WHEN_HOT
    assert answer(machine, "X = count(1000, 0)") == 500_500
    assert machine.native.tiers._compiler is None


@pytest.mark.parametrize("compiler", ["no-such-compiler", "false"])
def test_without_a_compiler_a_long_run_says_so_once(program, eager, monkeypatch, compiler):
    monkeypatch.setenv("CC", compiler)
    machine, advice = new_machine(program, "1", debugging=False), []
    machine.native.tiers.on_advice = advice.append
    for _ in range(2):
        assert answer(machine, "X = count(5000, 0) + depth(5000)") == 12_507_500
        machine.native.tiers.settle()
    assert len(advice) == building.is_possible()
    assert all("with a C compiler" in text for text in advice)
