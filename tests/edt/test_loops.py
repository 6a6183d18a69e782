"""Questions about runs of a loop's steps."""

import gc
import json

import pytest

from mdd.hunt import wording
from mdd.hunt.dialogue import Bug, BugKind, HuntError, Question, Reply
from mdd.hunt.marks import Mark, Part
from mdd.hunt.pointing import missing_solution, pointer_to, with_right_value
from mdd.hunt.prompts import plain_question
from mdd.hunt.subject import OracleRole
from mdd.mercury.edt.recording.calls import Limits, RecordedCall
from mdd.mercury.edt.recording.trace import Trace
from mdd.mercury.edt.tree.edt import Edt
from mdd.search.steps import Strategy, Why
from mdd.terms.printing import Printer
from tests.edt.test_scale import Odometer
from tests.edt.wandering import FULL
from tests.hunting import hunt_at, hunt_in
from tests.oracles.versions import STRATEGIES, hunt_with_reference, located, verdict

PAGED = Limits(nodes=20, few_nodes=20)
STEPS = """:- import_module array, bag, bool, char, cord, exception, int, list, map, pair, set.
:- import_module set_tree234, solutions, sparse_bitset, string, version_array.
:- pred add(int::in, int::in, int::out) is det.
add(X, A, A + X).
:- func sum(int, int) = int.
sum(X, A) = A + X.
:- pred add_both(int::in, int::in, int::in, int::out) is det.
add_both(K, V, A, A + K * V).
:- pred three(int::in, int::in, int::out, int::in, int::out, list(int)::in, list(int)::out) is det.
three(X, A, A + X, B, B + 1, C, [X | C]).
:- pred number(int::in, int::out, int::in, int::out) is det.
number(X, X + A, A, A + 1).
:- func next(int) = int.
next(X) = X + 1.
:- pred small(int::in) is semidet.
small(X) :- X =< 70.
:- pred upto(int::out) is nondet.
upto(X) :- member(X, 1 .. 100).
:- pred code(char::in, int::in, int::out) is det.
code(C, A, A + to_int(C)).
:- pred add_small(int::in, int::in, int::out) is semidet.
add_small(X, A, A + X) :- X =< 70.
:- pred add_or_throw(int::in, int::in, int::out) is det.
add_or_throw(X, A, ( if X > 70 then throw(X) else A + X )).
:- pred say(int::in, io::di, io::uo) is det.
say(X, !IO) :- io.write_int(X * 2, !IO), io.nl(!IO).
:- pred tally(int::in, map(int, int)::in, map(int, int)::out) is det.
tally(X, M, map.set(M, X mod 250, N + 1)) :- N = ( if search(M, X mod 250, Old) then Old else 0 ).
"""
MAP = "map.from_corresponding_lists(1 .. 100, 2 .. 101)"
UP, DOWN = "[1, 2, 3, 4, 5, 6, 7, 8, ...]", "[100, 99, 98, 97, 96, 95, 94, 93, ...]"
ROWS = {
    "list.foldl(add, 1 .. 100, 0, _)": [f"100 add({UP}, 0, 5050)"],
    "_ = list.foldl(sum, 1 .. 100, 0)": [f"100 sum({UP}, 0) = 5050"],
    "list.foldr(add, 1 .. 100, 0, _)": [f"100 add({DOWN}, 0, 5050)"],
    "int.fold_up(add, 1, 100, 0, _)": [f"100 add({UP}, 0, 5050)"],
    "int.fold_down(add, 1, 100, 0, _)": [f"100 add({DOWN}, 0, 5050)"],
    "list.foldl(add_both(2), 1 .. 100, 0, _)": [
        "100 add_both(2, [1, 2, 3, 4, 5, 6, 7, ...], 0, 10100)"
    ],
    "set.fold(add, set.from_list(1 .. 100), 0, _)": [f"100 add({UP}, 0, 5050)"],
    "set_tree234.fold(add, set_tree234.from_list(1 .. 100), 0, _)": [f"100 add({UP}, 0, 5050)"],
    "sparse_bitset.foldl(add, sparse_bitset.list_to_set(1 .. 100), 0, _)": [
        f"100 add({UP}, 0, 5050)"
    ],
    "array.foldl(add, array(1 .. 100), 0, _)": [f"100 add({UP}, 0, 5050)"],
    "version_array.foldl(add, version_array(1 .. 100), 0, _)": [f"100 add({UP}, 0, 5050)"],
    "cord.foldl_pred(add, from_list(1 .. 50) ++ from_list(51 .. 100), 0, _)": [
        f"100 add({UP}, 0, 5050)"
    ],
    f"map.foldl(add_both, {MAP}, 0, _)": [f"100 add_both({UP}, [|]/2, 0, 343400)"],
    "string.foldl(code, duplicate_char('a', 100), 0, _)": ["100 code('a', 0, 9700)"],
    "list.foldl3(three, 1 .. 100, 0, _, 0, _, [], _)": [
        f"100 three({UP}, 0, 5050, 0, 100, [], [|]/2)"
    ],
    "list.map_foldl(number, 1 .. 100, _, 0, _)": [f"100 number({UP}, [|]/2, 0, 100)"],
    "_ = list.map(next, 1 .. 100)": [f"100 next({UP}) = [|]/2"],
    f"_ = map.map_values_only(next, {MAP})": ["100 next([2, 3, 4, 5, 6, 7, 8, 9, ...]) = [|]/2"],
    "list.filter(small, 1 .. 100, _)": [
        f"70 small({UP})",
        "30 small([71, 72, 73, 74, 75, 76, 77, 78, ...])",
    ],
    "solutions(upto, _)": [f"100 upto({UP})", "1 upto(_)"],
    "aggregate(upto, add, 0, _)": [f"100 upto({UP})", "1 upto(_)", f"100 add({UP}, 0, 5050)"],
    "( if upto(X), small(X), X < 0 then true else true )": [
        f"100 upto({UP})",
        "30 small([71, 72, 73, 74, 75, 76, 77, 78, ...])",
        "1 upto(_)",
    ],
    "( if list.foldl(add_small, 1 .. 100, 0, _) then true else true )": [
        f"70 add_small({UP}, 0, 2485)",
        "1 add_small(71, 2485, _)",
    ],
    "list.foldl(add_or_throw, 1 .. 100, 0, _)": [
        f"70 add_or_throw({UP}, 0, 2485)",
        "1 add_or_throw(71, 2485, _)",
    ],
}
CASES = "".join(
    f":- pred top{at}(int::out) is det.\ntop{at}(0) :- {goal}.\n" for at, goal in enumerate(ROWS)
)


