"""Saved answers replayed on an edited program."""

import json

import pytest

from mdd.base.cpython.threads import run_deep
from mdd.hunt.dialogue import HuntError
from mdd.mercury.engine.runtime.console import MemoryConsole, World
from mdd.mercury.oracles.recheck import recheck
from mdd.search.steps import Strategy
from tests.oracles.test_reference import CASES
from tests.oracles.versions import hunt_with_reference, located, write_versions
from tests.running import load

PROGRAM = """main(!IO) :- promise_equivalent_solutions [Xs] unsorted_solutions(small, Xs),
    io.print_line(total(scaled(Xs)), !IO).
:- pred small(int::out) is multi.
small(1). small(2).
:- func scaled(list(T)) = map(T, int).
scaled(Xs) = list.foldl((func(X, M) = map.set(M, X, 10)), Xs, map.init).
:- func total(map(int, int)) = int.
total(Map) = list.foldl(plus, map.values(Map), «0¦1»)."""


def rechecked(path, answers):
    return run_deep(lambda: recheck(load(path), World(MemoryConsole(), "sample"), answers))


def statuses(report):
    return {(each.predicate.partition(".")[2], each.status.value) for each in report.results}


@pytest.fixture
def answers(tmp_path):
    path = tmp_path / "answers.json"
    located(hunt_with_reference(tmp_path, PROGRAM, answers=path), Strategy.TOP_DOWN)
    return path


def test_before_and_after_the_fix(tmp_path, answers):
    right, wrong = write_versions(tmp_path, PROGRAM)
    held = {("small/1", "holds"), ("scaled/1", "holds")}
    before, after = rechecked(wrong, answers), rechecked(right, answers)
    assert statuses(before) == {("main/2", "still-wrong"), ("total/1", "still-wrong"), *held}
    assert statuses(after) == {("main/2", "changed"), ("total/1", "fixed"), *held}
    assert (before.has_succeeded, after.has_succeeded) == (False, True)


@pytest.mark.parametrize(
    ("old", "new", "detail"),
    [
        ("small(2).", "small(2). small(3).", "small(3)"),
        ("small(1). small(2).", "small(2). small(1).", "small(2)"),
        ("X, 10)", 'X, func_error("no"))', 'it throws software_error("no")'),
        ("small(2).", "small(X) :- forever(X). :- pred forever(int::out) is det. "
         "forever(X) :- forever(X).", "it does not end"),
    ],
)  # fmt: skip
def test_a_right_result_breaks(tmp_path, answers, old, new, detail):
    edited, _ = write_versions(tmp_path, PROGRAM.replace(old, new))
    report = rechecked(edited, answers)
    assert not report.has_succeeded
    assert detail in [each.detail for each in report.results if each.status.value == "broken"]


def test_a_procedure_that_is_gone_is_not_replayed(tmp_path, answers):
    edited, _ = write_versions(tmp_path, PROGRAM.replace("scaled", "tenfold"))
    assert ("scaled/1", "not-replayed") in statuses(rechecked(edited, answers))


@pytest.mark.parametrize(
    ("name", "text"),
    [
        pytest.param(c[0], c[2], id=c[0])
        for c in CASES
        if not c[1].startswith(("undecided", "none"))
    ],
)
def test_an_unedited_program_changes_nothing_and_the_reference_passes(tmp_path, name, text):
    path = tmp_path / "answers.json"
    hunt = hunt_with_reference(tmp_path, text, stdin="one\ntwo\n", answers=path)
    located(hunt, Strategy.TOP_DOWN)
    right, wrong = write_versions(tmp_path, text)
    assert not {s for _, s in statuses(rechecked(wrong, path))} & {
        "broken",
        "changed",
        "fixed",
        "not-fixed",
        "throws",
    }
    report = rechecked(right, path)
    # No right value says that a call should throw, so that is left for the user to read.
    if name == "an exception that should be":
        assert ("half/1", "throws") in statuses(report)
    else:
        assert report.has_succeeded


@pytest.mark.parametrize("field", ["arguments", "types", "solutions", "kind", "events"])
def test_a_damaged_answer_is_reported(tmp_path, answers, field):
    document = json.loads(answers.read_text())
    document["answers"][0][field] = [3]
    answers.write_text(json.dumps(document))
    with pytest.raises(HuntError, match="is damaged"):
        rechecked(write_versions(tmp_path, PROGRAM)[0], answers)


def test_a_change_deep_in_a_long_result_is_pointed_out(tmp_path):
    program = """main(!IO) :- io.print_line(list.length(row), !IO), io.print_line(row, !IO).
:- func row = list(int).
row = (1 .. 60) ++ [«7¦8»]."""
    answers = tmp_path / "answers.json"
    located(hunt_with_reference(tmp_path, program, answers=answers), Strategy.TOP_DOWN)
    right, _ = write_versions(tmp_path, program)
    assert "         now: argument 1 has 7 where it had 8" in rechecked(right, answers).lines()
