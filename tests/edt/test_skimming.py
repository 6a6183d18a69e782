"""A skim leads through the very calls that tracking in the trace does, with far less recorded."""

import os
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from mdd.hunt.dialogue import Question, Reply
from mdd.hunt.marks import Mark, Part
from mdd.mercury.edt.recording.calls import Limits
from mdd.mercury.edt.recording.recorder import Recorder
from mdd.mercury.edt.tracking import skimming
from mdd.mercury.edt.tracking.passages import ENDS_OF_CHAIN
from mdd.mercury.edt.tracking.tracker import Tracker
from mdd.mercury.engine.runtime import monitor
from mdd.search.steps import Strategy
from mdd.search.tree import Link, Role
from tests.edt.random_flows import random_flow, random_recursion
from tests.edt.wandering import FULL, hunt_with, random_path
from tests.hunting import asked, hunt_in

NEVER = 10**9
SEEDS = int(os.environ.get("MDD_SEEDS", 6))


def followed(tracer, limits, mark):
    """Every link, the origin, and how many of the links were skimmed."""
    trace = hunt_with(tracer, limits).start().subject.trace
    tracker, links, skimmed = Tracker(trace, trace.start, mark), [], 0

    def follow():
        nonlocal skimmed
        for part in tracker.links:
            skimmed += 0 if isinstance(part, Link) else len(part)
            links.extend([part] if isinstance(part, Link) else part)
        return tracker.finish()

    origin = tracer.machine.hosting_replays(follow)
    chain = [(k.node.call.start[:3], k.node.end[:3], k.role, k.changes is None) for k in links]
    return chain, origin, skimmed


def calls_recorded(monkeypatch):
    """A list that grows by one for each."""
    once, recorded = Recorder._once, []
    monkeypatch.setattr(Recorder, "_once", lambda *given: recorded.append(0) or once(*given))
    return recorded


def marks_of(question, random):
    if question.exception is not None:
        return [Mark(1, random_path(question.exception, random), part=Part.EXCEPTION)]
    arguments = question.atom.arguments
    numbers = [len(arguments), len(arguments), random.randint(1, len(arguments))]
    return [Mark(number, random_path(arguments[number - 1], random)) for number in numbers]


def test_a_skim_gives_the_same_links_and_origin(tmp_path, monkeypatch):
    """No call of a fold is kept as a landmark. A later replay would take its result from an
    earlier one, and the step would then not be passed over as having changed nothing."""
    monkeypatch.setattr(skimming, "STRETCH", ENDS_OF_CHAIN)
    monkeypatch.setattr(Limits, "worth_keeping", 20)
    monkeypatch.setattr(skimming, "may_leap", lambda *place: False)
    links = skimmed = 0
    for seed in range(SEEDS):
        random = Random(seed)
        tracer = hunt_in(tmp_path, random_flow(seed), "top(70, _)").debuggee.tracer
        last = tracer.stop.event
        for event in last, random.randrange(1, last):
            if not tracer.goto(event).port.is_final:
                tracer.finish()
            question = hunt_with(tracer, Limits()).start().state
            for mark in marks_of(question, random) if question.atom.arguments else ():
                nodes = random.choice([3, 20, 100, 700])
                limits = Limits(nodes, random.choice([8, 40, NEVER]), nodes, random.choice([0, 5]))
                chain, origin, count = followed(tracer, limits, mark)
                plain = followed(tracer, replace(limits, unskimmed=NEVER), mark)
                assert (chain, origin, 0) == plain, (seed, event, mark, limits)
                links, skimmed = links + len(chain), skimmed + count
        tracer.close()
    assert skimmed > links / 2 > 30 * SEEDS


