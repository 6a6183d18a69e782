"""Seeded searches of random programs that are made of long loops."""

from collections import Counter
from random import Random

from mdd.hunt.dialogue import Bug, Question, Reply
from mdd.hunt.marks import Mark
from mdd.search.steps import Strategy
from tests.edt.shown_claims import TruthfulUser
from tests.edt.wandering import FULL, SMALL, skip_without_giving_up
from tests.hunting import hunt_at
from tests.oracles.versions import write_versions

STEPS = """:- import_module array, set.
main(!IO).
:- func key(int) = int.
key(X) = (X * 7 + {key}) mod 11.
:- pred add(int::in, int::in, int::in, int::out) is det.
add(K, X, A0, A) :- A = (A0 + K * key(X) + {add}) mod 97.
:- pred most(int::in, int::in, int::out) is det.
most(X, A0, A) :- A = max(A0, X mod 13 + {most}).
:- pred both(int::in, int::in, int::out, int::in, int::out) is det.
both(X, A0, A, B0, B) :- A = (A0 + X + {both}) mod 89, B = (B0 + A) mod 83.
:- pred running(int::in, int::out, int::in, int::out) is det.
running(X, Y, A0, A) :- Y = A0 mod 7 + key(X), A = A0 + {running}.
:- pred image(int::in, int::out) is det.
image(X, key(X) + {image}).
:- pred wanted(int::in) is semidet.
wanted(X) :- (X + {wanted}) mod 3 = 0.
:- pred half(int::in, int::out) is semidet.
half(X, Y) :- X mod 2 = 0, Y = X / 2 + {half}.
:- pred upto(int::in, int::out) is nondet.
upto(N, Y) :- member(X, 1 .. N), Y = X * 2 + {upto}.
:- pred near(int::in, int::out) is nondet.
near(X, Y) :- ( Y = X + {near} ; X mod 4 = 0, Y = X - 50 ).
"""
SUM = "{B} = foldl(plus, {L}, {A})"
STAGES = {
    "add": [
        "foldl(add({A}), 1 .. {N}, 0, {B})",
        "foldr(add(3), 1 .. {N}, {A}, {B})",
        "fold_up(add(2), 1, {N}, {A}, {B})",
        "array.foldl(add(5), array(1 .. {N}), {A}, {B})",
        "set.fold(add(4), set.from_list(1 .. {N}), {A}, {B})",
        "map.foldl(add, map.from_corresponding_lists(1 .. {N}, 1 .. {N}), {A}, {B})",
    ],
    "most": ["foldl(most, 1 .. {N}, 0, {L}), {B} = {A} + {L}"],
    "both": ["foldl2(both, 1 .. {N}, {A}, _, 1, {B})"],
    "running": ["map_foldl(running, 1 .. {N}, {L}, {A}, _), " + SUM],
    "image": ["list.map(image, 1 .. {N}, {L}), " + SUM],
    "wanted": [
        "list.filter(wanted, 1 .. {N}, {L}), " + SUM,
        "( if member(X, 1 .. {N}), not wanted(X + 1), wanted(X), X > {N} - 9, X mod 3 \\= 1 "
        "then {B} = {A} else {B} = {A} + 1 )",
    ],
    "half": ["list.filter_map(half, 1 .. {N}, {L}), " + SUM],
    "upto": ["solutions(upto({N}), {L}), " + SUM, "aggregate(upto({N}), most, {A} mod 5, {B})"],
    "near": ["( if member(X, 1 .. {N}), near(X, Y), Y > 500 then {B} = 0 else {B} = {A} )"],
}
STRATEGIES = [Strategy.TOP_DOWN, Strategy.DIVIDE_AND_QUERY, Strategy.AUTO, Strategy.BINARY]


def random_loops(random):
    """A program with two versions, and the name of the predicate in which they differ."""
    names = random.sample(sorted(STAGES), 3)
    mutated = random.choice([*names, *names, "key", "top"])
    faults = dict.fromkeys([*STAGES, "key", "top"], "1")
    is_struck = random.choice([f"X = {random.randint(1, 22)}", f"X mod 9 = {random.randint(0, 8)}"])
    faults[mutated] = "«1¦2»" if mutated == "top" else f"«1¦( if {is_struck} then 702 else 1 )»"
    goals = [
        random.choice(STAGES[name]).format(A=f"V{at}", B=f"V{at + 1}", L=f"L{at}", N=length)
        for at, name in enumerate(names)
        for length in [random.randint(22, 90)]
    ]
    top = f":- pred top(int::out) is det.\ntop(V3) :- V0 = {faults['top']}, {', '.join(goals)}."
    return STEPS.format(**faults) + top, mutated


def act_at_random(random, search, user):
    question = search.state
    wrong = user.wrong_place(question)
    lists = question.steps.lists if question.steps else ()
    items = [number for number in lists if question.atom.direction(number).is_input]
    match random.choices(["answer", "skip", "undo", "switch", "mark", "item"], [9, 1, 1, 1, 4, 1]):
        case ["skip"]:
            skip_without_giving_up(search)
        case ["undo"] if len(search.history) > 1:
            search.undo()
        case ["switch"]:
            search.switch(random.choice(STRATEGIES))
        case ["mark"] if wrong:
            search.answer(Mark(wrong[0], wrong[1:]))
        case ["item"] if items:
            search.answer(Mark(items[0], [2, 1]))
        case _:
            search.answer(Reply.YES if wrong is None else Reply.NO)


def test_truthful_answers_about_runs_lead_to_the_mutated_predicate(tmp_path):
    seen = Counter()
    for seed in range(20):
        random = Random(seed)
        text, mutated = random_loops(random)
        right, wrong = write_versions(tmp_path, text)
        user, hunt = TruthfulUser(right), hunt_at(wrong, "top", "top(_)")
        for strategy in STRATEGIES[:3] if user.wrong_place(hunt.start().state) else ():
            hunt.forget_answers()
            hunt.debuggee.limits = random.choice([FULL, *SMALL])
            search = hunt.start(strategy)
            search.answer(Reply.NO)
            while isinstance(search.state, Question):
                seen["runs"] += search.state.steps is not None
                act_at_random(random, search, user)
            assert isinstance(search.state, Bug), seed
            assert search.state.atom.name == mutated, seed
            seen["searches"] += 1
    assert seen["searches"] >= 40
    assert seen["runs"] >= 200
