"""What mode analysis knows of terms does not change the answers that unification gives."""

import pytest

from tests.running import output_of, write_program

HELPERS = """
:- import_module int, list, solutions.
:- type pair ---> pair(int, int).
:- pred skeleton(int::in, list(T)::out(list_skel)) is det.
skeleton(N, L) :- ( if N = 0 then L = [] else skeleton(N - 1, T), L = [_ | T] ).
:- pred fill(pair::(bound(pair(ground, free)) >> ground)) is multi.
fill(pair(_, 1)).
fill(pair(_, 2)).
"""


@pytest.mark.parametrize(
    ("goal", "answers"),
    [
        ("X = {1, _}, X = {_, 2}", "[{1, 2}]"),
        ("X = {1, _}, X = {2, 2}", "[]"),
        ("skeleton(3, X), X = [1, 2, 3]", "[[1, 2, 3]]"),
        ("skeleton(2, X), X = [1, 2, 3]", "[]"),
        ("X = pair(7, _), fill(X)", "[pair(7, 1), pair(7, 2)]"),
        ("X = pair(7, 2), fill(X)", "[pair(7, 2)]"),
        ("X = {{1, _}}, Y = {{_, 2}}, X = Y", "[{ {1, 2} }]"),
    ],
)
def test_answers(tmp_path, goal, answers):
    main = f"main(!IO) :- solutions((pred(X::out) is nondet :- {goal}), Xs), print(Xs, !IO)."
    assert output_of(write_program(tmp_path, HELPERS + main)) == answers


PARITY = """
:- import_module int, list.
:- type parity ---> parity(int) where equality is alike.
:- pred alike(parity::in, parity::in) is semidet.
alike(A, B) :- promise_equivalent_solutions [X, Y] (A = parity(X), B = parity(Y)), even(X - Y).
"""


@pytest.mark.parametrize(
    ("goal", "answer"),
    [
        ("parity(1) = parity(3)", "yes"),
        ("parity(1) = parity(2)", "no"),
        ("A = parity(1), B = parity(3), A = B", "yes"),
        ("A = [parity(1)], B = [parity(3)], A = B", "yes"),
        ("A = [parity(1)], B = [parity(2)], A \\= B", "yes"),
    ],
)
def test_a_types_own_equality_decides(tmp_path, goal, answer):
    main = f'main(!IO) :- print(( if {goal} then "yes" else "no" ), !IO).'
    assert output_of(write_program(tmp_path, PARITY + main)) == answer
