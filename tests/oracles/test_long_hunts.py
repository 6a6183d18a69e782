"""An oracle's work on long runs, counted in choices and steps."""

import pytest

from mdd.hunt import consulting
from mdd.mercury.edt.tracking.passages import Passages
from mdd.mercury.engine.views import values
from mdd.search import weights
from mdd.search.steps import Strategy
from tests.oracles.versions import STRATEGIES, hunt_with_reference, located


def count_calls(monkeypatch, owner, name):
    calls, original = [], getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *given: calls.append(None) or original(*given))
    return calls


def blamed(location):
    return location.bug.atom.name, location.skipped


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_a_long_row_is_not_weighed_again_for_each_question(tmp_path, monkeypatch, strategy):
    text = """main(!IO) :- io.print(list.foldl(add, 1 .. 600, 0), !IO).
    :- func add(int, int) = int.
    add(X, Sum) = Sum + ( if X = 500 then «X¦0» else X )."""
    weighings = count_calls(monkeypatch, weights.Weights, "__init__")
    assert blamed(located(hunt_with_reference(tmp_path, text), strategy)) == ("add", 0)
    assert len(weighings) < 300


def test_what_a_long_row_leaves_undecided_is_counted(tmp_path):
    text = """main(!IO) :- io.print(list.foldl(«plus¦add», 1 .. 300, 0), !IO).«¦
    :- func add(int, int) = int.
    add(X, Sum) = Sum + X + 1.»"""
    assert located(hunt_with_reference(tmp_path, text)).undecided.open_count == 300


def test_a_long_chain_is_not_tracked_again_for_each_mark(tmp_path, monkeypatch):
    text = """main(!IO) :- io.print(loop(4000, 1), !IO).
    :- func loop(int, int) = int.
    loop(N, X) = ( if N = 0 then X else loop(N - 1, next(N, X)) ).
    :- func next(int, int) = int.
    next(N, X) = X + ( if N = 3900 then «1¦2» else 1 )."""
    monkeypatch.setattr(consulting, "_LONG_CHAIN", 100)
    steps = count_calls(monkeypatch, Passages, "add")
    assert blamed(located(hunt_with_reference(tmp_path, text), Strategy.AUTO)) == ("next", 0)
    assert 0 < len(steps) < 6000


def test_what_two_maps_share_is_not_compared(tmp_path, monkeypatch):
    text = """:- import_module map.
    main(!IO) :- M = map.from_corresponding_lists(1 .. SIZE, 1 .. SIZE),
        io.print(map.count(put(M)) + «0¦1», !IO).
    :- func put(map(int, int)) = map(int, int).
    put(M) = map.set(M, 0, 0)."""
    opened = count_calls(monkeypatch, values, "decompose")
    counts = []
    for size in ("2000", "20000"):
        (folder := tmp_path / size).mkdir()
        opened.clear()
        hunt = hunt_with_reference(folder, text.replace("SIZE", size))
        assert blamed(located(hunt)) == ("main", 0)
        counts.append(len(opened))
    assert 0 < counts[0] < 1000
    assert counts[1] - counts[0] < 50
