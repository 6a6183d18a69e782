"""Long runs, in small: work is counted in events run and calls kept, never in seconds."""

import gc
from math import log2

import pytest

from mdd.hunt.dialogue import Bug, Question, Reply
from mdd.hunt.marks import Mark
from mdd.mercury.edt.recording.calls import Limits, Outcome, RecordedCall
from mdd.mercury.edt.recording.paged_rows import LongLoops
from mdd.mercury.edt.tree.fingerprints import Digests
from mdd.mercury.engine.runtime import monitor
from mdd.mercury.engine.runtime.signals import Abandon
from mdd.mercury.engine.values import inspection
from mdd.mercury.engine.values.inspection import TypedValue
from mdd.mercury.engine.values.layout import list_from
from mdd.search.steps import Strategy
from tests.hunting import asked, hunt_in

SHAPES = """:- import_module array, exception, int, list.
:- mutable(ticks, int, 0, ground, [untrailed]).
:- pred tick(int::in, int::out) is det.
tick(N, X) :- promise_pure (
    ( if N = 0 then X = 7
    else semipure get_ticks(T), impure set_ticks(T + 1), tick(N - 1, X), semipure get_ticks(Last),
        ( if Last > T then true else throw(Last) ) ) ).
:- pred sorted(int::in, int::out) is det.
sorted(N, det_head(sort(map(func(I) = 1000 + (I * 7919) mod N, 1 .. N)))).
:- pred stored(int::in, int::out) is det.
stored(N, lookup(fill(N - 1, set(init(N, 0), 0, 42)), 0)).
:- func fill(int::in, array(int)::array_di) = (array(int)::array_uo) is det.
fill(I, A) = ( if I = 0 then A else fill(I - 1, set(A, I, 42)) ).
:- pred chain(int::in, int::out) is det.
chain(N, X) :- ( if N = 0 then X = 7 else chain(N - 1, X), idle ).
:- pred loop(int::in, int::in, int::out) is det.
loop(N, X0, X) :- ( if N = 0 then X = X0 else loop(N - 1, X0, X) ).
:- pred doomed(int::in, int::out) is det.
doomed(N, X) :- ( if N = 0 then throw(N) else doomed(N - 1, X), idle ).
:- pred fib(int::in, int::out) is det.
fib(N, F) :- ( if N < 2 then F = 1 else fib(N - 1, A), fib(N - 2, B), F = A + B ).
:- pred there_and_back(int::in, int::out) is det.
there_and_back(N, X) :- loop(N, 42, X).
:- pred fold(int::in, int::out) is det.
fold(N, foldl(add, map(plus(1), 1 .. N), 0)).
:- func add(int, int) = int.
add(X, Sum) = Sum + X.
:- pred carried(int::in, int::out) is det.
carried(N, foldl(func(_, X) = X, 1 .. N, 42)).
:- pred picked(int::in, int::out) is det.
picked(N, foldl(func(X, _) = X, duplicate(N, 42), 0)).
:- pred idle is det.
idle.
"""
LIMITS = Limits(nodes=100, long_chain=1000)


class Odometer:
    """Counts the events that replays really run: those they pass, less those they skip."""

    def __init__(self, machine):
        self.events = 0
        restore = machine.restore
        self.at = machine.event_number

        def counting_restore(checkpoint):
            self.events += max(0, machine.event_number - self.at)
            restore(checkpoint)
            self.at = checkpoint.event

        machine.restore = counting_restore


def hunt_for(tmp_path, goal):
    hunt = hunt_in(tmp_path, SHAPES, goal)
    hunt.debuggee.limits = LIMITS
    return hunt, Odometer(hunt.debuggee.tracer.machine)


def bisect_to(search, size):
    while isinstance(question := search.state, Question):
        is_wrong = question.atom.arguments and question.atom.arguments[0].typed.value >= size
        search.answer(Reply.NO if is_wrong else Reply.YES)
    assert search.state.atom.arguments[0].typed.value == size


def kept(kind):
    gc.collect()
    return sum(type(each) is kind for each in gc.get_objects())


