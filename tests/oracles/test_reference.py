"""The reference oracle. Each case in reference.cases is a pair of programs and its verdict."""

import re
from pathlib import Path

import pytest

from mdd.hunt.dialogue import Bug, Question, Reply
from mdd.hunt.marks import Mark, Part
from mdd.search.steps import Strategy, Why
from tests.edt.random_programs import random_program
from tests.oracles.versions import STRATEGIES, hunt_with_reference, located, verdict

CASES = re.findall(
    r"^\[case (.*)\] (.*)\n((?:.+\n)+)",
    Path(__file__).with_name("reference.cases").read_text("utf-8"),
    re.M,
)


@pytest.mark.parametrize(("expected", "text"), [pytest.param(*c[1:], id=c[0]) for c in CASES])
def test_every_strategy_gives_the_verdict(tmp_path, expected, text):
    for strategy in STRATEGIES:
        hunt = hunt_with_reference(tmp_path, text, stdin="one\ntwo\n")
        assert verdict(located(hunt, strategy)) == expected, strategy


RANDOM_MAIN = """main(!IO) :- try(unsorted_solutions(some_result), R), io.write_line_cc(R, !IO).
:- pred some_result(int::out) is nondet. % cc_multi
some_result(Out) :- list.member(In, [0, 1, 2, 3, 4]), p0(In, Out).
"""


@pytest.mark.parametrize("seed", range(12))
def test_no_innocent_procedure_is_blamed_in_a_random_program(tmp_path, seed):
    program = random_program(seed, size=5, throws=seed % 2 == 1)
    text = f"«{program.correct}¦{program.mutant}»{RANDOM_MAIN}"
    verdicts = set()
    for strategy in STRATEGIES:
        location = located(hunt_with_reference(tmp_path, text), strategy)
        assert not location.skipped
        predicate = location.bug and location.bug.atom.callee.identity
        verdicts.add(predicate and (predicate.enclosing or predicate).symbol.name)
    assert verdicts in ({None}, {program.mutated})


def test_the_first_subterm_that_differs_is_marked_with_its_right_value(tmp_path):
    text = """main(!IO) :- io.format("%s %d", [s("n"), i(length(pairs))], !IO).
    :- func pairs = list({int, int}).
    pairs = [{1, 2}, {3, «4¦5»}«¦, {6, 7}»]."""
    hunt = hunt_with_reference(tmp_path, text)
    located(hunt)
    written, made = (each.answer for each in hunt.search.consultations)
    assert (written.part, written.argument, written.path) == (Part.ACTION, 2, [2, 1, 1])
    assert (made.argument, made.path, made.should_be.typed.value) == (1, [2, 1, 2], 4)


def test_the_reference_touches_no_file(tmp_path):
    target = (tmp_path / "log.txt").as_posix()
    text = f"""main(!IO) :- io.open_append("{target}", R, !IO),
        ( if R = ok(S) then io.write_string(S, «"right"¦"wrong"», !IO) else true )."""
    assert verdict(located(hunt_with_reference(tmp_path, text))) == "wrong-answer main 6"
    assert Path(target).read_text() == "wrong"


def test_each_call_of_a_goal_is_searched(tmp_path):
    text = """main(!IO).
    :- pred small(int::out) is multi.
    small(1). small(2).
    :- func scaled(int) = int.
    scaled(X) = «X¦1»."""
    hunt = hunt_with_reference(tmp_path, text, "small(X), Y = map((func(Z) = scaled(Z)), [X])")
    assert verdict(located(hunt)) == "wrong-answer scaled 10"


NEW_PROCEDURE = """main(!IO) :- io.print_line(double(3), !IO).
:- func double(int) = int.
double(X) = «X * 2.¦twice(X).
:- func twice(int) = int.
twice(X) = X * 3.»"""


def test_the_user_is_asked_only_what_the_reference_cannot_answer(tmp_path):
    hunt = hunt_with_reference(tmp_path, NEW_PROCEDURE)
    hunt.debuggee.tracer.finish()
    search = hunt.start(Strategy.TOP_DOWN)
    assert isinstance(search.state, Question) and search.state.atom.name == "twice"
    assert [type(each.answer) for each in search.consultations] == [Mark, Mark]
    bug = search.answer(Reply.NO)
    assert bug.atom.name == "twice"


def test_a_rejected_diagnosis_goes_to_the_user(tmp_path):
    hunt = hunt_with_reference(tmp_path, CASES[0][2])
    hunt.debuggee.tracer.finish()
    search = hunt.start(Strategy.AUTO)
    assert isinstance(search.state, Bug)
    assert search.answer(Reply.NO).reason.why is Why.REVISED
