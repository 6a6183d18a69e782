"""A search, in a program that has C."""

import json

import pytest

from mdd.mercury.engine.foreign.running import time_limit
from mdd.mercury.tracer.evaluation import Evaluator
from mdd.mercury.tracer.stops import TracerError
from tests.compiling import compiles_c
from tests.running import trace, write_program
from tests.terminal.transcripts import mdd

PROGRAM = r"""
:- import_module int.
main(!IO) :- io.write_string("area ", !IO), show(cast(square(side)), !IO).
:- func side = int.
side = 3.
:- func square(int) = int.
:- pragma foreign_proc("C", square(N::in) = (M::out), [promise_pure], "
    for (M = 0; N != 0; N--) M += N;").
:- func cast(T) = T.
:- pragma foreign_proc("C", cast(X::in) = (Y::out), [promise_pure], "Y = X;").
:- pred show(int::in, io::di, io::uo) is det.
:- pragma foreign_proc("C", show(N::in, _IO0::di, _IO::uo), [promise_pure],
    "printf(""is %d\\n"", (int) N);").
"""


@compiles_c
def test_a_value_is_tracked_through_a_copy_to_the_c_that_is_the_bug(tmp_path):
    write_program(tmp_path, PROGRAM)
    script = "echo on\nbreak sample.m:12\ncontinue\nfinish -n 1\ndd\nmark io 2 1\nno\nyes\n"
    _, said = mdd("debug", "sample.m", folder=tmp_path, stdin=script)
    assert "CALL func sample.square/1-0 (det) sample.m:12" in said
    assert "\ncast(" not in said.partition("mark io")[2].partition("square(3) = 6")[0]
    assert "The bug is in this clause of sample.square/1, at sample.m:12" in said


@compiles_c
def test_c_that_never_ends_for_a_query_is_given_up(tmp_path, monkeypatch):
    monkeypatch.setattr(time_limit, "SECONDS", 0.1)
    code = PROGRAM.replace("for (M = 0; N != 0; N--) M += N;", "while (N < 0) M = 0; M = N;")
    evaluator = Evaluator(trace(write_program(tmp_path, code)).machine)
    with pytest.raises(TracerError, match="`sample.square/1` was given up"):
        evaluator.value("square(-1)", None)
    monkeypatch.undo()
    assert evaluator.value("square(2)", None).value == 2


@compiles_c
def test_an_answer_is_not_reused_for_c_that_has_variables(tmp_path):
    clauses = """main(!IO) :- tick(!IO), tick(!IO).
:- pred tick(io::di, io::uo) is det.
:- pragma foreign_proc("C", tick(_IO0::di, _IO::uo), [promise_pure], "static int n; n += n + 1;").
"""
    write_program(tmp_path, clauses)
    _, said = mdd("debug", "sample.m", folder=tmp_path, stdin="finish\ndd\nno\nyes\nno\n")
    assert "The bug is in this clause of sample.tick/2" in said


def test_no_fix_is_sought_in_clauses_that_c_replaces(tmp_path):
    clauses = """main(!IO) :- io.print_line(size, !IO).
:- func size = int.
:- pragma foreign_proc("C", size = (N::out), [promise_pure], "N = 2 * FACTOR;").
size = 5.
"""
    (tmp_path / "good").mkdir()
    write_program(tmp_path, clauses.replace("FACTOR", "2"))
    write_program(tmp_path / "good", clauses.replace("FACTOR", "3").replace("= 5", "= 6"))
    _, said = mdd("locate", "sample.m", "--reference", "good", "--json", folder=tmp_path)
    location = json.loads(said)
    assert (location["verdict"], location["fixes"]) == ("bug", [])


@compiles_c
def test_a_search_starts_from_a_character_that_c_printed(tmp_path):
    write_program(tmp_path, PROGRAM)
    _, said = mdd("debug", "sample.m", folder=tmp_path, stdin="continue\nwrong_output 1:9\n")
    assert "square(3) = 6\nValid?" in said
