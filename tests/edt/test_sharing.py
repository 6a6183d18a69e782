"""A memo table makes one call the child of many, with exponentially many paths to it."""

import gc

import pytest

from mdd.hunt.dialogue import Bug, Question, Reply, Undecided
from mdd.search import odds
from mdd.search.steps import Strategy
from mdd.search.suspects import Suspect
from tests.hunting import asked, hunt_at, hunt_in
from tests.running import write_program

GRID = """:- import_module int.
:- pred corner(int::in, int::out) is det.
corner(N, ways(N, N)).
:- func ways(int, int) = int.
:- pragma memo(func(ways/2)).
ways(X, Y) = ( if X * Y = 0 then edge(X + Y) else ways(X - 1, Y) + ways(X, Y - 1) ).
:- func edge(int) = int.
edge(_) = 1.
"""
STRATEGIES = [Strategy.TOP_DOWN, Strategy.DIVIDE_AND_QUERY, Strategy.AUTO]


def suspects():
    gc.collect()
    return sum(type(each) is Suspect for each in gc.get_objects())


@pytest.mark.parametrize("strategy", STRATEGIES)
@pytest.mark.parametrize("reply", [Reply.TRUST, Reply.UNDECIDED])
def test_each_shared_call_is_looked_into_once(tmp_path, strategy, reply):
    before = suspects()
    search = hunt_in(tmp_path, GRID, "corner(8, _)").start(strategy)
    replies = {"corner": Reply.NO, "ways": reply, "edge": Reply.YES}
    questions = []
    while isinstance(question := search.state, Question):
        questions.append(asked(question))
        search.answer(replies[question.atom.name])
    assert isinstance(search.state, Bug if reply is Reply.TRUST else Undecided)
    assert (search.state if reply is Reply.TRUST else search.state.wrong).atom.name == "corner"
    assert {f"edge({n}, 1)" for n in range(1, 9)} <= set(questions)
    assert len(questions) < 200
    assert suspects() - before < 500


def test_auto_weighs_each_shared_call_once(tmp_path):
    before = suspects()
    search = hunt_in(tmp_path, GRID, "corner(9, _)").start(Strategy.AUTO)
    assert isinstance(search.answer(Reply.NO), Question)
    assert suspects() - before < 500


def test_auto_does_not_read_a_large_table_under_a_light_call(tmp_path, monkeypatch):
    monkeypatch.setattr(odds, "_MOST_UNWEIGHED", 50)
    main = "main(!IO) :- io.print(ways(30, 30), !IO), corner(30, X), io.print(X, !IO).\n"
    search = hunt_at(write_program(tmp_path, main + GRID), "corner").start(Strategy.AUTO)
    for _ in range(5):
        assert isinstance(search.answer(Reply.NO), Question)
    assert search.subject.trace.replays < 80
