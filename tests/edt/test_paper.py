"""The worked figures of "Divide-and-query and Subterm Dependency Tracking in the Mercury
Declarative Debugger" (MacLarty, Somogyi and Brown, 2005), by section."""

import pytest

from mdd.hunt.dialogue import Bug, BugKind, Reply
from mdd.hunt.marks import Mark, OriginKind
from mdd.mercury.edt.tree.assertions import assertion_of
from mdd.mercury.edt.tree.edt import Edt, EventScale
from mdd.search.steps import Strategy, Why
from mdd.search.suspects import Suspect
from mdd.search.tree import Role
from mdd.search.weights import Weights
from tests.hunting import EXAMPLES, asked, hunt_at, hunt_in, spell

COUNT_DOWN = """:- import_module int.
:- pred down(int::in, int::out) is det.
down(N, R) :- ( if N = 0 then R = 0 else down(N - 1, R) ).
"""

# The calls and branches are padding, which gives `many` the event numbers of the paper.
WEIGHED = f"""{COUNT_DOWN}
:- import_module bool.
:- pred outer(int::out) is det.
outer(X) :- ( if parent(yes) then X = 1 else X = 0 ).
:- pred parent(bool::in) is semidet.
parent(B) :- many(B, X), reject(B, X).
:- pred many(bool::in, int::out) is nondet.
many(no, 0).
many(yes, X) :- ( X = 1 ; two(yes, X) ; down(4, X), X > 0 ).
:- pred two(bool::in, int::out) is det.
two(no, 0).
two(yes, 2).
:- pred reject(bool::in, int::in) is semidet.
reject(B, X) :- ( if X = 1 then X > 5 else ( B = yes, X > 6 ; B = no, X > 7 ) ).
"""


def children_of_start(search):
    edt = Edt(search.subject.trace)
    return [asked(assertion_of(child)) for child in edt.children(search.subject.trace.start)]


def test_2_2_events_have_numbers_depths_and_goal_paths(tmp_path):
    tracer = hunt_in(tmp_path, COUNT_DOWN, "down(1, _)").debuggee.tracer
    seen = []
    for event in range(1, 9):
        stop = tracer.goto(event)
        path = "" if stop.port.is_interface else stop.site.goal.path
        seen.append(f"{stop.event} {stop.depth} {stop.port.value} {path}".strip())
    assert seen == [
        *("1 1 CALL", "2 1 COND ?;", "3 1 ELSE e;"),
        *("4 2 CALL", "5 2 COND ?;", "6 2 THEN t;", "7 2 EXIT"),
        "8 1 EXIT",
    ]


def test_3_a_negation_swaps_the_rule_for_children():
    search = hunt_at(EXAMPLES / "all_pairs.m", "all_pairs_are_in_table").start()
    children = children_of_start(search)
    pairs = '[1 - "one", 2 - "two"]'
    assert children[0] == f'extract_pairs(struct([0 - "zero"], {pairs}), {pairs})'
    assert children[1::2] == [
        f'list_member(1 - "one", {pairs})',
        f'list_member(2 - "two", {pairs})',
        f"fail list_member(_, {pairs})",
    ]
    assert [child.partition("(")[0] for child in children[2::2]] == ["map_search"] * 2
    assert children[2].endswith('1, "one")') and children[4].endswith('2, "two")')


def test_3_an_implicit_subtree_is_run_again_only_when_it_is_needed(tmp_path):
    search = hunt_in(tmp_path, COUNT_DOWN, "down(40, _)").start(nodes=8)
    replays = [search.subject.trace.replays]
    while not isinstance(search.answer(Reply.NO), Bug):
        replays.append(search.subject.trace.replays)
    assert replays[:4] == [1, 1, 1, 1]
    assert 4 <= replays[-1] <= 10
    assert spell(search.state.atom) == "down(0, 0)"


def test_4_1_middleweight_records_only_the_heaviest_path(tmp_path):
    clauses = f"""{COUNT_DOWN}
    :- pred both(int::out) is det.
    both(A + B) :- down(20, A), down(100, B).
    """
    search = hunt_in(tmp_path, clauses, "both(_)").start(Strategy.DIVIDE_AND_QUERY, nodes=1)
    light, _ = Edt(search.subject.trace).children(search.subject.trace.start)
    assert asked(search.answer(Reply.NO)) == "down(60, 0)"
    assert light.call.body is None


