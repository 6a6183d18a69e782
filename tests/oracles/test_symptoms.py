"""Starting from a character of the output, from the expected output, or from an exception."""

import pytest

from mdd.hunt.dialogue import HuntError
from mdd.hunt.hunt import Hunt
from mdd.hunt.symptoms import start_at_difference, start_at_exception, start_at_output
from mdd.mercury.subject.debuggee import MercuryDebuggee
from mdd.search.steps import Strategy
from tests.running import trace, write_program

PROGRAM = """:- import_module int, list, require, string.
main(!IO) :-
    io.format("%5d%% of %s\\n", [i(share), s(name)], !IO),
    io.write_string(io.stderr_stream, name, !IO),
    io.write_line([{7, name}, {share, "x"}], !IO),
    io.write_strings(["<", name, ">\\n"], !IO),
    io.print_line(checked(share), !IO).
:- func share = int.
share = 40 + 2.
:- func name = string.
name = "Ann".
:- func checked(int) = int.
checked(N) = ( if N > 10 then func_error(complaint) else N ).
:- func complaint = string.
complaint = "too large".
"""
WRITTEN = '   42% of Ann\n[{7, "Ann"}, {42, "x"}]\n<Ann>\n'


@pytest.fixture
def hunt(tmp_path):
    return Hunt(MercuryDebuggee(trace(write_program(tmp_path, PROGRAM))))


@pytest.mark.parametrize(
    ("clicked", "origin"),
    [
        ("42%", "40 + 2"),
        ("% of", '"%5d%% of %s\\n"'),
        ("Ann\n", '"Ann"'),
        ("7,", "7"),
        ('nn"', '"Ann"'),
        ("2,", "40 + 2"),
        ("Ann>", '"Ann"'),
        (">", '">\\n"'),
    ],
)
def test_a_character_leads_to_the_value_that_was_written(hunt, clicked, origin):
    hunt.debuggee.tracer.resume()
    assert hunt.debuggee.output("stdout").text == WRITTEN
    start_at_output(hunt, "stdout", WRITTEN.index(clicked), Strategy.AUTO)
    assert hunt.search.origin.span.text == origin


def test_standard_error_is_apart(hunt):
    hunt.debuggee.tracer.resume()
    assert hunt.debuggee.output("stderr").text == "Ann"
    start_at_output(hunt, "stderr", 0, Strategy.AUTO)
    assert hunt.search.state.atom.name == "name"


def test_the_first_difference_from_the_expected_output(hunt):
    note = start_at_difference(hunt, "stdout", WRITTEN.replace("{42", "{421"), Strategy.AUTO)
    assert note.startswith('At line 2, column 16 the output has "42, ')
    assert hunt.search.state.atom.name == "share"


def test_missing_output_is_blamed_on_the_exception(hunt):
    start_at_difference(hunt, "stdout", f"{WRITTEN}42\n", Strategy.AUTO)
    assert hunt.search.state.atom.name == "checked"


def test_an_uncaught_exception(hunt):
    start_at_exception(hunt, Strategy.AUTO)
    question = hunt.search.state
    assert (question.atom.name, question.kind.value) == ("checked", "exception")


def test_no_symptom(hunt):
    with pytest.raises(HuntError, match="as expected"):
        start_at_difference(hunt, "stdout", WRITTEN.replace("\n", "\r\n"), Strategy.AUTO)
    with pytest.raises(HuntError, match="written nothing"):
        start_at_output(hunt, "stdout", len(WRITTEN), Strategy.AUTO)
