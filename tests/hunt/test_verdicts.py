"""A verdict says only what its evidence proves, whoever gave the answers and whenever."""

import json
import os
import stat
import subprocess

import pytest

from tests.running import write_program
from tests.terminal.transcripts import mdd

WAGES = """:- import_module int.
main(!IO) :- io.print_line(wage(10), !IO).
:- func wage(int) = int.
wage(Hours) = base(Hours) - bonus(Hours).
:- func base(int) = int.
base(Hours) = Hours * 8.
:- func bonus(int) = int.
bonus(Hours) = Hours * rate.
:- func rate = int.
rate = 2.
"""
PLUS = WAGES.replace(") - bonus", ") + bonus")
RIGHT = PLUS.replace("rate = 2", "rate = 3")


@pytest.fixture
def debug(tmp_path):
    def debug(clauses, commands, *options):
        write_program(tmp_path, clauses)
        script = "echo on\nfinish\n" + commands.replace("; ", "\n") + "\n"
        arguments = ("sample.m", "--answers", "answers.json", *options)
        return mdd("debug", *arguments, folder=tmp_path, stdin=script)[1]

    return debug


def write_reference(folder, clauses):
    (folder / "old").mkdir(exist_ok=True)
    write_program(folder / "old", clauses)


def locate(folder, *options):
    return json.loads(mdd("locate", "sample.m", "--json", *options, folder=folder)[1])


def saved(folder):
    return json.loads((folder / "answers.json").read_text())["answers"]


def test_a_verdict_that_would_rest_on_skips_is_undecided(debug):
    said = debug(WAGES, "dd; no; no; yes; skip; yes; skip; suspects")
    assert "whether this call is right.\n  bonus(10) = 20  (sample.m:13)" in said
    assert "The bug is" not in said
    assert "Suspect" not in said


def test_a_call_that_the_reference_lacks_leaves_locate_undecided(tmp_path):
    write_program(tmp_path, PLUS.replace("Hours * 8", "Hours * 9"))
    write_reference(tmp_path, PLUS.replace("base", "basic"))
    found = locate(tmp_path, "--reference", "old")
    assert (found["verdict"], found["status"], found["suspects"]) == ("undecided", 0, [])
    assert [each["call"] for each in found["open"]] == ["base(10) = 90"]
    assert "predicate" not in found


def test_trust_is_named_and_trusting_everything_blames_nothing(debug):
    said = debug(WAGES, "dd; no; no; trust; yes")
    assert "This rests on trust in sample.base/1." in said
    said = debug(WAGES, "dd -R; no; trust module")
    assert "Undecided: all that could be at fault is trusted (module sample)" in said
    assert "The bug is" not in said


def test_answers_from_before_an_edit_are_confirmed_in_one_step(debug):
    debug(WAGES, "dd; no; no; yes; yes")
    said = debug(PLUS, "dd; no; no; yes; history")
    before, _, after = said.partition("Do they still hold?")
    assert "The bug is" not in before
    assert after.startswith("\n  base(10) = 80: right\n  bonus(10) = 20: right\n")
    assert "3. base(10) = 80: right; bonus(10) = 20: right: yes" in after
    assert "still hold" not in debug(PLUS, "dd")


def test_old_answers_that_no_longer_hold_are_asked_again(debug):
    debug(WAGES, "dd; no; no; yes; yes")
    said = debug(PLUS, "dd; no; no; no; yes; no; no")
    assert "bonus(10) = 20\nValid? [yes] no" in said
    assert said.count("The bug is") == said.count("The bug is in this clause of sample.rate/0") == 1


@pytest.mark.parametrize("search", ["auto", "top-down", "divide-and-query"])
def test_a_reference_outranks_a_saved_answer_and_names_it(debug, tmp_path, search):
    debug(WAGES, "dd; no; no; yes; yes")
    write_program(tmp_path, PLUS)
    write_reference(tmp_path, RIGHT)
    found = locate(tmp_path, "--reference", "old", "--answers", "answers.json", "--search", search)
    assert found["predicate"] == "sample.rate/0"
    (notice,) = found["notices"]
    assert notice.endswith("bonus(10) = 20 was said to be right.")


def test_a_reference_with_the_same_bug_says_so_and_leaves_no_trace(debug, tmp_path):
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    subprocess.run([*git, "init", "-q"], cwd=tmp_path, check=True)
    for clauses, message in (RIGHT, "Pay wages"), (PLUS, "Cut the rate"):
        write_program(tmp_path, clauses)
        for command in ["add", "sample.m"], ["commit", "-q", "--no-gpg-sign", "-m", message]:
            subprocess.run([*git, *command], cwd=tmp_path, check=True)
    found = locate(tmp_path, "--reference", "git:HEAD", "--answers", "answers.json")
    assert found["verdict"] == "none"
    assert locate(tmp_path, "--reference", found["earlier"])["predicate"] == "sample.rate/0"
    for start in "dd; dd; no", "wrong_output 1":
        said = debug(PLUS, f"{start}; quit", "--reference", "git:HEAD")
        assert "git:HEAD behaves the same" in said and "(Pay wages)" in said
        assert "wage(10) = 100\nValid?" in said and "The bug is" not in said
        assert {each["source"] for each in saved(tmp_path)} == {"user"}
        (tmp_path / "answers.json").unlink()


