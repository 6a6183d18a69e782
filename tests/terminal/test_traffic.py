"""Starting from any stream, and what a question shows of the text that its call read and wrote."""

import pytest

from tests.running import write_program
from tests.terminal.scripted import responses

SUMS = """:- import_module char, int, io.file, list, string.
:- func add(int, int) = int.
add(A, B) = A + B + 1.
:- func name = string.
name = "sum".
:- pred into(io.res(S)::in, pred(S, io, io)::in(pred(in, di, uo) is det), io::di, io::uo) is det.
into(ok(S), P, !IO) :- P(S, !IO).
into(error(_), _, !IO).
:- pred text(io.text_output_stream::in, io::di, io::uo) is det.
text(S, !IO) :-
    io.format(S, "%s\\nis %d\\n", [s(name), i(add(2, 2))], !IO), io.close_output(S, !IO).
:- pred current(io.text_output_stream::in, io::di, io::uo) is det.
current(S, !IO) :- io.set_output_stream(S, _, !IO), io.print(add(2, 2), !IO).
:- pred bytes(io.binary_output_stream::in, io::di, io::uo) is det.
bytes(S, !IO) :-
    foldl(io.write_byte(S), 65 .. 90, !IO),
    io.seek_binary_output(S, set, 17, !IO),
    io.write_byte(S, add(2, 2), !IO).
"""
TEXT = 'io.open_output("my out", R, !IO), into(R, text, !IO)'
BYTES = 'io.open_binary_output("out", R, !IO), into(R, bytes, !IO)'
APPENDED = 'io.open_append("log", R, !IO), into(R, text, !IO)'
LETTERS = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ"


@pytest.fixture
def debug(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "80")
    (tmp_path / "log").write_text("é\nold\n", encoding="utf-8")
    (tmp_path / "right.txt").write_text("sum\nis 4\n")
    (tmp_path / "right.bin").write_bytes(LETTERS.replace(b"R", b"\x04"))

    def run(main, *commands, clauses=""):
        path = write_program(tmp_path, f"main(!IO) :- {main}.\n{clauses}{SUMS}")
        return responses(path, "continue", *commands, is_interactive=True)[1:]

    return run


@pytest.mark.parametrize(
    ("main", "command", "note"),
    [
        ("text(io.stderr_stream, !IO)", "wrong_output stderr 2:4", "column 4 of standard error"),
        (TEXT, "wrong_output my out 2", "line 2, column 4 of my out"),
        (TEXT, "wrong_output './my out' 2:4", "line 2, column 4"),
        (TEXT, "expected_output 'my out' right.txt", 'has "5\\n", and should have "4\\n"'),
        (f"{TEXT}, {TEXT.replace('R', 'Q')}", "expected_output 'my out' right.txt", "line 2,"),
        (f'{TEXT}, rename_file("my out", "new", _, !IO)', "wrong_output new 2:4", "of new"),
        (TEXT.replace("text", "current"), "wrong_output my out 1:1", "line 1, column 1"),
        (APPENDED, "wrong_output log 4:4", "line 4, column 4 of log"),
        (BYTES, "wrong_output out @0x11", "offset 17 (0x11) of out"),
        (BYTES, "wrong_output out 1:18", "offset 17"),
        (BYTES, "expected_output out right.bin", "has 05 53 54"),
    ],
)
def test_a_search_starts_from_any_stream(debug, main, command, note):
    (said,) = debug(main, command)
    assert note in said
    assert said.endswith("add(2, 2) = 5\nValid? ")


