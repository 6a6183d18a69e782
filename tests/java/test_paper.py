"""The examples of "Max-CSP Approach for Software Diagnosis", in both models."""

import math
from pathlib import Path

import pytest

from mdd.base.cpython.threads import run_deep
from mdd.base.source import read_source
from mdd.java.diagnosis import diagnose
from mdd.java.report import Model, Request

EXAMPLES = Path(__file__).parents[2] / "examples" / "java" / "Paper.java"
TESTS = {
    "1a": "a=2,b=2,c=3,d=3,e=2,f=12,g=12",
    "2a": "n=7,i=1,p=1",
    "3a": "a=2,b=7,c=3",
    "3b": "a=2,b=7,c=3",
    "4a": "a=7,b=2",
    "5a": "n=5",
}
PUBLISHED = {
    "1a": {"z = c * e;": "-6", "g = y - z;": "12"},
    "2a": {"p = 2 * p + 3;": "2", "s = s + p;": "255"},
    "3a": {
        "x = object1.mult(a, b);": "-1",
        "y = object1.mult(b, c);": "6",
        "f = object1.sum(x, y);": "20",
    },
    "3b": {"x = object1.mult(a, b);": "10", "f = object1.sum(x, x);": "20"},
    "4a": {"x = a + b;": "6", "x = 2 * x + 3;": "18"},
    "5a": {"s = 2 * s + p;": "3"},
}
ON_THE_TAKEN_PATH = {name: set(found) for name, found in PUBLISHED.items()} | {
    "4a": {"x = 2 * x + 3;"}
}


def report_on(example, **options):
    request = Request(
        f"example{example}", **{"tests": (TESTS[example],), "seconds": math.inf} | options
    )
    (report,) = run_deep(lambda: list(diagnose(read_source(EXAMPLES), request)))
    return report


@pytest.mark.parametrize("example", TESTS)
def test_default_model_gives_the_published_diagnoses(example):
    found = {only.span.text: only.should_be for (only,) in report_on(example).diagnoses}
    assert found == PUBLISHED[example]


@pytest.mark.parametrize("example", TESTS)
def test_paper_model_keeps_to_the_taken_path(example):
    diagnoses = report_on(example, model=Model.PAPER).diagnoses
    assert {only.span.text for (only,) in diagnoses} == ON_THE_TAKEN_PATH[example]


@pytest.mark.parametrize("model", Model)
@pytest.mark.parametrize(
    ("example", "fault"),
    [("1a", "g = y - z;"), ("2a", "p = 2 * p + 3;"), ("5a", "s = 2 * s + p;")],
)
def test_the_fault_is_named_without_a_test(example, fault, model):
    diagnoses = report_on(example, tests=(), model=model).diagnoses
    assert fault in [only.span.text for (only,) in diagnoses]


def test_table_of_a_loop_has_hard_beta_constraints():
    (table,) = report_on("5a", wants_tables=True).tables
    assert table.code == (
        "R1 == (i0 == 0)",
        "R2 == (p0 == 1)",
        "R3 == (s0 == 1)",
        "R4 == (i0 < n)",
        "R5 == (i1 == i0 + 4)",
        "R6 == (p1 == p0 + 15)",
        "R7 == (s1 == s0 + 79)",
        "R8 == (i2 == i1 + 1)",
        "R9 == (p2 == 2 * p1)",
        "R10 == (s2 == 2 * s1 + p2)",
        "R5 == R6 == R7 == 1",
    )
    assert table.observable == ("n", "p2", "s2")


def test_table_takes_a_recursive_call_as_its_contract():
    (table,) = report_on("2a", wants_tables=True).tables
    assert table.code[2:] == (
        "R3 == (s0 == 1 + (\\sum int k; (i + 1) <= k && k <= n; 1 << k))",
        "R4 == (s1 == s0 + p1)",
        "R3 == 1",
    )


@pytest.mark.parametrize("model", Model)
def test_larger_minimal_diagnoses_on_request(model):
    diagnoses = report_on("1a", model=model, max_size=2).diagnoses
    larger = [{suspect.span.text for suspect in each} for each in diagnoses[2:]]
    assert sorted(larger, key=sorted) == [
        {"y = b * d;", "f = x + y;"},
        {"x = a * c;", "y = b * d;"},
    ]


def test_a_fix_for_the_test_alone_ranks_first_and_says_so():
    """The contract of 2a also admits inputs for which no small edit would do."""
    report = report_on("2a")
    assert report.diagnoses[0][0].span.text == "p = 2 * p + 3;"
    assert report.fixes
    assert any("still fails on other inputs" in note for note in report.notes)