def test_4_2_3_weights_count_events_and_a_parent_grows_to_cover_its_children(tmp_path):
    search = hunt_in(tmp_path, WEIGHED, "outer(_)").start()
    edt = Edt(search.subject.trace)
    (parent,) = edt.children(search.subject.trace.start)
    assert (parent.call.event, parent.event, parent.weight) == (3, 46, 44)
    results = [child for child in edt.children(parent) if child.call.event == 4]
    assert [(r.begun.event + 1, r.event) for r in results] == [(4, 7), (12, 17), (23, 45)]
    assert [result.weight for result in results] == [4, 10, 33]
    suspect = Suspect(parent, None, is_expanded=True)
    suspect.below = {child: Suspect(child, suspect) for child in edt.children(parent)}
    assert Weights(EventScale()).of(suspect) == 44 + 4 + 10 >= 47


def test_4_3_the_estimate_falls_by_one_and_the_strategy_can_change(tmp_path):
    search = hunt_in(tmp_path, COUNT_DOWN, "down(255, _)").start()
    assert asked(search.answer(Reply.NO)) == "down(254, 0)"
    question = search.switch(Strategy.DIVIDE_AND_QUERY)
    assert (asked(question), question.suspect_events, question.remaining) == (
        "down(127, 0)",
        1024,
        10,
    )
    question = search.answer(Reply.NO)
    assert (asked(question), question.suspect_events, question.remaining) == ("down(63, 0)", 512, 9)
    assert asked(search.switch(Strategy.TOP_DOWN)) == "down(126, 0)"


def test_5_1_the_numerator_comes_from_the_addition():
    search = hunt_at(EXAMPLES / "fractions.m", "rational_add").start()
    search.answer(Mark(3, [1]))
    assert (search.origin.kind, search.origin.span.text) == (OriginKind.PRIMITIVE, "Ap + Bp")
    assert search.origin.callee.name == "rational_add"


def test_5_1_the_denominator_comes_from_argument_3_of_lcm():
    search = hunt_at(EXAMPLES / "fractions.m", "rational_add").start()
    assert asked(search.answer(Mark(3, [2]))) == "lcm(4, 6, 2)"
    last = search.origin.chain[-1]
    assert (last.callee.name, last.role, last.argument) == ("lcm", Role.OUTPUT, 3)
    assert search.origin.path == [3]


def test_5_1_search_is_followed_along_the_branches_taken_and_back_to_its_input():
    search = hunt_at(EXAMPLES / "tree_search.m", "name").start()
    assert asked(search.answer(Mark(2))).startswith("numbers(")
    assert search.origin.span.text == '"tree"'
    chain = [f"{p.callee.name} {p.role.value}" for p in search.origin.chain]
    assert chain == [
        *("name output", "search output", "search output", "search input", "search input"),
        *("numbers output", "leaf output", "leaf input"),
    ]


def test_5_1_an_input_is_tracked_upwards_through_negations():
    search = hunt_at(EXAMPLES / "all_pairs.m", "map_search").start()
    search.answer(Mark(3, asserts=False))
    names = [passage.callee.name for passage in search.origin.chain]
    assert list(dict.fromkeys(names)) == [
        *("map_search", "list_member", "extract_pairs", "all_pairs_are_in_table")
    ]
    assert search.origin.span.text == '"zero"'


def test_5_2_the_last_suspect_of_the_chain_stands_in_for_a_cleared_origin():
    search = hunt_at(EXAMPLES / "tree_search.m", "name").start()
    assert asked(search.answer(Reply.NO)).startswith("numbers(")
    assert asked(search.answer(Reply.YES)).startswith("search(tree(2,")
    question = search.answer(Mark(3, asserts=False))
    assert question.reason.why is Why.NEAREST_TO_ORIGIN
    assert asked(question).startswith("search(tree(2,")
    assert search.origin.span.text == '"tree"'


@pytest.mark.parametrize("length", [6, 100_000])
def test_5_3_marking_the_average_leaves_one_question(length):
    goal = f"average(map(float, 1 .. {length}), 0.0, 0, _)"
    search = hunt_at(EXAMPLES / "average.m", "average", goal).start()
    question = search.answer(Mark(4))
    assert asked(question).startswith(f"average([], {length * (length + 1) / 2}, {length}, ")
    assert question.reason.why is Why.ORIGIN
    assert search.origin.span.text == "Sum / float(N + 1)"
    bug = search.answer(Reply.NO)
    assert (bug.kind, bug.clause.line, list(bug.contour)) == (BugKind.WRONG_ANSWER, 14, [])