@pytest.mark.parametrize(
    "main",
    [
        'io.write_string(name ++ " " ++ from_int(add(2, 2)) ++ name, !IO)',
        'string.foldl(io.write_char, name ++ " " ++ int_to_string(add(2, 2)), !IO)',
        'io.print_line(join_list(" ", [name, string(add(2, 2)), name]), !IO)',
        'io.format("%6s", [s(append_list([name, format("%d!", [i(add(2, 2))])]))], !IO)',
        'io.print_line(rstrip(name ++ " " ++ from_int(add(2, 2)) ++ "  "), !IO)',
        "io.print_line(to_upper(pad_left(right(\"x\" ++ from_int(add(2, 2)), 1), ' ', 5)), !IO)",
    ],
)
def test_a_character_is_followed_through_the_joining_of_strings(debug, main):
    (said,) = debug(main, "wrong_output 1:5")
    assert "| add(A, B) = A + B + 1." in said
    assert said.endswith("add(2, 2) = 5\nValid? ")


def test_a_character_is_not_followed_down_a_long_way(debug):
    padding = """:- func padded(int, string) = string.
padded(N, S) = ( if N = 0 then S else padded(N - 1, S) ++ " " ).
"""
    (said,) = debug("io.print(padded(30, name), !IO)", "wrong_output 1:1", clauses=padding)
    assert 'padded(30, "sum") = ' in said
    assert '| name = "sum"' not in said


@pytest.mark.parametrize(
    ("main", "command", "refusal"),
    [
        ("text(io.stderr_stream, !IO)", "wrong_output 2:4", "as in `wrong_output stderr 2:4'"),
        ("text(io.stdout_stream, !IO)", "wrong_output 2:9", "has 4 characters in line 2"),
        ("text(io.stdout_stream, !IO)", "wrong_output 3", "has 2 lines"),
        (TEXT, "wrong_output out 1", "The program has written to my out."),
        (APPENDED, "wrong_output log 2:1", "in the file before the program wrote"),
        (BYTES, "wrong_output out @26", "ends at offset 25"),
        ('io.print(string.det_to_int("x"), !IO)', "wrong_output 1", "use `wrong_exception'"),
    ],
)
def test_a_place_with_no_output_says_where_there_is_some(debug, main, command, refusal):
    assert refusal in debug(main, command)[0]


def test_a_question_shows_the_joined_text_of_each_stream(debug):
    main = f"""foldl(io.print_line, 1 .. 300, !IO), io.write_string(stderr_stream, "\\e[0m", !IO),
        {BYTES}"""
    question, whole, marked = debug(main, "dd", "print written stdout", "mark written out @17")
    assert question[question.index("Writes") :].splitlines() == [
        "Writes to standard output:",
        "    1 | 1",
        "    2 | 2",
        "  ...   296 more lines, which `print written' shows",
        "  299 | 299",
        "  300 | 300",
        'Writes to standard error: "\\x1b\\[0m"',
        "Writes to out, 27 bytes:",
        "  00000000  41 42 43 44 45 46 47 48 49 4a 4b 4c 4d 4e 4f 50",
        "  00000010  51 52 53 54 55 56 57 58 59 5a 05",
        "Other I/O: io 302 open_binary_output, io 329 seek_binary_output",
        "Valid? ",
    ]
    assert "  150 | 150" in whole
    assert "65 .. 90" in marked


def test_a_character_of_the_text_can_be_marked(debug):
    *_, newline, marked = debug(
        TEXT + ", nl(!IO)", "dd", "mark written 1:1", "mark written my out 2:4"
    )
    assert "comes from no value" in newline
    assert marked.endswith("add(2, 2) = 5\nValid? ")


def test_what_is_put_back_is_shown_as_read_once(debug):
    peek = """:- pred peek(io.text_input_stream::in, io::di, io::uo) is det.
peek(S, !IO) :-
    io.read_char(S, First, !IO),
    ( if First = ok(C) then io.putback_char(S, C, !IO) else true ),
    io.read_word(S, _, !IO), io.read_file_as_string(S, _, !IO).
"""
    (question,) = debug('io.open_input("log", R, !IO), into(R, peek, !IO)', "dd", clauses=peek)
    assert "Reads from log:\n    1 | é\n    2 | old\n" in question
