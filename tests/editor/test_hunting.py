"""Finding bugs in real VS Code, from F5 to the cursor on the clause."""

import pytest
from playwright.sync_api import expect

from tests.editor.setting_up import IN_THE_EDITOR

pytestmark = IN_THE_EDITOR

AVERAGE_CLAUSE = "average([], Sum, N, Sum / float(N + 1))."
MILLISECONDS_FOR_A_STOP_TO_TAKE_THE_FOCUS = 1500


def is_wrong_in_routes(kind, text):
    if text.startswith("next_to"):
        return kind == "missing-answer"
    return not text.startswith("road")


def test_a_click_on_a_subterm_leads_to_the_clause(workbench):
    assert not (workbench.folder / ".vscode").exists()
    workbench.debug("average.m")
    expect(workbench.console).to_contain_text("3.0")
    panel = workbench.find_the_bug()
    panel.answer("Answer questions")
    panel.mark("Input and output", "3.0")
    expect(panel.heading).to_have_text("Is this result of average right?")
    expect(panel.group("Inputs")).to_contain_text("21.0")
    panel.answer("Wrong")
    expect(panel.heading).to_have_text("The bug is in average.average/4")
    workbench.expect_bug_at("average.m", AVERAGE_CLAUSE)
    workbench.expect_underlined("average.m", "warning", "Sum / float(N + 1)")
    workbench.expect_underlined("average.m", "error", AVERAGE_CLAUSE)

    workbench.stop()
    workbench.command("Mercury: Jump to Origin")
    expect(workbench.position).to_have_text("Ln 14, Col 21")
    workbench.command("Mercury: Jump to Bug")
    expect(workbench.position).to_have_text("Ln 14, Col 1")
    workbench.command("Mercury: Dismiss Highlights")
    expect(workbench.page.locator(".squiggly-error")).to_have_count(0)


def test_a_click_on_wrong_output_starts_at_the_call_that_made_it(workbench):
    workbench.debug("inventory.m")
    panel = workbench.find_the_bug()
    expect(panel.locator(".output")).to_have_text("45 pears")
    panel.click_output("5")
    expect(panel.locator(".origin")).to_contain_text("line 1, column 2")
    expect(panel.locator(".origin")).to_contain_text("+ Change")
    panel.answer_until(lambda _, text: text.startswith('handle(sale("Grace"'))
    workbench.expect_bug_at("inventory.m", "handle(sale(")


@pytest.mark.long
def test_typing_the_right_value_names_the_goal_and_a_recheck_sees_the_fix(workbench):
    workbench.debug("average.m")
    panel = workbench.find_the_bug()
    panel.click_output("3")
    panel.subterm("Outputs", "3.0").click(button="right")
    field = panel.frame.get_by_label("It should be")
    field.fill('"three and a half"')
    field.press("Enter")
    expect(panel.frame.get_by_role("alert")).to_contain_text("float")
    field.fill("3.5")
    panel.press("Enter")
    expect(panel.locator(".goals li").first).to_contain_text("N + 1 is 7, and should be 6")
    workbench.expect_remark("N + 1 is 7, and should be 6")

    workbench.stop()
    workbench.replace("average.m", "float(N + 1)", "float(N)")
    panel.button("Recheck").click()
    expect(panel.locator(".recheck h1")).to_have_text("The recheck passed")
    expect(panel.locator(".recheck")).to_contain_text("3.5")


def test_a_missing_answer(workbench):
    panel = workbench.ask_about_main("routes.m")
    panel.answer_until(is_wrong_in_routes)
    expect(panel.locator(".bug")).to_have_attribute("data-kind", "missing-answer")
    workbench.expect_bug_at("routes.m", "next_to(From, To) :-")


def test_typing_a_missing_answer_shows_the_goal_that_rejected_it(workbench):
    panel = workbench.ask_about_main("routes.m")
    panel.choose_strategy("top-down")
    panel.answer_until(is_wrong_in_routes, '.question[data-kind="missing-answer"]')
    expect(panel.group("Solutions")).to_contain_text("next_to(melbourne, bendigo)")
    panel.frame.get_by_label("The missing solution").fill("geelong")
    panel.press("Enter")
    expect(panel.heading).to_contain_text("road(melbourne, geelong) is not a solution")
    panel.answer("Right")
    expect(panel.heading).to_have_text("The bug is in routes.next_to/2")
    workbench.expect_underlined("routes.m", "warning", "road(From, To)")


@pytest.mark.long
def test_a_test_that_should_have_succeeded_shows_the_goal_that_failed(workbench):
    panel = workbench.ask_about_main("leap.m")
    panel.answer_until(lambda kind, text: True, '.question[data-kind="missing-answer"]')
    panel.answer("It should succeed: show why it fails")
    expect(panel.heading).to_have_text("The bug is in leap.is_leap/1")
    workbench.expect_underlined("leap.m", "warning", "Year mod 100 = 0")