def test_a_reference_that_differs_only_later_shares_the_symptom(debug, tmp_path):
    write_reference(tmp_path, PLUS.replace("10), !IO)", "10), !IO), io.print(1, !IO)"))
    later = PLUS.replace("10), !IO)", "10), !IO), io.print(2, !IO)")
    said = debug(later, "wrong_output 1; quit", "--reference", "old")
    assert "behaves the same" in said and "The bug is" not in said


def test_a_references_answers_are_not_the_users(debug, tmp_path):
    write_reference(tmp_path, RIGHT)
    assert "sample.rate/0" in debug(PLUS, "dd", "--reference", "old")
    assert {each["source"] for each in saved(tmp_path)} == {"reference"}
    assert "_)\nValid? no\nwage(10) = 100\nValid? " in debug(PLUS, "dd; no")


def test_answers_doubted_by_a_rejection_are_not_saved_as_believed(debug):
    debug(PLUS, "dd; no; no; yes; yes; no; quit")
    said = debug(PLUS, "dd")
    assert "wage(10) = 100\nValid? [no]" in said and "The bug is" not in said


def test_asking_afresh_and_undoing_keeps_what_was_saved(debug, tmp_path):
    debug(PLUS, "dd; no; no; yes")
    before = saved(tmp_path)
    debug(PLUS, "dd -R; no; yes; undo; undo; quit")
    assert sorted(saved(tmp_path), key=str) == sorted(before, key=str)


def test_no_command_overwrites_a_file_of_another_kind(debug, tmp_path):
    said = debug(PLUS, "dd; no; quit; save_counts sample.m; save_counts answers.json")
    assert said.count("It is left as it is.") == 2
    assert "rate = 2" in (tmp_path / "sample.m").read_text()
    assert saved(tmp_path)


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such permissions")
def test_files_are_private_and_a_read_only_one_stays(debug, tmp_path):
    answers, stale = tmp_path / "answers.json", tmp_path / ".answers.json.0123abcd.tmp"
    stale.write_text("left by a debugger that was killed")
    debug(PLUS, "dd; mark io 1 1; quit")
    findings = os.path.join(os.environ["MDD_STATE_DIR"], "findings.json")
    assert [stat.S_IMODE(os.stat(each).st_mode) for each in (answers, findings)] == [0o600] * 2
    assert not stale.exists()
    answers.chmod(0o400)
    before = answers.read_bytes()
    assert "answers.json: is read-only" in debug(PLUS, "dd; no; quit")
    assert answers.read_bytes() == before


@pytest.mark.parametrize(
    ("answers", "edit", "status", "words"),
    [
        ("no; mark 2 = 110", "rate = 3", 0, "       fixed: wage(10) = 100"),
        ("no; mark 2 = 110", "rate = 4", 1, "wage(10) = 120, but argument 2 should be 110"),
        ("mark io 1 1 = 110", "rate = 3", 0, "The recheck passed."),
        ("mark io 1 1 = 110", "rate = 4", 1, "argument 1 of print_line should be 110"),
        ("no; no", "rate = 4", 0, "Read the changed results"),
        ("no; no", "rate = 1 // (base(0))", 1, "      throws: wage(10) = 100"),
        ("no; no", "rate = rate", 1, "it does not end"),
        ("no; no", "rate = nothing", 1, "does not compile"),
        ("quit", "rate = 3", 1, "no answers have been saved yet"),
    ],
)
def test_recheck_holds_a_fix_to_the_right_values(debug, tmp_path, answers, edit, status, words):
    debug(PLUS, f"dd; {answers}")
    write_program(tmp_path, PLUS.replace("rate = 2", edit))
    found, said = mdd("recheck", "sample.m", "--answers", "answers.json", folder=tmp_path)
    assert words in said
    assert found == status
    assert ("passed" in said) == (status == 0 and "=" in answers)


def test_recheck_holds_a_fix_to_the_expected_output(debug, tmp_path):
    (tmp_path / "right").write_text("110\n")
    debug(PLUS, "expected_output right")
    for rate, status in (4, 1), (3, 0):
        write_program(tmp_path, PLUS.replace("rate = 2", f"rate = {rate}"))
        assert mdd("recheck", "sample.m", "--answers", "answers.json", folder=tmp_path)[0] == status


def test_a_recheck_that_replays_nothing_does_not_succeed(debug, tmp_path):
    debug(PLUS, "dd; skip; no")
    write_program(tmp_path, PLUS.replace("wage", "pay"))
    status, said = mdd("recheck", "sample.m", "--answers", "answers.json", folder=tmp_path)
    assert (status, "nothing has been checked" in said) == (1, True)
