"""Seeded Mercury programs that hand values along a recursion in every way that tracking knows.

The values are few and much alike, with shared subterms, constants and small ints, so that neither
identity nor equality tells where one came from.
"""

from itertools import count
from random import Random

PRELUDE = """\
:- import_module array, exception, int, list, map, solutions, univ.
:- type t ---> leaf(int) ; two(t, t).
:- mutable(cell, t, leaf(9), ground, [untrailed]).
:- typeclass picker(P) where [func pick(P, t, t) = t].
:- instance picker(int) where [pick(N, A, B) = ( if N mod 4 = 0 then B else A )].
:- pred top(int::in, t::out) is det.
top(N, Out) :- p0(N, two(leaf(1), two(leaf(1), leaf(N))), two(leaf(2), leaf(1)), Out).
:- func rebuilt(t) = t.
rebuilt(leaf(N)) = leaf(N).
rebuilt(two(A, B)) = two(A, B).
:- func left(t) = t.
left(T) = ( if T = two(A, _) then A else T ).
:- pred step(t::in, int::in, t::in, t::out) is det.
step(Other, I, T0, T) :-
    ( if I mod 29 = 28, T0 = two(_, B) then T = two(left(Other), B)
    else if I mod 3 = 0 then T = T0 else T = rebuilt(T0) ).
:- pred both(t::in, t::in, t::out) is multi.
both(A, _, A).
both(_, B, B).
:- pred is_two(t::in) is semidet.
is_two(two(_, _)).
:- func kept(t) = t.
:- pragma memo(kept/1).
kept(T) = T.
:- pred given(t::in, t::out) is det.
given(T, T).
"""
USUAL = [
    "{r} = {a}",
    "{r} = rebuilt({a})",
    "{r} = left(two({a}, {b}))",
    "{r} = pick(N, {a}, {b})",
    "( if N mod 5 = 0 then {r} = {b} else {r} = {a} )",
    "( if {a} = two({v}, {w}) then {r} = two({w}, {v}) else {r} = {a} )",
    "( if {a} = two({v}, _), N mod 7 = 0 then {r} = two({v}, left({b})) else {r} = {a} )",
    "( if not is_two({a}) then {r} = two({a}, leaf(1)) else {r} = {a} )",
    "promise_equivalent_solutions [{r}] ( if ( {v} = {b} ; {v} = {a} ), "
    "( if is_two({v}) then {w} = rebuilt({v}) else {w} = {v} ), {w} = {a} "
    "then {r} = {w} else {r} = {b} )",
    "promise_equivalent_solutions [{r}] "
    "( if both({b}, {a}, {v}), {w} = rebuilt({a}), {v} = {w} then {r} = {w} else {r} = {b} )",
    "{r} = det_head(reverse([{b}, {a}]))",
    "{r} = det_last([{b}] ++ [{a}])",
    "{r} = map.lookup(map.set(map.set(map.singleton(1, {a}), 2, {b}), N mod 9, {b}), 1)",
    "{r} = array.lookup(array.set(array.from_list([{a}, {b}]), N mod 2, {a}), 0)",
    "{v} = (func(X) = ( if N mod 6 = 0 then X else {a} )), {r} = {v}({b})",
    "{r} = det_head(map(rebuilt, [{a}, {b}]))",
    "foldl(step({b}), 1 .. N mod 9, {a}, {r})",
]
RARE = [
    "foldl(step({b}), 1 .. 70, {a}, {r})",
    "foldr(step({b}), 1 .. 25, {a}, {r})",
    "{r} = kept({a})",
    "det_univ_to_type(univ({a}), {r})",
    "{r} = det_last(solutions(both({a}, {b})))",
    "promise_pure ( impure set_cell({a}), semipure get_cell({r}) )",
    "promise_equivalent_solutions [{v}] try(given({a}), {v}), "
    "{r} = ( if {v} = succeeded({w}) then {w} else {b} )",
]