@pytest.fixture(scope="module")
def hunt_of_rows(tmp_path_factory):
    calls = ", ".join(f"attempt(top{at})" for at in range(len(ROWS)))
    clauses = f"""{STEPS}{CASES}:- pred every is det.\nevery :- {calls}.
    :- pred attempt(pred(int)::in(pred(out) is det)) is det.
    attempt(P) :- promise_equivalent_solutions [R] try(P, R), R = _."""
    return hunt_in(tmp_path_factory.mktemp("rows"), clauses, "every")


@pytest.mark.parametrize("limits", [FULL, PAGED])
def test_each_loop_is_shown_as_one_call(hunt_of_rows, limits):
    hunt, found = hunt_of_rows, []
    hunt.forget_answers()
    hunt.debuggee.limits = limits
    search = hunt.start()
    search.answer(Reply.NO)
    while isinstance(search.state, Question):
        search.answer(Reply.NO)
        question, rows = search.answer(Reply.NO), []
        while isinstance(question, Question):
            count = question.steps.total if question.steps else 1
            rows.append(f"{count} {Printer().show(question.atom)}")
            question = search.answer(Reply.YES)
        found.append(rows)
        search.go_back(len(found))
        hunt.forget_answers()
        search.answer(Reply.YES)
    assert dict(zip(ROWS, found, strict=True)) == ROWS


def search_of(tmp_path, goal, strategy=Strategy.TOP_DOWN, limits=PAGED, answers=None):
    clauses = f"{STEPS}:- pred top(T::out) is det.\ntop(R) :- {goal}."
    clauses = clauses.replace("T::out", "map(int, int)::out" if "tally" in goal else "int::out")
    hunt = hunt_in(tmp_path, clauses, "top(_)", answers=answers)
    hunt.debuggee.limits = limits
    return hunt.start(strategy)


