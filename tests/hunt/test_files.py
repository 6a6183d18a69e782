"""The answers file and the findings file."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from mdd.base.findings import FindingCode, findings_path, read_findings
from mdd.base.source import Source, read_source
from mdd.hunt.dialogue import Bug, Confirmation, HuntError, Reply
from mdd.hunt.event_counts import suspicious_events
from mdd.hunt.marks import Mark
from tests.hunting import EXAMPLES, asked, hunt_at, hunt_in

VERSION_1 = Path(__file__).parent / "answers_version_1.json"
FIELDS_OF_VERSION_1 = {
    *("predicate", "mode", "kind", "answer", "types", "flows", "arguments", "solutions"),
    *("exception", "actions", "output", "in_order", "events", "sketch", "digest"),
}
PRICES = """:- import_module int, list.
:- pred bill(list(int)::in, int::out) is det.
bill(Prices, foldl(func(P, S) = S + taxed(P), Prices, 0) + tip).
:- func taxed(int) = int.
taxed(P) = P * 2.
:- func tip = int.
tip = 9.
"""


@pytest.fixture
def answers(tmp_path):
    return tmp_path / "answers.json"


@pytest.fixture(autouse=True)
def state_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("MDD_STATE_DIR", str(tmp_path / "state"))


def saved(answers):
    return json.loads(answers.read_text())["answers"]


def search_bill(tmp_path, answers, clauses=PRICES):
    return hunt_in(tmp_path, clauses, "bill([1, 2], _)", answers=answers).start()


def test_each_answer_is_saved_at_once_with_readable_values(tmp_path, answers):
    search = search_bill(tmp_path, answers)
    search.answer(Reply.NO)
    (record,) = saved(answers)
    assert (record["predicate"], record["answer"]) == ("pred sample.bill/2", "no")
    assert (record["arguments"], record["flows"]) == (["[1, 2]", "15"], ["in", "out"])
    assert record["types"] == ["list.list(int)", "int"]
    search.undo()
    assert saved(answers) == []
    assert sorted(path.name for path in tmp_path.glob("*.tmp")) == []


def test_after_an_edit_only_what_is_new_is_asked(tmp_path, answers):
    search = search_bill(tmp_path, answers)
    for reply in Reply.NO, Reply.YES, Reply.YES, Reply.NO:
        search.answer(reply)
    assert search.state.atom.name == "tip"
    search = search_bill(tmp_path, answers, "\n% Lines move.\n" + PRICES.replace("9", "8"))
    assert asked(search.state) == "bill([1, 2], 14)"
    assert asked(search.answer(Reply.NO)) == "tip(8)"
    assert len(saved(answers)) == 5


def test_the_same_run_needs_no_questions(tmp_path, answers):
    hunt_at(EXAMPLES / "average.m", "average", answers=answers).start().answer(Reply.NO)
    search = hunt_at(EXAMPLES / "average.m", "average", answers=answers).start()
    assert asked(search.state).startswith("average([2.0,")
    while not isinstance(search.state, Bug):
        search.answer(Reply.NO)
    assert isinstance(
        hunt_at(EXAMPLES / "average.m", "average", answers=answers).start().state, Bug
    )


def test_a_file_of_version_1_opens_whole(answers):
    """The file was saved by release 0.1.0. It must never be made again."""
    shutil.copy(VERSION_1, answers)
    before = saved(answers)
    assert {key for record in before for key in record} == FIELDS_OF_VERSION_1
    shop = Path(__file__).parents[1] / "terminal" / "sessions" / "shop.m"
    for goal, clause in [
        ('receipt([item("tea", 4, 2), item("jam", 3, 5)], !IO)', "cost(Item) ="),
        ('cheap([item("jam", 3, 5)], _)', "cost(Item, Limit) :-"),
        ("share(7, 0) = _", "share(Sum, People) ="),
    ]:
        hunt = hunt_at(shop, goal.partition("(")[0], goal, answers=answers)
        search = hunt.start()
        assert isinstance(search.state, Confirmation)
        bug = search.answer(Reply.YES)
        assert isinstance(bug, Bug)
        assert bug.clause.text.startswith(clause)
        assert hunt.take_warnings() == []
    hunt_at(EXAMPLES / "average.m", "average", answers=answers).start().answer(Reply.NO)
    assert json.loads(answers.read_text())["version"] == 2
    kept = [
        {key: each[key] for key in each.keys() & FIELDS_OF_VERSION_1} for each in saved(answers)
    ]
    assert len(kept) == len(before) + 1
    assert all(record in kept for record in before)


def test_a_huge_value_is_saved_by_its_digest_alone(tmp_path, answers):
    clauses = ":- import_module list.\n:- pred none(list(int)::in) is det.\nnone(_).\n"
    hunt_in(tmp_path, clauses, "none(1 .. 6000)", answers=answers).start().answer(Reply.NO)
    assert saved(answers)[0]["arguments"] == [None]
    assert isinstance(
        hunt_in(tmp_path, clauses, "none(1 .. 6000)", answers=answers).start().state, Bug
    )
    other = hunt_in(tmp_path, clauses, "none(1 .. 6001)", answers=answers).start()
    assert other.state.default is None


@pytest.mark.parametrize(
    ("contents", "message"),
    [
        (b'{"format": "mdd-answers", "version": 1, "answers": [', "is damaged"),
        (b'{"format": "mdd-answers", "version": 1, "answers": [{"answer": 3}]}', "is damaged"),
        (b'{"format": "mdd-answers", "version": 1}', "is damaged"),
        (b'{"format": "mdd-answers", "version": 3, "answers": []}', "has version 3"),
        (b'{"name": "another file"}', "is not in the format"),
        (b"\xff\xfe\x00", "is damaged"),
        pytest.param(b"[" * 1_000_000, "is not in the format", id="deep"),
    ],
)
def test_a_file_that_cannot_be_used_is_reported_and_left_alone(
    tmp_path, answers, contents, message
):
    answers.write_bytes(contents)
    hunt = hunt_in(tmp_path, PRICES, "bill([], _)", answers=answers)
    (warning,) = hunt.take_warnings()
    assert warning.startswith(f"{answers}: {message}")
    assert asked(hunt.start().answer(Reply.NO)) == "tip(9)"
    assert answers.read_bytes() == contents


def test_a_file_that_cannot_be_written_is_reported_once(tmp_path):
    hunt = hunt_in(tmp_path, PRICES, "bill([], _)", answers=tmp_path / "absent" / "answers.json")
    search = hunt.start()
    search.answer(Reply.NO)
    assert isinstance(search.answer(Reply.NO), Bug)
    (warning,) = hunt.take_warnings()
    assert "cannot be written" in warning


def test_damaged_event_counts_are_refused(tmp_path, answers):
    answers.write_text('{"format": "mdd-event-counts", "version": 1, "counts": {"a": "b"}}')
    with pytest.raises(HuntError, match="is damaged"):
        suspicious_events(answers, answers)


def test_findings_follow_the_search():
    path = EXAMPLES / "average.m"
    hunt = hunt_at(path, "average")
    search = hunt.start()
    search.answer(Mark(4))
    search.answer(Reply.NO)
    origin, bug = read_findings()
    assert (origin.code, origin.first) == (FindingCode.SUBTERM_ORIGIN, (14, 21))
    assert (bug.code, bug.first, bug.last.line) == (FindingCode.BUGGY_CLAUSE, (14, 1), 14)
    source = read_source(path)
    assert bug.is_about(source)
    assert not bug.is_about(Source(source.path, source.text + "\n"))
    search.answer(Reply.NO)
    assert read_findings() == [origin]
    hunt.start()
    assert read_findings() == []


def test_the_findings_of_other_programs_stay(tmp_path):
    hunt_at(EXAMPLES / "average.m", "average").start().answer(Mark(4))
    hunt_in(tmp_path, PRICES, "bill([], _)").start().answer(Mark(2))
    assert len({finding.program for finding in read_findings()}) == 2


def test_damaged_findings_are_none():
    findings_path().parent.mkdir()
    findings_path().write_text('{"format": "mdd-findings", "version": 1, "findings": [{}]}')
    assert read_findings() == []


def test_findings_can_be_read_without_the_engine():
    check = "import sys, mdd.base.findings; sys.exit('mdd.mercury.engine' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0
