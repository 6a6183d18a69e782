"""Stored results and workers change how much is checked, and never what is reported."""

import random

import pytest

from mdd.base import progress
from mdd.mercury.semantics.incremental import checking
from mdd.mercury.semantics.incremental.checking import diagnostics_of
from mdd.mercury.semantics.loading import stored_outlines
from mdd.mercury.semantics.program import Program
from tests.project.trees import write

FILES = {
    "main.m": """:- module main. :- interface. :- import_module shapes.
:- func area(shape) = int.
:- implementation. :- import_module family, family.child, int, loner.
area(Shape) = sides(Shape) + twice(1) + lone.
:- pred is_named(shape::in) is det.
is_named(square(Unit)) :- ( Unit = cm ; Unit = inch ).
is_named(dot).
:- import_module units.
""",
    "shapes.m": """:- module shapes. :- interface. :- import_module units.
:- type shape ---> square(units) ; dot.
:- func sides(shape) = int.
:- implementation.
sides(square(Unused)) = 4.
sides(dot) = 0.
""",
    "units.m": ":- module units. :- interface.\n:- type units ---> cm ; inch.\n",
    "loner.m": """:- module loner. :- interface.
:- func lone = int.
:- implementation.
lone = 1.
""",
    "family.m": """:- module family. :- interface. :- include_module child.
:- implementation. :- import_module int.
:- pred double(int::in, int::out) is det.
double(X, X + X).
""",
    "family.child.m": """:- module family.child. :- interface.
:- func twice(int) = int.
:- implementation.
twice(X) = Y :- double(X, Y).
""",
}
CLAUSE = ("loner.m", "lone = 1.", "lone = 2.")
EDITS = [
    CLAUSE,
    ("loner.m", "lone = 1.", 'lone = "one".'),
    ("loner.m", "lone = 1.", "lone = (1."),
    ("loner.m", ":- func lone = int.", ":- func lone = string."),
    ("shapes.m", "sides(shape) = int", "sides(shap) = int"),
    ("shapes.m", "sides(dot) = 0.", ""),
    ("units.m", "cm ; inch", "cm ; inch ; foot"),
    ("family.m", "int::out) is det", "int::out) is semidet"),
    ("family.m", ":- pred double(int::in, int::out) is det.", ""),
    ("family.m", "double(X, X + X).", "double(X, Y) :- X = Y + Y."),
    ("main.m", ":- import_module units.", ""),
]


@pytest.fixture
def root(tmp_path, monkeypatch):
    monkeypatch.setenv("MDD_CACHE_DIR", str(tmp_path / "cache"))
    return write(tmp_path, FILES)


def edit(root, *edits):
    texts = dict(FILES)
    for name, old, new in edits:
        texts[name] = texts[name].replace(old, new)
    write(root, texts)


def assert_reports_as_a_whole_check(root):
    expected = Program.load(root / "main.m").check()
    assert [*map(str, diagnostics_of(Program.load(root / "main.m")))] == [*map(str, expected)]


def files_checked(root):
    program, checked = Program.load(root / "main.m"), set()
    check = program.check
    program.check = lambda modules: checked.update(m.name for m in modules) or check(modules)
    diagnostics_of(program)
    return checked


def test_any_run_of_edits_reports_as_a_whole_check_does(root):
    generator = random.Random(1)
    for edits in [
        [],
        *([each] for each in EDITS),
        *(generator.sample(EDITS, 2) for _ in range(25)),
    ]:
        edit(root, *edits)
        assert_reports_as_a_whole_check(root)


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        (CLAUSE, {"loner"}),
        (("loner.m", "lone = 1.", "lone = one. :- func one = int. one = 1."), {"loner"}),
        (("loner.m", "lone = 1.", ":- mode lone = in is semidet. lone = 1."), {"loner", "main"}),
        (("units.m", "cm ; inch", "inch ; cm"), {"units", "shapes", "main"}),
        (("family.m", "X + X", "2 * X"), {"family", "family.child"}),
    ],
)
def test_an_edit_costs_only_the_files_that_could_notice(root, change, expected):
    assert len(files_checked(root)) == len(FILES)
    assert files_checked(root) == set()
    edit(root, change)
    assert files_checked(root) == expected


@pytest.mark.parametrize("declaration", ["", ":- mode double(in, out) is det."])
def test_what_is_inferred_is_inferred_every_time(root, declaration):
    edit(root, ("family.m", ":- pred double(int::in, int::out) is det.", declaration))
    files_checked(root)
    assert files_checked(root) == {"family", "family.child"}


@pytest.mark.parametrize("edits", [[EDITS[1], EDITS[8]], [EDITS[4], EDITS[1]]])
def test_workers_report_as_a_whole_check_does(root, monkeypatch, edits):
    monkeypatch.setattr(checking, "WORTH_A_WORKER", 400)
    edit(root, *edits)
    reports = []
    with progress.listening(reports.append):
        assert_reports_as_a_whole_check(root)
    assert reports[0].done == 0 < reports[-1].done == reports[-1].total


def test_workers_leave_nothing_to_check_or_read_again(root, monkeypatch):
    monkeypatch.setattr(checking, "WORTH_A_WORKER", 4000)
    monkeypatch.setattr(stored_outlines, "WORTH_A_WORKER", 4000)
    write(root, {name: text + "% Long enough to store.\n" * 200 for name, text in FILES.items()})
    assert not Program.load(root / "main.m").module("shapes").outline.items
    assert files_checked(root) == set()


def test_without_workers_the_check_is_done_here(root, monkeypatch):
    monkeypatch.setattr(checking, "WORTH_A_WORKER", 400)
    monkeypatch.setattr("sys.executable", str(root / "no-python"))
    edit(root, EDITS[1])
    assert_reports_as_a_whole_check(root)
