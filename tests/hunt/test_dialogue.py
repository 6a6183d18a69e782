"""A hunt as a front end sees it: answers, diagnoses, undo, trust and resuming."""

import pytest

from mdd.base.errors import UserError
from mdd.hunt.dialogue import BugKind, Question, Reply
from mdd.hunt.event_counts import suspicious_events, write_event_counts
from mdd.hunt.marks import Mark, Part
from mdd.hunt.subject import OracleRole
from mdd.hunt.trust import WholeModule
from mdd.mercury.edt.tree.assertions import assertion_of
from mdd.search.steps import NeedsWidening, NoBug, Strategy, Why
from mdd.search.tree import Verdict
from tests.hunting import asked, hunt_at, hunt_in, spell
from tests.running import write_program

YES, NO = Reply.YES, Reply.NO

SUM = """:- import_module int, list.
:- pred total(list(int)::in, int::out) is det.
total([], 0).
total([X | Xs], Sum) :- total(Xs, Rest), Sum = double(X) + Rest.
:- func double(int) = int.
double(X) = X + X.
"""


def converse(search, *answers):
    """The questions that the answers were given to."""
    questions = []
    for answer in answers:
        questions.append(asked(search.state))
        search.answer(answer)
    return questions


@pytest.fixture
def hunt(tmp_path):
    return hunt_in(tmp_path, SUM, "total([1, 1], _)")


def test_a_wrong_answer_is_traced_to_its_clause(hunt):
    search = hunt.start()
    assert converse(search, NO, NO, YES, YES) == [
        *("total([1, 1], 4)", "total([1], 2)", "total([], 0)", "double(1, 2)")
    ]
    bug = search.state
    assert (bug.kind, spell(bug.atom)) == (BugKind.WRONG_ANSWER, "total([1], 2)")
    assert [spell(atom) for atom in bug.contour] == ["total([], 0)", "double(1, 2)"]
    assert bug.clause.text.startswith("total([X | Xs], Sum) :-")
    assert "double(X) + Rest" in [span.text for span in bug.goals]


def test_a_question_has_its_clause_and_call_site(hunt):
    search = hunt.start()
    converse(search, NO, NO)
    assert search.state.clause.text.startswith("total([], 0)")
    assert search.state.call_site.text == "total(Xs, Rest)"
    assert hunt.debuggee.tracer.goto(search.state.event).stack[0].arguments()[0].value == ()


def test_a_missing_answer_lists_the_solutions(tmp_path):
    clauses = """:- import_module int.
    :- pred big(int::out) is nondet.
    big(X) :- digit(X), X > 2.
    :- pred digit(int::out) is multi.
    digit(1).
    digit(2).
    """
    search = hunt_in(tmp_path, clauses, "big(_)").start()
    assert converse(search, NO, YES, YES) == ["fail big(_)", "digit(1)", "digit(2)"]
    assert [spell(atom) for atom in search.state.solutions] == ["digit(1)", "digit(2)"]
    bug = search.answer(NO)
    assert (bug.kind, spell(bug.atom)) == (BugKind.MISSING_ANSWER, "digit(_)")
    assert bug.clause.text.count("digit") == 2


def test_a_test_that_wrongly_chose_a_failing_branch_is_suspect(tmp_path):
    clauses = """:- import_module int.
    :- pred accept(int::in) is semidet.
    accept(X) :- ( if banned(X) then fail else true ).
    :- pred banned(int::in) is semidet.
    banned(X) :- X > 0.
    """
    search = hunt_in(tmp_path, clauses, "accept(1)").start()
    assert converse(search, NO, NO) == ["fail accept(1)", "banned(1)"]
    assert search.state.atom.name == "banned"


def test_an_exception_is_traced_to_the_clause_that_threw(tmp_path):
    clauses = """:- import_module int.
    :- pred share(int::in, int::out) is det.
    share(N, X) :- fewer(N, M), X = 12 // M.
    :- pred fewer(int::in, int::out) is det.
    fewer(N, N - 1).
    """
    search = hunt_in(tmp_path, clauses, "share(1, _)").start()
    assert converse(search, NO, YES) == ["throw share(1, _)", "fewer(1, 0)"]
    assert search.state.kind is BugKind.EXCEPTION
    assert search.state.exception.typed.type.symbol.name == "domain_error"


def test_an_inadmissible_call_is_blamed_on_its_caller(hunt):
    search = hunt.start()
    converse(search, NO, Reply.INADMISSIBLE, YES)
    bug = search.state
    assert (bug.kind, spell(bug.atom)) == (BugKind.INADMISSIBLE_CALL, "total([1, 1], _)")
    assert spell(bug.inadmissible) == "total([1], _)"


@pytest.mark.parametrize("call", ["kept(3)", "det_last(map(kept, [3, 3, 3]))"])
@pytest.mark.parametrize("nodes", [1, None])
def test_an_answer_from_a_memo_table_is_the_call_that_filled_it(tmp_path, call, nodes):
    clauses = f"""main(!IO) :- io.print(kept(3), !IO), again(X), io.print(X, !IO).\n{SUM}
    :- pred again(int::out) is det.
    again({call}).
    :- func kept(int) = int.
    :- pragma memo(func(kept/1)).
    kept(X) = double(X).
    """
    search = hunt_at(write_program(tmp_path, clauses), "again").start(nodes=nodes)
    assert converse(search, NO, NO, NO) == ["again(6)", "kept(3, 6)", "double(3, 6)"]
    assert search.state.atom.name == "double"


