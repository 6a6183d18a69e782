"""Moving forwards and back gives the same events, whatever the route."""

import random

import pytest

from mdd.base.cpython.threads import DEFAULT_DEPTH_LIMIT, allow_depth
from mdd.mercury.engine.runtime import monitor
from mdd.mercury.engine.runtime.events import Port
from mdd.mercury.engine.views import term_of
from mdd.mercury.tracer.naming import values_in
from mdd.mercury.tracer.tracer import Ended, Reason, Stop, TracerError
from mdd.terms.printing import flat
from tests.running import trace, write_program

MIXED = """:- import_module array, exception, int, list, solutions, store, string.
:- mutable(total, int, 0, ground, [untrailed, attach_to_io_state]).
main(!IO) :-
    io.read_line_as_string(Line, !IO),
    io.open_append("log.txt", Opened, !IO),
    ( if Opened = ok(F) then io.print_line(F, Line, !IO), io.close_output(F, !IO) else true ),
    solutions(small, Ns),
    fill(Ns, array.init(4, 0), Array),
    list.foldl(add, Ns, !IO),
    try(risky(3), Result),
    get_total(Total, !IO),
    io.print_line({Array, Total, Result}, !IO).
:- pred small(int::out) is nondet.
small(N) :- pick(A), pick(B), not A = B, N = A + B.
:- pred pick(int::out) is multi.
pick(0). pick(1). pick(2).
:- pred fill(list(int)::in, array(int)::array_di, array(int)::array_uo) is det.
fill([], !A).
fill([N | Ns], !A) :- array.set(N, N + !.A ^ elem(N - 1), !A), fill(Ns, !A).
:- pred add(int::in, io::di, io::uo) is det.
add(N, !IO) :- get_total(T, !IO), set_total(T + N, !IO), io.write_int(T, !IO).
:- pred risky(int::in, int::out) is det.
risky(N, R) :- ( if N = 0 then throw("bottom") else risky(N - 1, R) ).
"""
MIXED_OUTPUT = '013{array([0, 1, 3, 6]), 6, exception(univ_cons("bottom"))}\n'

LOOP = """:- import_module exception, int.
main(!IO) :- loop(400, 0, S), io.print_line(S, !IO), try(fall(300), R), io.print_line(R, !IO).
:- pred loop(int::in, int::in, int::out) is det.
loop(N, S0, S) :- ( if N = 0 then S = S0 else loop(N - 1, plus_one(S0), S) ).
:- func plus_one(int) = int.
plus_one(N) = N + 1.
:- pred fall(int::in, int::out) is det.
fall(N, R) :- ( if N = 0 then throw("bottom") else fall(N - 1, R) ).
"""

TABLES = """:- import_module exception, int, lazy, list, solutions.
:- mutable(count, int, 0, ground, [untrailed, attach_to_io_state]).
:- initialise tick/2.
:- finalise tick/2.
main(!IO) :-
    tick(!IO), solutions(reach(1), Ns), try(bad(2), First), try(bad(2), Second),
    Later = delay((func) = fib(5)),
    io.print({fib(3), force(Later) + force(Later), Ns}, !IO),
    ( if First = Second then tick(!IO) else true ).
:- pred tick(io::di, io::uo) is det.
tick(!IO) :- get_count(N, !IO), set_count(N + 1, !IO), io.write_int(N, !IO).
:- func fib(int) = int.
:- pragma memo(fib/1).
fib(N) = ( if N < 2 then N else fib(N - 1) + fib(N - 2) ).
:- pred bad(int::in, int::out) is det.
:- pragma memo(bad/2).
bad(N, R) :- ( if N = 0 then throw(N) else bad(N - 1, R) ).
:- pred reach(int::in, int::out) is nondet.
:- pragma minimal_model(reach/2).
reach(X, Z) :- reach(X, Y), edge(Y, Z).
reach(X, Y) :- edge(X, Y).
:- pred edge(int::in, int::out) is nondet.
edge(1, 2). edge(2, 1). edge(2, 3).
"""


def view(tracer, level=0):
    call = tracer.activation(level)
    values = [(each.name, flat(term_of(each.value))) for each in values_in(call)]
    return (
        call.routine.head.predicate.symbol.name,
        call.call_number,
        call.site.port,
        call.depth,
        values,
    )


