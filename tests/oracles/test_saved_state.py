"""Answers about calls with state: when they hold for another call, and how they are replayed."""

import pytest

from mdd.base.cpython.threads import run_deep
from mdd.hunt.conversation import typed_answer
from mdd.hunt.dialogue import Question, Reply
from mdd.hunt.hunt import Hunt
from mdd.mercury.engine.runtime.console import MemoryConsole, World
from mdd.mercury.oracles.recheck import recheck
from mdd.mercury.subject.debuggee import MercuryDebuggee
from mdd.search.steps import Strategy
from mdd.terms.previews import preview
from tests.oracles.versions import write_versions
from tests.running import load, trace

STATE = """:- import_module store.
:- mutable(count, int, 0, ground, [untrailed, attach_to_io_state]).
:- pred add(io_mutvar(int)::in, io_mutvar(int)::in, io::di, io::uo) is det.
add(From, To, !IO) :- get_mutvar(From, A, !IO), get_mutvar(To, B, !IO),
    set_mutvar(To, A «+¦-» B, !IO).
:- pred bump(io::di, io::uo) is det.
bump(!IO) :- get_count(N, !IO), set_count(N + 1, !IO).
:- pred idle(io::di, io::uo) is det.
idle(!IO).
:- func twice(int) = int.
twice(N) = 2 * N.
"""


def asked_below_main(folder, body, answers=None):
    """Each is said to be right."""
    right, _ = write_versions(folder, f"{STATE}main(!IO) :- {body}.")
    hunt, asked = Hunt(MercuryDebuggee(trace(right)), answers), []
    hunt.debuggee.tracer.finish()
    search = hunt.start(Strategy.TOP_DOWN)
    while isinstance(question := search.state, Question):
        is_main = question.atom.name == "main"
        asked += [] if is_main else [preview(question.atom)]
        search.answer(Reply.NO if is_main else Reply.YES)
    return asked


def cells(*values):
    return "".join(f"new_mutvar({value}, C{at}, !IO), " for at, value in enumerate(values))


@pytest.mark.parametrize(
    ("body", "count"),
    [
        ("bump(!IO), bump(!IO)", 2),
        ("bump(!IO), set_count(0, !IO), bump(!IO)", 1),
        ("idle(!IO), set_count(5, !IO), idle(!IO)", 2),
        ("A = twice(1), set_count(A, !IO), set_count(twice(1), !IO)", 1),
        (cells(1, 2, 1, 2) + "add(C0, C1, !IO), add(C2, C3, !IO)", 1),
        (cells(1, 2, 1, 3) + "add(C0, C1, !IO), add(C2, C3, !IO)", 2),
        (cells(0, 0, 0) + "add(C0, C1, !IO), add(C2, C2, !IO)", 2),
    ],
)
def test_an_answer_holds_just_for_calls_in_the_same_state(tmp_path, body, count):
    assert len(asked_below_main(tmp_path, body)) == count


def test_such_answers_hold_in_a_later_run(tmp_path):
    body, answers = cells(1, 2) + "add(C0, C1, !IO), bump(!IO)", tmp_path / "answers.json"
    assert asked_below_main(tmp_path, body, answers) == ["add(cell#1, cell#2, _, _)", "bump(_, _)"]
    assert asked_below_main(tmp_path, body, answers) == []


def test_recheck_puts_the_state_back_and_compares_it(tmp_path):
    main = f"{cells(1, 2)}bump(!IO), add(C0, C1, !IO), get_mutvar(C1, N, !IO), print(N, !IO)"
    text, answers = f"{STATE}main(!IO) :- {main}.", tmp_path / "answers.json"
    hunt = Hunt(MercuryDebuggee(trace(write_versions(tmp_path, text)[1])), answers)
    hunt.debuggee.tracer.finish()
    search = hunt.start(Strategy.TOP_DOWN)
    search.answer(Reply.NO)
    search.answer(Reply.YES)
    search.answer(typed_answer(search, "mark after cell#2 = 3"))

    def statuses(text, version):
        program = load(write_versions(tmp_path, text)[version])
        report = run_deep(lambda: recheck(program, World(MemoryConsole(), "sample"), answers))
        return {each.predicate.partition(".")[2]: each.status.value for each in report.results}

    assert statuses(text, 1) == {"main/2": "still-wrong", "add/4": "still-wrong", "bump/2": "holds"}
    assert statuses(text, 0) == {"main/2": "changed", "add/4": "fixed", "bump/2": "holds"}
    assert statuses(text.replace("«+¦", "«*¦"), 0)["add/4"] == "not-fixed"
    assert statuses(text.replace("N + 1", "N + 2"), 0)["bump/2"] == "broken"
