"""Destructive update changes neither what an earlier event shows nor what a retry sees."""

import random
from pathlib import Path

import pytest

from mdd.mercury.engine.runtime.arrays import PersistentArray, updated_from
from mdd.mercury.engine.values.writing import write_term
from tests.running import trace, write_program

PROGRAMS = Path(__file__).parent / "programs"

COUNTING = """
:- import_module array, bitmap, bool, int, lazy, store.

main(!IO) :-
    new_mutvar(0, Total, !IO),
    Step = delay(((func) = 10)),
    count(Total, Step, array.init(3, 0), Array, bitmap.init(3, no), Bits, !IO),
    get_mutvar(Total, Sum, !IO),
    print_line({Array, Bits, Sum}, !IO).

:- pred count(io_mutvar(int)::in, lazy(int)::in, array(int)::array_di, array(int)::array_uo,
    bitmap::bitmap_di, bitmap::bitmap_uo, io::di, io::uo) is det.

count(Total, Step, !Array, !Bits, !IO) :-
    !Array ^ elem(1) := !.Array ^ elem(1) + 1,
    flip(2, !Bits),
    get_mutvar(Total, Sum, !IO),
    set_mutvar(Total, Sum + force(Step), !IO).
"""


def run_to_end(tracer):
    while hasattr(tracer.state, "stack"):
        tracer.resume()
    return tracer.machine.world.console.output


def at_exit_of_count(tmp_path):
    tracer = trace(write_program(tmp_path, COUNTING))
    tracer.step()
    return tracer, tracer.finish()


def test_an_exit_shows_the_inputs_as_they_were_at_the_call(tmp_path):
    _, stop = at_exit_of_count(tmp_path)
    shown = [write_term(*argument) for argument in stop.stack[0].arguments()[2:6]]
    assert shown == ["array([0, 0, 0])", "array([0, 1, 0])", '"<3:00>"', '"<3:20>"']


def test_a_retry_repeats_no_update_and_the_same_events(tmp_path):
    tracer, first_exit = at_exit_of_count(tmp_path)
    event = first_exit.event
    for _ in range(3):
        tracer.retry()
        assert tracer.finish().event == event
    assert run_to_end(tracer) == '{array([0, 1, 0]), "<3:20>", 10}\n'


@pytest.mark.parametrize("name", ["updates_in_place", "old_versions", "random_numbers"])
def test_a_program_prints_the_same_under_the_debugger_though_run_twice(name):
    tracer = trace(PROGRAMS / f"{name}.m")
    tracer.finish()
    tracer.retry()
    assert run_to_end(tracer) == (PROGRAMS / f"{name}.exp").read_text(encoding="utf-8")


@pytest.mark.parametrize("seed", range(5))
def test_every_version_of_a_persistent_array_keeps_its_elements(seed):
    choose = random.Random(seed)
    versions = [(PersistentArray([0] * 40), [0] * 40)]
    for step in range(1, 400):
        array, model = choose.choice(versions)
        start, values = choose.randrange(35), [step] * choose.choice([1, 1, 2, 5])
        expected = [*model[:start], *values, *model[start + len(values) :]]
        versions.append((updated_from(array, start, values), expected))
        array, model = choose.choice(versions)
        assert list(array) == model


def test_a_long_history_can_be_walked_and_dropped():
    oldest = newest = PersistentArray([0])
    for value in range(1, 300_001):
        newest = newest.updated(0, value)
    assert (oldest[0], newest[0]) == (0, 300_000)
    del oldest
    assert newest[0] == 300_000
