"""`mdd locate` and `mdd recheck`, and the options of `mdd debug` that go with them."""

import json
import shutil
import subprocess

import pytest

from tests.hunting import EXAMPLES
from tests.terminal.transcripts import mdd

WRONG = (EXAMPLES / "average.m").read_text("utf-8")
RIGHT = WRONG.replace("float(N + 1)", "float(N)")


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "good").mkdir()
    (tmp_path / "average.m").write_text(WRONG)
    (tmp_path / "good" / "average.m").write_text(RIGHT)
    (tmp_path / "mean.m").write_text(RIGHT.replace("module average", "module mean"))
    return tmp_path


def locate(folder, *arguments):
    status, output = mdd("locate", "average.m", "--json", *arguments, folder=folder)
    assert status == 0, output
    return json.loads(output)


@pytest.mark.parametrize("reference", ["good", "mean.m"])
def test_the_verdict_as_json(folder, reference):
    found = locate(folder, "--reference", reference)
    expected = {"verdict": "bug", "kind": "wrong-answer", "predicate": "average.average/4"}
    expected |= {"file": "average.m", "line": 14, "end_line": 14, "questions": 2, "skipped": 0}
    assert found.items() >= expected.items()


def test_no_bug(folder):
    assert locate(folder, "--reference", "average.m")["verdict"] == "none"


@pytest.mark.skipif(shutil.which("git") is None, reason="needs git")
def test_a_revision_is_read_without_touching_the_working_tree(folder):
    def git(*arguments):
        identity = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
        command = ["git", *identity, *arguments]
        return subprocess.run(command, cwd=folder, check=True, capture_output=True).stdout

    git("init")
    git("add", "good")
    git("commit", "-m", "Add the average")
    (folder / "good" / "average.m").write_text(WRONG)
    before = git("status", "--porcelain")
    assert locate(folder / "good", "--reference", "git:HEAD")["line"] == 14
    assert git("status", "--porcelain") == before
    for revision, message in ("git:v9", "no revision `v9'"), ("git:HEAD", "has no average.m"):
        status, output = mdd("locate", "average.m", "--reference", revision, folder=folder)
        assert status == 1 and message in output


def test_a_search_goes_on_without_a_reference_that_does_not_compile(folder):
    (folder / "mean.m").write_text(RIGHT.replace("float(N)", "N"))
    (folder / "expected.txt").write_text("3.5\n")
    options = ["--reference", "mean.m", "--expected-output", "expected.txt"]
    _, output = mdd("debug", "average.m", *options, folder=folder, stdin="no\nyes\n")
    assert "The reference does not compile:\nmean.m:14:" in output
    assert "The bug is in this clause of average.average/4" in output


def test_recheck_passes_once_the_bug_is_fixed(folder):
    locate(folder, "--reference", "good", "--answers", "saved.json")
    assert mdd("recheck", "average.m", "--answers", "saved.json", folder=folder)[0] == 1
    status, output = mdd("recheck", "good/average.m", "--answers", "saved.json", folder=folder)
    assert status == 0 and "now: average([], 21.0, 6, 3.5)" in output
    status, output = mdd("recheck", "average.m", "--answers", "none.json", folder=folder)
    assert status == 1 and "no answers have been saved yet" in output
