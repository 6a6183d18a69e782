"""The search for minimal diagnoses, against brute force and under limits."""

import itertools
import random
import threading

import pytest
import z3

from mdd.maxcsp.budget import Budget, Cancellation, Cancelled, OutOfTime
from mdd.maxcsp.diagnoses import DiagnosisSearch
from mdd.maxcsp.model import ConstraintModel

DOMAIN = range(4)
VARIABLES = 3
COMPONENTS = "abcdef"
SHAPES = (
    lambda x, y, k: x == y + k - 1,
    lambda x, y, k: x < y,
    lambda x, y, k: x + y == k + 1,
    lambda x, y, k: x != y,
    lambda x, y, k: x == k,
)


def random_constraint(choose):
    shape, k = choose.choice(SHAPES), choose.choice(DOMAIN)
    first, second = choose.sample(range(VARIABLES), 2)
    return lambda values: shape(values[first], values[second], k)


def brute_force(hard, soft):
    broken = {
        frozenset(name for name, holds in soft if not holds(values))
        for values in itertools.product(DOMAIN, repeat=VARIABLES)
        if all(holds(values) for holds in hard)
    }
    return {each for each in broken if not any(other < each for other in broken)}


@pytest.mark.parametrize("seed", range(60))
def test_diagnoses_equal_brute_force(seed):
    choose = random.Random(seed)
    hard = [random_constraint(choose) for _ in range(choose.randint(0, 2))]
    soft = [(choose.choice(COMPONENTS), random_constraint(choose)) for _ in range(8)]
    variables = z3.IntVector("v", VARIABLES)
    model = ConstraintModel()
    model.require(z3.And([z3.And(v >= DOMAIN[0], v <= DOMAIN[-1]) for v in variables]))
    for holds in hard:
        model.require(holds(variables))
    for name, holds in soft:
        model.prefer(name, holds(variables))
    minimal = brute_force(hard, soft)
    least = min(map(len, minimal), default=0)

    search = DiagnosisSearch(model, Budget())
    search.find_smallest(len(COMPONENTS))
    assert {each.components for each in search.diagnoses} == {m for m in minimal if len(m) == least}

    search.find_up_to(len(COMPONENTS))
    assert sorted(map(sorted, (each.components for each in search.diagnoses))) == sorted(
        map(sorted, minimal)
    )
    for each in search.diagnoses:
        values = [each.witness.eval(v, model_completion=True).as_long() for v in variables]
        assert {name for name, holds in soft if not holds(values)} == each.components


def factoring(has_easy_way_out):
    """Relaxing `hard` leaves z3 to prove that a 61-bit prime has no factors."""
    x, y = (z3.ZeroExt(60, z3.BitVec(name, 60)) for name in "xy")
    model = ConstraintModel()
    model.require(z3.And(x != 1, y != 1))
    model.prefer("hard", x == 0)
    if has_easy_way_out:
        model.prefer("easy", x * y == 2**61 - 1)
    else:
        model.require(x * y == 2**61 - 1)
    return model


def test_a_hard_candidate_does_not_hold_up_an_easy_one():
    search = DiagnosisSearch(factoring(has_easy_way_out=True), Budget(), effort=1_000_000)
    search.find_smallest(1)
    assert [each.components for each in search.diagnoses] == [{"easy"}]
    assert search.undecided == [{"hard"}]


def test_a_spent_budget_stops_the_search():
    with pytest.raises(OutOfTime):
        DiagnosisSearch(factoring(has_easy_way_out=True), Budget(seconds=0)).find_smallest(1)


def test_cancellation_interrupts_z3():
    cancellation = Cancellation()
    threading.Timer(0.2, cancellation.cancel).start()
    search = DiagnosisSearch(factoring(has_easy_way_out=False), Budget(600, cancellation))
    with pytest.raises(Cancelled):
        search.find_smallest(1)


def test_a_deadline_follows_its_own_clock():
    now, stopped = [0.0], threading.Event()
    budget = Budget(0.002, clock=lambda: now[0]).renewed(0.002).portion(0.5)
    with budget.interrupting(stopped.set):
        assert not stopped.wait(0.05)
        now[0] = 1
        assert stopped.wait(60)
    with pytest.raises(OutOfTime):
        budget.check()


def test_a_deadline_is_watched_by_the_thread_that_watches_a_later_one():
    watchers, stopped = [], threading.Event()

    def interrupt():
        watchers.append(threading.current_thread())
        stopped.set()

    with Budget(600).interrupting(lambda: watchers.append(None)):
        for _ in range(3):
            with Budget(0).interrupting(interrupt):
                assert stopped.wait(60)
            stopped.clear()
    assert len(set(watchers)) == 1 and None not in watchers
