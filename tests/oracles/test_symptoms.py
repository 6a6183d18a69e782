"""Starting from a character of the output, from the expected output, or from an exception."""

import pytest

from mdd.hunt.dialogue import HuntError, Strategy
from mdd.hunt.hunt import Hunt
from mdd.hunt.symptoms import Output, start_at_difference, start_at_exception, start_at_output
from mdd.mercury.engine.runtime.console import Channel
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
    return Hunt(trace(write_program(tmp_path, PROGRAM)))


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
    hunt.tracer.resume()
    output = Output(hunt.tracer.machine)
    assert output.text == WRITTEN
    search = start_at_output(hunt, output, WRITTEN.index(clicked), Strategy.AUTO).search
    assert search.origin.span.text == origin


def test_standard_error_is_apart(hunt):
    hunt.tracer.resume()
    output = Output(hunt.tracer.machine, Channel.ERROR)
    assert output.text == "Ann"
    assert start_at_output(hunt, output, 0, Strategy.AUTO).search.state.atom.name == "name"


def test_the_first_difference_from_the_expected_output(hunt):
    start = start_at_difference(hunt, WRITTEN.replace("{42", "{421"), Strategy.AUTO)
    assert start.note.startswith('At line 2, column 16 the output has "42, ')
    assert start.search.state.atom.name == "share"


def test_missing_output_is_blamed_on_the_exception(hunt):
    start = start_at_difference(hunt, f"{WRITTEN}42\n", Strategy.AUTO)
    assert start.search.state.atom.name == "checked"


def test_an_uncaught_exception(hunt):
    question = start_at_exception(hunt, Strategy.AUTO).search.state
    assert (question.atom.name, question.kind.value) == ("checked", "exception")


def test_no_symptom(hunt):
    with pytest.raises(HuntError, match="as expected"):
        start_at_difference(hunt, WRITTEN.replace("\n", "\r\n"), Strategy.AUTO)
    with pytest.raises(HuntError, match="written nothing"):
        start_at_output(hunt, Output(hunt.tracer.machine), len(WRITTEN), Strategy.AUTO)
