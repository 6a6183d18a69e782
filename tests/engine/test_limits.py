"""Programs whose size or depth would break a direct translation to Python."""

import pytest

from mdd.base.cpython import threads
from mdd.mercury.engine.launch import Ended
from tests.running import output_of, trace, write_program


def both_outputs(folder, clauses):
    """The output, which must be the same under the debugger."""
    path = write_program(folder, ":- import_module int, list, solutions, string.\n" + clauses)
    tracer = trace(path)
    assert tracer.resume() == Ended(0)
    assert tracer.machine.world.console.output == output_of(path)
    return output_of(path)


def test_recursion_and_lists_a_million_deep(tmp_path):
    clauses = """
main(!IO) :-
    L = up_to(1000000),
    io.print_line({total(L), pred_to_int(L, up_to(1000000))}, !IO).
:- func up_to(int) = list(int).
up_to(N) = ( if N = 0 then [] else [N | up_to(N - 1)] ).
:- func total(list(int)) = int.
total([]) = 0.
total([X | Xs]) = X + total(Xs).
:- func pred_to_int(list(int), list(int)) = int.
pred_to_int(A, B) = ( if A = B then 1 else 0 ).
"""
    assert output_of(write_program(tmp_path, ":- import_module int, list.\n" + clauses)) == (
        "{500000500000, 1}\n"
    )


def test_self_tail_calls_take_constant_stack(tmp_path, monkeypatch):
    clauses = """:- import_module int.
main(!IO) :- count(600000, 0, N), io.print_line(N, !IO).
:- pred count(int::in, int::in, int::out) is det.
count(N, !Sum) :- ( if N = 0 then true else !:Sum = !.Sum + 2, count(N - 1, !Sum) ).
"""
    path = write_program(tmp_path, clauses)
    try:
        assert output_of(path, depth_limit=1000) == "1200000\n"
    finally:
        threads.allow_depth(threads.DEFAULT_DEPTH_LIMIT)


def test_lists_built_after_a_self_call_take_constant_stack(tmp_path):
    clauses = """:- import_module int, list.
main(!IO) :-
    split(1 .. 600000, Odd, Twice, 0, Sum),
    io.print_line({take_upto(3, Odd), take_upto(5, Twice), length(Odd), Sum}, !IO),
    ( if halves([2, 4, 5], _) then true else io.print_line(halved([8, 2]), !IO) ).
:- pred split(list(int)::in, list(int)::out, list({int, int})::out, int::in, int::out) is det.
split([], [-1], [], !Sum).
split([X | Xs], Odd, Twice, !Sum) :-
    ( if X mod 2 = 1 then
        split(Xs, Rest, Twice, !.Sum + 1, !:Sum), Odd = [X | Rest]
    else
        split(Xs, Odd, Rest, !Sum), Twice = [{X, 1}, {X, 2} | Rest]
    ).
:- pred halves(list(int)::in, list(int)::out) is semidet.
halves([], []).
halves([X | Xs], [Half | Halves]) :- X mod 2 = 0, Half = X / 2, halves(Xs, Halves).
:- func halved(list(int)) = list(int).
halved(Xs) = ( if halves(Xs, Ys) then Ys else [] ).
"""
    try:
        output = output_of(write_program(tmp_path, clauses), depth_limit=1000)
    finally:
        threads.allow_depth(threads.DEFAULT_DEPTH_LIMIT)
    twice = "[{2, 1}, {2, 2}, {4, 1}, {4, 2}, {6, 1}]"
    assert output == f"{{[1, 3, 5], {twice}, 300001, 300000}}\n[4, 1]\n"


def test_a_commit_over_a_deep_recursion(tmp_path):
    clauses = """
main(!IO) :- ( if deep(200000, X), X > 200000 then io.print_line("found", !IO) else true ).
:- pred deep(int::in, int::out) is multi.
deep(N, X) :- ( if N = 0 then ( X = 0 ; X = 1 ; X = 2 ) else deep(N - 1, Y), X = Y + 1 ).
"""
    assert both_outputs(tmp_path, clauses) == "found\n"