def halve_to(search, step):
    """Of a fold over 1, 2 and so on."""
    while isinstance(question := search.state, Question):
        if steps := question.steps:
            is_wrong = steps.first <= step <= steps.last
        else:
            is_wrong = question.atom.name == "top" or question.atom.arguments[0].typed.value == step
        search.answer(Reply.NO if is_wrong else Reply.YES)
    assert search.state.atom.arguments[0].typed.value == step


def test_an_accumulator_is_known_though_the_loop_overflows_its_piece(tmp_path):
    goal = "foldr(tally, 1 .. 900, map.init, R)"
    steps = search_of(tmp_path, goal, limits=Limits()).answer(Reply.NO).steps
    assert (steps.lists, steps.accumulators) == ([1], [3])


def test_an_accumulator_is_known_though_a_step_is_a_landmark(tmp_path):
    goal = "foldl(tally, 1 .. 30, map.init, R)"
    trace = search_of(tmp_path, goal, limits=Limits(long_chain=500)).subject.trace
    (row,) = Edt(trace).children(trace.start)
    step = row[9].call
    step.body = trace.start.call.body = None
    trace.body(step)
    del row, step
    gc.collect()
    (row,) = Edt(trace).children(trace.start)
    assert len(row.accumulators) == 1


def test_twenty_steps_are_asked_about_one_by_one(tmp_path):
    assert not search_of(tmp_path, "foldl(add, 1 .. 20, 0, R)").answer(Reply.NO).steps
    assert search_of(tmp_path, "foldl(add, 1 .. 21, 0, R)").answer(Reply.NO).steps.total == 21


def test_a_run_says_which_steps_it_is_about(tmp_path):
    search = search_of(tmp_path, "foldl(add, 1 .. 2000, 0, R)")
    search.answer(Reply.NO)
    question = search.answer(Reply.NO)
    assert wording.question_lines(question, Printer()) == [
        "Steps 1 to 1,000 of 2,000 in list.foldl, shown as one call.",
        "Argument 1 has an element for each step; the last is given 1000.",
        f"add({UP}, 0, 500500)",
    ]
    assert plain_question(question) == "After steps 1 to 1,000 of add, is this result right?"
    assert pointer_to(question, ["1[999]"]).term.written() == "1000"


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_the_estimate_is_near_the_truth_and_never_rises_in_a_loop(tmp_path, strategy):
    search = search_of(tmp_path, "foldl(add, 1 .. 2000, 0, R)", strategy)
    halve_to(search, 1400)
    estimates = [exchange.state.remaining for exchange in search.history]
    assert len(estimates) <= 20
    assert estimates[1:] == sorted(estimates[1:], reverse=True)
    for asked, estimate in enumerate(estimates[1:], 1):
        assert abs(estimate - (len(estimates) - asked)) <= 4


@pytest.mark.parametrize("loop", ["fold_up(add, 1, 30000", "foldr(add, reverse(1 .. 30000)"])
def test_a_long_loop_is_halved_in_a_few_runs_and_few_of_its_steps_are_kept(tmp_path, loop):
    search = search_of(tmp_path, f"{loop}, 0, R)")
    odometer = Odometer(search.subject.trace.machine)
    halve_to(search, 21_000)
    assert len(search.history) <= 19
    assert odometer.events < (2 if "fold_up" in loop else 12) * search.subject.start.event
    gc.collect()
    calls = (each for each in gc.get_objects() if type(each) is RecordedCall)
    assert sum(each.routine.machine is search.subject.trace.machine for each in calls) < 8000


@pytest.mark.parametrize("strategy", STRATEGIES)
@pytest.mark.parametrize("limits", [FULL, PAGED])
def test_a_mark_halves_the_steps_that_changed_that_entry_of_a_map(tmp_path, strategy, limits):
    search = search_of(tmp_path, "foldl(tally, 1 .. 2000, map.init, R)", strategy, limits)
    question = search.answer(pointer_to(search.state, ["1[7]"]).mark(asserts=True))
    assert (question.reason.why, question.atom.arguments[0].written()) == (Why.ORIGIN, "1757")
    question = search.answer(Reply.YES)
    assert (question.reason.why, question.steps.last) == (Why.DIVIDES_CHANGES, 757)
    halve_to(search, 1007)
    assert len(search.history) <= 6