@pytest.mark.parametrize(
    "goal", ["chain(20000, _)", "loop(20000, 0, _)", "doomed(20000, _)", "tick(20000, _)"]
)
def test_a_chain_is_searched_in_a_few_runs(tmp_path, goal):
    hunt, odometer = hunt_for(tmp_path, goal)
    before = kept(RecordedCall)
    search = hunt.start(Strategy.DIVIDE_AND_QUERY)
    bisect_to(search, 14_321)
    assert len(search.history) <= log2(20_000) + 4
    assert odometer.events < 4 * hunt.debuggee.tracer.stop.event
    assert kept(RecordedCall) - before < 3000


def test_little_of_a_long_chain_is_recorded_before_it_is_surveyed(tmp_path):
    hunt = hunt_in(tmp_path, SHAPES, "loop(9000, 0, _)")
    hunt.debuggee.limits = Limits().recording(10_000)
    before = kept(RecordedCall)
    search = hunt.start(Strategy.DIVIDE_AND_QUERY)
    bisect_to(search, 4321)
    assert kept(RecordedCall) - before < 2000


def test_a_loop_whose_frames_are_dropped_is_searched_in_a_few_runs(tmp_path, monkeypatch):
    monkeypatch.setattr(monitor, "FRAMES_KEPT", 100)
    monkeypatch.setattr(monitor, "TICK", 500)
    hunt, odometer = hunt_for(tmp_path, "loop(20000, 0, _)")
    bisect_to(hunt.start(Strategy.DIVIDE_AND_QUERY), 4321)
    assert odometer.events < 4 * hunt.debuggee.tracer.stop.event


def test_a_bushy_tree_is_searched_in_little_more_than_one_run(tmp_path):
    hunt, odometer = hunt_for(tmp_path, "fib(22, _)")
    bisect_to(hunt.start(Strategy.DIVIDE_AND_QUERY), 2)
    assert odometer.events < 1.5 * hunt.debuggee.tracer.stop.event


@pytest.mark.parametrize(
    ("goal", "origin"),
    [("chain(6000, _)", "7"), ("tick(6000, _)", "7"), ("there_and_back(6000, _)", "42")],
)
def test_a_value_is_tracked_along_a_chain_in_a_few_runs(tmp_path, goal, origin):
    hunt, odometer = hunt_for(tmp_path, goal)
    search = hunt.start()
    search.answer(Mark(2))
    assert search.origin.span.text == origin
    assert len(search.origin.chain) + search.origin.omitted > 6000
    assert odometer.events < 7 * hunt.debuggee.tracer.stop.event


def test_widening_climbs_a_chain_without_running_it_again_and_again(tmp_path):
    hunt, odometer = hunt_for(tmp_path, "there_and_back(3000, _)")
    events = hunt.debuggee.tracer.stop.event
    hunt.debuggee.tracer.goto(events - 3001)
    search = hunt.start()
    assert asked(search.state) == "loop(0, 42, 42)"
    odometer.events = 0
    assert asked(search.answer(Mark(2))) == "there_and_back(3000, 42)"
    assert odometer.events < 5 * events


def test_the_calls_of_a_long_fold_are_found_only_as_they_are_needed(tmp_path):
    hunt, _ = hunt_for(tmp_path, "fold(5000, _)")
    before = kept(RecordedCall)
    search = hunt.start()
    assert kept(RecordedCall) - before < 500
    assert search.answer(Reply.NO).steps.total == 5000
    assert search.answer(Reply.NO).steps.last == 2500
    assert search.answer(Reply.YES).steps.first == 2501
    assert kept(RecordedCall) - before < 1000
    search.answer(Mark(2, asserts=False))
    assert search.origin.span.text == "Sum + X"


@pytest.mark.parametrize("goal", ["carried(390, _)", "picked(390, _)", "picked(1200, _)"])
def test_a_value_is_tracked_through_a_long_fold_in_a_few_runs(tmp_path, goal):
    hunt, odometer = hunt_for(tmp_path, goal)
    search = hunt.start()
    search.answer(Mark(2))
    assert search.origin.span.text == "42"
    assert odometer.events < 15 * hunt.debuggee.tracer.stop.event