def test_a_closure_that_the_library_finds_inside_a_term_is_suspect(tmp_path):
    clauses = f"""{SUM}:- import_module lazy.
    :- pred later(int::out) is det.
    later(force(delay((func) = double(4)))).
    """
    search = hunt_in(tmp_path, clauses, "later(_)").start()
    assert converse(search, NO, NO, NO)[-1] == "double(4, 8)"


def test_effects_happen_once_however_often_calls_are_run_again(tmp_path):
    clauses = """:- import_module int, string.
    main(!IO) :- echo(3, !IO).
    :- pred echo(int::in, io::di, io::uo) is det.
    echo(N, !IO) :-
        io.read_line_as_string(Line, !IO),
        ( if N > 0, Line = ok(Text) then io.print(Text, !IO), echo(N - 1, !IO) else true ).
    """
    hunt = hunt_at(write_program(tmp_path, clauses), "main", stdin="a\nb\nc\nd\ne\n")
    search, counts = hunt.start(nodes=1), []
    while isinstance(search.state, Question):
        counts.append(len(search.state.actions))
        search.answer(NO)
    assert counts[0] == counts[1] > counts[2] > counts[3] > counts[4] > 0
    console = hunt.debuggee.tracer.machine.world.console
    assert (console.output, console.read_line()) == ("a\nb\nc\n", "e\n")


def test_answers_are_remembered_and_the_first_is_offered_as_a_default(hunt):
    converse(hunt.start(), NO, NO, YES, YES)
    search = hunt.start()
    assert search.state.default is NO
    assert spell(search.answer(NO).atom) == "total([1], 2)"
    hunt.forget_answers()
    search = hunt.start()
    assert search.state.default is None
    assert asked(search.answer(NO)) == "total([1], 2)"


def test_an_equal_atom_is_not_asked_about_twice(hunt):
    search = hunt.start()
    converse(search, NO, Reply.SKIP, YES)
    assert converse(search, YES) == ["total([], 0)"]
    assert search.state.reason.why is Why.SKIPPED


def test_calls_that_differ_only_in_a_store_are_asked_about_separately(tmp_path):
    clauses = """:- import_module int, store.
    :- pred twice(int::out) is det.
    twice(X) :- some [!S] (
        store.init(!:S), new_mutvar(0, V, !S), bump(V, !S), bump(V, !S), get_mutvar(V, X, !.S, _) ).
    :- pred bump(store_mutvar(int, S)::in, store(S)::di, store(S)::uo) is det.
    bump(V, !S) :- get_mutvar(V, N, !S), set_mutvar(V, N + 1, !S).
    """
    search = hunt_in(tmp_path, clauses, "twice(_)").start(nodes=1)
    search.answer(NO)
    assert search.answer(YES).atom.name == "bump"


def test_rejecting_a_bug_asks_again_with_the_old_answers_as_defaults(hunt):
    search = hunt.start()
    converse(search, NO, NO, YES, YES)
    question = search.answer(Reply.NO)
    assert (asked(question), question.default) == ("total([1], 2)", NO)
    assert search.answer(NO).default is YES
    assert spell(search.answer(NO).atom) == "total([], 0)"


def test_undo_and_going_back_restore_earlier_questions(hunt):
    search = hunt.start()
    converse(search, NO, NO, YES, Reply.TRUST)
    assert [exchange.answer for exchange in search.history] == [NO, NO, YES, Reply.TRUST]
    assert asked(search.undo()) == "double(1, 2)"
    assert list(hunt.trust.entries) == [0]
    question = search.go_back(1)
    assert (asked(question), question.default, len(search.history)) == ("total([1], 2)", NO, 1)
    assert asked(search.answer(YES)) == "double(1, 2)"


def test_what_a_trusted_predicate_calls_is_still_suspect(hunt):
    search = hunt.start()
    assert converse(search, Reply.TRUST, NO) == ["total([1, 1], 4)", "double(1, 2)"]
    assert search.state.atom.name == "double"


def test_widening_past_trusted_calls_waits_for_consent(hunt):
    hunt.trust.add(WholeModule("sample"))
    search = hunt.start()
    assert search.state == NeedsWidening()
    assert search.answer(Reply.YES) == NoBug()


def test_a_search_that_would_rest_on_an_undecided_question_names_no_bug(hunt):
    search = hunt.start()
    converse(search, NO, YES, Reply.UNDECIDED)
    assert [asked(each.claim) for each in search.state.open] == ["double(1, 2)"]


def test_a_search_is_resumed_wherever_the_tracer_has_gone(hunt):
    search = hunt.start()
    converse(search, NO, NO)
    hunt.debuggee.tracer.goto(1)
    assert asked(hunt.resume().state) == "total([], 0)"
    assert hunt.resume(Strategy.DIVIDE_AND_QUERY).strategy is Strategy.DIVIDE_AND_QUERY