def test_a_mark_on_an_item_or_a_result_goes_to_its_step(tmp_path):
    search = search_of(tmp_path, "R = det_head(map(next, 1 .. 500))")
    question = search.answer(Reply.NO)
    for place in "1[321]", "2[321]":
        step = search.answer(pointer_to(question, [place]).mark(asserts=True))
        assert Printer().show(step.atom) == "next(322) = 323"
        search.undo()
    with pytest.raises(HuntError, match="no one step"):
        search.answer(Mark(2, asserts=False))


@pytest.mark.parametrize(
    ("goal", "origin", "argument"),
    [
        ("R = det_index0(map(next, 1 .. 3000), 2500)", "X + 1", "2501"),
        ("R = det_index0(map(next, duplicate(3000, 4)), 2500)", "X + 1", "4"),
        (
            "R = lookup(map_values_only(next, from_corresponding_lists(L, L)), 2500)",
            "X + 1",
            "2500",
        ),
        ("R = det_index0(list.filter(small, map(next, 1 .. 3000)), 50)", "X + 1", "51"),
        ("foldl(func(X, _) = X, map(next, 1 .. 3000), 0) = R", "X + 1", "3000"),
    ],
)
def test_a_value_is_tracked_through_a_loop_that_is_never_recorded(
    tmp_path, monkeypatch, goal, origin, argument
):
    search = search_of(tmp_path, f"L = 1 .. 3000, L = _, {goal}")
    recorded, record = [], Trace._record
    monkeypatch.setattr(
        Trace, "_record", lambda *given: recorded.append(given[1]) or record(*given)
    )
    question = search.answer(Mark(1))
    assert (search.origin.span.text, question.atom.arguments[0].written()) == (origin, argument)
    assert all(call.routine.has_events or call.last.weight == 0 for call in recorded)


def test_a_loop_that_writes_shows_what_its_steps_wrote(tmp_path):
    clauses = f"{STEPS}:- pred top(io::di, io::uo) is det.\ntop(!IO) :- fold_up(say, 1, 400, !IO)."
    hunt = hunt_in(tmp_path, clauses, "top(!IO)")
    hunt.debuggee.limits = PAGED
    search = hunt.start()
    for reply in Reply.NO, Reply.NO, Reply.YES:
        question = search.answer(reply)
    assert (question.steps.first, len(question.actions)) == (201, 200)
    assert question.actions[10].arguments[0].written() == "412"
    step = search.answer(Mark(1, part=Part.ACTION, action=10))
    assert (step.atom.arguments[0].written(), search.origin.span.text) == ("206", "X * 2")
    search.go_back(0)
    step = search.answer(Mark(1, part=Part.ACTION, action=600))
    assert step.atom.arguments[0].written() == "301"


def test_a_wrong_starting_value_is_the_fault_of_the_caller(tmp_path):
    search = search_of(tmp_path, "foldl(add, 1 .. 500, 99, R)")
    search.answer(Reply.NO)
    bug = search.answer(Mark(2))
    assert (bug.kind, bug.atom.name, search.origin.span.text) == (
        BugKind.INADMISSIBLE_CALL,
        "top",
        "99",
    )
    assert Printer().show(bug.inadmissible) == f"add({UP}, 99, _)"
    search.undo()
    assert [Printer().show(each) for each in search.answer(Reply.YES).contour] == [
        f"add({UP}, 99, 125349)"
    ]


def test_a_missing_solution_is_not_given_for_many_calls(tmp_path):
    search = search_of(tmp_path, "R = length(list.filter(small, 71 .. 200))")
    question = search.answer(Reply.NO)
    assert plain_question(question) == "Is it right that all these 130 calls of small fail?"
    with pytest.raises(HuntError, match="many calls"):
        missing_solution("small(71)", question, search.subject)


def test_a_loop_of_trusted_steps_needs_no_more_questions(tmp_path):
    search = search_of(tmp_path, "foldl(add, 1 .. 300, 0, R)")
    search.answer(Reply.NO)
    assert isinstance(search.answer(Reply.TRUST), Bug)


