"""A program of several modules that reads its input, worked on from any of its files."""

from playwright.sync_api import expect

from tests.editor.setting_up import IN_THE_EDITOR

pytestmark = IN_THE_EDITOR

WRONG_TOTAL = "weekend := !.Hours ^ weekday"


def test_from_an_imported_module_to_its_bug_and_on_after_the_fix(workbench):
    workbench.open("wages.m")
    workbench.status("mdd is ready").wait_for()
    workbench.page.keyboard.press("F5")
    waiting = workbench.notification("payroll.m is waiting for input")
    waiting.get_by_role("button", name="Choose a File").click()
    workbench.choose_file("File for standard input", "attendance.txt")
    workbench.lens("Find the Bug").click()

    panel = workbench.panel
    panel.answer("Answer questions")
    expect(workbench.console).to_be_hidden()
    expect(panel.group("Writes")).to_contain_text("ada can be covered by alan")
    panel.click_output("1680")
    expect(panel.heading).to_have_text("Is this result of slip_for right?")
    panel.mark("Inputs", "20")
    workbench.open("staff.m")
    panel.mark("Outputs", "20")
    expect(panel.heading).to_have_text("Is it right that is_weekend(sat) succeeds?")
    panel.answer("Right")
    workbench.expect_bug_at("sheets.m", "add_entry(entry(")
    expect(panel.locator(".picture")).to_contain_text("parse_entry × 7")

    workbench.replace("sheets.m", WRONG_TOTAL, "weekend := !.Hours ^ weekend")
    panel.button("Search again").click()
    expect(panel.locator(".output")).to_contain_text("gross    720")
    workbench.stop()
    workbench.open("sheets.m")
    workbench.command("Mercury: Recheck Saved Answers")
    expect(panel.locator(".recheck")).to_contain_text("hours(16, 4,")
    expect(workbench.editor("sheets.m")).to_be_visible()


def test_errors_are_shown_in_their_place(workbench):
    workbench.open("broken.m")
    workbench.lens("Debug").first.click()
    expect(workbench.notification("broken.m cannot run: it has 2 errors")).to_be_visible()
    workbench.expect_cursor_on("broken.m", '"two"')
    expect(workbench.page.locator(".monaco-dialog-box")).to_have_count(0)


def test_a_module_that_no_program_imports(workbench):
    workbench.open("fraction_checks.m")
    workbench.command("Mercury: Debug")
    expect(workbench.notification("click Debug above it")).to_be_visible()


def test_of_two_programs_that_import_a_module_the_user_picks_one(workbench):
    workbench.open("week.m")
    workbench.command("Mercury: Debug")
    expect(workbench.quick_input).to_contain_text("week.m has no main")
    workbench.pick("week_days.m")
    expect(workbench.console).to_contain_text("7 days")
    workbench.stop()

    workbench.replace("week_days.m", "%d days", "%d nights")
    workbench.open("week.m")
    workbench.command("Mercury: Debug")
    expect(workbench.console).to_contain_text("7 nights")