def test_an_interrupted_search_is_back_at_its_question(tmp_path):
    hunt, _ = hunt_for(tmp_path, "chain(50000, _)")
    search, machine = hunt.start(Strategy.DIVIDE_AND_QUERY), hunt.debuggee.tracer.machine
    machine.on_progress = lambda event: machine.interrupt()
    with pytest.raises(Abandon):
        search.answer(Reply.NO)
    assert (asked(search.state), search.state.default) == ("chain(50000, 7)", Reply.NO)
    assert not search.history
    machine.on_progress = None
    bisect_to(search, 123)
    assert isinstance(search.state, Bug)


def test_the_tails_of_a_long_list_are_digested_without_walking_it_again(tmp_path, monkeypatch):
    types = hunt_in(tmp_path, SHAPES, "idle").debuggee.tracer.machine.types
    type_ = types.named("list", "list", types.named("builtin", "int"))
    walked = []
    monkeypatch.setattr(
        "mdd.mercury.edt.tree.fingerprints.decompose",
        lambda typed: walked.append(None) or inspection.decompose(typed),
    )
    digests, tail, seen = Digests(), list_from([0] * 3000), set()
    while tail:
        seen.add(digests.of(TypedValue(tail, type_)).digest)
        tail = tail[1]
    assert len(seen) == 3000
    assert len(walked) < 20 * 3000
    assert Digests().of(TypedValue(list_from([0] * 1500), type_)).digest in seen


def test_a_short_bushy_run_is_recorded_in_small_pieces(tmp_path):
    hunt = hunt_in(tmp_path, SHAPES, "fib(20, _)")
    before = kept(RecordedCall)
    search = hunt.start(Strategy.DIVIDE_AND_QUERY)
    bisect_to(search, 2)
    assert kept(RecordedCall) - before < 2 * Limits().few_nodes


def test_a_chain_is_recorded_in_full_pieces_after_the_first(tmp_path):
    hunt = hunt_in(tmp_path, SHAPES, "loop(9000, 0, _)")
    hunt.debuggee.limits = Limits(long_chain=100_000)  # So that it is not surveyed instead.
    search = hunt.start(Strategy.DIVIDE_AND_QUERY)
    bisect_to(search, 5)
    assert search.subject.trace.replays == 2


def test_an_element_is_tracked_past_a_long_sort_without_recording_it_all(tmp_path, monkeypatch):
    """The origin is a step of a long `map`, and each halving on the way to it reads a page."""
    read, pages_read = LongLoops.read, []

    def counting_read(loops, library, kind, pages):
        pages_read.append(len(pages))
        read(loops, library, kind, pages)

    monkeypatch.setattr(LongLoops, "read", counting_read)
    search = hunt_in(tmp_path, SHAPES, "sorted(5000, _)").start()
    assert asked(search.answer(Mark(2))).endswith("(5000, 5000, 1000)")
    assert search.origin.span.text == "1000 + (I * 7919) mod N"
    assert search.subject.trace.replays - len(pages_read) < 10
    assert sum(pages_read) < log2(5000)


def test_an_element_is_tracked_past_updates_of_others_without_recording_them(tmp_path):
    search = hunt_in(tmp_path, SHAPES, "stored(500, _)").start()
    search.answer(Mark(2))
    assert search.origin.span.source.text[: search.origin.span.end].endswith("0), 0, 42")
    assert search.subject.trace.replays < 10


def test_the_solutions_of_a_call_count_against_the_budget(tmp_path):
    clauses = """:- import_module int, list.
    :- pred none is semidet.
    none :- any(X), X < 0.
    :- pred any(int::out) is nondet.
    any(X) :- member(X, 1 .. 5000).
    :- pred top(int::out) is det.
    top(X) :- ( if none then X = 1 else X = 0 ).
    """
    hunt = hunt_in(tmp_path, clauses, "top(_)")
    before = kept(Outcome)
    search = hunt.start()
    assert asked(search.state) == "top(0)"
    assert kept(Outcome) - before < 2 * Limits().few_nodes
