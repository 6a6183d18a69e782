"""A thread that needs another to run meanwhile is stopped, at its line."""

import pytest

from mdd.mercury.engine.primitives import thread_
from tests.running import output_of, write_program

PROGRAM = """:- import_module bool, int, maybe, thread, thread.mvar, thread.semaphore.
main(!IO) :-
    mvar.init(Box, !IO), semaphore.init(Gate, !IO),
    spawn(worker(0, Box, Gate), !IO),
    mvar.put(Box, 1, !IO), semaphore.signal(Gate, !IO).

:- pred worker(int::in, mvar(int)::in, semaphore::in, io::di, io::uo) is cc_multi.
worker(Round, Box, Gate, !IO) :-
    {look},
    cc_multi_equal(Round + 1, Next),
    ( if {is_done} then io.print(Next, !IO) else worker(Next, Box, Gate, !IO) ).
"""


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.setattr(thread_, "MOST_POLLS", 100)
    return lambda look, is_done: output_of(
        write_program(tmp_path, PROGRAM.format(look=look, is_done=is_done), determinism="cc_multi")
    )


@pytest.mark.parametrize(
    ("look", "is_done", "said"),
    [
        ("mvar.take(Box, Found, !IO)", "Found = 1", "`mvar.take' would wait"),
        ("mvar.try_take(Box, Found, !IO)", "Found = yes(_)", "`mvar.try_take' is in a loop"),
        ("semaphore.try_wait(Gate, Found, !IO)", "Found = yes", "`semaphore.try_wait' is in a"),
        ("thread.yield(!IO)", "Round < 0", "`thread.yield' is in a loop"),
    ],
)
def test_the_call_that_waits_is_named(run, look, is_done, said):
    assert f"sample.m:14:5: error: this call of {said}" in run(look, is_done)


def test_a_loop_that_gives_up_is_left_alone(run):
    assert run("mvar.try_take(Box, _, !IO)", "Next = 99") == "99"


def test_a_loop_that_finds_something_is_left_alone(run):
    assert run("mvar.put(Box, 0, !IO), yield(!IO), mvar.take(Box, _, !IO)", "Next = 500") == "500"
