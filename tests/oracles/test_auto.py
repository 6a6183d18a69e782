"""The `auto` search, with a reference for its oracle."""

from itertools import islice

import pytest

from benchmarks.mutants.running import PROGRAMS, Subject
from mdd.base.cpython.threads import run_deep
from mdd.hunt.dialogue import Question, Reply
from mdd.hunt.marks import Mark
from mdd.search.steps import Strategy, Why
from mdd.search.tree import Verdict
from tests.hunting import hunt_in, spell
from tests.oracles.versions import hunt_with_reference, located, verdict


def test_the_chain_is_halved_once_its_origin_proves_right(tmp_path):
    steps = "".join(f":- func f{n} = int. f{n} = f{n + 1}.\n" for n in range(16))
    hunt = hunt_in(
        tmp_path, f"{steps}:- func f16 = int. f16 = 1.\np(f0). :- pred p(int::out) is det.", "p(X)"
    )
    search = hunt.start(Strategy.AUTO)
    assert search.answer(Mark(1)).atom.name == "f16"
    question = search.answer(Reply.YES)
    assert (question.atom.name, question.reason.why) == ("f7", Why.DIVIDES_CHAIN)
    assert search.answer(Reply.NO).atom.name == "f11"


def test_the_smaller_atom_is_asked_about_among_equal_splits(tmp_path):
    clauses = """:- import_module int, list.
    :- pred p(int::out) is det.
    p(large(1 .. 40) + small([1])).
    :- func large(list(int)) = int. large(Xs) = length(Xs).
    :- func small(list(int)) = int. small(Xs) = length(Xs)."""
    search = hunt_in(tmp_path, clauses, "p(X)").start(Strategy.AUTO)
    assert spell(search.answer(Reply.NO).atom) == "small([1], 1)"


def test_nothing_is_asked_about_what_came_after_the_wrong_output(tmp_path):
    text = """main(!IO) :- show(1, !IO), io.print_line(«2¦3», !IO), show(4, !IO), show(5, !IO).
    :- pred show(int::in, io::di, io::uo) is det.
    show(N, !IO) :- io.print_line(N, !IO)."""
    hunt = hunt_with_reference(tmp_path, text)
    location = located(hunt)
    assert verdict(location) == "wrong-answer main 6"
    assert [each.atom.name for each in location.asked] == ["main", "show"]
    assert [row.verdict for row in hunt.search.outline()].count(Verdict.IRRELEVANT) == 2


def test_marks_do_not_lead_down_a_long_recursion_call_by_call(tmp_path):
    text = """main(!IO) :- io.print_line(from(0, 3000), !IO).
    :- func from(int, int) = list(int).
    from(N, Left) = ( if Left = 0 then [] else [N | from(next(N), Left - 1)] ).
    :- func next(int) = int.
    next(N) = N + «1¦2»."""
    location = located(hunt_with_reference(tmp_path, text))
    assert verdict(location) == "wrong-answer next 10"
    assert len(location.asked) < 25


@pytest.mark.parametrize("path", PROGRAMS, ids=lambda path: path.stem)
def test_a_few_mutants_of_each_benchmark_program(path):
    def hunt_mutants():
        subject = Subject(path)
        for mutant, tracer in islice(subject.killed_mutants(), 3):
            bug = located(subject.hunt(tracer)).bug
            assert bug.clause.line in mutant.lines, mutant

    run_deep(hunt_mutants)


SLIP = """:- import_module int, list.
:- mutable(rate, int, 1, ground, [untrailed]).
:- func slip(int) = {int, int, int}.
slip(Hours) = {Gross, Net, address(Hours)} :- BODY.
:- func pay(int) = int. pay(Hours) = Hours * 10.
:- func tax(int) = int. tax(Gross) = Gross / 5.
:- func address(int) = int. address(N) = N.
:- func band(int) = int. band(N) = N mod 3.
:- pred is_senior(int::in) is semidet. is_senior(N) :- N > 100.
:- impure pred raise is det. raise :- impure set_rate(2).
"""


@pytest.mark.parametrize(
    ("body", "names"),
    [
        ("Gross = pay(Hours), Net = Gross - tax(Gross)", {"pay", "tax"}),
        ("Gross = pay(Hours), Net = Hours - 1", set()),
        ("Gross = ( if is_senior(band(Hours)) then 1 else pay(2) ), Net = tax(5) + 1", {"tax"}),
        (
            "Gross = 1, L = tax(7) + 1, ( if is_senior(band(Hours)) then Net = 0 else Net = L )",
            {"tax", "band", "is_senior"},
        ),
        ("Gross = foldl(plus, map(pay, [1]), 0), Net = foldl(plus, map(tax, [5]), 0)", {"tax"}),
        (
            "Gross = pay(1), promise_pure (impure raise, semipure get_rate(Rate)), Net = Rate + 1",
            {"pay", "raise", "address"},
        ),
    ],
)
def test_only_calls_that_can_have_caused_the_marked_subterm_are_asked_about(tmp_path, body, names):
    search = hunt_in(tmp_path, SLIP.replace("BODY", body), "slip(8) = _").start(Strategy.AUTO)
    seen = set()
    search.answer(Mark(2, [2]))
    while isinstance(search.state, Question):
        seen.add(search.state.atom.name)
        search.answer(Reply.YES)
    assert (search.state.atom.name, seen) == ("slip", names)


def test_the_calls_that_fed_the_origin_are_asked_about_first(tmp_path):
    clauses = """:- import_module int.
    :- pred top(int::out) is det. top(Sum) :- {Sum, _} = both(3).
    :- func both(int) = {int, int}.
    both(N) = {fed(N) + 1, Other} :- Other = long(N) + long(N + 1) + long(N + 2).
    :- func fed(int) = int. fed(N) = N.
    :- func long(int) = int. long(N) = ( if N > 0 then N * 2 + N * 3 else N - 1 )."""
    search = hunt_in(tmp_path, clauses, "top(_)").start(Strategy.AUTO)
    assert search.answer(Mark(1)).atom.name == "both"
    assert search.answer(Reply.NO).atom.name == "fed"
    assert search.answer(Reply.YES).atom.name == "long"