def every_event(tracer):
    views = {}
    while isinstance(tracer.state, Stop):
        views[tracer.state.event] = [view(tracer, level) for level in {0, tracer.state.depth // 2}]
        tracer.step()
    return views


def wander(tracer, views, seed, moves):
    generator = random.Random(seed)
    for _ in range(moves):
        stop, choice = tracer.stop, generator.randrange(4)
        level = generator.randrange(stop.depth)
        if choice == 0:
            call = view(tracer, level)[1]
            assert (tracer.retry(level).port, view(tracer)[1]) == (Port.CALL, call)
        elif choice == 1 and (level or not stop.port.is_final):
            call = view(tracer, level)[1]
            assert tracer.finish(level).port.is_final
            assert view(tracer)[1] == call
        else:
            wanted = generator.randint(1, len(views))
            assert tracer.goto(wanted).event == wanted
        seen = [view(tracer, level) for level in {0, tracer.stop.depth // 2}]
        assert seen == views[tracer.stop.event]


@pytest.mark.parametrize("seed", range(5))
def test_any_route_sees_the_same_events_and_repeats_no_effect(seed, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    path = write_program(tmp_path, MIXED, determinism="cc_multi")
    views = every_event(trace(path, stdin="one\ntwo\n"))
    (tmp_path / "log.txt").unlink()
    tracer = trace(path, stdin="one\ntwo\n")
    wander(tracer, views, seed, 60)
    assert tracer.resume() == Ended(0)
    assert tracer.machine.world.console.output == MIXED_OUTPUT
    assert tracer.machine.world.console.read_line() == "two\n"
    assert (tmp_path / "log.txt").read_text() == 'ok("one\\n")\n'


@pytest.mark.parametrize("seed", range(3))
def test_frames_dropped_from_a_long_loop_come_back(seed, tmp_path, monkeypatch):
    path = write_program(tmp_path, LOOP, determinism="cc_multi")
    views = every_event(trace(path))
    monkeypatch.setattr(monitor, "TICK", 20)
    monkeypatch.setattr(monitor, "FRAMES_KEPT", 30)
    monkeypatch.setattr(monitor, "FRAMES_REGAINED", 5)
    tracer = trace(path)
    stop = tracer.goto(1500)
    assert sum(call.dropped_from is not None for call in stop.stack) > 200
    assert [count for _, count in stop.stack.runs()][-2:] == [stop.depth - 2, 1]
    wander(tracer, views, seed, 40)
    assert tracer.resume() == Ended(0)
    assert tracer.last_event == len(views)


@pytest.mark.parametrize(
    ("goal", "output"), [(None, "01{2, 10, [1, 2, 3]}23"), ("reach(1, X), Y = fib(X + 2)", "01")]
)
def test_tables_initialisers_and_finalisers_are_exact_on_any_route(goal, output, tmp_path):
    path = write_program(tmp_path, TABLES, determinism="cc_multi")
    tracer = trace(path, goal=goal)
    views = every_event(tracer)
    tracer.goto(1)
    wander(tracer, views, 0, 60)
    assert tracer.resume() == Ended(0)
    assert tracer.machine.world.console.output == output


def test_next_passes_over_calls(tmp_path):
    tracer = trace(write_program(tmp_path, LOOP, determinism="cc_multi"))
    tracer.step()
    ports = [tracer.next().port for _ in range(3)]
    assert ports == [Port.CONDITION, Port.ELSE, Port.EXIT]
    assert tracer.stop.depth == 2


def test_the_program_can_wait_at_its_last_event(tmp_path):
    for goal in (None, "loop(3, 0, S)"):
        tracer = trace(write_program(tmp_path, LOOP, determinism="cc_multi"), goal=goal)
        tracer.stops_at_last_event = True
        stop = tracer.resume()
        assert (stop.reason, stop.port, stop.depth) == (Reason.LAST_EVENT, Port.EXIT, 1)
        assert tracer.resume() == Ended(0)
        assert tracer.step_back().event == tracer.last_event
        with pytest.raises(TracerError, match="already finished"):
            tracer.finish()


def test_breakpoints_forwards_and_backwards(tmp_path):
    path = write_program(tmp_path, LOOP, determinism="cc_multi")
    tracer = trace(path)
    point = tracer.breakpoints.add_line(str(path), 11, [Port.CALL])
    point.condition = lambda call: call.inputs[0] % 100 == 0
    assert [tracer.resume().stack[0].inputs for _ in range(3)] == [(0,), (100,), (200,)]
    assert tracer.resume_backwards().stack[0].inputs == (100,)
    point.is_enabled = False
    assert tracer.resume_backwards().event == 1
    assert tracer.to_exception().thrown.value == "bottom"


def test_runaway_recursion_stops_with_its_stack(tmp_path):
    clauses = """:- import_module int.
main(!IO) :- io.print(up(0), !IO).
:- func up(int) = int.
up(N) = 1 + up(N + 1).
"""
    try:
        stop = trace(write_program(tmp_path, clauses), depth_limit=20_000).resume()
    finally:
        allow_depth(DEFAULT_DEPTH_LIMIT)
    assert stop.reason is Reason.TOO_DEEP
    assert stop.depth > 20_000
    assert stop.stack[0].inputs == (stop.depth - 2,)


def test_an_interrupt_stops_the_program_at_its_next_event(tmp_path):
    tracer = trace(write_program(tmp_path, LOOP, determinism="cc_multi"))
    point = tracer.breakpoints.add_line(str(tmp_path / "sample.m"), 11, [Port.EXIT])

    def interrupt(event, call):
        point.is_enabled = False
        tracer.refresh_breakpoints()
        tracer.interrupt()

    point.action = interrupt
    stop = tracer.resume()
    assert (stop.reason, stop.event) == (Reason.INTERRUPTED, 6)


def test_an_endless_loop_can_be_interrupted(tmp_path):
    clauses = """:- import_module int.
main(!IO) :- spin(0, !IO).
:- pred spin(int::in, io::di, io::uo) is det.
spin(N, !IO) :- spin(N + 1, !IO).
"""
    tracer = trace(write_program(tmp_path, clauses))
    tracer.machine.on_progress = lambda event: event > 150_000 and tracer.interrupt()
    stop = tracer.resume()
    assert stop.reason is Reason.INTERRUPTED
    assert stop.stack[0].inputs[0] == stop.depth - 2 == stop.event - 2
    tracer.close()


def test_a_comparison_is_the_caller_of_the_users_equality(tmp_path):
    clauses = """:- type t ---> t(int) where equality is same.
:- pred same(t::in, t::in) is semidet.
same(_, _) :- semidet_true.
:- pred alike(T::in, T::in) is semidet.
alike(X, Y) :-
    X = Y.
main(!IO) :- ( if alike({t(1)}, {t(2)}) then io.nl(!IO) else true ).
"""
    stop = trace(write_program(tmp_path, clauses)).goto(4)
    assert [call.site.span.line for call in stop.stack] == [8, 11, 12]
    assert [flat(term_of(each.value)) for each in values_in(stop.stack[1])] == [
        "{ t(1) }",
        "{ t(2) }",
    ]
