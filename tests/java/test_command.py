"""`mdd diagnose` as the user sees it, and the calls that an editor makes."""

import argparse
import json

import pytest

from mdd.base.cpython.threads import run_deep
from mdd.base.source import Source
from mdd.java.diagnosis import diagnose
from mdd.java.outline import diagnosable_methods
from mdd.java.report import Request
from mdd.maxcsp.budget import Cancellation, Cancelled
from mdd_cli import diagnose as command

PROGRAM = """\
class Shapes {
    //@ ensures \\result == 2 * (w + h);
    int perimeter(int w, int h) {
        /* côté */ int half = w - h;
        return 2 * half;
    }

    //@ ensures \\result > 0;
    double area(Circle c) { return c.r * c.r; }

    //@ ensures \\result == side;
    int width(int side) { return side; }

    int plain(int[] a, boolean b) { return a[0]; }
}
"""


@pytest.fixture
def mdd(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def call(*arguments, text=PROGRAM, encoding="utf-8"):
        (tmp_path / "Shapes.java").write_bytes(text.encode(encoding))
        parser = argparse.ArgumentParser()
        command.add_arguments(parser)
        status = run_deep(lambda: command.run(parser.parse_args(["Shapes.java", *arguments])))
        return status, *capsys.readouterr()

    return call


def test_text(mdd):
    assert mdd("--test", "w=3,h=2") == (
        0,
        "Shapes.java:3:9: perimeter: 2 diagnoses\n"
        "  w=3, h=2: gives result=2, which breaks the contract at line 2\n\n"
        "   1. Shapes.java:4:20: int half = w - h;\n"
        "      half was 1 and should be 5\n"
        "      fix: int half = w + h;\n\n"
        "   2. Shapes.java:5:9: return 2 * half;\n"
        "      result was 2 and should be 10\n",
        "",
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_json_counts_columns_in_characters(mdd, encoding):
    text = PROGRAM.replace("\n", "\r\n")
    _, output, _ = mdd("--json", "--test", "w=3,h=2", text=text, encoding=encoding)
    (method,) = json.loads(output)["methods"]
    assert (method["status"], method["tests"]) == ("diagnosed", [{"w": 3, "h": 2}])
    expected = {"line": 4, "column": 20, "text": "int half = w - h;", "should_be": "5"}
    assert expected.items() <= method["diagnoses"][0][0].items()


def test_every_method_with_a_contract_is_tried(mdd):
    methods = json.loads(mdd("--json")[1])["methods"]
    assert [(method["name"], method["status"], method["line"]) for method in methods] == [
        ("perimeter", "diagnosed", 3),
        ("area", "unsupported", 9),
        ("width", "no-failure-found", 12),
    ]


def test_a_test_finds_its_method_without_a_contract(mdd):
    (method,) = json.loads(mdd("--json", "--test", "a={4,5},b=true,result=5")[1])["methods"]
    assert (method["name"], method["tests"]) == ("plain", [{"a": [4, 5], "b": True}])


def test_the_model_is_printed_as_a_table(mdd):
    output = mdd("--test", "w=3,h=2", "--show-model")[1]
    rows = [line.split("  ") for line in output.splitlines()]
    cells = [[cell.strip() for cell in row if cell] for row in rows]
    assert ["Precondition", "Postcondition", "Code", "Observable", "Non-observable"] in cells
    assert ["result == 2 * (w + h)", "R1 == (half == w - h)", "w", "half"] in cells


def test_a_time_out_says_so(mdd):
    (method,) = json.loads(mdd("--json", "--method", "perimeter", "--timeout", "1e-9")[1])[
        "methods"
    ]
    assert (method["status"], method["message"]) == ("timed-out", "timed out after 1e-09 s")


def test_a_syntax_error_costs_only_its_method(mdd):
    status, output, errors = mdd(text=PROGRAM.replace("return side;", "return side"))
    assert (status, errors) == (1, "Shapes.java:12:38: error: syntax error: missing `;`\n")
    assert "perimeter: 2 diagnoses" in output


def test_fixes_are_edits_of_the_text(mdd):
    (method,) = json.loads(mdd("--json", "--test", "w=3,h=2")[1])["methods"]
    fix = {"file": "Shapes.java", "line": 4, "column": 33, "text": "-", "replacement": "+"}
    assert method["fixes"] == [fix]


def test_another_encoding_is_harmless_in_a_comment(mdd):
    assert mdd("--test", "w=3,h=2", encoding="latin-1") == mdd("--test", "w=3,h=2")


@pytest.mark.parametrize("text", ['"côté".length()', "côté", "side /*@ assert côté; @*/"])
def test_another_encoding_is_an_error_anywhere_else(mdd, text):
    program = PROGRAM.replace("return side;", f"return {text};")
    status, output, errors = mdd("--method", "width", text=program, encoding="latin-1")
    assert status == 1 and errors.startswith("Shapes.java:12:") and "0xF4 is not UTF-8" in errors
    assert "cannot diagnose width" in output


def test_a_file_without_contracts_says_so(mdd):
    assert "no method has a JML contract" in mdd(text="class Empty {}")[1]


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["--method", "volume"], "there is no method `volume`"),
        (["--method", "perimeter", "--test", "w=1"], "gives no value for `h`"),
        (["--test", "w=1,h=true"], "`true` is not a value of type int"),
        (["--test", "w=1,h=[1]"], "`[1]` is not a value of type int"),
        (["--test", "w=1,h=5000000000"], "`5000000000` is too large for int"),
        (["--test", "w=1,h=1,w=2"], "gives `w` twice"),
        (["--test", "w=1,h=1,depth=2"], "`depth` is not a variable"),
        (["--test", "w=1,h=1,half=2 -> result=1"], "`half` is not an input"),
        (["--test", "w=1,,h"], "syntax error"),
        (["--test", "nothing=1"], "`nothing` is not a variable"),
    ],
)
def test_a_wrong_call_exits_2(mdd, arguments, complaint):
    status, output, errors = mdd(*arguments)
    assert (status, output) == (2, "")
    assert complaint in errors


def test_outline_lists_methods_with_contracts():
    found = diagnosable_methods(Source("Shapes.java", PROGRAM))
    assert [(each.name, each.span.line) for each in found] == [
        ("perimeter", 3),
        ("area", 9),
        ("width", 12),
    ]


def test_progress_is_reported_until_cancelled():
    cancellation, messages = Cancellation(), []

    def progress(message):
        messages.append(message)
        if "trying" in message:
            cancellation.cancel()

    with pytest.raises(Cancelled):
        list(diagnose(Source("Shapes.java", PROGRAM), Request(line=3), progress, cancellation))
    assert messages == [
        "perimeter: looking for failing inputs",
        "perimeter: trying line 4",
    ]
