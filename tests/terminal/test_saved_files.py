"""However a file was saved, each command gives the same result, at the same line and column."""

import pytest

from tests.terminal.transcripts import mdd

MERCURY = """% Café
:- module sample.
:- interface.
:- import_module io.
:- pred main(io::di, io::uo) is det.
:- implementation.
:- import_module int.
main(!IO) :-
    io.print_line({"é
", /* é */ twice(4)}, !IO).

:- func twice(int) = int.
twice(X) = X + 3.
"""

JAVA = """// Café
class Abs {
    //@ requires x > -100;
    //@ ensures \\result >= 0;

    static int abs(int x) {
        /* é */ return x;
    }
}
"""

WAYS = {
    "crlf-with-mark": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "cr-latin-1-in-comments": lambda text: (
        text.replace("\n", "\r").encode("latin-1").replace(b'"\xe9', '"é'.encode())
    ),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "tabs-form-feed-no-last-newline": lambda text: (
        text.replace("*/ ", "*/\t").replace("\n\n", "\n\f\n").rstrip().encode()
    ),
}


@pytest.fixture(params=WAYS)
def run(request, tmp_path):
    def run(command, name, text, *options, stdin=""):
        path = tmp_path / "my café (2)" / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(WAYS[request.param](text))
        return mdd(command, path, *options, folder=tmp_path, stdin=stdin)

    return run


def test_check(run):
    status, output = run("check", "sample.m", MERCURY.replace("twice(4)", "thrice(4)"))
    assert status == 1
    assert "sample.m:10:12: error: " in output


def test_run(run):
    assert run("run", "sample.m", MERCURY) == (0, '{"é\\n", 7}\n')


def test_debug(run):
    _, output = run("debug", "sample.m", MERCURY, stdin="break sample.m:10\ncontinue\nprint\n")
    assert "twice(4)" in output


def test_diagnose(run):
    _, output = run("diagnose", "Abs.java", JAVA, "--test", "x=-1", "--json")
    compact = "".join(output.split())
    assert '"line":7,"column":17' in compact


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_script_and_expected_output_from_powershell(encoding, tmp_path):
    (tmp_path / "sample.m").write_text(MERCURY, encoding="utf-8")
    (tmp_path / "right").write_bytes('{"é\\n", 8}\r\n'.encode(encoding))
    (tmp_path / "script").write_bytes("expected_output right\r\n".encode(encoding))
    _, output = mdd("debug", "sample.m", folder=tmp_path, stdin="\ufeffsource script\r\n")
    assert 'At line 1, column 9 the output has "7}\\n", and should have "8}\\n".' in output


def test_a_no_break_space_in_java_is_named(tmp_path):
    (tmp_path / "Abs.java").write_text(JAVA.replace("int abs", "int\xa0abs"), encoding="utf-8")
    _, output = mdd("diagnose", "Abs.java", folder=tmp_path)
    assert "Abs.java:6:15: error: syntax error: unexpected character U+00A0" in output


def test_a_no_break_space_is_named(tmp_path):
    (tmp_path / "sample.m").write_text(MERCURY.replace("X + 3", "X\xa0+ 3"), encoding="utf-8")
    _, output = mdd("check", "sample.m", folder=tmp_path)
    assert "sample.m:13:13: error: the character U+00A0 (no-break space)" in output


@pytest.mark.parametrize(
    ("code", "encoding", "message"),
    [
        ('"Dvořák"', "cp1250", "13:16: error: the byte 0xF8 is not UTF-8"),
        ("'é'", "latin-1", "13:13: error: the byte 0xE9 is not UTF-8"),
        ("0'é", "latin-1", "13:14: error: the byte 0xE9 is not UTF-8"),
        ("é", "latin-1", "13:12: error: the byte 0xE9 is not UTF-8"),
        ("X", "utf-16-be", "1:1: error: this is a null character"),
        ("X", "utf-16-le", "error: this is a null character"),
        ("X", "utf-32", "error: this is a null character"),
    ],
)
def test_another_encoding_outside_a_comment_is_named(tmp_path, code, encoding, message):
    text = MERCURY.replace("é", "e").replace("X + 3", code)
    (tmp_path / "sample.m").write_bytes(text.encode(encoding))
    status, output = mdd("run", "sample.m", folder=tmp_path)
    assert status == 1
    assert message in output.splitlines()[0]
    assert "save the file as UTF-8" in output.splitlines()[0]


@pytest.mark.parametrize("line_end", ["\r", "\r\n"])
def test_a_script_with_other_line_ends(tmp_path, line_end):
    (tmp_path / "sample.m").write_text(MERCURY, encoding="utf-8")
    script = "break twice\ncontinue\nprint\n"
    plain, other = (
        mdd("debug", "sample.m", folder=tmp_path, stdin=script.replace("\n", end))
        for end in ("\n", line_end)
    )
    assert "twice(4)" in plain[1]
    assert other == plain