def test_trusted_steps_are_still_halved_to_reach_what_they_call(tmp_path):
    search = search_of(tmp_path, "R = foldl(func(X, A) = sum(X, A), 1 .. 300, 0)")
    search.answer(Reply.NO)
    search.answer(Reply.TRUST)
    halve_to(search, 210)
    assert (search.state.atom.name, len(search.history) <= 13) == ("sum", True)


def test_answers_about_runs_hold_in_the_next_session(tmp_path):
    answers = tmp_path / "answers.json"
    halve_to(search_of(tmp_path, "foldl(add, 1 .. 300, 0, R)", answers=answers), 210)
    assert {each.get("steps") for each in json.loads(answers.read_text())["answers"]} > {150, 300}
    hunt = hunt_at(tmp_path / "sample.m", "top", "top(_)", answers=answers)
    assert hunt.start().state.atom.arguments[0].written() == "210"
    assert len(hunt.debuggee.recheck(answers).results) == 3


def test_the_right_value_of_a_run_is_not_saved_as_that_of_its_last_step(tmp_path):
    answers = tmp_path / "answers.json"
    search = search_of(tmp_path, "foldl(add, 1 .. 300, 0, R)", answers=answers)
    question = search.answer(Reply.NO)
    search.answer(with_right_value(Mark(3), "7", question, search.subject))
    halve_to(search, 210)
    assert not any("should_be" in each for each in json.loads(answers.read_text())["answers"])


LOOPS = {
    "fold": """main(!IO) :- io.print(list.foldl(step, 1 .. 300, 0), !IO).
        :- func step(int, int) = int.
        step(X, Sum) = Sum + «X¦( if X = 250 then 0 else X )».""",
    "writes": """main(!IO) :- int.fold_up(step, 1, 300, !IO).
        :- pred step(int::in, io::di, io::uo) is det.
        step(X, !IO) :- io.print_line(«X¦( if X = 250 then 0 else X )», !IO).""",
    "filter": """main(!IO) :- io.print(list.length(list.filter(step, 1 .. 300)) + 0, !IO).
        :- pred step(int::in) is semidet.
        step(X) :- X mod 2 = 0«¦, X \\= 250».""",
    "solutions": """main(!IO) :- io.print(list.foldl(plus, solutions(step), 0), !IO).
        :- pred step(int::out) is nondet.
        step(Y) :- list.member(X, 1 .. 300), Y = «X¦( if X = 250 then 0 else X )».""",
}


@pytest.mark.parametrize("name", LOOPS)
def test_a_reference_answers_about_runs(tmp_path, name):
    for strategy in STRATEGIES:
        hunt = hunt_with_reference(tmp_path, LOOPS[name])
        hunt.debuggee.limits = PAGED
        location = located(hunt, strategy)
        assert verdict(location).split()[1:] == ["step", "8"]
        assert len(location.asked) <= 18


@pytest.mark.parametrize("checked", ["step", "cost"])
def test_a_specification_of_the_steps_or_of_what_they_call_answers_about_runs(tmp_path, checked):
    checks = {
        "step": ":- pred step_ensures(int::in, int::in, int::in) is semidet.\n"
        "step_ensures(_, Before, After) :- After > Before.",
        "cost": ":- pred cost_holds(int::in, int::in) is semidet.\ncost_holds(X, X).",
    }
    text = """main(!IO) :- io.print(list.foldl(step, 1 .. 300, 0), !IO).
        :- func step(int, int) = int.
        step(X, Sum) = Sum + cost(X).
        :- func cost(int) = int.
        cost(X) = ( if X = 250 then 0 else X )."""
    if checked == "step":
        text = text.replace("Sum + cost(X)", "Sum + ( if X = 250 then 0 else X )")
    specification = tmp_path / "checks.m"
    specification.write_text(
        f":- module checks.\n:- implementation.\n:- import_module int.\n{checks[checked]}"
    )
    hunt = hunt_with_reference(tmp_path, text)
    hunt.oracles.clear()
    hunt.use_oracle(OracleRole.SPECIFICATION, str(specification))
    location = located(hunt)
    assert location.bug.atom.name == checked
    assert location.bug.atom.arguments[0].written() == "250"
    assert len(location.asked) <= 30