def test_the_outline_shows_what_is_known(hunt):
    search = hunt.start()
    converse(search, NO, NO, YES)
    rows = [
        (row.depth, asked(row.claim), row.verdict, row.is_suspect, row.is_current)
        for row in search.outline()
    ]
    assert rows == [
        (0, "total([1, 1], 4)", Verdict.ERRONEOUS, False, False),
        (1, "total([1], 2)", Verdict.ERRONEOUS, True, False),
        (2, "total([], 0)", Verdict.CORRECT, False, False),
        (2, "double(1, 2)", None, True, True),
        (1, "double(1, 2)", None, False, False),
    ]


def test_the_outline_of_a_long_path_keeps_to_its_limit(tmp_path):
    search = hunt_in(tmp_path, SUM, "total(1 .. 500, _)").start(Strategy.DIVIDE_AND_QUERY)
    search.answer(NO)
    rows = search.outline(40)
    assert len(rows) <= 40
    assert sum(row.is_current for row in rows) == sum(row.follows_gap for row in rows) == 1


def test_an_automatic_oracle_answers_before_the_user(hunt):
    class KnowsDouble:
        role = OracleRole.SPECIFICATION

        def answer(self, node):
            return YES if assertion_of(node).atom.name == "double" else None

    hunt.oracles[KnowsDouble.role] = KnowsDouble()
    search = hunt.start()
    assert converse(search, NO, YES) == ["total([1, 1], 4)", "total([1], 2)"]
    assert spell(search.state.atom) == "total([1, 1], 4)"
    assert asked(search.undo()) == "total([1], 2)"


def test_suspicion_leads_to_what_only_the_failing_run_did(tmp_path):
    clauses = """:- import_module int.
    :- pred run(int::in, int::out) is det.
    run(N, A + B) :- down(30, A), pick(N, B).
    :- pred down(int::in, int::out) is det.
    down(N, R) :- ( if N = 0 then R = 0 else down(N - 1, R) ).
    :- pred pick(int::in, int::out) is det.
    pick(N, R) :- ( if N = 0 then R = 0 else R = 1 ).
    """
    passing, failing = tmp_path / "pass.json", tmp_path / "fail.json"
    write_event_counts(passing, hunt_in(tmp_path, clauses, "run(0, _)").debuggee.event_counts())
    hunt = hunt_in(tmp_path, clauses, "run(1, _)")
    write_event_counts(failing, hunt.debuggee.event_counts())
    assert hunt.start(Strategy.DIVIDE_AND_QUERY).answer(NO).atom.name == "down"
    hunt.debuggee.suspect_events(suspicious_events(passing, failing))
    assert asked(hunt.start(Strategy.SUSPICION).answer(NO)) == "pick(1, 1)"


@pytest.mark.parametrize(
    ("act", "message"),
    [
        (lambda hunt: hunt.search.answer(Mark(3)), "no such subterm"),
        (lambda hunt: hunt.search.answer(Mark(1, [2, 2, 1])), "no such subterm"),
        (lambda hunt: hunt.search.answer(Mark(1, [0])), "no such subterm"),
        (lambda hunt: hunt.search.answer(Mark(1, part=Part.ACTION)), "no such I/O action"),
        (lambda hunt: hunt.search.answer(Mark(1, part=Part.EXCEPTION)), "no exception"),
        (lambda hunt: hunt.search.undo(), "Undo stack empty"),
        (lambda hunt: hunt.search.go_back(0), "no such answer"),
        (lambda hunt: hunt.search.find_suspects(), "when the bug has been found"),
        (lambda hunt: hunt.search.switch(Strategy.SUSPICION), "event counts"),
        (lambda hunt: hunt.start(Strategy.SUSPICION), "event counts"),
        (lambda hunt: hunt.start(Strategy.BINARY), "from a question"),
        (lambda hunt: (hunt.debuggee.tracer.goto(1), hunt.start()), "EXIT, FAIL or EXCP"),
    ],
)
def test_a_bad_request_is_refused_and_changes_nothing(hunt, act, message):
    search = hunt.start()
    with pytest.raises(UserError, match=message):
        act(hunt)
    assert hunt.search is search
    assert (asked(search.state), list(search.history)) == ("total([1, 1], 4)", [])
    assert asked(search.answer(NO)) == "total([1], 2)"


@pytest.mark.parametrize("goal", ["boxed(1) = boxed(X)", "member(boxed(X), [boxed(1)])"])
def test_user_defined_equality_is_suspect(tmp_path, goal):
    clauses = f""":- import_module list.
    :- type box ---> box(int) where equality is same.
    :- pred same(box::in, box::in) is semidet.
    same(_, _).
    :- func boxed(int) = box.
    boxed(X) = box(X).
    :- pred matches(int::in) is semidet.
    matches(X) :- {goal}.
    """
    search = hunt_in(tmp_path, clauses, "matches(2)").start()
    while isinstance(question := search.state, Question):
        search.answer(YES if question.atom.name == "boxed" else NO)
    assert search.state.atom.name == "same"
