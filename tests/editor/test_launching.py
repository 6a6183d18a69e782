"""The ways to start other than F5: with input, from a lens, from the walkthrough, and for Java."""

import pytest
from playwright.sync_api import expect

from tests.editor.setting_up import IN_THE_EDITOR

pytestmark = IN_THE_EDITOR


def test_input_is_offered_chosen_and_remembered(workbench):
    workbench.open("greet.m")
    workbench.lens("Debug").click()
    workbench.notification("waiting for input").get_by_role("button", name="End the Input").click()
    expect(workbench.console).to_contain_text("Hello|nobody")
    workbench.stop()

    workbench.command("Mercury: Debug with Input")
    workbench.pick("Standard input")
    workbench.choose_file("File for standard input", "name.txt")
    workbench.pick("Arguments")
    workbench.reply("Arguments, separated", "one 'two three'")
    workbench.pick("Environment")
    workbench.reply("NAME=value", "GREETING=Hi=there")
    workbench.pick("Start debugging")
    expect(workbench.console).to_contain_text("Hi=there|Ada|one|two three")
    workbench.stop()

    (workbench.folder / "name.txt").write_text("Grace\n")
    workbench.debug("greet.m")
    expect(workbench.console).to_contain_text("Hi=there|Grace|one|two three")
    expect(workbench.console).to_contain_text("Standard input is read from name.txt")

    workbench.command("Mercury: Debug with Input")
    workbench.pick("Type the input instead")
    workbench.pick("Start debugging")
    expect(workbench.console).to_contain_text("waits for input")
    workbench.page.locator(".repl-input-wrapper").click()
    workbench.page.keyboard.insert_text("Alan")
    workbench.page.keyboard.press("Enter")
    expect(workbench.console).to_contain_text("Hi=there|Alan|one|two three")
    assert all(row.strip() for row in workbench.console.locator("> *").all_inner_texts())


def test_the_lens_of_a_procedure_asks_for_its_inputs(workbench):
    workbench.open("average.m")
    workbench.lens("Debug").first.click()
    workbench.reply("list(float)", "[2.0, 4.0]")
    workbench.reply("(2 of 3)", "0.0")
    workbench.reply("(3 of 3)", "0")
    workbench.wait_until_stopped()
    panel = workbench.find_the_bug()
    expect(panel.locator(".tree")).to_have_attribute(
        "aria-label", "average([2.0, 4.0], 0.0, 0, 2.0)"
    )


@pytest.mark.long
def test_a_launch_takes_the_place_of_one_that_is_still_starting(workbench):
    workbench.open("average.m")
    workbench.lens("Run").wait_for()
    workbench.lens("Debug").last.click()
    workbench.toolbar.get_by_label("Stop").wait_for()
    workbench.lens("Run").click()
    expect(workbench.toolbar.get_by_label("Find the Bug")).to_be_hidden()
    workbench.lens("Debug").last.click()
    workbench.wait_until_stopped()
    expect(workbench.notification("terminated")).to_have_count(0)


def test_the_walkthrough_opens_an_example_and_finds_its_bug(workbench):
    workbench.command("Welcome: Open Walkthrough")
    workbench.pick("Find a Bug in Mercury")
    workbench.page.get_by_role("button", name="Open average.m").click()
    workbench.editor("average.m").wait_for()
    steps = workbench.page.locator(".getting-started-step")
    steps.filter(has_text="answer the questions").click()
    steps.get_by_role("button", name="Find the Bug", exact=True).click()
    expect(workbench.panel.locator(".output")).to_have_text("3.0")


def test_diagnose_highlights_java_statements_with_their_values(workbench):
    workbench.open("Paper.java")
    workbench.lens("Diagnose").first.click()
    workbench.expect_underlined("Paper.java", "warning", "g = y - z;")
    workbench.expect_remark("should be")


def test_a_junit_test_leads_to_the_faulty_statement_and_its_fix(workbench):
    workbench.open("WordsTest.java")
    workbench.lens("Diagnose").first.dblclick()
    workbench.editor("Words.java").locator(".view-line").first.wait_for()
    workbench.expect_underlined("Words.java", "warning", "count >= best")
    workbench.expect_remark("should be false")
    expect(workbench.notification("commonest, Words.java")).to_have_count(1)
    workbench.page.locator('[class*="lightbulb"][class*="fix"]').first.click()
    expect(workbench.page.locator(".action-widget .focused")).to_contain_text("`count > best`")
    workbench.page.keyboard.press("Enter")
    expect(workbench.editor("Words.java")).to_contain_text("count > best")
    expect(workbench.editor("Words.java").locator(".squiggly-warning")).to_have_count(0)
    workbench.command("File: Revert File")


@pytest.mark.long
def test_a_diagnosis_shows_progress_and_can_be_cancelled(workbench):
    workbench.open("Slow.java")
    workbench.lens("Diagnose").click()
    progress = workbench.notification("Diagnosing product")
    progress.get_by_role("button", name="Cancel").click()
    workbench.open("Paper.java")
    workbench.lens("Diagnose").nth(1).click()
    expect(workbench.notification("example2a, line 22")).to_be_visible()
    expect(workbench.notification("product, line")).to_have_count(0)


def test_a_plain_run_and_then_a_search_from_the_expected_output(workbench):
    workbench.open("average.m")
    workbench.lens("Run").click()
    expect(workbench.console).to_contain_text("3.0")
    expect(workbench.toolbar.get_by_label("Stop")).to_be_hidden()
    workbench.command("Mercury: Find the Bug from Expected Output")
    workbench.choose_file("expected output", "average.txt")
    expect(workbench.panel.locator(".origin")).to_contain_text("Sum / float(N + 1)")