def test_a_leap_gives_the_same_origin_and_some_of_the_same_links(tmp_path, monkeypatch):
    monkeypatch.setattr(skimming, "STRETCH", ENDS_OF_CHAIN)
    monkeypatch.setattr(monitor, "TICK", 100)
    leapt = Counter()
    for seed in range(SEEDS):
        random = Random(seed)
        monkeypatch.setattr(monitor, "FRAMES_KEPT", random.choice([100, 60_000]))
        tracer = hunt_in(tmp_path, random_recursion(seed), "top(400, _)").debuggee.tracer
        for path in [1], [2, 1], [3, *[2] * random.randrange(100, 200), 1]:
            limits = Limits(nodes=30, long_chain=random.choice([20, 60]), unskimmed=0)
            chain, origin, _ = followed(tracer, limits, Mark(2, path))
            plain, expected, _ = followed(tracer, FULL, Mark(2, path))
            assert (len(chain), origin) == (len(plain), expected), (seed, path)
            for link, later, same in zip(chain, [*chain[1:], None], plain, strict=True):
                assert link in (same, later), (seed, path)
                leapt[link[2]] += link != same
        tracer.close()
    assert min(leapt[Role.OUTPUT], leapt[Role.INPUT]) > 30 * SEEDS


SHAPES = """:- import_module array, exception, int, list, map.
:- type state ---> state(count :: int, tag :: int).
:- pred bump(int::in, state::in, state::out) is det.
bump(N, !S) :- ( if N mod 3 = 0 then !S ^ count := N else true ).
:- pred chain(int::in, int::out) is det.
chain(N, X) :- ( if N = 0 then X = 42 else chain(N - 1, X), bump(N, state(0, 0), _) ).
:- pred threaded(int::in, int::out) is det.
threaded(N, S ^ tag) :- loop(N, state(0, 42), S).
:- pred loop(int::in, state::in, state::out) is det.
loop(N, !S) :- ( if N = 0 then true else bump(N, !S), loop(N - 1, !S) ).
:- pred mapped(int::in, int::out) is det.
mapped(N, lookup(insert_all(N, singleton(0, 42)), 0)).
:- func insert_all(int, map(int, int)) = map(int, int).
insert_all(N, M) = ( if N = 0 then M else insert_all(N - 1, set(M, N, 42)) ).
:- pred stored(int::in, int::out) is det.
stored(N, lookup(fill(N - 1, set(init(N, 0), 0, 42)), 0)).
:- func fill(int::in, array(int)::array_di) = (array(int)::array_uo) is det.
fill(I, A) = ( if I = 0 then A else fill(I - 1, set(A, I, 42)) ).
:- pred folded(int::in, int::out) is det.
folded(N, S ^ tag) :- foldl(bump, 1 .. N, state(0, 42), S).
:- pred nested(int::in, int::out) is det.
nested(N, S ^ tag) :- rounds(N / 8, state(0, 42), S).
:- pred rounds(int::in, state::in, state::out) is det.
rounds(N, !S) :- ( if N = 0 then true else foldl(bump, 1 .. 8, !S), rounds(N - 1, !S) ).
:- pred walked(int::in, int::out) is det.
walked(N, S ^ tag) :- walk(N, state(0, 42), S).
:- pred walk(int::in, state::in, state::out) is det.
walk(N, !S) :- ( if N < 2 then bump(N, !S) else walk(N / 2, !S), walk(N - N / 2, !S) ).
:- pred looped(int::in, int::out) is det.
looped(N, S ^ tag) :- loops(N / 40, state(0, 42), S).
:- pred loops(int::in, state::in, state::out) is det.
loops(N, !S) :- ( if N = 0 then true else foldl(bump, 1 .. 40, !S), loops(N - 1, !S) ).
:- pred doomed(int::in, int::out) is det.
doomed(N, X) :- doom(N, 42, X).
:- pred doom(int::in, int::in, int::out) is det.
doom(N, V, X) :-
    ( if N = 0 then throw(V)
    else if N = 333 then
        promise_equivalent_solutions [R] try(doom(N - 1, 42 + 0), R),
        ( if R = succeeded(Y) then X = Y else throw(V) )
    else doom(N - 1, V, X), bump(N, state(0, 0), _) ).
"""
LIMITS = Limits(nodes=200, long_chain=100, few_nodes=200, unskimmed=100)


