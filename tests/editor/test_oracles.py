"""A version that works, or a specification, answers in the user's place."""

import subprocess

import pytest
from playwright.sync_api import expect

from tests.editor.setting_up import IN_THE_EDITOR

pytestmark = IN_THE_EDITOR

BUG, FIX = "Neighbours = 2", "(Neighbours = 2 ; Neighbours = 3)"


def write_good_life(workbench, name):
    path = workbench.folder / name
    path.parent.mkdir(exist_ok=True)
    path.write_text((workbench.folder / "life.m").read_text().replace(BUG, FIX))


def use_reference(workbench, kind):
    workbench.open("life.m")
    workbench.command("Mercury: Find the Bug with a Version That Works")
    workbench.pick(kind)


def expect_bug_with_no_question(workbench):
    expect(workbench.panel.heading).to_have_text("The bug is in life.fate/2")
    expect(workbench.panel.locator("header")).to_contain_text("After 0 answers")


@pytest.mark.long
def test_a_file(workbench):
    write_good_life(workbench, "a_good_life.m")
    use_reference(workbench, "A file")
    workbench.choose_file("that works", "a_good_life.m")
    expect_bug_with_no_question(workbench)


@pytest.mark.long
def test_a_folder(workbench):
    write_good_life(workbench, "released/life.m")
    use_reference(workbench, "A folder")
    workbench.choose_file("that works", "released")
    expect(workbench.quick_input).not_to_contain_text("average.m")
    workbench.quick_input.get_by_role("button", name="OK").click()
    expect_bug_with_no_question(workbench)


def test_a_git_revision(workbench):
    write_good_life(workbench, "life.m")
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    for command in (["init"], ["add", "life.m"], ["commit", "--no-gpg-sign", "-m", "Work"]):
        subprocess.run([*git, *command], cwd=workbench.folder, check=True, capture_output=True)
    workbench.replace("life.m", FIX, BUG)
    use_reference(workbench, "A git revision")
    workbench.reply("A commit, branch or tag", "nowhere")
    expect(workbench.notification("knows no revision")).to_be_visible()
    use_reference(workbench, "A git revision")
    workbench.reply("A commit, branch or tag", "HEAD")
    expect_bug_with_no_question(workbench)


def test_a_specification(workbench):
    workbench.open("fractions.m")
    workbench.command("Mercury: Use a Specification")
    workbench.choose_file("Module of checks", "fraction_checks.m")
    panel = workbench.panel
    expect(panel.main).to_contain_text("In use: fraction_checks.m")
    panel.answer("Answer questions")
    panel.answer_until(lambda _, text: text.startswith(("main(", "rational_add(")))
    expect(panel.heading).to_have_text("The bug is in fractions.lcm/3")
    expect(panel.locator("header")).to_contain_text("answered automatically")
