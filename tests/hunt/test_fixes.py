"""A fix is offered only once it has been tried, and applying it touches nothing else."""

import json

import pytest

from tests.running import write_program
from tests.terminal.transcripts import mdd

MAIN = """:- import_module int, list, string.
main(!IO) :- io.print_line(f(3, 5), !IO), io.print_line(f(8, 2), !IO).
:- func f(int, int) = int.
"""
AT_SECOND_CALL = "finish; dd; no; yes; "


def debug(folder, commands, *options):
    script = commands.replace("; ", "\n") + "\n"
    return mdd("debug", "sample.m", *options, folder=folder, stdin=script)[1]


def offered(said):
    return [line.strip()[2:].strip() for line in said.splitlines() if line.startswith("    + ")]


@pytest.mark.parametrize(
    ("wrong", "value", "right"),
    [
        ("f(A, B) = A + B.", 15, "f(A, B) = A * B."),
        ("f(A, B) = A - B.", 2, "f(A, B) = B - A."),
        ("f(A, B) = A * A + B * 100 - 7.", 508, "f(A, B) = A * B + B * 100 - 7."),
        ("f(A, B) = A + B + 40.", 1008, "f(A, B) = A + B + 1000."),
    ],
)
def test_a_typed_value_leads_to_the_edit(tmp_path, wrong, value, right):
    write_program(tmp_path, MAIN + wrong)
    said = debug(tmp_path, f"step; finish; dd; mark 3 = {value}; fix")
    assert offered(said)[0] == right


def test_a_lambda_is_edited_where_it_stands(tmp_path):
    write_program(tmp_path, MAIN + "f(A, B) = foldl((func(X, S) = S - X * B), [A], 100).")
    said = debug(tmp_path, "step; finish; dd; mark 3 = 115; no; fix")
    assert offered(said)[0] == "f(A, B) = foldl((func(X, S) = S + X * B), [A], 100)."


def test_a_method_is_edited_within_its_instance(tmp_path):
    instance = """:- typeclass c(T) where [func g(T) = T, func h(T) = T].
:- instance c(int) where [
    g(X) = X - 2,
    h(X) = X
].
"""
    write_program(tmp_path, MAIN + instance + "f(A, _) = g(A).")
    said = debug(tmp_path, "step; finish; dd; mark 3 = 5; no; fix")
    assert offered(said)[0] == "g(X) = X + 2,"


def test_an_edit_that_breaks_a_right_result_is_not_offered(tmp_path):
    write_program(tmp_path, MAIN + "f(A, B) = ( if A < B then A + B else A + B + 1 ).")
    said = debug(tmp_path, AT_SECOND_CALL + "mark 3 = 16; fix")
    assert offered(said)
    assert all("if A < B then A + B else" in each for each in offered(said))


def test_an_edit_may_put_another_type_at_the_mark(tmp_path):
    program = """:- import_module int.
main(!IO) :- io.print_line(f(3, 5), !IO).
:- type result ---> number(int) ; word(string).
:- func f(int, int) = result.
f(A, B) = ( if A < B then number(A + B) else word("none") ).
"""
    write_program(tmp_path, program)
    said = debug(tmp_path, "step; finish; dd; mark 3/1 = 15; fix")
    assert offered(said) == ['f(A, B) = ( if A < B then number(A * B) else word("none") ).']


def test_without_a_right_value_it_says_what_is_needed(tmp_path):
    write_program(tmp_path, MAIN + "f(A, B) = A + B.")
    said = debug(tmp_path, AT_SECOND_CALL + "no; fix; fix 1")
    assert "A fix can be tried only against a right result." in said
    assert "There is no fix 1." in said


def test_trials_have_no_effects_and_an_endless_one_is_cut_short(tmp_path):
    clauses = """:- import_module int.
main(!IO) :- io.open_append("log", R, !IO),
    ( if R = ok(S) then io.write_string(S, "ran", !IO), io.close_output(S, !IO) else true ),
    io.print_line(sum(4), !IO).
:- func sum(int) = int.
sum(N) = ( if N = 0 then «0¦1» else N + sum(N - 1) ).
"""
    (tmp_path / "old").mkdir()
    write_program(tmp_path / "old", clauses.replace("«0¦1»", "0"))
    text = write_program(tmp_path, clauses.replace("«0¦1»", "1")).read_text()
    found = json.loads(
        mdd("locate", "sample.m", "--json", "--reference", "old", folder=tmp_path)[1]
    )
    assert found["fixes"][0] == {"line": 11, "column": 26, "text": "1", "replacement": "0"}
    assert (tmp_path / "log").read_text() == "ran"
    assert (tmp_path / "sample.m").read_text() == text


def test_an_expected_output_is_enough(tmp_path):
    write_program(tmp_path, MAIN + "f(A, B) = A + B.")
    (tmp_path / "right.txt").write_text("15\n16\n")
    said = debug(tmp_path, "no; fix; fix 1", "--expected-output", "right.txt")
    assert offered(said) == ["f(A, B) = A * B."]
    assert "The output is as expected." in said


@pytest.mark.parametrize(
    ("encoding", "line_end"),
    [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r"), ("cp1252", "\n")],
)
def test_applying_saves_rechecks_and_runs_again(tmp_path, encoding, line_end):
    path = write_program(tmp_path, MAIN + "% Größe\nf(A, B) = A + B.\n")
    text = path.read_text("utf-8").replace("\n", line_end)
    path.write_bytes(text.encode(encoding))
    said = debug(tmp_path, "step; finish; dd; mark 3 = 15; fix; fix 1")
    assert path.read_bytes() == text.replace("A + B", "A * B").encode(encoding)
    assert "The recheck passed.\nRunning the edited program.\n" in said
    assert "\n15\n16\n" in said


def test_a_file_that_has_changed_is_left_alone(tmp_path):
    write_program(tmp_path, MAIN + "f(A, B) = A + B.\n")
    edit = "shell echo % later>> sample.m"
    said = debug(tmp_path, f"step; finish; {edit}; dd; mark 3 = 15; fix; fix 1")
    assert "the file has changed since this run began" in said
    assert (tmp_path / "sample.m").read_text().split()[-5:] == ["A", "+", "B.", "%", "later"]
