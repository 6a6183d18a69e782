"""Whatever the program holds, the debugger neither floods the terminal nor sends it commands."""

import re

from tests.running import write_program
from tests.terminal.transcripts import mdd


def debug(folder, clauses, *commands, options=()):
    write_program(folder, f":- import_module char, int, list, solutions.\n{clauses}")
    return mdd("debug", "sample.m", *options, folder=folder, stdin="\n".join(commands))[1]


def test_a_long_contour_is_shown_by_its_ends(tmp_path):
    """Each fold is too short to be a row, which would take one line."""
    folds = (f"S{at + 1} = foldl(add, {at * 20 + 1} .. {at * 20 + 20}, S{at})" for at in range(50))
    clauses = f"""main(!IO) :- io.print_line(total, !IO).
:- func total = int.
total = S50 :- S0 = 1, {", ".join(folds)}.
:- func add(int, int) = int.
add(A, B) = A + B.
"""
    output = debug(tmp_path, clauses, "trust add", "step", "finish", "dd", "no", "yes")
    contour = output.partition("Found incorrect contour:\n")[2].partition("total =")[0].splitlines()
    assert len(contour) == 101
    assert contour[::50] == ["add(1, 1) = 2", "... 900 more ...", "add(1000, 499501) = 500501"]


def test_many_solutions_are_counted(tmp_path):
    clauses = """main(!IO) :- ( if each(N), N < 0 then true else true ).
:- pred each(int::out) is nondet.
each(N) :- member(N, 1 .. 1000).
"""
    output = debug(tmp_path, clauses, "break each fail", "continue", "dd")
    assert "each(100)\n\t... and 900 more\nComplete?" in output


def test_a_deep_mutual_recursion_is_listed_in_part(tmp_path):
    clauses = """main(!IO) :- io.print(ping(0), !IO).
:- func ping(int) = int.
ping(N) = 1 + pong(N).
:- func pong(int) = int.
pong(N) = 1 + ping(N).
"""
    output = debug(tmp_path, clauses, "goto 500", "stack", "stack -d", "stack 0")
    brief, detailed, whole = (each.splitlines() for each in output.split("mdb> ")[2:5])
    assert (len(brief), len(detailed), len(whole)) == (101, 101, 500)
    assert brief[-1] == detailed[-1] == "... and 400 more calls; `stack 0' lists them all."


def test_control_characters_in_names_and_values_are_escaped(tmp_path):
    clauses = r"""main(!IO) :- 'p\x1b\[1m'('c\x9b\'("\x1b\[2J", 1 .. 50)).
:- type t ---> 'c\x9b\'(string, list(int)).
:- pred 'p\x1b\[1m'(t::in) is det.
'p\x1b\[1m'(_).
"""
    output = debug(tmp_path, clauses, "step", "print", "print -v", "stack", "finish", "dd")
    assert r'p\033\[1m(c\233\("\033\[2J", [1, ' in output
    assert not re.search("[\x00-\x08\x0b-\x1f\x7f-\x9f]", output)
