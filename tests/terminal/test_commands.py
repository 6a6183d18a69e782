"""The commands as a shell sees them: arguments, exit statuses and messages."""

import random

import pytest

from mdd_cli.terminal.interpreter import COMMANDS
from tests.running import write_program
from tests.terminal.test_sessions import SESSIONS
from tests.terminal.transcripts import mdd

ECHO = """:- import_module list.
main(!IO) :-
    io.command_line_arguments(Arguments, !IO), io.read_line_as_string(Line, !IO),
    io.print_line({Arguments, Line}, !IO), io.set_exit_status(3, !IO).
"""


def test_run_passes_arguments_and_input_and_exits_as_the_program_does(tmp_path):
    write_program(tmp_path, ECHO)
    result = mdd("run", "sample.m", "--", "--goal", "é", folder=tmp_path, stdin="in\n")
    assert result == (3, '{["--goal", "é"], ok("in\\n")}\n')


def test_debug_gives_the_program_a_file_as_input(tmp_path):
    write_program(tmp_path, ECHO)
    (tmp_path / "given").write_text("from the file\n")
    status, output = mdd("debug", "sample.m", "--stdin", "given", folder=tmp_path, stdin="c\n")
    assert status == 3
    assert '{[], ok("from the file\\n")}' in output


@pytest.mark.parametrize(
    ("goal", "expected"),
    [
        ("list.member(X, [1, 2]), Y = X * 2", (0, "X = 1, Y = 2.\nX = 2, Y = 4.\n")),
        ('cost(item("a", 1, 1), 3)', (0, "true.\n")),
        ('cost(item("a", 5, 1), 3)', (1, "fail.\n")),
        ("receipt([], !IO)", (0, "total: 0\ntrue.\n")),
    ],
)
def test_run_prints_the_bindings_of_a_goal(goal, expected):
    assert mdd("run", "shop.m", "--goal", goal, folder=SESSIONS) == expected


@pytest.mark.parametrize("command", ["run", "debug"])
@pytest.mark.parametrize(
    ("text", "message"),
    [
        (None, "mdd: sample.m: cannot be read"),
        (":- module sample.\n", "there is no main(io::di, io::uo) to run"),
        (":- module sample.\np(.\n", "sample.m:2:3: error: "),
    ],
)
def test_a_program_that_cannot_run_is_reported(command, text, message, tmp_path):
    if text is not None:
        (tmp_path / "sample.m").write_text(text)
    status, output = mdd(command, "sample.m", folder=tmp_path)
    assert status == 1
    assert message in output
    assert "Traceback" not in output


@pytest.mark.parametrize("arguments", [[], ["run"], ["walk", "a.m"], ["check", "a.m", "--", "x"]])
def test_a_wrong_call_exits_with_2(arguments, tmp_path):
    assert mdd(*arguments, folder=tmp_path)[0] == 2


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["run", "a.m", "in.txt"], "arguments: in.txt (arguments for the program follow --)\n"),
        (["debug", "a.m", "-x", "1"], "arguments: -x 1 (arguments for the program follow --)\n"),
        (["check", "a.m", "-x"], "arguments: -x\n"),
    ],
)
def test_a_stray_argument_is_refused_with_where_it_may_belong(arguments, message, tmp_path):
    status, output = mdd(*arguments, folder=tmp_path)
    assert status == 2
    assert output.endswith(message)


@pytest.mark.parametrize(
    "script", ["", "finish\ndd\n", "finish\ndd\nbrowse\n", "b cost\n", "quit\n"]
)
def test_the_end_of_input_ends_the_debugger(script):
    status, output = mdd("debug", "shop.m", folder=SESSIONS, stdin=script)
    assert status == 0
    assert "Traceback" not in output


WORDS = [
    *("0", "1", "2", "3", "99", "-1", "1/2", "1-2", "9" * 30, "²", "*", "..", "/", "^", ";", "'"),
    *("-a", "-d", "-n", "-r", "-s", "-E", "-v", "--x", "dq", "sdq", "b", "io", "goal", "exception"),
    *(
        "Item",
        "Items/1",
        "$X",
        "cost",
        "shop.m:25",
        "here",
        "on",
        "depth",
        "pretty",
        "=",
        "(",
        "\0",
        "labelled",
        "1[0]",
        "Items[1]/name",
        '["',
    ),
]
REPLIES = [
    "y",
    "n",
    "n",
    "i",
    "s",
    "t",
    "",
    "undo",
    "mark",
    "track",
    "cd",
    "ls",
    "cdr",
    "mode",
    "b",
]


def random_script(seed, length):
    generator = random.Random(seed)
    names = sorted(set(COMMANDS) - {"quit", "save_counts", "alias", "unalias"})
    lines = []
    for _ in range(length):
        name = generator.choice(generator.choice([names, REPLIES, ["dd", "step", "finish", "pd"]]))
        lines.append(" ".join([name, *generator.choices(WORDS, k=generator.choice([0, 0, 1, 2]))]))
    return "\n".join(lines)


@pytest.mark.parametrize("seed", range(4))
def test_random_commands_give_no_traceback(seed):
    status, output = mdd("debug", "shop.m", folder=SESSIONS, stdin=random_script(seed, 1500))
    assert "Traceback" not in output, output[-2000:]
    assert status in (0, 1)


def test_dd_shows_where_a_program_was_cut_short(tmp_path):
    write_program(tmp_path, "main(!IO) :- p.\n:- pred p is det.\n:- pragma external_pred(p/0).\n")
    _, output = mdd("debug", "sample.m", folder=tmp_path, stdin="continue\ndd\n")
    assert "This is its last event:\n       1:      1  1 CALL" in output


@pytest.mark.parametrize("command", ["run", "debug"])
@pytest.mark.parametrize(
    ("body", "option", "message"),
    [
        ("length(1 .. N + 9000000000)", "--max-memory=150", "Its limit is 150 MB"),
        ("1 + grow(N + 1)", "--max-depth=1000", "its limit of 1,000 calls"),
    ],
)
def test_a_runaway_program_stops_at_its_limit(command, body, option, message, tmp_path):
    clauses = ":- import_module int, list.\nmain(!IO) :- io.print(grow(0), !IO).\n"
    write_program(tmp_path, f"{clauses}:- func grow(int) = int.\ngrow(N) = {body}.\n")
    _, output = mdd(command, "sample.m", option, folder=tmp_path, stdin="continue\n")
    assert message in output
    assert "Traceback" not in output
