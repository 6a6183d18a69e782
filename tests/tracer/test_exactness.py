"""Looking at a stopped program, or retrying a call, changes nothing about its run."""

import pytest

from mdd.mercury.engine.runtime.console import MemoryConsole, World
from mdd.mercury.engine.views import term_of
from mdd.mercury.tracer.evaluation import Evaluator
from mdd.mercury.tracer.tracer import Ended, Tracer, TracerError
from mdd.terms.printing import flat
from tests.running import load, trace, write_program

NOISY = """:- import_module exception, int, list, string.
main(!IO) :- io.print_line(noisy(1), !IO), io.read_line_as_string(L, !IO), io.print_line(L, !IO).
:- func noisy(int) = int.
noisy(N) = N + 1 :-
    trace [io(!IO)] (io.output_stream(S, !IO), io.format(S, "noisy %d\\n", [i(N)], !IO)).
:- func nosy = int.
nosy = 1 :- trace [io(!IO)] io.read_line_as_string(_, !IO).
"""
PARTIAL = """:- import_module int.
main(!IO) :- P = pair(1, _), fill(P), io.print_line(P, !IO).
:- type pair ---> pair(int, int).
:- pred fill(pair::(bound(pair(ground, free)) >> ground)) is det.
fill(P) :- P = pair(A, _), ( if A > 0 then P = pair(_, A + 1) else P = pair(_, 0) ).
"""


def test_the_trace_goals_of_a_query_leave_the_run_alone(tmp_path):
    tracer = trace(write_program(tmp_path, NOISY), stdin="in\n")
    evaluator = Evaluator(tracer.machine)
    for _ in range(2):
        assert evaluator.value("noisy(7)", None).value == 8
        with pytest.raises(TracerError, match="only the program's own run may do I/O"):
            evaluator.value("nosy", None)
        tracer.resume()
        assert tracer.machine.world.console.output == 'noisy 1\n2\nok("in\\n")\n'
        tracer.goto(1)


def test_a_large_exception_of_a_query_is_cut_short(tmp_path):
    tracer = trace(write_program(tmp_path, NOISY))
    with pytest.raises(TracerError, match=r"It throws \[1, 2, .{,999}\]$"):
        Evaluator(tracer.machine).solve("throw(1 .. 10000)", None)


def test_a_retried_call_gets_its_partly_built_term_as_it_was(tmp_path):
    tracer = trace(write_program(tmp_path, PARTIAL))
    seen = []
    for move in (tracer.step, tracer.finish, tracer.retry, tracer.finish):
        move()
        seen.append(flat(term_of(tracer.activation().arguments()[0])))
    assert seen == ["pair(1, _)", "pair(1, 2)"] * 2


def test_a_query_that_needs_an_unbound_part_is_refused(tmp_path):
    tracer = trace(write_program(tmp_path, PARTIAL))
    tracer.step()
    with pytest.raises(TracerError, match="not bound yet"):
        Evaluator(tracer.machine).solve("P = pair(_, B), C = B + 1", tracer.activation())


def test_a_program_whose_initialiser_throws_stays_ended(tmp_path):
    clauses = """:- import_module exception.
main(!IO).
:- initialise begin/2.
:- pred begin(io::di, io::uo) is det.
begin(!IO) :- throw("early").
"""
    tracer = Tracer(load(write_program(tmp_path, clauses)), World(MemoryConsole(), "sample"))
    for state in (tracer.start(), tracer.step_back()):
        assert isinstance(state, Ended)
        assert state.thrown.value == "early"
    tracer.close()
