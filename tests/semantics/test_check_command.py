"""`mdd check`: its exit status and what it prints."""

import io

import pytest

from mdd.base.source import Diagnostic, Source, Span
from mdd_cli.check import print_diagnostics
from mdd_cli.main import main


@pytest.fixture
def check(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(body, *options):
        (tmp_path / "m.m").write_text(f":- module m.\n:- implementation.\n{body}\n")
        return main(["check", "m.m", *options]), capsys.readouterr()

    return run


def test_a_correct_module_is_silent(check):
    assert check(":- pred p is det.\np.") == (0, ("", ""))


def test_an_error_is_one_line_with_its_place(check):
    status, (_, errors) = check(":- type t == nothing.")
    assert (status, errors) == (1, "m.m:3:14: error: the type `nothing/0` is not defined\n")


def test_a_file_given_twice_has_its_errors_printed_once(check):
    assert check(":- type t == nothing.", "m.m")[1].err.count("error") == 1


def test_syntax_only_reads_what_cannot_be_checked(check):
    assert check(":- import_module absent.\n:- solver type t.", "--syntax-only")[0] == 0
    assert check("p(.", "--syntax-only")[0] == 1


def test_a_missing_file_is_named(check):
    status, (_, errors) = check("", "absent.m")
    assert status == 1
    assert "absent.m: cannot be read" in errors


def test_dump_prints_procedures(check):
    status, (output, _) = check(":- pred answer(int::out) is det.\nanswer(42).", "--dump")
    assert status == 0
    assert "answer" in output and "42" in output


class Terminal(io.StringIO):
    def isatty(self):
        return True


def test_a_terminal_is_shown_the_line():
    terminal = Terminal()
    print_diagnostics([Diagnostic(Span(Source("m.m", "\tp(Bad)."), 3, 6), "code", "bad")], terminal)
    assert terminal.getvalue().splitlines() == [
        "m.m:1:4: error: bad",
        "    1 |     p(Bad).",
        "      |       ^^^",
    ]
