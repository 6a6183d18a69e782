"""Runs the checks written as comments in cases/*.java.

    // check NAME [| TEST]... => OUTCOME[: words of the message, a failure or a note]

In a check, `NAME/paper` selects the paper's model. A line that ends in `// NAME: ROLE` must be

    first     in the best diagnosis          named     in some diagnosis
    last      in the worst diagnosis         cleared   in none
    refused   the place of the refusal       fix       in the best diagnosis, with a fix

and words after a further colon must be in the suspect's explanation, or for `fix`, be the fix.
"""

import math
import re
from pathlib import Path

import pytest

from mdd.base.cpython.threads import run_deep
from mdd.base.source import read_source
from mdd.java.diagnosis import diagnose
from mdd.java.report import Model, Request

CHECK = re.compile(r"// check (\w+)(?:/(\w+))?((?: \| .*?)?) => ([\w-]+)(?:: (.*))?")


def checks():
    for path in sorted((Path(__file__).parent / "cases").glob("*.java")):
        source = read_source(path)
        found = list(CHECK.finditer(source.text))
        assert len(found) == source.text.count("// check "), f"a check in {path} is malformed"
        for check in found:
            line = source.position(check.start()).line
            yield pytest.param(source, check, id=f"{path.stem}-{line}-{check[1]}")


@pytest.mark.parametrize(("source", "check"), list(checks()))
def test_case(source, check):
    name, model, tests, outcome, words = check.groups()
    given = tuple(tests.split(" | ")[1:])
    request = Request(name, tests=given, model=Model(model or "default"), seconds=math.inf)
    (report,) = run_deep(lambda: list(diagnose(source, request)))
    said = [report.message, *report.notes, *(f"{f.test}: {f.description}" for f in report.failures)]
    assert report.outcome.value == outcome, said
    assert (words or "") in "\n".join(said)
    marks = re.finditer(rf"// {name}: (\w+)(?:: (.*))?", source.text)
    for mark in marks:
        if outcome not in (["unsupported"] if mark[1] == "refused" else ["diagnosed", "timed-out"]):
            continue
        check_mark(report, source.position(mark.start()).line, *mark.groups())


def check_mark(report, line, role, words):
    if role == "refused":
        assert report.span.line == line
        return
    if role == "fix":
        (best,) = report.diagnoses[0]
        assert (best.span.line, best.fixes[0].applied_to(best.span)) == (line, words)
        return
    among = {"first": report.diagnoses[:1], "last": report.diagnoses[-1:]}.get(
        role, report.diagnoses
    )
    here = [suspect for diagnosis in among for suspect in diagnosis if suspect.span.line == line]
    everything = [[(s.span.line, s.explanation) for s in each] for each in report.diagnoses]
    assert bool(here) == (role != "cleared"), (line, everything)
    assert words is None or any(words in suspect.explanation for suspect in here), everything