@pytest.mark.parametrize(
    "name", ["chain", "threaded", "mapped", "stored", "folded", "nested", "walked"]
)
def test_a_long_chain_is_followed_with_little_recorded(tmp_path, monkeypatch, name):
    tracer = hunt_in(tmp_path, SHAPES, f"{name}(1600, _)").debuggee.tracer
    recorded = calls_recorded(monkeypatch)
    plain = followed(tracer, replace(LIMITS, unskimmed=NEVER), Mark(2))
    in_plain = len(recorded)
    *fast, skimmed = followed(tracer, LIMITS, Mark(2))
    assert (len(fast[0]), fast[1]) == (len(plain[0]), plain[1])
    assert fast[1].span.text == "42"
    assert skimmed > 0.75 * len(fast[0])
    assert len(recorded) - in_plain < in_plain / 2


@pytest.mark.parametrize("strategy", [Strategy.AUTO, Strategy.DIVIDE_AND_QUERY])
def test_a_search_asks_the_same_after_a_skim(tmp_path, monkeypatch, strategy):
    """The marked value leaves the suspect area in the middle of a stretch."""
    monkeypatch.setattr("mdd.search.tracking._FOLLOWED_CLOSELY", 100)
    tracer = hunt_in(tmp_path, SHAPES, "threaded(900, _)").debuggee.tracer
    questions = []
    for limits in LIMITS, FULL:
        search = hunt_with(tracer, limits).start(Strategy.DIVIDE_AND_QUERY)
        search.answer(Reply.NO)
        search.switch(strategy)
        questions.append([asked(search.state), asked(search.answer(Mark(3, [2]))), search.origin])
    assert questions[0] == questions[1]


def test_the_rows_that_a_value_has_left_are_let_go(tmp_path):
    tracer = hunt_in(tmp_path, SHAPES, "looped(2000, _)").debuggee.tracer
    trace = hunt_with(tracer, replace(LIMITS, long_chain=NEVER)).start().subject.trace
    tracker = Tracker(trace, trace.start, Mark(2))
    assert tracer.machine.hosting_replays(tracker.finish) == followed(tracer, FULL, Mark(2))[1]
    assert len(tracker._loops._rows) == 1


def test_the_way_down_to_a_throw_is_leapt_but_not_past_a_handler(tmp_path, monkeypatch):
    tracer = hunt_in(tmp_path, SHAPES, "doomed(3000, _)").debuggee.tracer
    mark, recorded = Mark(1, part=Part.EXCEPTION), calls_recorded(monkeypatch)
    _, origin, _ = followed(tracer, LIMITS, mark)
    assert len(recorded) < 3000
    assert (origin.span.text, origin) == ("42", followed(tracer, FULL, mark)[1])


def test_a_search_widens_far_up_a_chain_by_leaps(tmp_path, monkeypatch):
    monkeypatch.setattr("mdd.search.tracking._FOLLOWED_CLOSELY", 100)
    tracer = hunt_in(tmp_path, SHAPES, "threaded(3000, _)").debuggee.tracer
    tracer.goto(tracer.stop.event - 3001)
    search = hunt_with(tracer, LIMITS).start()
    assert asked(search.state).startswith("loop(0, ")
    assert asked(search.answer(Mark(2, [2]))) == "threaded(3000, 42)"
    assert len(search.outline(10_000)) < 2000
    search.answer(Reply.NO)
    search.switch(Strategy.DIVIDE_AND_QUERY)
    while isinstance(question := search.state, Question):
        is_wrong = question.atom.name == "loop" and question.atom.arguments[0].typed.value >= 1234
        search.answer(Reply.NO if is_wrong else Reply.YES)
    assert search.state.atom.arguments[0].typed.value == 1234


def test_calls_beside_the_way_of_a_value_are_not_recorded(tmp_path, monkeypatch):
    clauses = """:- import_module int.
    :- pred heavy(int::in, int::out) is det.
    heavy(N, X) :- ( if N = 0 then X = 42 else if fib(9) > 0 then heavy(N - 1, X) else X = 0 ).
    :- func fib(int) = int.
    fib(N) = ( if N < 2 then 1 else fib(N - 1) + fib(N - 2) ).
    """
    tracer = hunt_in(tmp_path, clauses, "heavy(500, _)").debuggee.tracer
    recorded = calls_recorded(monkeypatch)
    assert followed(tracer, Limits(nodes=1000), Mark(2))[1].span.text == "42"
    assert len(recorded) < tracer.machine.call_number / 5
