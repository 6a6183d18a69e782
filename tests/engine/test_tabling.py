import pytest

from tests.running import output_of, write_program

IMPORTS = ":- import_module int, list, solutions.\n"


def test_memo_makes_fib_linear(tmp_path):
    clauses = """
main(!IO) :- io.print_line(fib(80), !IO).
:- func fib(int) = int.
:- pragma memo(fib/1).
fib(N) = ( if N < 2 then N else fib(N - 1) + fib(N - 2) ).
"""
    assert output_of(write_program(tmp_path, IMPORTS + clauses)) == "23416728348467685\n"


def test_loop_check_throws(tmp_path):
    clauses = """
main(!IO) :- io.print_line(spin(3), !IO).
:- func spin(int) = int.
:- pragma loop_check(spin/1).
spin(N) = 1 + spin((N + 1) mod 5).
"""
    output = output_of(write_program(tmp_path, IMPORTS + clauses))
    assert "detected infinite recursion in func sample.spin/1" in output


def test_minimal_model_ends_on_left_recursion_and_cycles(tmp_path):
    clauses = """
main(!IO) :-
    solutions(reach(1), A), solutions(reach(3), B), solutions(reach(4), C),
    solutions(even(1), D), io.print_line({A, B, C, D}, !IO).
:- pred reach(int::in, int::out) is nondet.
:- pragma minimal_model(reach/2).
reach(X, Z) :- reach(X, Y), reach(Y, Z).
reach(X, Y) :- edge(X, Y).
:- pred even(int::in, int::out) is nondet.
:- pragma minimal_model(even/2).
even(X, X).
even(X, Z) :- edge(X, Y), odd(Y, Z).
:- pred odd(int::in, int::out) is nondet.
:- pragma minimal_model(odd/2).
odd(X, Z) :- edge(X, Y), even(Y, Z).
:- pred edge(int::in, int::out) is nondet.
edge(1, 2). edge(2, 1). edge(2, 3). edge(3, 4). edge(4, 5).
"""
    output = output_of(write_program(tmp_path, IMPORTS + clauses))
    assert output == "{[1, 2, 3, 4, 5], [4, 5], [5], [1, 3, 5]}\n"


@pytest.mark.parametrize(
    ("attribute", "computed"),
    [
        ("specified([value, promise_implied, output])", "1 2"),
        ("specified([promise_implied, addr, output])", "1 1"),
        ("specified([value, value, output], hidden_arg_addr)", "1 1 2"),
        ("specified([output, value, promise_implied])", "1 1 2"),
        ("fast_loose", "1 1 2"),
    ],
)
def test_attributes_choose_the_inputs_that_are_looked_up(tmp_path, attribute, computed):
    clauses = f"""
main(!IO) :- A = [7], B = [8], io.print(p(1, A) + p(1, B) + p(2, A) + p(2, A), !IO).
:- func p(int, list(int)) = int.
:- pragma memo(func(p/2), [{attribute}]).
p(N, _) = 0 :- trace [io(!S)] ( io.print(N, !S), io.print(" ", !S) ).
"""
    assert output_of(write_program(tmp_path, IMPORTS + clauses)) == f"{computed} 0"
