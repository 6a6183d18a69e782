"""Each case in the .test files is a program, what is said of one call, and the goals it leads to.

[case name]     the clauses, which may use the common library modules
?- goal         the call that is searched, at its first result or, after `all`, at its failure
> answer        as typed at the terminal; `? text` is the question that it answers
! message       the answer before it is refused so
- rejection     of a missing solution, for each clause
= diagnosis     best first
"""

import re
from pathlib import Path

import pytest

from mdd.hunt import suspect_wording, wording
from mdd.hunt.conversation import typed_answer
from mdd.hunt.dialogue import Bug, HuntError, Question
from mdd.hunt.hunt import Hunt
from mdd.hunt.marks import Mark
from mdd.mercury.engine.runtime.events import Port
from mdd.mercury.subject.debuggee import MercuryDebuggee
from mdd.terms.printing import Printer
from tests.running import trace

HEADER = """\
:- module subject.
:- interface.
:- import_module io.
:- pred main(io::di, io::uo) is det.
:- implementation.
:- import_module array, bool, char, exception, float, int, list, map, maybe, pair, string.
main(!IO).
"""
CASES = [
    pytest.param(body.strip(), id=f"{path.stem}-{name}")
    for path in sorted(Path(__file__).parent.glob("*.test"))
    for name, body in re.findall(
        r"^\[case (.*?)\]\n(.*?)(?=^\[case |\Z)", path.read_text("utf-8"), re.M | re.S
    )
]


def search_in(folder, clauses, goal):
    path = folder / "subject.m"
    path.write_text(HEADER + clauses, encoding="utf-8")
    tracer = trace(path, "", goal.removeprefix("all "))
    tracer.finish()
    while goal.startswith("all ") and tracer.stop.port is not Port.FAIL:
        tracer.step()
        tracer.finish()
    return Hunt(MercuryDebuggee(tracer)).start()


def replayed(case, folder):
    clauses, _, script = case.partition("?- ")
    goal, *lines = script.splitlines()
    search = search_in(folder, clauses, goal)
    report, missed = [f"{clauses}?- {goal}"], None
    for line in (line[2:] for line in lines if line.startswith("> ")):
        if isinstance(search.state, Question) and search.history:
            report.append(f"? {wording.question_lines(search.state, Printer())[-1].strip()}")
        report.append(f"> {line}")
        try:
            search.answer(answer_of(line, search))
        except HuntError as error:
            report.append(f"! {error}")
        if search.missed is not missed:
            missed = search.missed
            report += (f"- {said(each)}" for each in (missed.rejections if missed else ()))
    if isinstance(search.state, Bug):
        suspects = search.find_suspects(seconds=60)
        report += (f"= {' And '.join(map(said, each))}" for each in suspects.diagnoses)
    return "\n".join(report)


def answer_of(line, search):
    if found := re.fullmatch(r"mark ([\d/]+)", line):
        argument, *path = map(int, found[1].split("/"))
        return Mark(argument, path)
    return wording.REPLIES.get(line) or typed_answer(search, line)


def said(goal):
    return suspect_wording.sentence(goal.span, goal.explanation)


@pytest.mark.parametrize("case", CASES)
def test_case(case, tmp_path):
    assert replayed(case, tmp_path) == case


def test_a_diagnosis_that_runs_out_of_time_says_so(tmp_path):
    search = search_in(tmp_path, ":- func f(int) = int.\nf(N) = N + 1.\n", "X = f(1)")
    search.answer(typed_answer(search, "mark 2 = 3"))
    suspects = search.find_suspects(seconds=0)
    assert not suspects.diagnoses
    assert "time allowed" in suspect_wording.suspects_heading(suspects)


@pytest.mark.parametrize(
    ("right", "heading"),
    [("7", "could put the result right"), ("1000", "a goal may be missing")],
)
def test_the_heading_says_whether_a_slip_explains_the_result(right, heading, tmp_path):
    search = search_in(tmp_path, ":- func f(int) = int.\nf(N) = 1 * (N + 1).\n", "X = f(5)")
    search.answer(typed_answer(search, f"mark 2 = {right}"))
    assert heading in suspect_wording.suspects_heading(search.find_suspects(seconds=60))
