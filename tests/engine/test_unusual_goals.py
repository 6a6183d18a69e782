"""Legal goals that few programs have, run with and without the debugger."""

import pytest

from tests.running import output_of, trace, write_program

IMPORTS = ":- import_module exception, int, list, solutions, string, univ.\n"
HALF_PAIR = """
:- type pair ---> pair(int, int).
:- mode filled == bound(pair(ground, free)) >> ground.
:- pred fill_above(int::in, pair::filled) is semidet.
fill_above(N, P) :- P = pair(A, _), A > N, P = pair(_, N).
:- pred fill_each(pair::filled) is multi.
fill_each(P) :- ( P = pair(_, 7) ; P = pair(_, 8) ).
"""

CASES = {
    "a fill that fails in a first disjunct": (
        HALF_PAIR
        + """result = string(P) :- P = pair(length([1]), _), P = pair(A, _), A > 0,
            promise_equivalent_solutions [P] ( fill_above(5, P) ; P = pair(_, 9) ).""",
        "pair(1, 9)",
    ),
    "a fill that fails in a loop": (
        HALF_PAIR
        + """result = string(solutions(each(2))).
        :- pred each(int::in, pair::out) is nondet.
        each(A, P) :- P = pair(A, _), ( member(N, [5, 1, 6, 0]), fill_above(N, P) ; fill_each(P) ).
        """,
        "[pair(2, 0), pair(2, 1), pair(2, 7), pair(2, 8)]",
    ),
    "polymorphic recursion in a loop": (
        """result = swap(3, 1, "a").
        :- func swap(int, A, B) = string.
        swap(N, A, B) = ( if N = 0 then string({A, B}) else swap(N - 1, B, [A]) ).""",
        '{["a"], [[1]]}',
    ),
    "polymorphic recursion that builds a list": (
        """result = join_list(" ", names(deep(flat({1, 2})))).
        :- type nest(T) ---> flat(T) ; deep(nest({T, T})).
        :- func names(nest(T)) = list(string).
        names(flat(X)) = [string(X)].
        names(deep(N)) = [string(N) | names(N)].""",
        "flat({1, 2}) {1, 2}",
    ),
    "lists that change places": (
        """result = string({A, B}) :- split([1, 2, 3], A, B).
        :- pred split(list(T)::in, list(T)::out, list(T)::out) is det.
        split([], [], []).
        split([X | Xs], [X | A], B) :- split(Xs, B, A).""",
        "{[1, 3], [2]}",
    ),
    "hidden types in a loop": (
        """result = open(['new box'(1), 'new box'("b")], 0).
        :- type box ---> some [T] box(T).
        :- func open(list(box), T) = string.
        open([], X) = string(X).
        open([box(B) | Bs], X) = open(Bs, {X, B}).""",
        '{{0, 1}, "b"}',
    ),
    "a hidden type found by a search": (
        """result = ( if member(U, [univ(1), univ("b")]), V = univ_value(U), string(V) \\= "1"
            then "found" else "none" ).""",
        "found",
    ),
    "an unused argument in a loop": (
        """result = R :- pass(_, 3, R).
        :- pred pass(int::unused, int::in, string::out) is det.
        pass(U, N, R) :- ( if N = 0 then R = "end" else pass(U, N - 1, R) ).""",
        "end",
    ),
    "a loop driven by failure": (
        """:- mutable(sum, int, 0, ground, [untrailed]).
        result = string(N) :- promise_pure
            ( member(X, [1, 2, 3]), semipure get_sum(S), impure set_sum(S + X), fail
            ; semipure get_sum(N) ).""",
        "6",
    ),
    "an exception in a condition with many solutions": (
        """result = string(Rs) :- promise_equivalent_solutions [Rs] try_all(soft, _, Rs).
        :- pred soft(int::out) is nondet.
        soft(X) :- ( if member(Y, [1, 0, 2]), Z = 6 / Y then ( X = Z ; X = -Z ) else X = 0 ).""",
        "[6, -6]",
    ),
}


@pytest.mark.parametrize("name", CASES)
def test_the_result_is_the_same_under_the_debugger(name, tmp_path):
    clauses, expected = CASES[name]
    main = """main(!IO) :- ( if R = result then io.write_string(R, !IO) else true ).
        :- func result = string is semidet.
        """
    path = write_program(tmp_path, IMPORTS + main + clauses)
    assert output_of(path) == expected
    tracer = trace(path)
    tracer.resume()
    assert tracer.machine.world.console.output == expected


def test_user_defined_equality_is_given_the_types_of_a_subtypes_base(tmp_path):
    clauses = """:- import_module list.
:- type t(A, B) ---> t(A, B) ; u(A) where equality is same_first.
:- type only_u(A) =< t(A, string) ---> u(A).
:- pred same_first(t(P, Q)::in, t(P, Q)::in) is semidet.
same_first(X, Y) :-
    promise_equivalent_solutions [A, B] ((X = t(A, _) ; X = u(A)), (Y = t(B, _) ; Y = u(B))),
    A = B.
:- type w(A) ---> w(A) where equality is of_ints_only.
:- pred of_ints_only(w(int)::in, w(int)::in) is semidet.
of_ints_only(_, _) :- semidet_true.
main(!IO) :-
    ( if (u([1]) : only_u(list(int))) = u([1]) then print("same ", !IO) else true ),
    ( if w("x") = w("y") then print("wrong", !IO) else true ).
"""
    said = output_of(write_program(tmp_path, clauses))
    assert said.startswith("same ") and "`of_ints_only` cannot compare values of" in said