def test_an_exception(workbench):
    workbench.debug("calculator.m")
    panel = workbench.find_the_bug()
    expect(panel.frame.get_by_role("alert")).to_contain_text("division_by_zero(6)")
    panel.answer("Start from the exception")
    expect(panel.heading).to_have_text("Is it right that divide throws this exception?")
    expect(panel.group("Throws")).to_contain_text("dividend")
    panel.answer("Wrong")
    workbench.expect_bug_at("calculator.m", "divide(Dividend, Divisor) =")


def test_the_buttons_at_a_bug(workbench):
    workbench.debug("average.m")
    panel = workbench.find_the_bug()
    panel.click_output("3")
    panel.answer("Wrong")
    panel.answer("Goals")
    expect(panel.locator(".goals")).to_contain_text("N + 1")
    panel.press("d")
    expect(workbench.page.locator(".debug-top-stack-frame-line")).to_be_attached()
    workbench.page.wait_for_timeout(MILLISECONDS_FOR_A_STOP_TO_TAKE_THE_FOCUS)
    expect(panel.locator("body.focused")).to_be_visible()
    workbench.show_view("Run and Debug")
    stack = workbench.page.locator(".debug-call-stack")
    expect(stack).to_contain_text("average.average/4 [EXIT]")
    expect(workbench.page.locator(".call-stack-state-message")).not_to_contain_text("last event")
    panel.answer("Not the bug")
    expect(panel.heading).to_have_text("Is this result of average right?")
    panel.answer("Start another search")
    expect(panel.locator(".output")).to_have_text("3.0")


def test_a_search_under_a_trusted_call_widens_to_its_callers(workbench):
    workbench.open("fractions.m")
    workbench.set_breakpoint(workbench.line_of("fractions.m", "gcd(A, B, Divisor),"))
    workbench.debug("fractions.m")
    workbench.command("Remove All Breakpoints")
    panel = workbench.find_the_bug()
    expect(panel.heading).to_contain_text("gcd")
    panel.answer("Trust")
    panel.answer("Start another search")
    panel.answer("Find the bug")
    expect(panel.heading).to_have_text("Nothing to ask here")
    panel.answer("Go on to the callers")
    expect(panel.heading).to_have_text("Is this result of lcm right?")
    panel.answer("Undo")
    panel.answer("Stop")
    expect(panel.heading).to_have_text("No search is under way")


@pytest.mark.long
def test_answers_are_revised_kept_and_cleared(workbench):
    panel = workbench.ask_about_main("fractions.m")
    panel.choose_strategy("top-down")
    panel.answer("Wrong")
    panel.answer("Wrong")
    expect(panel.heading).to_contain_text("lcm")
    panel.answer("Trust")
    panel.answer("Undo")
    expect(panel.heading).to_contain_text("lcm")
    with panel.moving_on():
        panel.locator(".history button", has_text="rational_add").click()
    expect(panel.heading).to_contain_text("rational_add")
    panel.answer_until(lambda _, text: not text.startswith("gcd"))

    workbench.stop()
    panel.answer("Search again")
    panel.answer("Answer questions")
    panel.answer_until(lambda _, text: text.startswith("main") or pytest.fail(f"asked {text}"))
    expect(panel.heading).to_have_text("The bug is in fractions.lcm/3")
    with panel.moving_on():
        workbench.command("Mercury: Clear Saved Answers")
    panel.answer("Answer questions")
    panel.answer("Wrong")
    expect(panel.locator(".question")).to_be_visible()


def test_by_keyboard_alone(workbench):
    workbench.debug("fractions.m")
    workbench.command("Mercury: Find the Bug")
    panel, keyboard = workbench.panel, workbench.page.keyboard
    expect(panel.heading).to_be_focused()
    for key in ["Tab", "End", "ArrowLeft", "ArrowLeft"]:
        keyboard.press(key)
    panel.press("Enter")
    expect(panel.locator(".origin")).to_contain_text("A // Divisor")
    expect(panel.heading).to_have_text("Is this result of lcm right?")
    panel.press("s")
    panel.press("u")
    panel.locator(".row", has_text="Multiple").wait_for()
    for key in ["Tab", "Tab", "Tab", "End"]:
        keyboard.press(key)
    expect(panel.locator(".row:focus")).to_contain_text("Multiple")
    panel.press("Enter")
    while "gcd" in panel.heading.inner_text():
        panel.press("y")
    workbench.expect_bug_at("fractions.m", "lcm(A, B, Multiple) :-")


def test_a_variable_is_marked_from_its_context_menu(workbench):
    page = workbench.page
    workbench.open("average.m")
    workbench.set_breakpoint(workbench.line_of("average.m", "io.print_line"))
    workbench.debug("average.m")
    workbench.command("Remove All Breakpoints")
    workbench.show_view("Run and Debug")
    variables = page.locator(".debug-variables")
    variables.get_by_label("Scope Locals").click()
    page.keyboard.press("ArrowRight")
    variables.get_by_label("Average, value").click(button="right")
    page.get_by_role("menuitem", name="Mark as Wrong").click(delay=300)
    expect(workbench.panel.locator(".origin")).to_contain_text("Sum / float(N + 1)")
