"""Checks that answer before the user is asked."""

import pytest

from mdd.hunt.dialogue import BugKind, HuntError, Question, Reply
from mdd.hunt.hunt import Hunt
from mdd.hunt.subject import OracleRole
from mdd.mercury.subject.debuggee import MercuryDebuggee
from mdd.search.steps import Strategy
from tests.running import trace, write_program

PROGRAM = """:- import_module int, list.
main(!IO) :- io.print_line(ordered([2, 3, 1]), !IO).
:- func ordered(list(int)) = list(int).
ordered([]) = [].
ordered([X | Xs]) = insert(X, ordered(Xs)).
:- func insert(int, list(int)) = list(int).
insert(X, []) = [X].
insert(X, [Y | Ys]) = ( if before(X, Y) then [X, Y | Ys] else [Y | insert(X, Ys)] ).
:- pred before(int::in, int::in) is semidet.
before(X, Y) :- X > Y.
"""
ORDERED = """:- pred ordered_holds(list(T)::in, list(T)::in) is semidet.
ordered_holds(Xs, list.sort_and_remove_dups(Xs)).
"""


def search_with(folder, checks):
    """The hunt, and its search after a `no` to `main`."""
    hunt = Hunt(MercuryDebuggee(trace(write_program(folder, PROGRAM))))
    path = folder / "checks.m"
    path.write_text(
        f":- module checks. :- interface. :- implementation. :- import_module int, list.\n{checks}"
    )
    hunt.use_oracle(OracleRole.SPECIFICATION, str(path))
    hunt.debuggee.tracer.finish()
    return hunt, hunt.start(Strategy.TOP_DOWN, opening=Reply.NO)


def test_exact_checks_answer_both_ways(tmp_path):
    insert = """:- pred insert_holds(int::in, list(int)::in, list(int)::in) is semidet.
    insert_holds(X, Xs, list.sort([X | Xs])).
    :- pred before_holds(int::in, int::in) is semidet.
    before_holds(X, Y) :- X < Y."""
    _, search = search_with(tmp_path, ORDERED + insert)
    assert search.state.atom.name == "before"
    answers = [each.answer.value for each in search.consultations]
    assert answers == ["no", "no", "yes", "no", "no"]


def test_a_partial_check_never_says_yes(tmp_path):
    _, search = search_with(tmp_path, ORDERED.replace("holds", "ensures"))
    assert isinstance(search.state, Question)
    assert [each.answer for each in search.consultations] == [Reply.NO, Reply.NO]


def test_a_precondition_makes_a_call_inadmissible(tmp_path):
    requires = """:- pred insert_requires(int::in, list(int)::in) is semidet.
    insert_requires(X, _) :- X < 3."""
    _, search = search_with(tmp_path, ORDERED + requires)
    assert (search.state.kind, search.state.atom.name) == (BugKind.INADMISSIBLE_CALL, "ordered")


@pytest.mark.parametrize(
    ("check", "warning"),
    [
        (":- pred insert_holds(int::in) is semidet. insert_holds(1).", "cannot take arguments"),
        (":- pred sorted_holds(int::in) is semidet. sorted_holds(1).", "no procedure named sorted"),
        (":- pred insert_holds(int::out) is det. insert_holds(1).", "all inputs"),
        (
            ":- pred insert_requires(int::in, list(int)::in) is semidet. "
            "insert_requires(X, _) :- X / (X - X) > 0.",
            "throws",
        ),
    ],
)
def test_the_search_goes_on_without_a_bad_check(tmp_path, check, warning):
    hunt, search = search_with(tmp_path, ORDERED + check)
    assert search.state.atom.name == "insert"
    (given,) = hunt.take_warnings()
    assert warning in given


@pytest.mark.parametrize(("checks", "message"), [("", "has no checks"), ("p(", "does not compile")])
def test_a_module_that_cannot_be_used(tmp_path, checks, message):
    with pytest.raises(HuntError, match=message):
        search_with(tmp_path, checks)