def random_flow(seed):
    """`top(N, Out)` recurses about N deep, through one to three predicates."""
    random, fresh = Random(seed), (f"V{number}" for number in count())
    size = random.randint(1, 3)

    def goals(known, most):
        for _ in range(random.randint(0, most)):
            names = {name: next(fresh) for name in "rvw"}
            names.update(a=random.choice(known[-2:]), b=random.choice(known))
            goal = random.choice(USUAL).format(**names)
            if random.random() < 0.3:
                names.update(v=next(fresh), w=next(fresh))
                rare = random.choice(RARE).format(**names)
                goal = f"( if N mod 23 = 1 then {rare} else {goal} )"
            known.append(names["r"])
            yield goal

    def recursion():
        known, result = ["B", "A"], next(fresh)
        before = [*goals(known, 3)]
        first, second = known[-1], random.choice(known)
        call = f"p{random.randrange(size)}(N - 1, {first}, {second}, {result})"
        known = [result]
        return ", ".join(
            [*before, call, *goals(known, random.choice([0, 2])), f"Out = {known[-1]}"]
        )

    last = random.choice(["Out = A"] * 4 + ["Out = two(B, A)", "throw(A)"])
    return PRELUDE + "".join(
        f":- pred p{index}(int::in, t::in, t::in, t::out) is det.\n"
        f"p{index}(N, A, B, Out) :- ( if N = 0 then {last}\n"
        f"    else if N mod 3 = 0 then {recursion()}\n    else {recursion()} ).\n"
        for index in range(size)
    )


CALL = "walk(N - 1, {a}, {b}, {rest}, {outputs})"
USUAL_CALLS = [
    ("A", "B", "Rest", "X, Y, Zs", ""),
    ("A", "B", "Rest", "X, Y, Zs0", ", Zs = [Item | Zs0]"),
    ("A", "B", "Rest", "X0, Y, Zs0", ", given(A, _), X = X0, Zs = [Item | Zs0]"),
]
ODD_CALLS = [
    ("B", "A", "Rest", "X, Y, Zs", ""),
    ("A", "B", "Rest", "Y, X, Zs", ""),
    ("7", "B", "[Item | Rest]", "X, Y, Zs", ""),
    ("A", "B", "Items", "_, Y, Zs0", ", X = 7, Zs = [Item, Item | Zs0]"),
    ("A", "B", "Rest", "X0, Y, Zs", ", ( if N > 0 then X = X0 else X = 7 )"),
    ("A", "B", "Rest", "X0, Y0, Zs", ", given(X0, X), given(Y0, Y)"),
]
ODD_BRANCHES = [
    "( if walk(N - 1, A, B, Rest, X0, Y0, Zs0), X0 = 0 then X = X0, Y = Y0, Zs = Zs0 "
    "else X = 7, Y = B, Zs = Items )",
    "map3(walk(N - 1, A, B), [Rest], Xs, Ys, Zss), "
    "X = det_head(Xs), Y = det_head(Ys), Zs = det_head(Zss)",
    "walk(2, 7, 7, Rest, _, _, _), walk(N - 1, A, B, Rest, X, Y, Zs)",
]


def random_recursion(seed):
    """`top(N, {X, [Y], Zs})`, by one recursion that mostly just hands equal values on."""
    random = Random(seed)

    def branch(a, b, rest, outputs, after):
        return CALL.format(a=a, b=b, rest=rest, outputs=outputs) + after

    odd = random.choice([*(branch(*call) for call in ODD_CALLS), *ODD_BRANCHES])
    usual, other = (branch(*random.choice(USUAL_CALLS)) for _ in range(2))
    return f""":- import_module int, list.
    :- pred top(int::in, {{int, list(int), list(int)}}::out) is det.
    top(N, {{X, [Y], Zs}}) :- walk(N, 7, 7, duplicate(2 * N, 7), X, Y, Zs).
    :- pred given(int::in, int::out) is det.
    given(X, X).
    :- pred walk(int::in, int::in, int::in, list(int)::in, int::out, int::out, list(int)::out)
        is det.
    walk(N, A, B, Items, X, Y, Zs) :-
        ( if N > 0, Items = [Item | Rest] then
            ( if N = {random.randrange(10, 390)} then {odd}
            else if N mod {random.randint(2, 9)} = 0 then {other}
            else {usual} )
        else X = A, Y = B, Zs = Items ).
    """