def test_a_long_chain_of_conditions(tmp_path):
    chain = "".join(f"if N = {n} then S = {n * n} else " for n in range(300))
    clauses = f"""
main(!IO) :- f(299, S), io.print_line(S, !IO).
:- pred f(int::in, int::out) is det.
f(N, T) :- ( {chain} S = 0 ), T = S + 1.
"""
    assert both_outputs(tmp_path, clauses) == "89402\n"


def test_more_generators_in_a_clause_than_python_nests(tmp_path):
    goals = ", ".join(f"bit(X{n}), X{n} = {n % 2}" for n in range(60))
    total = " + ".join(f"X{n}" for n in range(60))
    clauses = f"""
main(!IO) :- solutions(p, L), io.print_line(L, !IO).
:- pred p(int::out) is nondet.
p(S) :- {goals}, S = {total}.
:- pred bit(int::out) is multi.
bit(0). bit(1).
"""
    assert both_outputs(tmp_path, clauses) == "[30]\n"


def test_a_table_of_facts_in_both_directions(tmp_path):
    facts = "".join(f'name({n}, "n{n}").\n' for n in range(400))
    clauses = f"""
main(!IO) :-
    solutions((pred(N::out) is nondet :- name(N, S), suffix(S, "99")), L),
    ( if name(250, Name) then io.print_line({{Name, L}}, !IO) else true ).
:- pred name(int, string).
:- mode name(in, out) is semidet.
:- mode name(out, out) is multi.
{facts}"""
    assert both_outputs(tmp_path, clauses) == '{"n250", [99, 199, 299, 399]}\n'


@pytest.mark.parametrize(
    ("expression", "value"),
    [
        ("max_int + 1", -(2**63)),
        ("min_int - 1", 2**63 - 1),
        ("min_int + -1", 2**63 - 1),
        ("max_int * 3", 2**63 - 3),
        ("0 - min_int", -(2**63)),
        ("3000000000 * 3000000000", 9 * 10**18),
    ],
)
def test_ints_wrap_at_64_bits(tmp_path, expression, value):
    assert (
        both_outputs(tmp_path, f"main(!IO) :- io.print_line({expression}, !IO).\n") == f"{value}\n"
    )


def test_names_and_strings_that_mean_something_in_python(tmp_path):
    clauses = r"""
main(!IO) :- 'import os\n'(None, True, __debug__), io.print_line({None, True, __debug__}, !IO).
:- pred 'import os\n'(string::out, string::out, int::out) is det.
'import os\n'("'''\"\"\"", "\\\n{0}", 1).
"""
    assert both_outputs(tmp_path, clauses) == r"""{"\'\'\'\"\"\"", "\\\n{0}", 1}""" + "\n"


def test_code_in_another_language_is_an_error_only_when_called(tmp_path):
    clauses = """
main(!IO) :- io.write_string("before\\n", !IO), io.print_line(java_only, !IO).
:- func java_only = int.
:- pragma foreign_proc("Java", java_only = (N::out), [promise_pure], "N = 1;").
"""
    before, message = output_of(write_program(tmp_path, clauses)).split("\n")
    assert before == "before"
    assert "sample.m:8:" in message
    assert "`sample.java_only/0' was called, but it has no code in Mercury or C" in message


def test_a_module_named_as_one_of_the_library_leaves_the_library_its_own(tmp_path):
    (tmp_path / "char.m").write_text(
        ":- module char.\n:- interface.\n:- func mine = int.\n:- implementation.\nmine = 7.\n"
    )
    clauses = """:- import_module char.
main(!IO) :- io.print_line({mine, string.words("a b")}, !IO).
"""
    assert both_outputs(tmp_path, clauses) == '{7, ["a", "b"]}\n'


def test_a_text_stream_that_is_cast_to_a_binary_one_is_refused_by_name(tmp_path):
    clauses = """
main(!IO) :-
    private_builtin.unsafe_type_cast(io.stdout_stream, Bytes),
    io.set_binary_output_stream(Bytes, _, !IO).
"""
    assert "cast to another kind of stream" in output_of(write_program(tmp_path, clauses))
